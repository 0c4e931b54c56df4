"""Which files of Python and of the wheels go into the download, and their licences."""

import json
import shutil
import sys
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

# These packages carry no text for some of what they hold. Most of pygame's are from its source.
_OUR_LICENCES = Path(__file__).resolve().parent / "licences"

# For each conda package, the files to take and the folder that they go to. A library beside the
# module that needs it is found without PATH. The Universal C Runtime is a part of Windows 10.
_FROM_CONDA = {
    "python": {"python*.exe": "", "python*.dll": "", "DLLs/*.pyd": "", "Lib/*": ""},
    "vc14_runtime": {"vcruntime140.dll": "", "vcruntime140_1.dll": ""},
    "libzlib": {"zlib.dll": ""},
    "bzip2": {"Library/bin/libbz2.dll": "DLLs"},
    "libexpat": {"Library/bin/libexpat.dll": "DLLs"},
    "libffi": {"Library/bin/ffi-*.dll": "DLLs"},
    "liblzma": {"Library/bin/liblzma.dll": "DLLs"},
    "libsqlite": {"Library/bin/sqlite3.dll": "DLLs"},
    "openssl": {"Library/bin/lib*.dll": "DLLs"},
    "tk": {
        "Library/bin/*.dll": "DLLs",
        "Library/lib/tcl8.6/*": "tcl",
        "Library/lib/tcl8/*/msgcat*": "tcl",
        "Library/lib/tk8.6/*": "tcl",
    },
}
_LEFT_OUT = (
    "*/__pycache__/*",
    # Python's tools for its own developers, and its editor.
    *("DLLs/*_test*", "DLLs/xxlimited*", "DLLs/_msi.pyd", "Lib/*/test/*"),
    *(f"Lib/{name}/*" for name in ("test", "idlelib", "lib2to3", "distutils", "msilib")),
    *("Lib/turtledemo/*", "Lib/pydoc_data/*"),
    *(f"Library/lib/{name}/*" for name in ("tcl8.6/tzdata", "tk8.6/demos", "tk8.6/images")),
    # Tcl's character sets that Windows does not use.
    *(f"*/encoding/{name}*.enc" for name in ("big5", "cns", "euc", "gb", "jis", "ksc", "macJ")),
    # The wheels' scripts, headers, documents and tests.
    *("bin/*", "include/*", "share/*", "pygame/docs/*", "pygame/examples/*", "pygame/tests/*"),
    *("*.pyi", "*.pyx", "*.pxd", "*.c", "*.h"),
    *("*.dist-info/sboms/*", "pygame/pygame_icon.icns", "pygame/pygame_icon_mac.bmp"),
    # The app finds its fonts without fontpkg. It has no italics, and designs no fonts.
    *("fontpkg/*", "fontpkg-*", "fontpkg_*-Italic*"),
    *(f"fontTools/{name}/*" for name in ("ufoLib", "voltLib", "mtiLib", "merge", "qu2cu")),
    *(f"fontTools/{name}/*" for name in ("cu2qu", "diff", "t1Lib", "varLib/avar")),
    *("fontTools/varLib/interpolatable*", "fontTools/feaLib/*.pyd", "fontTools/pens/*.pyd"),
    # Pillow is here for fpdf2, which needs none of these.
    *("PIL/_avif.*", "PIL/_webp.*", "PIL/_imagingft.*", "PIL/_imagingtk.*"),
    # These name the folder that the app was built in.
    *("*.dist-info/direct_url.json", "*.dist-info/RECORD"),
    # These go to the folder of licences.
    "*.dist-info/licenses/*",
)


def add_python(conda: Path, program: Path, licences: Path) -> None:
    records = [json.loads(file.read_bytes()) for file in conda.glob("conda-meta/*.json")]
    installed = {record["name"]: record for record in records}
    for name, wanted in _FROM_CONDA.items():
        # Installing writes the folder's own path into some files, so these come from the package.
        package = Path(installed[name]["extracted_package_dir"])
        files = _kept_files(package)
        for pattern, folder in wanted.items():
            matches = [file for file in files if fnmatchcase(file, pattern)]
            if not matches:
                sys.exit(f"The package {name} no longer has {pattern}.")
            for file in matches:
                place = file.removeprefix("Library/bin/").removeprefix("Library/lib/")
                _copy(package / file, program / folder / place)
        texts = (package / "info" / "licenses").rglob("*")
        _add_licence(name, installed[name]["version"], texts, licences)
    for wheel in program.glob("Lib/ensurepip/_bundled/*.whl"):
        _add_licences_inside(wheel, licences)


def add_wheels(wheels: Path, site_packages: Path, licences: Path) -> None:
    for file in _kept_files(wheels):
        _copy(wheels / file, site_packages / file)
    for record in site_packages.glob("*.dist-info"):
        name, version = record.stem.split("-")
        texts = [*(wheels / record.name / "licenses").rglob("*"), *wheels.glob(f"{name}/**/LGPL*")]
        if name != "hypotenuse":
            _add_licence(name, version, texts, licences)
    for library in site_packages.glob("pygame/*.dll"):
        if not (_OUR_LICENCES / "pygame" / f"{library.stem.partition('-')[0]}.txt").exists():
            sys.exit(f"pygame's {library.name} has no licence text in {_OUR_LICENCES}.")


def _kept_files(folder: Path) -> list[str]:
    files = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return [file for file in files if not any(fnmatchcase(file, each) for each in _LEFT_OUT)]


def _add_licence(name: str, version: str, texts: Iterable[Path], licences: Path) -> None:
    found = [text for text in (*texts, *_OUR_LICENCES.glob(f"{name}/*")) if text.is_file()]
    if not found:
        sys.exit(f"{name} has no licence text. Add one in {_OUR_LICENCES / name}.")
    for text in found:
        _copy(text, licences / f"{name}-{version}" / _openable(text.name))


def _add_licences_inside(wheel: Path, licences: Path) -> None:
    name, version, *_ = wheel.name.split("-")
    with zipfile.ZipFile(wheel) as archive:
        texts = [archive.read(each) for each in archive.namelist() if "/LICENSE" in each]
    (licences / f"{name}-{version}").mkdir()
    (licences / f"{name}-{version}" / "LICENSE.txt").write_bytes(b"\n\n".join(texts))


def _openable(name: str) -> str:
    """Windows opens a file by its ending."""
    return name if name.lower().endswith((".txt", ".rtf", ".docx")) else f"{name}.txt"


def _copy(source: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
