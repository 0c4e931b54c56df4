"""The controls around the canvas. What does not fit is still in the list of all commands."""

from demo.model.blocks import Do, Option
from demo.model.camera import Box
from demo.model.commands import COMMANDS, is_on, unavailable
from demo.model.dragging import ANGLE_STEPS, Snap, snap_step
from demo.model.figure import Figure, Layer
from demo.model.inks import Ink
from demo.model.marks import Around
from demo.model.numbers import show
from demo.model.session import Session
from demo.render.painter.fonts import text_width
from demo.render.shapes import Rect
from demo.render.sheet import Hotspot, Sheet
from demo.render.theme import Style

_GAP = 6
# Room is kept for these, so that pressing a button does not make its neighbour come and go.
_STEADY = {"snap": "Snap 000", "y_axis": "y down"}


def top_bar(session: Session, box: Box, panel: Box, style: Style) -> Sheet:
    sheet = _bar(box, style, border_at=box.bottom - 1)
    y, document = box.y + (box.h - sheet.button_height) // 2, session.page.document
    x = _command(sheet, session, "lessons", 12, y, "Lessons", "menu").right + 14
    right = panel.x - _GAP - sheet.button_width("", "more")

    title, font = document.lesson.title, style.font(21, bold=True)
    if text_width(title, font) > 190 * style.scale:
        title = document.lesson.group
    if x + text_width(title, font) < right - _GAP:
        sheet.text(title, Box(x, box.y, 0, box.h), font, style.color(Ink.TEXT))
        x += text_width(title, font) + 18

    step = (
        "off" if session.snap is Snap.OFF else show(snap_step(session.snap, session.viewport)).text
    )
    if all(isinstance(grip.track, Around) for grip in session.grips.values()):
        step = "off" if session.snap is Snap.OFF else f"{ANGLE_STEPS[session.snap]:g}°"
    pills = {layer.value: layer.title() for layer in Layer if layer in session.layers_available}
    pills |= {"snap": f"Snap {step}", "y_axis": f"y {document.y_axis}", "hide": "Hide answers"}
    slack = 0 if len(step) < 4 else -text_width(step[3:], style.font(15))
    # The last to go are those that show a state which nothing else does.
    for name in ("hide", *reversed(Layer), "snap", "y_axis"):
        texts = (_STEADY.get(key, text) for key, text in pills.items())
        if x + sum(sheet.button_width(text) + _GAP for text in texts) > right + slack:
            pills.pop(name, None)
    for name, text in pills.items():
        on = session.snap is not Snap.OFF if name == "snap" else is_on(session, name)
        x = sheet.button(x, y, Option(text, Do(name), on), pill=True).right + _GAP
    _command(sheet, session, "more", right, y, icon="more")
    _mode_switch(sheet, session, Box(panel.x + 18, y - 2, panel.w - 36, sheet.button_height + 4))
    return sheet


def _mode_switch(sheet: Sheet, session: Session, box: Box) -> None:
    style, theme = sheet.style, sheet.theme
    enabled = session.page.lesson.compares
    sheet.shapes.append(Rect(box, theme.paper if enabled else theme.panel, 9, theme.border))
    half = (box.w - 6) // 2
    for index, (name, text) in enumerate((("rooted", "Rooted  d"), ("squared", "Squared  d²"))):
        part, on = Box(box.x + 3 + index * half, box.y + 3, half, box.h - 6), is_on(session, name)
        color = style.color(Ink.MUTED) if enabled else theme.tint(Ink.MUTED, 0.5)
        if on and enabled:
            sheet.shapes.append(Rect(part, style.color(Ink.D), 7))
            color = theme.paper
        sheet.text(text, part, style.font(16, bold=on and enabled), color, 0.5)
        sheet.hotspots.append(Hotspot(Do(name), part, takes_focus=enabled))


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
        sheet.button(right, y, Option(text, Do("challenges"), bool(session.attempt)), "flag")
    x = _command(sheet, session, "previous", pager, y, icon="back").right
    sheet.text(position, Box(x, box.y, position_width, box.h), font, style.color(Ink.MUTED), 0.5)
    _command(sheet, session, "next", x + position_width, y, icon="forward")

    x = 12.0
    hints = _hints(session, figure)
    widths = [_hint_width(style, key, text) for key, text, _ in hints]
    while len(hints) > 1 and x + sum(widths) > right:
        del hints[-2], widths[-2]  # help stays
    for (key, text, name), width in zip(hints, widths, strict=True):
        cap_font = style.font(14, bold=True)
        cap = Box(round(x), y + 4, round(text_width(key, cap_font) + 16), sheet.button_height - 8)
        sheet.shapes.append(Rect(cap, sheet.theme.paper, 5, sheet.theme.border))
        sheet.text(key, cap, cap_font, style.color(Ink.TEXT), 0.5)
        sheet.text(text, cap._replace(x=cap.right + 6), font, style.color(Ink.MUTED))
        if name:
            area = Box(cap.x - 3, y, width - 10, sheet.button_height)
            sheet.hotspots.append(Hotspot(Do(name), area, takes_focus=False))
        x += width
    return sheet


def _hints(session: Session, figure: Figure) -> list[tuple[str, str, str]]:
    lesson, hints = session.page.lesson, []
    if session.hide_answers:
        waiting = figure.waiting
        hints.append(("PgDn", f"reveal: {waiting[0]}" if waiting else "next page", "next"))
        hints.append(("H", "show answers", "hide"))
    hints.append(("Drag", "move, or orbit" if len(figure.axes) == 3 else "move things", ""))
    if lesson.compares:
        hints += [("S", "squared", "squared"), ("R", "rooted", "rooted")]
    if lesson.motion:
        hints.append(("Space", "pause" if session.playing else "play", "play"))
    if session.page.in_game:
        hints.append(("Esc", "stop", "stop"))
    if lesson.roster:
        hints.append(("N", "new enemy", "add"))
    if not session.hide_answers:
        hints.append(("PgDn", "next page", "next"))
    return [*hints, ("F1", "help", "help")]


def _hint_width(style: Style, key: str, text: str) -> float:
    return text_width(key, style.font(14, bold=True)) + text_width(text, style.font(15)) + 40


def canvas_tools(session: Session, box: Box, style: Style) -> Sheet:
    """Buttons that float in the canvas's right-hand corners."""
    sheet, lesson = Sheet(style), session.page.lesson
    upper = [
        ("type", "", "edit"),
        ("undo", "", "undo"),
        ("redo", "", "redo"),
        ("reset", "", "reset"),
    ]
    if lesson.roster:
        upper[:0] = [("add", "Enemy", "plus"), ("remove", "", "remove")]
    if lesson.motion:
        play = ("play", "Pause", "pause") if session.playing else ("play", "Play", "play")
        upper[:0] = [play, ("step", "", "step")]
    if session.page.in_game:
        upper.insert(0, ("stop", "", "stop"))
    lower = [("zoom_out", "", "minus"), ("zoom_in", "", "plus"), ("fit", "", "fit")]
    for tools, y in ((upper, box.y + 8), (lower, box.bottom - 8 - sheet.button_height)):
        while (width := sum(sheet.button_width(*tool[1:]) + 4 for tool in tools)) > box.w * 0.7:
            tools.pop()
        x = box.right - 4 - width
        for name, text, icon in tools:
            x = _command(sheet, session, name, x, y, text, icon).right + 4
    return sheet


def _command(
    sheet: Sheet, session: Session, name: str, x: float, y: float, text: str = "", icon: str = ""
) -> Box:
    command = COMMANDS[name]
    tip = "" if text else f"{command.text} ({command.shortcut})"
    return sheet.button(x, y, Option(text, Do(name)), icon, not unavailable(session, name), tip=tip)


def _bar(box: Box, style: Style, border_at: float) -> Sheet:
    sheet = Sheet(style)
    sheet.shapes += [
        Rect(box, style.theme.panel),
        Rect(Box(box.x, border_at, box.w, 1), style.theme.border),
    ]
    return sheet
