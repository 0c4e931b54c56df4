@echo off
rem The app's commands, for a terminal. To list them, run: hypotenuse --help
"%~dp0..\program\python.exe" -I -m demo %*
