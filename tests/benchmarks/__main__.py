"""Speed and memory, each beside its baseline in one run: python -m tests.benchmarks [PART...]

The parts are calls, searches, frames, overlay and process.
They need SciPy, ppb-vector, Xvfb and xdotool.
"""

import importlib
import os
import sys
import tempfile

for part in sys.argv[1:] or ["calls", "searches", "frames", "overlay", "process"]:
    # Each part has its own settings, or its app would return to the last part's page.
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "HYPOTENUSE_CONFIG_DIR": folder}
        for work, measured, most in importlib.import_module(f"tests.benchmarks.{part}").measure():
            verdict = (
                f"at most {most:<7.4g}{'ok' if measured <= most else 'MISSED'}"
                if most is not None
                else ""
            )
            print(f"{work:66}{measured:8.3f}  {verdict}", flush=True)
