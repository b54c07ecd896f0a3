@echo off
rem Builds examples\target\yomi.jar if it is missing or a source has changed, then runs it.
rem JAVA_HOME picks the JDK, and JAVA_OPTS adds options for the JVM.
setlocal
set "YOMI_ROOT=%~dp0"
set "YOMI_JAR="

rem Batch files cannot compare file times, so PowerShell does the checking and building.
for /f "usebackq delims=" %%j in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%YOMI_ROOT%.mvn\launcher.ps1"`) do set "YOMI_JAR=%%j"
if not defined YOMI_JAR exit /b 2

set "YOMI_JAVA=java"
if defined JAVA_HOME set "YOMI_JAVA=%JAVA_HOME%\bin\java"

rem Searches run faster without G1's barriers. Naming two collectors is an error.
set "YOMI_COLLECTOR=-XX:+UseParallelGC"
set | findstr /r /i /c:"^[_A-Z]*JAVA_[_A-Z]*OPT[A-Z]*=.*+Use.*GC" >nul && set "YOMI_COLLECTOR="

"%YOMI_JAVA%" %YOMI_COLLECTOR% -XX:StackReservedPages=0 -Dyomi.command=.\yomi %JAVA_OPTS% -jar "%YOMI_ROOT%examples\target\launcher\%YOMI_JAR%" %*
exit /b %ERRORLEVEL%
