@echo off
rem The yomi command, with this project's games and bots. It compiles them first if they have changed.
rem JAVA_HOME picks the JDK, and JAVA_OPTS adds options for the JVM.
setlocal
set "YOMI_JAVA=java"
if defined JAVA_HOME set "YOMI_JAVA=%JAVA_HOME%\bin\java"

rem Searches run faster without G1's barriers. Naming two collectors is an error.
set "YOMI_GC=-XX:+UseParallelGC"
set | findstr /r /i /c:"^[_A-Z]*JAVA_[_A-Z]*OPT[A-Z]*=.*+Use.*GC" >nul && set "YOMI_GC="

rem The dot keeps the folder's last backslash from escaping the quote.
"%YOMI_JAVA%" %YOMI_GC% -XX:StackReservedPages=0 "-Dyomi.project=%~dp0." -Dyomi.command=.\yomi %JAVA_OPTS% -jar "%~dp0lib\yomi.jar" %*
exit /b %ERRORLEVEL%
