"""Laying out the My game page: the way in, one game, or a class's table."""

import sys
from pathlib import Path

from demo.errors import printable
from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.class_table import add_table
from demo.render.my_game.findings import add_ending, add_report
from demo.render.shapes import Art, Rect
from demo.render.sheet import Button, Hotspot, Sheet
from demo.state.actions import Action, Command, CopyCode, EditFile, OpenGame, ShowGame
from demo.state.camera import Box
from demo.state.focus import OnButton
from demo.state.my_game import MyGame
from demo.watch.check.telling import row_in_words

_WAYS_TO_RUN = {
    Command.PLAY_GAME: ("play", "Play", "Run it in a window of its own."),
    Command.WATCH_GAME: ("triangle", "Watch", "Play it with the triangles on top."),
    Command.CHECK_GAME: ("flag", "Check", "Have it tested for bugs."),
}
_ABOUT_CHECKING = (
    "A check reads the game, and then plays it with no window, and with its own keys and mouse. "
    "Whatever the game saves meanwhile is thrown away, so your high score is safe."
)
_MOST_FILES_TO_EDIT, _LONGEST_NAME = 6, 24
_COLUMNS = {
    "Game": 2.6,
    "Bugs": 3.2,
    "Worth a look": 3.2,
    "Kinds tested": 1.7,
    "What stopped it": 3,
}


def add_my_game(sheet: Sheet, page: MyGame) -> None:
    if page.game:
        _add_one_game(sheet, page, page.game)
    elif page.places:
        _add_the_class(sheet, page)
    else:
        _add_the_way_in(sheet, page)


def _add_the_way_in(sheet: Sheet, page: MyGame) -> None:
    sheet.write(
        "Play a pygame game of your own, see the triangles drawn over it, or have it checked for "
        "bugs in its maths.",
        16,
        Ink.MUTED,
    )
    sheet.gap(14)
    card = sheet.begin_card(22)
    sheet.write("Drop your game's .py file on this window", 20, bold=True)
    sheet.write(
        "It is only read. Nothing runs until you press Play, Watch or Check.", 16, Ink.MUTED
    )
    sheet.gap(12)
    sheet.buttons(
        [
            Button("Choose a game…", Command.CHOOSE_GAME, is_main=True, icon="folder"),
            Button("New game…", Command.NEW_GAME, icon="plus"),
        ]
    )
    sheet.end_card(card, sheet.theme.panel, sheet.theme.border)
    sheet.gap(8)
    sheet.write("A folder of games gives a table, with one row for each game.", 15, Ink.MUTED)
    if page.recent:
        sheet.heading("Recent games")
        rows: dict[Action, list[str]] = {
            OpenGame(path): [printable(path.name), printable(str(path.parent))]
            for path in page.recent
        }
        add_table(sheet, {"Name": 1, "Folder": 3}, rows)


def _add_place(sheet: Sheet, place: Path) -> None:
    name, folder = printable(place.name), printable(str(place.parent))
    sheet.flow((Span(name, bold=True), Span(f"  in {folder}", Ink.MUTED)), sheet.style.font(16))
    sheet.gap(8)


def _add_one_game(sheet: Sheet, page: MyGame, game: Path) -> None:
    report, verb = page.reports.get(game), page.task and page.task.verb
    _add_place(sheet, game)
    if page.places:
        buttons = [Button("Back to the class", ShowGame(None), icon="back")]
    else:
        buttons = [
            Button("Choose another…", Command.CHOOSE_GAME, icon="folder"),
            Button("New game…", Command.NEW_GAME, icon="plus"),
        ]
    if sys.platform == "win32":  # every Windows has an editor, and many have no other
        files = report.files_to_mend_first[:_MOST_FILES_TO_EDIT] if report else [game]
        buttons += [
            Button(f"Edit {_short(file.name)}", EditFile(file), icon="edit") for file in files
        ]
    else:
        text = "Copied" if page.copied == str(game) else "Copy its path"
        buttons.append(Button(text, CopyCode(str(game))))
    sheet.buttons(buttons)
    if verb in (None, "read"):
        _add_the_ways_to_run(sheet)
        sheet.gap(5)
        warning = "These three run the game's code, so use them only on a game that you trust."
        sheet.write(warning, 14.5, Ink.MUTED)
    _add_what_is_happening(sheet, page)
    if page.ending:
        add_ending(sheet, page.ending)
    if verb == "check":
        sheet.gap(8)
        sheet.write(_ABOUT_CHECKING, 15, Ink.MUTED)
    elif report:
        add_report(sheet, report, page.copied)


def _short(name: str) -> str:
    return printable(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")


def _add_the_ways_to_run(sheet: Sheet) -> None:
    style, theme = sheet.style, sheet.theme
    across = len(_WAYS_TO_RUN) if sheet.width >= 720 * style.scale else 1
    width, icon, ways = (sheet.width + 10) // across, 26 * style.scale, list(_WAYS_TO_RUN.items())
    sheet.gap(4)
    for start in range(0, len(ways), across):
        top, tiles = sheet.y + 8, []
        for index, (command, (art, title, detail)) in enumerate(ways[start : start + across]):
            left = sheet.left + index * width
            words = Sheet(style, left + icon + 26, width - icon - 46, top + 8)
            words.write(title, 18, bold=True)
            words.write(detail, 14.5)
            tiles.append((command, art, left, words))
        sheet.y = max(words.y for *_, words in tiles) + 9
        for command, art, left, words in tiles:
            box = Box(left, top, width - 10, sheet.y - top)
            middle = left + 14 + icon / 2, box.center[1]
            sheet.shapes += [
                Rect(box, theme.chosen, 9, theme.chosen_border),
                Art(art, middle, icon, theme.chosen_text, theme.chosen),
                *words.shapes,
            ]
            sheet.hotspots.append(Hotspot(OnButton(command), box))


def _add_what_is_happening(sheet: Sheet, page: MyGame) -> None:
    if page.news:
        sheet.gap(10)
        sheet.write(printable(page.news), 16, Ink.D, bold=True)
    if not page.task:
        return
    theme, (text, share) = sheet.theme, page.progress
    sheet.gap(10)
    card = sheet.begin_card(10)
    stop = Button(
        "Stop it" if page.task.verb in ("play", "watch") else "Cancel", Command.CANCEL_GAME
    )
    button = sheet.button(sheet.right - sheet.button_width(stop.text), sheet.y, stop)
    sheet.gap(4 if share is None else -3)
    sheet.flow((Span(f"{text}…"),), sheet.style.font(16, bold=True), less=button.w + 16)
    if share is not None:
        track = Box(sheet.left, sheet.y + 4, sheet.width - button.w - 16, 8)
        done = track._replace(w=max(8, round(track.w * share)))
        sheet.shapes += [Rect(track, theme.border, 4), Rect(done, sheet.style.color(Ink.D), 4)]
        sheet.y = track.bottom
    sheet.y = max(sheet.y, button.bottom)
    sheet.end_card(card, theme.panel, theme.border)


def _add_the_class(sheet: Sheet, page: MyGame) -> None:
    if len(page.places) == 1:
        _add_place(sheet, page.places[0])
    buttons = [Button("Choose another…", Command.CHOOSE_GAME, icon="folder")]
    if page.reports:
        check = Button("Check them all", Command.CHECK_GAME, is_main=True, icon="flag")
        buttons[:0] = [check, Button("Save as CSV…", Command.SAVE_GAMES)]
    sheet.buttons(buttons)
    if page.reports:
        sheet.gap(5)
        warning = "Check runs your pupils' code, which could change or delete your files."
        sheet.write(warning, 14.5, Ink.DX, bold=True)
    _add_what_is_happening(sheet, page)
    if page.reports:
        was_run = any(report.was_run for report in page.reports.values())
        what = "What was found" if was_run else "What reading found, with nothing run"
        sheet.heading(f"{what}. Click a game to see its lines and their fixes.")
        rows: dict[Action, list[str]] = {
            ShowGame(game): row_in_words(name, page.reports[game])
            for game, name in page.names.items()
        }
        add_table(sheet, _COLUMNS, rows)
