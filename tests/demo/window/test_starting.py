"""What the window loads as it starts."""

import os
import subprocess
import sys

from tests.x11 import ROOT


def test_pkg_resources_is_not_loaded_at_the_start_but_can_be_later(tmp_path):
    (tmp_path / "pkg_resources.py").write_text("print('loaded')")
    script = "import demo.window.loop; print('started'); import pkg_resources"
    result = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.stdout.split() == ["started", "loaded"], result.stderr
