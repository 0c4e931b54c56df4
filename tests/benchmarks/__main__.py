"""Speed and memory, each beside its baseline in one run: python -m tests.benchmarks [PART...]

The parts are calls, searches, frames, overlay, process, missions, check and homework.
"frames=COMMIT" times that part beside that commit, not the release. So do overlay and check.
They need Linux, git, SciPy, ppb-vector, Xvfb and xdotool.
"""

import importlib
import os
import sys
import tempfile

PARTS = ["calls", "searches", "frames", "overlay", "process", "missions", "check", "homework"]

for part in sys.argv[1:] or PARTS:
    # Each part has its own settings, or its app would return to the last part's page.
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "HYPOTENUSE_CONFIG_DIR": folder}
        name, *commit = part.split("=")
        module = importlib.import_module(f"tests.benchmarks.{name}")
        for work, measured, most in module.measure(*commit):
            verdict = (
                f"at most {most:<7.4g}{'ok' if measured <= most else 'MISSED'}"
                if most is not None
                else ""
            )
            print(f"{work:66}{measured:8.3f}  {verdict}", flush=True)
