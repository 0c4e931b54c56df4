"""Putting the Windows download together: build.py CONDA_FOLDER WHEELS_FOLDER OUT.zip"""

import shutil
import sys
import tempfile
from pathlib import Path

from compiling import precompile
from contents import add_python, add_wheels
from launcher import build_launcher

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
MEGABYTE = 1_000_000
MOST_BYTES = 80 * MEGABYTE


def main(conda: Path, wheels: Path, out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, "Hypotenuse")
        program, licences = top / "program", top / "licences"
        add_python(conda, program, licences)
        add_wheels(wheels, program / "Lib" / "site-packages", licences)
        build_launcher(CHECKOUT / "assets/art/icon.svg", top / "Hypotenuse.exe", licences)
        shutil.copytree(HERE / "program", program, dirs_exist_ok=True)
        _copy_as_windows_text(HERE / "licences" / "About.txt", licences / "About.txt")
        _copy_as_windows_text(CHECKOUT / "docs" / "windows.md", top / "Read me.txt")
        for command in (HERE / "commands").iterdir():
            _copy_as_windows_text(command, top / "commands" / command.name)
        precompile(program / "Lib", top)

        unzipped = sum(path.stat().st_size for path in top.rglob("*") if path.is_file())
        archive = Path(shutil.make_archive(str(top), "zip", scratch, top.name))
        zipped = archive.stat().st_size
        sizes = f"{zipped / MEGABYTE:.1f} MB zipped and {unzipped / MEGABYTE:.1f} MB unzipped"
        if unzipped >= MOST_BYTES:
            sys.exit(f"The download is {sizes}. It must be under {MOST_BYTES // MEGABYTE} MB.")
        shutil.move(archive, out)
    print(f"{out} is {sizes}.")


def _copy_as_windows_text(source: Path, copy: Path) -> None:
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(source.read_text("utf-8"), "utf-8", newline="\r\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
