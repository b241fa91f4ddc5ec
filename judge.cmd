@echo off
rem Builds the judge when it is missing or stale, then runs it. The script named judge does the same elsewhere.
rem This tells the judge which shell to quote for.
setlocal EnableDelayedExpansion
set "JUDGE_CMD_LINE=!cmdcmdline!"
setlocal DisableDelayedExpansion
set "root=%~dp0."
set "launcher=%~dp0grader\launcher"
set "target=%~dp0grader\target"
set "archive=%target%\start-windows.jsa"
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"

if not exist "%target%\launcher\Build.class" goto first
"%java%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp "%target%\launcher" Build "%root%" "%archive%"
goto built
:first
"%java%" "%launcher%\Build.java" "%root%" "%archive%"
:built
if %errorlevel% equ 3 exit /b 3
if %errorlevel% neq 0 goto unusable

set "jit=-XX:TieredStopAtLevel=1"
set "remarks=-XX:+DisplayVMOutputToStderr"
if not "%~1"=="serve" if not "%~1"=="contest" goto run
set "jit=-XX:CompilerDirectivesFile=%launcher%\server-jit.json"
set "remarks=-XX:-DisplayVMOutput"
:run
"%java%" "-XX:SharedArchiveFile=%archive%" "@%launcher%\java.options" "%jit%" %remarks% "-Djudge.checkout=%root%" "-Djudge.launcher=%~dp0judge" "-Djudge.sharing=-XX:SharedArchiveFile=%archive%" -jar "%target%\judge.jar" %*
exit /b %errorlevel%

:unusable
echo judge: Java is missing, or cannot build the judge. Install a JDK, 17 or later, or correct JAVA_HOME.>&2
exit /b 3
