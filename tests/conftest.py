import errno
import os
import random
from unittest.mock import patch

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def config_folder(tmp_path, monkeypatch):
    """No test, nor any process it starts, sees the real configuration folder."""
    folder = tmp_path / "config"
    monkeypatch.setenv("HYPOTENUSE_CONFIG_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_questions_every_run():
    random.seed(0)


@pytest.fixture
def no_new_processes():
    """The computer refuses to start any program. Gives the mock that counts the tries."""
    with patch("subprocess.Popen", side_effect=OSError(errno.ENOMEM, "Out of memory")) as refusal:
        yield refusal
