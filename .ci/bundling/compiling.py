"""Compiling the download's Python files in advance, as its folder may be read-only."""

import py_compile
from fnmatch import fnmatchcase
from pathlib import Path

# There is no room for two forms of every file. The app imports none of these, and they still work.
_SOURCE_ONLY = (
    "site-packages/demo/assets/*",
    "site-packages/PIL/[!T]*Plugin.py",
    *(f"{name}/*" for name in ("curses", "multiprocessing", "tkinter", "wsgiref")),
    *(f"{name}/*" for name in ("email/mime", "xml/dom", "xml/sax", "xmlrpc")),
    *("encodings/cp[!1]*", "encodings/iso*", "encodings/mac*", "http/cookie*", "http/server.py"),
    *("_pydecimal.py", "_pyio.py", "aifc.py", "cgi*", "doctest.py", "ftplib.py", "imaplib.py"),
    *("mail*", "nntplib.py", "optparse.py", "pdb.py", "pickletools.py", "poplib.py", "pstats.py"),
    *("pydoc.py", "smtp*", "tarfile.py", "telnetlib.py", "turtle.py"),
)
# The largest library. Its licence does not ask for its source.
_COMPILED_ONLY = "site-packages/fontTools/*"


def precompile(library: Path, top: Path) -> None:
    for source in list(library.rglob("*.py")):
        name = source.relative_to(library).as_posix()
        if any(fnmatchcase(name, pattern) for pattern in _SOURCE_ONLY):
            continue
        replaces_the_source = fnmatchcase(name, _COMPILED_ONLY)
        py_compile.compile(
            str(source),
            cfile=f"{source}c" if replaces_the_source else None,
            dfile=str(source.relative_to(top)),
            doraise=True,
            # Unzipping changes the files' times.
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        if replaces_the_source:
            source.unlink()
