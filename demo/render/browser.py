"""Laying out the list of folders and files in a dialog."""

from collections.abc import Sequence
from pathlib import Path

from demo.errors import printable
from demo.kit.inks import Ink
from demo.render.shapes import Art
from demo.render.sheet import Button, Hotspot, Sheet
from demo.render.wrapping import wrap_plain
from demo.state.actions import ChoosePath, Command
from demo.state.camera import Box
from demo.state.dialogs import Browser
from demo.state.focus import OnButton


def add_browser(sheet: Sheet, browser: Browser) -> None:
    folder, style = browser.folder, sheet.style
    sheet.gap(12)
    card = sheet.begin_card(10)
    sheet.write(f"In {printable(str(folder))}", 15, bold=True)
    sheet.gap(6)
    places = [Button("Up a folder", ChoosePath(folder.parent))] if folder != folder.parent else []
    if Path.home() not in (folder, folder.parent):
        places.append(Button("Home folder", ChoosePath(Path.home())))
    sheet.buttons([*places, Button("New folder", Command.NEW_FOLDER)])
    sheet.gap(8)
    _add_paths(sheet, browser.listed)
    if browser.remark:
        sheet.write(browser.remark, 14, Ink.MUTED)
    sheet.end_card(card, style.theme.panel, style.theme.border)
    shown = {folder, folder.parent, Path.home(), *(path for path, _ in browser.listed)}
    if recent := [path for path in browser.recent if path not in shown]:
        sheet.gap(8)
        sheet.write("Recent", 14, Ink.D, bold=True)
        _add_paths(sheet, [(path, not path.suffix) for path in recent])


def _add_paths(sheet: Sheet, paths: Sequence[tuple[Path, bool]]) -> None:
    style, font = sheet.style, sheet.style.font(15)
    columns = max(1, int(sheet.width // (210 * style.scale)))
    width = sheet.width // columns
    height = font.line_height + round(8 * style.bulk)
    icon = 18 * style.scale
    for index, (path, is_folder) in enumerate(paths):
        row, column = divmod(index, columns)
        box = Box(sheet.left + column * width, sheet.y + row * height, width - 6, height - 2)
        rows = wrap_plain(
            printable(path.name or str(path)).replace(" ", "\u00a0"),
            font,
            box.w - icon - 26 * style.scale,
        )
        color = style.color(Ink.DX if is_folder else Ink.PLAYER)
        sheet.shapes.append(
            Art(
                "folder" if is_folder else "file",
                (box.x + 4 + icon / 2, box.center[1]),
                icon,
                color,
                style.theme.paper,
            )
        )
        sheet.text(
            rows[0].replace("\u00a0", " ") + "…" * (len(rows) > 1),
            box.moved(icon + 10, 0),
            font,
            style.color(Ink.TEXT),
        )
        sheet.hotspots.append(Hotspot(OnButton(ChoosePath(path)), box))
    sheet.y += -(-len(paths) // columns) * height
