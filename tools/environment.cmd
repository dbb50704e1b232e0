@echo off
rem Called by the scripts beside it, with the arguments of environment.py. Sets microgo64_python.
set "microgo64_python=%~dp0..\.venv\Scripts\python.exe"
if not exist "%microgo64_python%" goto find
"%microgo64_python%" -I "%~dp0environment.py" --check %*
if not errorlevel 1 exit /b 0

:find
for %%p in (py python python3) do (
    call %%p -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
    if not errorlevel 1 set "microgo64_system_python=%%p" & goto prepare
)
echo Python 3.11 or later is needed: see python.org 1>&2
exit /b 1

:prepare
call %microgo64_system_python% -I "%~dp0environment.py" %*
exit /b %errorlevel%
