"""The zip that .ci/bundle builds, used as a school would use it. Run by .ci/windows."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from demo.kit.inks import Ink
from demo.render.theme import THEMES
from tests.games import game
from tests.wine.school import SHARED, School, in_wine
from tests.x11 import eventually, virtual_screen

LAUNCHER = rf"{SHARED}\Hypotenuse.exe"
GREEN = (0, 200, 0)
# On the My game page: the colours of its big buttons and of a finding, and where to click.
TILE, A_BUG = THEMES["light"].chosen, THEMES["light"].tint(Ink.ENEMY, 0.06)
PLAY, CHECK, NOTHING = (250, 165), (1050, 165), (700, 740)
GAME = game(
    """
    import rules
    pygame.display.set_caption("My game")
    colour = pygame.Color(open("colour.txt").read())
    player, enemies = Vector2(320, 240), [Vector2(500, 100)]
    """,
    """
    player += Vector2(kx, ky) * rules.SPEED * dt
    screen.fill(colour)
    if keys[pygame.K_q]:
        quit()
    """,
)
# What Windows 10 itself provides, of the libraries that the download asks for.
IN_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|comctl32|comdlg32|crypt32|gdi32|imm32|iphlpapi|kernel32|msvcrt"
    r"|netapi32|ole32|oleaut32|psapi|rpcrt4|setupapi|shell32|shlwapi|user32|userenv|usp10|version"
    r"|winmm|ws2_32)\.dll"
)


def has_colour(window, colour):
    """Over a large part of the screen."""
    counts = {each: count for count, each in window.picture().getcolors(2**24)}
    return counts.get(tuple(colour), 0) > 30_000


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with virtual_screen() as screen:
        school = School(tmp_path_factory.mktemp("school"), screen)
        yield school
        school.close()


@pytest.fixture
def folder(tmp_path):
    """A learner's game, which needs the files beside it."""
    folder = tmp_path / "Zoé's game"
    folder.mkdir()
    (folder / "game.py").write_text(GAME)
    (folder / "rules.py").write_text("SPEED = 100")
    (folder / "colour.txt").write_text("#00c800")
    return folder


def test_the_share_is_read_only(school):
    with pytest.raises(AssertionError, match="PermissionError"):
        school.python("-c", "import sys; open(sys.prefix + '/written', 'w')")


def test_it_has_every_library_that_windows_lacks(school):
    """Wine has a Visual C++ runtime of its own, so running there does not show this."""
    files = [path for path in school.top.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", *files])
    needed = {name.decode().lower() for name in re.findall(rb"DLL Name: (\S+)", headers)}
    assert "vcruntime140.dll" in needed
    missing = needed - {file.name.lower() for file in files}
    assert [name for name in missing if not IN_WINDOWS.fullmatch(name)] == []


def test_the_standard_library_and_the_search(school):
    modules = "bz2, ctypes, decimal, hashlib, lzma, pyexpat, ssl, tkinter, turtle, uuid, zlib"
    school.python("-I", "-c", f"import {modules}; tkinter.Tk().destroy()")
    # The search finds this word by its stem, with SQLite's FTS5.
    status, said = school.typed("hypotenuse", "list", "sticking", cwd=school.documents)
    assert status == 0 and "bug-sticky" in said


def test_the_app_is_compiled_in_advance(school):
    code = """
import demo.commands.window, demo.window.loop, demo.worksheets, fpdf, os, sys
files = [getattr(module, "__cached__", None) for module in list(sys.modules.values())]
print(ascii([file for file in files if file and not os.path.exists(file)]))
"""
    assert school.python("-I", "-c", code).strip() == "[]"


def test_a_double_click_and_a_mission(school):
    with school.start(LAUNCHER) as launcher:
        window = school.window("Hypotenuse$")
        window.keys("w")
        eventually((school.documents / "Hypotenuse missions/offset.py").exists)
        window.keys("ctrl+a")
        window.xdotool("type", "--delay", 30, "def offset(a, b):\rreturn b - a")
        window.keys("ctrl+Return")
        settings = school.settings / "settings.json"
        eventually(lambda: settings.exists() and "mission/offset/2" in settings.read_text(), 60)
        assert len(window.titles()) == 1, "there is a console"
        window.keys("ctrl+q")
        assert launcher.wait(30) == 0


def test_a_dropped_scene_and_its_worksheet(school, folder):
    scene = folder / "Scène 1.json"
    scene.write_text('{"lesson": "distance"}')
    with school.start(LAUNCHER, in_wine(scene)) as launcher:
        school.window("1.* - Hypotenuse$").keys("ctrl+q")
        assert launcher.wait(30) == 0
    words = ["worksheet", scene.name, "dot", "--title", "Géométrie", "-o", "sheet.pdf"]
    assert school.typed("hypotenuse", *words, cwd=folder)[0] == 0
    for name in ("sheet.pdf", "sheet-answers.pdf"):
        assert "Géométrie" in subprocess.check_output(["pdftotext", folder / name, "-"]).decode()


def test_a_file_dialog_begins_in_the_documents(school):
    with school.start(LAUNCHER, "distance") as launcher:
        window = school.window("Hypotenuse$")
        window.keys("ctrl+s", "ctrl+a")
        window.xdotool("type", "--delay", 30, "mine\r")
        eventually((school.documents / "mine.json").exists)
        window.keys("ctrl+q")
        assert launcher.wait(30) == 0


def test_check(school, folder):
    status, said = school.typed("hypotenuse", "check", "game.py", cwd=folder)
    assert status == 1 and "pixels a frame with two keys held" in said, said


def test_check_plays_a_game_in_its_own_python(school, folder):
    with pytest.raises(AssertionError, match="No module named 'only_theirs'"):
        school.python("-c", "import only_theirs")
    theirs, venv = Path(os.environ["WINDOWS_PYTHON"]), folder / ".venv"
    school.python("-I", "-m", "venv", "--without-pip", in_wine(venv), python=in_wine(theirs))
    (venv / "Lib/site-packages/pygame.pth").write_text(in_wine(theirs.parent / "Lib/site-packages"))
    (folder / "rules.py").write_text("import only_theirs\nSPEED = 100")
    test_check(school, folder)


def test_watch(school, folder):
    named = ["--player", "player", "--enemies", "enemies"]
    with school.start(LAUNCHER, "watch", in_wine(folder / "game.py"), *named) as launcher:
        window = school.window("My game")
        eventually(lambda: window.picture().getpixel((50, 240)) == GREEN)
        midway = (390, 150, 430, 190)  # between the two, where the game itself draws nothing
        eventually(lambda: len(window.picture().crop(midway).getcolors(2000)) > 2)
        window.xdotool("keydown", "q", "sleep", 0.3, "keyup", "q")
        assert launcher.wait(30) == 0


def test_a_dropped_game_is_played_and_checked_from_the_window(school, folder):
    ran = folder / "ran.txt"
    (folder / "rules.py").write_text("open('ran.txt', 'w').close()\nSPEED = 100")
    with school.start(LAUNCHER, in_wine(folder / "game.py")) as launcher:
        app = school.window("Hypotenuse$")
        eventually(lambda: has_colour(app, TILE))
        assert not ran.exists()
        app.drag(CHECK, CHECK)
        eventually(lambda: has_colour(app, A_BUG), 90)
        app.drag(PLAY, PLAY)
        window = school.window("My game")
        eventually(lambda: has_colour(window, GREEN))
        assert ran.exists() and len(window.titles()) == 2, "there is a console"
        app.drag(NOTHING, NOTHING)  # with no window manager, only a click brings the keys back
        school.window("Hypotenuse$").keys("ctrl+q")
        assert launcher.wait(30) == 0
        eventually(lambda: not has_colour(window, GREEN))


def test_the_terminal_knows_the_commands(school):
    with school.start("cmd", "/c", "terminal") as terminal:
        typed = b"hypotenuse new started\r\nexit\r\n"
        said = terminal.communicate(typed, timeout=60)
    assert (school.user / "started/game.py").exists(), said


def test_a_bad_argument_is_explained(school):
    with school.start(LAUNCHER, "no such é.json") as launcher:
        assert "no such é.json" in school.message_box()
        assert launcher.wait(30) == 2


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("program", "choose Extract All"),
        ("python311.dll", "stopped unexpectedly, with code"),
        ("lessons", "No module named 'demo.lessons'"),
    ],
)
def test_a_missing_part_is_explained(school, missing, words, tmp_path):
    copy, ignore = tmp_path / "copy", shutil.ignore_patterns(missing)
    shutil.copytree(school.top, copy, ignore=ignore, copy_function=shutil.copyfile)
    subprocess.run(["chmod", "-R", "u+w", copy], check=True)
    with school.start(in_wine(copy / "Hypotenuse.exe")) as launcher:
        assert words in school.message_box()
        assert launcher.wait(30) != 0
    shutil.rmtree(copy)
