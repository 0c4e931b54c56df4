@echo off
rem Runs a game in its own folder. Drop the game's .py file on this one, or run: play game.py
setlocal
if "%~1"=="" (
  echo To play a game, drop its .py file on this file.
  pause
  exit /b 2
)
set "python=%~dp0..\program\python.exe"
set "game=%~f1"
rem Unlike cd, pushd can go to a network folder.
pushd "%~dp1"
"%python%" "%game%"
set status=%errorlevel%
popd
if not %status%==0 pause
exit /b %status%
