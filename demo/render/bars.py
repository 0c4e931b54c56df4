"""The controls around the canvas. What does not fit is still in the list of all commands."""

from demo.kit.figure import Figure
from demo.kit.grips import Around
from demo.kit.inks import Ink
from demo.kit.marks import grips_of
from demo.kit.numbers import show
from demo.render.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Sheet
from demo.render.theme import Style
from demo.state.actions import Command
from demo.state.camera import Box
from demo.state.dragging import ANGLE_STEPS, Snap, snap_step
from demo.state.focus import OnButton
from demo.state.session import Session
from demo.state.shortcuts import LAYERS, LISTINGS, is_on, unavailable

_GAP = 6
_MODES = {Command.ROOTED: "Rooted  d", Command.SQUARED: "Squared  d²"}
# Room is kept for these, so that pressing a button does not make its neighbour come and go.
_STEADY = {Command.SNAP: "Snap 000", Command.Y_AXIS: "y down"}


def top_bar(session: Session, figure: Figure, box: Box, panel: Box, style: Style) -> Sheet:
    sheet = _bar(box, style, border_at=box.bottom - 1)
    y, document = box.y + (box.h - sheet.button_height) // 2, session.page.set_up
    x = _command(sheet, session, Command.LESSONS, 12, y, "Lessons", "menu").right + 14
    right = panel.x - _GAP - sheet.button_width("", "more")

    title, font = document.lesson.title, style.font(21, bold=True)
    if text_width(title, font) > 190 * style.scale:
        title = document.lesson.group
    if x + text_width(title, font) < right - _GAP:
        sheet.text(title, Box(x, box.y, 0, box.h), font, style.color(Ink.TEXT))
        x += text_width(title, font) + 18

    _add_pills(sheet, session, figure, Box(x, y, right - x, sheet.button_height))
    _command(sheet, session, Command.MORE, right, y, icon="more")
    _mode_switch(sheet, session, Box(panel.x + 18, y - 2, panel.w - 36, sheet.button_height + 4))
    return sheet


def _add_pills(sheet: Sheet, session: Session, figure: Figure, room: Box) -> None:
    snap = _snap_size(session, figure)
    pills = {command: layer.title() for command, layer in LAYERS.items() if layer in figure.layers}
    pills |= {
        Command.SNAP: f"Snap {snap}",
        Command.Y_AXIS: f"y {session.page.set_up.y_axis}",
        Command.HIDE: "Hide answers",
    }
    width = room.w - text_width(snap[3:], sheet.style.font(15))
    # The last to go are those that show a state which nothing else does.
    for command in (Command.HIDE, *reversed(LAYERS), Command.SNAP, Command.Y_AXIS):
        texts = (_STEADY.get(key, text) for key, text in pills.items())
        if sum(sheet.button_width(text) + _GAP for text in texts) > width:
            pills.pop(command, None)
    x = room.x
    for command, text in pills.items():
        on = session.snap is not Snap.OFF if command is Command.SNAP else is_on(session, command)
        x = sheet.button(x, room.y, Button(text, command, on), pill=True).right + _GAP


def _snap_size(session: Session, figure: Figure) -> str:
    if session.snap is Snap.OFF:
        return "off"
    if all(isinstance(grip.track, Around) for mark in figure.marks for grip in grips_of(mark)):
        return f"{ANGLE_STEPS[session.snap]:g}°"
    return show(snap_step(session.snap, session.viewport)).text


def _mode_switch(sheet: Sheet, session: Session, box: Box) -> None:
    style, theme = sheet.style, sheet.theme
    enabled = session.page.lesson.compares
    sheet.shapes.append(Rect(box, theme.paper if enabled else theme.panel, 9, theme.border))
    half = (box.w - 6) // 2
    for index, (command, text) in enumerate(_MODES.items()):
        part, on = (
            Box(box.x + 3 + index * half, box.y + 3, half, box.h - 6),
            is_on(session, command),
        )
        color = style.color(Ink.MUTED) if enabled else theme.tint(Ink.MUTED, 0.5)
        if on and enabled:
            sheet.shapes.append(Rect(part, style.color(Ink.D), 7))
            color = theme.paper
        sheet.text(text, part, style.font(16, bold=on and enabled), color, 0.5)
        sheet.hotspots.append(Hotspot(OnButton(command), part, takes_focus=enabled))


def bottom_bar(session: Session, figure: Figure, box: Box, style: Style) -> Sheet:
    sheet = _bar(box, style, border_at=box.y)
    font = style.font(15)
    y = box.y + (box.h - sheet.button_height + 1) // 2
    position = f"{session.pages.index(session.own_page) + 1} of {len(session.pages)}"
    position_width = text_width(position, font) + 16
    pager = box.right - 12 - 2 * sheet.button_height - position_width
    right = pager - 12
    if solved := session.solved_here():
        text = f"Challenges {sum(solved)}/{len(solved)}"
        right -= sheet.button_width(text, "flag")
        sheet.button(right, y, Button(text, Command.CHALLENGES, bool(session.attempt)), "flag")
    x = _command(sheet, session, Command.PREVIOUS, pager, y, icon="back").right
    sheet.text(position, Box(x, box.y, position_width, box.h), font, style.color(Ink.MUTED), 0.5)
    _command(sheet, session, Command.NEXT, x + position_width, y, icon="forward")

    x = 12.0
    hints = _hints(session, figure)
    widths = [_hint_width(style, key, text) for key, text, _ in hints]
    while len(hints) > 1 and x + sum(widths) > right:
        del hints[-2], widths[-2]  # help stays
    for (key, text, command), width in zip(hints, widths, strict=True):
        cap_font = style.font(14, bold=True)
        cap = Box(round(x), y + 4, round(text_width(key, cap_font) + 16), sheet.button_height - 8)
        sheet.shapes.append(Rect(cap, sheet.theme.paper, 5, sheet.theme.border))
        sheet.text(key, cap, cap_font, style.color(Ink.TEXT), 0.5)
        sheet.text(text, cap._replace(x=cap.right + 6), font, style.color(Ink.MUTED))
        if command:
            area = Box(cap.x - 3, y, width - 10, sheet.button_height)
            sheet.hotspots.append(Hotspot(OnButton(command), area, takes_focus=False))
        x += width
    return sheet


def _hints(session: Session, figure: Figure) -> list[tuple[str, str, Command | None]]:
    lesson = session.page.lesson
    hints: list[tuple[str, str, Command | None]] = []
    if session.hide_answers:
        waiting = figure.waiting
        hints.append(
            ("PgDn", f"reveal: {waiting[0].name}" if waiting else "next page", Command.NEXT)
        )
        hints.append(("H", "show answers", Command.HIDE))
    hints.append(("Drag", "move, or orbit" if len(figure.axes) == 3 else "move things", None))
    if lesson.compares:
        hints += [("S", "squared", Command.SQUARED), ("R", "rooted", Command.ROOTED)]
    if lesson.motion:
        hints.append(("Space", "pause" if session.playing else "play", Command.PLAY))
    if session.page.in_game:
        hints.append(("Esc", "stop", Command.STOP))
    if lesson.roster:
        hints.append(("N", "new enemy", Command.ADD))
    if not session.hide_answers:
        hints.append(("PgDn", "next page", Command.NEXT))
    return [*hints, ("F1", "help", Command.HELP)]


def _hint_width(style: Style, key: str, text: str) -> float:
    return text_width(key, style.font(14, bold=True)) + text_width(text, style.font(15)) + 40


def canvas_tools(session: Session, box: Box, style: Style) -> Sheet:
    """Buttons that float in the canvas's right-hand corners."""
    sheet, lesson = Sheet(style), session.page.lesson
    upper = [
        (Command.TYPE, "", "edit"),
        (Command.UNDO, "", "undo"),
        (Command.REDO, "", "redo"),
        (Command.RESET, "", "reset"),
    ]
    if lesson.roster:
        upper[:0] = [(Command.ADD, "Enemy", "plus"), (Command.REMOVE, "", "remove")]
    if lesson.motion:
        play = (
            (Command.PLAY, "Pause", "pause") if session.playing else (Command.PLAY, "Play", "play")
        )
        upper[:0] = [play, (Command.STEP, "", "step")]
    if session.page.in_game:
        upper.insert(0, (Command.STOP, "", "stop"))
    lower = [
        (Command.ZOOM_OUT, "", "minus"),
        (Command.ZOOM_IN, "", "plus"),
        (Command.FIT, "", "fit"),
    ]
    for tools, y in ((upper, box.y + 8), (lower, box.bottom - 8 - sheet.button_height)):
        while (width := sum(sheet.button_width(*tool[1:]) + 4 for tool in tools)) > box.w * 0.7:
            tools.pop()
        x = box.right - 4 - width
        for command, text, icon in tools:
            x = _command(sheet, session, command, x, y, text, icon).right + 4
    return sheet


def _command(
    sheet: Sheet,
    session: Session,
    command: Command,
    x: float,
    y: float,
    text: str = "",
    icon: str = "",
) -> Box:
    listing, enabled = LISTINGS[command], not unavailable(session, command)
    tip = "" if text else f"{listing.text} ({listing.shortcut})"
    return sheet.button(x, y, Button(text, command), icon, enabled=enabled, tip=tip)


def _bar(box: Box, style: Style, border_at: float) -> Sheet:
    sheet = Sheet(style)
    sheet.shapes += [
        Rect(box, style.theme.panel),
        Rect(Box(box.x, border_at, box.w, 1), style.theme.border),
    ]
    return sheet
