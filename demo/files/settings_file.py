"""Remembering the settings between runs."""

import json
import os
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from demo.errors import InputError
from demo.files.json_text import parse_json
from demo.files.storage import write_atomically
from demo.kit.practice import LEVELS
from demo.kit.samples import DIALECTS
from demo.state.settings import LARGEST_TEXT, SMALLEST_TEXT, THEMES, Settings

FORMAT = 1


def config_folder() -> Path:
    if chosen := os.environ.get("HYPOTENUSE_CONFIG_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_config_path("hypotenuse", appauthor=False)


class SettingsFile:
    """No trouble with this file stops the app. Each method returns what to tell the user."""

    def __init__(self) -> None:
        self.path = config_folder() / "settings.json"
        self.stored = Settings()
        self.writable = True

    def load(self) -> str:
        try:
            self.stored = _settings_from(parse_json(self.path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _NewerFormatError:
            self.writable = False
            return f"{self.path} is from a newer Hypotenuse, so it is left alone and not updated."
        except (OSError, InputError):
            return self._set_aside()
        return ""

    def remember(self, before: Settings, after: Settings) -> str:
        """Store what changed, so that an option given for one run is not kept."""
        if self.writable:
            self.load()  # another window may have solved something meanwhile
        if not self.writable:
            return ""
        changes = {key: value for key, value in vars(after).items() if value != vars(before)[key]}
        changes["solved"] = self.stored.solved | (after.solved - before.solved)
        lessons = {*self.stored.levels, *after.levels}
        changes["levels"] = {
            each: max(self.stored.level(each), after.level(each)) for each in sorted(lessons)
        }
        self.stored = replace(self.stored, **changes)
        return self._write()

    def forget(self) -> str:
        self.stored = Settings()
        return self._write() if self.writable else ""

    def _write(self) -> str:
        content = {"format": FORMAT, **vars(self.stored), "solved": sorted(self.stored.solved)}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(content, indent=2).encode())
        except (OSError, InputError):
            return f"Settings and progress last until you quit: {self.path} cannot be written."
        return ""

    def _set_aside(self) -> str:
        names = (self.path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self.writable = False
            return f"{self.path} cannot be read, so settings and progress start afresh."
        return f"The settings file was damaged. It is kept as {aside}."


class _NewerFormatError(Exception):
    pass


def _settings_from(data: object) -> Settings:
    if not isinstance(data, dict) or not isinstance(data.get("format"), float):
        raise InputError("not a settings file")
    if data["format"] > FORMAT:
        raise _NewerFormatError
    theme = data.get("theme", "light")
    scale = data.get("scale", 1.0)
    solved = data.get("solved", [])
    if not (
        theme in THEMES
        and isinstance(scale, float)
        and SMALLEST_TEXT <= scale <= LARGEST_TEXT
        and isinstance(solved, list)
        and all(isinstance(entry, str) for entry in solved)
    ):
        raise InputError("not a settings file")
    # A file from before there was a tour belongs to someone who knows the app.
    toured = bool(data.get("toured", True))
    dialect = next((each for each in DIALECTS if each == data.get("dialect")), Settings.dialect)
    stored: list[Any] = [
        value if isinstance(value := data.get(key), kind) else kind()
        for key, kind in (("levels", dict), ("recent", list), ("games", list), ("choices", dict))
    ]
    levels, recent, games, choices = stored
    return Settings(
        theme,
        scale,
        frozenset(solved),
        toured,
        dialect,
        {lesson: int(level) for lesson, level in levels.items() if level in LEVELS},
        _paths_in(recent),
        _paths_in(games),
        {label: value for label, value in choices.items() if isinstance(value, bool | str)},
    )


def _paths_in(stored: list[object]) -> tuple[str, ...]:
    return tuple(path for path in stored if isinstance(path, str) and "\0" not in path)
