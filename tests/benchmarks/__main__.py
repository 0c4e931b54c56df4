"""Speed and memory, each beside its baseline in one run: python -m tests.benchmarks [PART...]

The parts are searches, frames and process. They need NumPy, SciPy, Xvfb and xdotool.
"""

import importlib
import os
import sys
import tempfile

with tempfile.TemporaryDirectory() as folder:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "HYPOTENUSE_CONFIG_DIR": folder}
    for part in sys.argv[1:] or ["searches", "frames", "process"]:
        for work, measured, most in importlib.import_module(f"tests.benchmarks.{part}").measure():
            verdict = "ok" if measured <= most else "MISSED"
            print(f"{work:66}{measured:8.3f}  at most {most:<6.4g}{verdict}", flush=True)
