import os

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
