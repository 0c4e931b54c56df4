"""Opening one frame of a game in the Arena. This runs in our own Python, not the game's."""

import sys
import time
from dataclasses import replace

from demo import processes
from demo.errors import InputError
from demo.files import scene_files
from demo.files.settings_file import config_folder
from demo.kit.fields import Number
from demo.lessons import arena
from demo.lessons.arena.scene import Enemy, Player, Scene
from demo.state.page import Document, opening
from demo.watch.game import XY, Game
from demo.watch.live.records import Snapshot
from mathcore import Vec2


def open_in_the_arena(game: Game, snapshot: Snapshot) -> str:
    """Gives what to tell the user."""
    folder = config_folder().resolve() / "watched"
    file = folder / f"{time.strftime('%Y-%m-%d %H.%M.%S')} frame {snapshot.frame}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        scene_files.save(file, as_document(game.file.name, snapshot))
        processes.start_and_leave(sys.executable, "-m", "demo", str(file))
    except (OSError, InputError) as error:
        return f"This frame could not be opened in the Arena: {error}"
    return f"Frame {snapshot.frame} is opening in the Arena. It is saved as {file}"


def as_document(name: str, snapshot: Snapshot) -> Document:
    def kept(spot: XY) -> Vec2:
        return Vec2(*(Number().clamp(round(part, 2)) for part in spot))

    enemies = (
        Enemy(f"Enemy {number}", kept(at), Number(0).clamp(reach))
        for number, (at, reach) in enumerate(snapshot.enemies, start=1)
    )
    player = Player(kept(snapshot.player), Number(0).clamp(snapshot.reach))
    return replace(
        opening(arena.LESSON),
        scene=Scene(player, tuple(enemies)),
        title=f"{name[:80]}, frame {snapshot.frame}",
        y_axis="down",
        mode="rooted" if snapshot.rooted else "squared",
    )
