@echo off
rem tools/run for Windows.
setlocal
call "%~dp0environment.cmd" run
if errorlevel 1 exit /b 1
"%microgo64_python%" -m microgo64 %*
exit /b %errorlevel%
