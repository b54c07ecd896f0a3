@echo off
rem Builds examples\target\yomi.jar if it is missing or a source has changed, then runs it.
rem JAVA_HOME picks the JDK, and JAVA_OPTS adds options for the JVM.
setlocal
set "YOMI_BIN="
if defined JAVA_HOME set "YOMI_BIN=%JAVA_HOME%\bin\"
set "YOMI_WORK=%~dp0examples\target\launcher"

rem A bot that this checkout's yomi starts runs on the same build, and so loses no time here.
if /i "%YOMI_ROOT%"=="%~dp0" if exist "%YOMI_WORK%\%YOMI_JAR%" goto run

rem Batch files cannot compare file times, so a small Java program does the checking and building.
set "YOMI_ROOT=%~dp0"
set "YOMI_JAR="
if not exist "%YOMI_WORK%\checker\dev\yomi\cli\checkout\CheckoutBuild.class" "%YOMI_BIN%javac" -proc:none --release 17 -d "%YOMI_WORK%\checker" "%YOMI_ROOT%tools\cli\src\main\java\dev\yomi\cli\checkout\CheckoutBuild.java"
for /f "usebackq delims=" %%j in (`call "%YOMI_BIN%java" -XX:TieredStopAtLevel^=1 -cp "%YOMI_WORK%\checker" dev.yomi.cli.checkout.CheckoutBuild "%YOMI_ROOT%."`) do set "YOMI_JAR=%%j"
if not defined YOMI_JAR exit /b 2

:run
rem Searches run faster without G1's barriers. Naming two collectors is an error.
set "YOMI_COLLECTOR=-XX:+UseParallelGC"
set | findstr /r /i /c:"^[_A-Z]*JAVA_[_A-Z]*OPT[A-Z]*=.*+Use.*GC" >nul && set "YOMI_COLLECTOR="

"%YOMI_BIN%java" %YOMI_COLLECTOR% -XX:StackReservedPages=0 -Dyomi.command=.\yomi %JAVA_OPTS% -jar "%YOMI_WORK%\%YOMI_JAR%" %*
exit /b %ERRORLEVEL%
