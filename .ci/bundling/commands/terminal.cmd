@echo off
rem Opens a terminal that knows hypotenuse and python.
set "PATH=%~dp0;%~dp0..\program;%PATH%"
cd /d "%USERPROFILE%"
cls
echo To list the commands, type: hypotenuse --help
"%ComSpec%" /k
