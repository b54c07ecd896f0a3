# The part of yomi.cmd that builds the jar. It prints the name of the copy to run.
$ErrorActionPreference = 'Stop'
$root = Split-Path -Parent $PSScriptRoot
$jar = Join-Path $root 'examples/target/yomi.jar'
$work = Join-Path $root 'examples/target/launcher'
$started = Join-Path $work 'started'
[void][IO.Directory]::CreateDirectory($work)

# Folders count too, since deleting a source changes nothing else.
function Test-Stale {
  if (-not [IO.File]::Exists($jar) -or [IO.File]::Exists($started)) { return $true }
  $built = [IO.File]::GetLastWriteTimeUtc($jar)
  $modules = @($root) + [IO.Directory]::GetDirectories($root) +
    ('arena', 'bundler', 'cli', 'templates' | ForEach-Object { Join-Path $root "tools/$_" })
  foreach ($module in $modules) {
    $sources = Join-Path $module 'src/main'
    $paths = @(Join-Path $module 'pom.xml')
    if ([IO.Directory]::Exists($sources)) {
      $paths += [IO.Directory]::GetFileSystemEntries($sources, '*', 'AllDirectories')
    }
    foreach ($path in $paths) {
      if ([IO.File]::GetLastWriteTimeUtc($path) -gt $built) { return $true }
    }
  }
  return $false
}

function Stop-Launch($cause) {
  [Console]::Error.WriteLine("yomi: $cause")
  exit 2
}

# The system frees this lock when the process ends, however it ends.
$lock = $null
while (-not $lock) {
  try { $lock = [IO.File]::Open((Join-Path $work 'windows.lock'), 'OpenOrCreate', 'ReadWrite', 'None') }
  catch [IO.IOException] { Start-Sleep -Milliseconds 200 }
}

if (Test-Stale) {
  if (-not (Get-Command mvn -ErrorAction SilentlyContinue)) {
    Stop-Launch "Maven (mvn) is needed to build $jar, and is not on the PATH"
  }
  [Console]::Error.WriteLine("yomi: building $jar")
  [IO.File]::WriteAllText($started, '')
  Set-Location -LiteralPath $root
  $null | & mvn -B -q '-Dmaven.test.skip=true' -pl examples -am package |
    ForEach-Object { [Console]::Error.WriteLine($_) }
  if ($LASTEXITCODE -ne 0) { Stop-Launch 'the build failed' }
  # Dated from the start of the build, so that an edit made meanwhile brings another.
  [IO.File]::SetLastWriteTimeUtc($jar, [IO.File]::GetLastWriteTimeUtc($started))
  [IO.File]::Delete($started)
}

# Windows cannot replace a jar that is running, so each build is run from a copy of its own.
$name = "yomi-$([IO.File]::GetLastWriteTimeUtc($jar).Ticks).jar"
$copy = Join-Path $work $name
if (-not [IO.File]::Exists($copy)) {
  Get-ChildItem -LiteralPath $work -Filter 'yomi-*.jar' | Remove-Item -ErrorAction SilentlyContinue
  [IO.File]::Copy($jar, "$copy.new", $true)
  [IO.File]::Move("$copy.new", $copy)
}
$name
