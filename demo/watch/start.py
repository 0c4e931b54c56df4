"""What the game's own Python is asked to run: python start.py MODULE SCRATCH_FOLDER

That Python has nothing of ours installed, and may be old. So this file uses no new syntax, and it
loads our two packages by their paths, leaving the rest of our environment out of the game's reach.
"""

import sys

TOO_OLD, NO_PYGAME = 71, 72

if __name__ == "__main__":
    del sys.path[0]  # first, or our files here could be taken for standard modules
    import importlib.util
    import pickle
    from pathlib import Path

    if sys.hexversion < 0x030B0000:
        sys.exit(TOO_OLD)
    if not importlib.util.find_spec("pygame"):
        sys.exit(NO_PYGAME)
    for name in ("mathcore", "demo"):
        file = Path(__file__).resolve().parents[2] / name / "__init__.py"
        spec = importlib.util.spec_from_file_location(name, file)
        assert spec and spec.loader
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    child, scratch = importlib.import_module(sys.argv[1]), Path(sys.argv[2])
    job = pickle.loads((scratch / "job").read_bytes())
    (scratch / "job").unlink()  # this tells the launcher that our own code could be loaded
    child.main(job, scratch)
