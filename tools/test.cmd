@echo off
rem tools/test for Windows.
setlocal
call "%~dp0environment.cmd" test [dev]
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
"%microgo64_python%" -m pytest --numprocesses auto --dist worksteal %*
exit /b %errorlevel%
