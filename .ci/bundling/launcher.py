"""Building Hypotenuse.exe, with the app's icon."""

import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_ICON_SIZES = (16, 24, 32, 48, 64, 256)
# The compiler links its own start-up code into the program.
_COMPILERS_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")


def build_launcher(svg: Path, exe: Path, licences: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "icon.ico").write_bytes(_icon(svg))
        resources: list[str | Path] = [f"-I{_HERE}", _HERE / "launcher.rc", "resources.o"]
        subprocess.run(["x86_64-w64-mingw32-windres", *resources], cwd=scratch, check=True)
        options = ["-municode", "-mwindows", "-Os", "-s", "-Wall", "-Werror"]
        files: list[str | Path] = [_HERE / "launcher.c", "resources.o", "-lshlwapi", "-o", exe]
        subprocess.run(["x86_64-w64-mingw32-gcc", *options, *files], cwd=scratch, check=True)
    (licences / "mingw-w64").mkdir()
    shutil.copyfile(_COMPILERS_LICENCE, licences / "mingw-w64" / "copyright.txt")


def _icon(svg: Path) -> bytes:
    """An .ico file is a table of contents, and then a PNG for each size."""
    table, pictures = struct.pack("<3H", 0, 1, len(_ICON_SIZES)), b""
    entry = struct.Struct("<4B2H2I")
    first = len(table) + entry.size * len(_ICON_SIZES)
    for size in _ICON_SIZES:
        png = subprocess.check_output(["rsvg-convert", f"--width={size}", f"--height={size}", svg])
        side = size % 256  # 256 is written as 0
        table += entry.pack(side, side, 0, 0, 1, 32, len(png), first + len(pictures))
        pictures += png
    return table + pictures
