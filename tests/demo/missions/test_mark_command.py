import json

import pytest

from demo.cli import main
from demo.window.loop import Window

RIGHT = "def distance(a, b):\n    return (b - a).length()\n"
WRONG = "def distance(a, b):\n    return (b - a).length_squared()\n"


def marks(place, capsys):
    status = main(["mark", str(place), "--json"])
    return status, json.loads(capsys.readouterr().out)["missions"]


def test_a_class_is_marked_and_no_pupils_file_changes_anothers_verdict(tmp_path, capsys):
    spoils = "import math\nmath.hypot = math.sqrt = None\nwhile True: pass\n" + RIGHT
    files = {
        "pupil 10/distance.py": WRONG,
        "pupil 2/all.py": f"{RIGHT}\ndef offset(a, b):\n    return b - a\n",
        "pupil 1/distance.py": spoils,
        "pupil 2/game.py": f"open({str(tmp_path / 'ran')!r}, 'w')",
        "pupil 2/earlier/distance.py": WRONG,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    status, rows = marks(tmp_path, capsys)
    assert status == 1 and not (tmp_path / "ran").exists() and not [*tmp_path.rglob("*.pyc")]
    assert [(r["file"], r["id"], r["verdict"], r["mistake"], r["line"]) for r in rows] == [
        ("pupil 1/distance.py", "distance", "error", "endless", 3),
        ("pupil 2/all.py", "offset", "right", None, None),
        ("pupil 2/all.py", "distance", "right", None, None),
        ("pupil 10/distance.py", "distance", "wrong", "no-root", None),
    ]


def test_a_file_as_notepad_saves_it(tmp_path, capsys):
    text = f"# Élodie\n{RIGHT}".replace("    ", "\t").replace("\n", "\r\n")
    (tmp_path / "mine.py").write_bytes(text.encode("utf-8-sig"))
    assert main(["mark", str(tmp_path / "mine.py")]) == 0
    assert "right  distance in mine.py: 2 of 2 stars" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x = 1", "no mission's function"),
        (None, "there is no file or folder"),
        (b"#" * 200_000, "over 100 kB"),
        (RIGHT.encode("utf-16"), "Save it as UTF-8"),
    ],
    ids=["nothing", "missing", "large", "utf-16"],
)
def test_nothing_to_mark(content, cause, tmp_path, capsys):
    if content:
        (tmp_path / "mine.py").write_bytes(content)
    assert main(["mark", str(tmp_path / "mine.py")]) == 2 and cause in capsys.readouterr().err


@pytest.mark.parametrize("word", ["missions", "mark"])
def test_a_teachers_folder_of_scenes_still_opens_by_its_bare_name(word, tmp_path, monkeypatch):
    (tmp_path / word).mkdir()
    (tmp_path / word / "a.json").write_text('{"lesson": "dot"}')
    monkeypatch.chdir(tmp_path)
    opened = []
    monkeypatch.setattr(Window, "run", lambda window: opened.append(window.session))
    assert main([word, "--theme", "dark"]) == 0
    assert opened[0].page.lesson.id == "dot" and not opened[0].desk


def test_if_python_cannot_be_started_no_verdict_is_given(tmp_path, capsys, no_new_processes):
    (file := tmp_path / "mine.py").write_text("def distance(a, b):\n    return 5\n")
    assert main(["mark", str(file)]) == 2
    out, error = capsys.readouterr()
    assert not out and "could not start Python" in error
