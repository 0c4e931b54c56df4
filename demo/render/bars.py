"""The controls around the canvas. What does not fit is still in the list of all commands."""

from functools import lru_cache

from demo.kit.figure import Figure
from demo.kit.grips import Around
from demo.kit.inks import Ink
from demo.kit.lesson import BUG_LAB
from demo.kit.marks import grips_of
from demo.kit.numbers import show
from demo.missions import number_of
from demo.render.fonts import text_width
from demo.render.shapes import Art, Rect, Text
from demo.render.sheet import Button, Hotspot, Sheet
from demo.render.theme import Font, Style
from demo.state.actions import Action, Command
from demo.state.camera import Box
from demo.state.dragging import ANGLE_STEPS, Snap, snap_step
from demo.state.focus import OnButton
from demo.state.session import Session
from demo.state.shortcuts import LAYERS, LISTINGS, is_on, unavailable

_GAP = 6
# The icon and the tip of the button that leads away from a lesson.
_WAYS_ONWARD: dict[object, tuple[str, str]] = {
    Command.MISSIONS: ("code", "Write this maths yourself (W)"),
    Command.MY_GAME: ("code", "Check a game of your own (F3)"),
    Command.RESULTS: ("back", "The table shows your pupils' names and scores"),
}
# In pixels, at the usual text size. A wider title gives way to its group's name.
_WIDEST_TITLE, _WIDEST_FILE_NAME = 190, 260
# The share of the canvas's width that a row of buttons may take.
_MOST_FOR_TOOLS = 0.7
_MODES = {Command.ROOTED: "Rooted  d", Command.SQUARED: "Squared  d²"}
# Room is kept for these, so that pressing a button does not make its neighbour come and go.
_STEADY: dict[Action, str] = {Command.SNAP: "Snap 000", Command.Y_AXIS: "y down"}

_TIPS: dict[Action, str] = {
    Command.SNAP: "Dragging moves in steps of this size (G)",
    Command.Y_AXIS: "y grows upward on paper, and downward on a screen (Y)",
}
_ZOOM_TOOLS = (
    (Command.ZOOM_OUT, "", "minus"),
    (Command.ZOOM_IN, "", "plus"),
    (Command.FIT, "", "fit"),
)

# The bars seldom change, so their layouts are cached by the few values that they depend on.
_cached = lru_cache(maxsize=4)

# A key, what it does, and the command that a click on it gives.
_Hint = tuple[str, str, Command | None]
# A command, with its button's words and icon.
_Tool = tuple[Command, str, str]


def top_bar(session: Session, figure: Figure, box: Box, panel: Box, style: Style) -> Sheet:
    set_up = session.page.set_up
    mode = Command.SQUARED if is_on(session, Command.SQUARED) else Command.ROOTED
    titles, pills = (set_up.lesson.title, set_up.lesson.group), _pills(session, figure)
    file = "" if session.is_a_picture else session.page.file_name
    return _top_bar(titles, file, pills, mode if set_up.tab.compares else None, box, panel, style)


def _pills(session: Session, figure: Figure) -> tuple[Button, ...]:
    y_axis, is_solid = session.page.set_up.y_axis, len(figure.axes) == 3  # there, z is up
    y_text = "Mirror y" if is_solid else f"y {y_axis}"
    pills = (
        *(
            Button(layer.title(), command, is_on(session, command))
            for command, layer in LAYERS.items()
            if layer in figure.layers
        ),
        Button(f"Snap {_snap_size(session, figure)}", Command.SNAP, session.snap is not Snap.OFF),
        Button(y_text, Command.Y_AXIS, is_solid and y_axis == "down"),
        Button("Hide answers", Command.HIDE, session.is_hiding),
    )
    is_y_fixed = unavailable(session, Command.Y_AXIS)
    return tuple(pill for pill in pills if not (is_y_fixed and pill.action is Command.Y_AXIS))


@_cached
def _top_bar(
    titles: tuple[str, str],
    file_name: str,
    pills: tuple[Button, ...],
    mode: Command | None,
    box: Box,
    panel: Box,
    style: Style,
) -> Sheet:
    sheet = empty_bar(box, style, border_at=box.bottom - 1)
    y = box.y + (box.h - sheet.button_height) // 2
    x = _add_tool(sheet, (Command.LESSONS, "Lessons", "menu"), 12, y).right + 14
    right = (panel.x if mode else box.right - _GAP) - _GAP - sheet.button_width("", "more")

    (title, group), font = titles, style.font(21, bold=True)
    if text_width(title, font) > _WIDEST_TITLE * style.scale:
        title = group
    if file_name:
        x = _add_file_name(sheet, file_name, Box(x, box.y, right - _GAP - x, box.h)) + 14
    elif x + text_width(title, font) < right - _GAP:
        sheet.text(title, Box(x, box.y, 0, box.h), font, style.color(Ink.TEXT))
        x += text_width(title, font) + 18

    _add_pills(sheet, pills, Box(x, y, right - x, sheet.button_height))
    _add_tool(sheet, (Command.MORE, "", "more"), right, y)
    if mode:
        _mode_switch(sheet, mode, Box(panel.x + 18, y - 2, panel.w - 36, sheet.button_height + 4))
    return sheet


def _add_file_name(sheet: Sheet, name: str, room: Box) -> float:
    """Returns where the name ends."""
    style, color = sheet.style, sheet.style.color(Ink.TEXT)
    icon, font = 18 * style.bulk, style.font(16, bold=True)
    words = room._replace(x=room.x + icon + 4)
    name = _shortened(name, font, min(room.right - words.x, _WIDEST_FILE_NAME * style.scale))
    at = room.x + icon / 2, room.center[1]
    sheet.shapes.append(Art("file", at, icon, color, sheet.theme.panel))
    sheet.text(name, words, font, color)
    return words.x + text_width(name, font)


def _shortened(name: str, font: Font, width: float) -> str:
    """The middle is cut out, because names in one folder often differ only at one end."""
    shown, kept = name, len(name) // 2
    while text_width(shown, font) > width and kept > 1:
        kept -= 1
        shown = f"{name[:kept]}…{name[-kept:]}"
    return shown


def _add_pills(sheet: Sheet, offered: tuple[Button, ...], room: Box) -> None:
    pills = {pill.action: pill for pill in offered}
    beyond_steady = pills[Command.SNAP].text[len(_STEADY[Command.SNAP]) :]
    width = room.w - text_width(beyond_steady, sheet.style.font(15))
    # Pills are dropped in this order until the rest fit. Nothing else shows snap or y's direction.
    for command in (Command.HIDE, *reversed(LAYERS), Command.SNAP, Command.Y_AXIS):
        texts = (_STEADY.get(key, pill.text) for key, pill in pills.items())
        if sum(sheet.button_width(text) + _GAP for text in texts) > width:
            pills.pop(command, None)
    x = room.x
    for action, pill in pills.items():
        x = sheet.button(x, room.y, pill, pill=True, tip=_TIPS.get(action, "")).right + _GAP


def _snap_size(session: Session, figure: Figure) -> str:
    if session.snap is Snap.OFF:
        return "off"
    if all(isinstance(grip.track, Around) for mark in figure.marks for grip in grips_of(mark)):
        return f"{ANGLE_STEPS[session.snap]:g}°"
    return show(snap_step(session.snap, session.viewport)).text


def _mode_switch(sheet: Sheet, mode: Command, box: Box) -> None:
    style, theme = sheet.style, sheet.theme
    sheet.shapes.append(Rect(box, theme.paper, 9, theme.border))
    half = (box.w - 6) // 2
    for index, (command, text) in enumerate(_MODES.items()):
        part = Box(box.x + 3 + index * half, box.y + 3, half, box.h - 6)
        on = command is mode
        if on:
            sheet.shapes.append(Rect(part, style.color(Ink.D), 7))
        color = theme.paper if on else style.color(Ink.MUTED)
        sheet.text(text, part, style.font(16, bold=on), color, 0.5)
        sheet.hotspots.append(Hotspot(OnButton(command), part))


def bottom_bar(session: Session, figure: Figure, box: Box, style: Style) -> Sheet:
    position = f"{session.pages.index(session.own_page) + 1} of {len(session.pages)}"
    challenges = None
    is_homework = session.attempt and session.attempt.homework_number
    if (solved := session.solved_here()) and not is_homework:
        text = f"Challenges {sum(solved)}/{len(solved)}"
        challenges = Button(text, Command.CHALLENGES, bool(session.attempt))
    own = (
        session.desk.mission
        if session.desk and session.example
        else session.mission_for(session.page.lesson)
    )
    text = (
        f"{'Back to mission' if session.example else 'Mission'} {number_of(own)}"
        if own
        else "Missions"
    )
    mission = Button(text, Command.MISSIONS, is_main=bool(session.example))
    lesson = session.page.lesson
    explains_a_finding = bool(session.my_game and session.my_game.is_explained_by(lesson.id))
    if (explains_a_finding or lesson.group == BUG_LAB) and not session.example:
        text = "Back to my game" if explains_a_finding else "My game"
        mission = Button(text, Command.MY_GAME, is_main=explains_a_finding)
    elif session.results and session.page in session.deck:
        mission = Button("Homework results", Command.RESULTS)
    return _bottom_bar(_hints(session, figure), challenges, mission, position, box, style)


@_cached
def _bottom_bar(
    offered: tuple[_Hint, ...],
    challenges: Button | None,
    mission: Button,
    position: str,
    box: Box,
    style: Style,
) -> Sheet:
    sheet = empty_bar(box, style, border_at=box.y)
    font = style.font(15)
    y = box.y + (box.h - sheet.button_height + 1) // 2
    position_width = text_width(position, font) + 16
    pager = box.right - 12 - 2 * sheet.button_height - position_width
    right = pager - 12
    if challenges:
        right -= sheet.button_width(challenges.text, "flag")
        sheet.button(right, y, challenges, "flag")
        right -= _GAP
    icon, tip = _WAYS_ONWARD[mission.action]
    if right - sheet.button_width(mission.text, icon) < _hint_width(style, "F1", "help") + 12:
        mission = mission._replace(text="")
    right -= sheet.button_width(mission.text, icon)
    sheet.button(right, y, mission, icon, tip=tip)
    x = _add_tool(sheet, (Command.PREVIOUS, "", "back"), pager, y).right
    sheet.text(position, Box(x, box.y, position_width, box.h), font, style.color(Ink.MUTED), 0.5)
    _add_tool(sheet, (Command.NEXT, "", "forward"), x + position_width, y)

    x, hints = 12.0, list(offered)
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


def _hints(session: Session, figure: Figure) -> tuple[_Hint, ...]:
    lesson, tab = session.page.lesson, session.page.set_up.tab
    hints: list[_Hint] = []
    if session.is_hiding:
        coming = f"reveal: {figure.waiting[0].name}" if figure.waiting else "next page"
        hints += [("PgDn", coming, Command.NEXT), ("H", "show answers", Command.HIDE)]
    if not tab.games:
        does = "move, or look around" if len(figure.axes) == 3 else "move things"
        hints.append(("Drag", does, None))
    if tab.compares:
        hints += [("S", "squared", Command.SQUARED), ("R", "rooted", Command.ROOTED)]
    if tab.motion:
        hints.append(("Space", "pause" if session.playing else "play", Command.PLAY))
    if session.page.in_game:
        hints.append(("Esc", "stop", Command.STOP))
    if len(lesson.tabs) > 1:
        hints.append(("V", "next tab", Command.NEXT_TAB))
    if lesson.roster:
        hints.append(("N", "new enemy", Command.ADD))
    if not (session.is_hiding or session.attempt):
        hints.append(("PgDn", "next page", Command.NEXT))
    return *hints, ("F1", "help", Command.HELP)


def _hint_width(style: Style, key: str, text: str) -> float:
    return text_width(key, style.font(14, bold=True)) + text_width(text, style.font(15)) + 40


def canvas_tools(session: Session, figure: Figure, box: Box, style: Style) -> Sheet:
    """Buttons that float in the canvas's right-hand corners."""
    lesson = session.page.lesson
    upper: list[_Tool] = [
        (Command.TYPE, "", "edit"),
        (Command.UNDO, "", "undo"),
        (Command.REDO, "", "redo"),
        (Command.RESET, "", "reset"),
    ]
    if lesson.roster:
        upper[:0] = [(Command.ADD, "Enemy", "plus"), (Command.REMOVE, "", "remove")]
    if session.page.motion:
        play = "pause" if session.playing else "play"
        upper[:0] = [(Command.PLAY, play.title(), play), (Command.STEP, "", "step")]
    if session.page.in_game:
        upper.insert(0, (Command.STOP, "", "stop"))
    disabled = frozenset(command for command, _, _ in upper if unavailable(session, command))
    corners = _corners(tuple(upper), disabled, box, style)
    if not session.page.set_up.tab.games:
        return corners
    sheet = Sheet(style)
    sheet.shapes, sheet.hotspots = list(corners.shapes), corners.hotspots
    zoom = corners.hotspots[-len(_ZOOM_TOOLS)].box
    _add_invitation(sheet, session, figure, zoom._replace(x=box.x + 10, w=zoom.x - box.x - 16))
    return sheet


@_cached
def _corners(
    upper: tuple[_Tool, ...], disabled: frozenset[Command], box: Box, style: Style
) -> Sheet:
    sheet = Sheet(style)
    for row, y in ((upper, box.y + 8), (_ZOOM_TOOLS, box.bottom - 8 - sheet.button_height)):
        tools = list(row)
        while (
            width := sum(sheet.button_width(*tool[1:]) + 4 for tool in tools)
        ) > box.w * _MOST_FOR_TOOLS:
            tools.pop()
        x = box.right - 4 - width
        for tool in tools:
            x = _add_tool(sheet, tool, x, y, enabled=tool[0] not in disabled).right + 4
    return sheet


def _add_invitation(sheet: Sheet, session: Session, figure: Figure, row: Box) -> None:
    """How to play the two games, with the arrow keys lit while they are held."""
    motion, style, theme, x = session.page.motion, sheet.style, sheet.theme, row.x
    text = "Move the mouse over a game to play. Click to keep it there."
    if motion and motion.steered:
        text, (across, up) = "Hold the arrow keys to play both games.", figure.keys
        up *= -session.viewport.y_sign
        for arrow, is_held in {"←": across < 0, "↑": up > 0, "↓": up < 0, "→": across > 0}.items():
            cap = Box(x, row.y + 2, row.h - 4, row.h - 4)
            fill = style.color(Ink.PLAYER) if is_held else theme.paper
            color = theme.paper if is_held else style.color(Ink.MUTED)
            sheet.shapes.append(Rect(cap, fill, 5, theme.border))
            sheet.text(arrow, cap, style.font(15, bold=True), color, 0.5)
            x = cap.right + 3
        x += 7
    if text_width(text, style.font(15)) < row.right - x:
        sheet.text(text, row._replace(x=x), style.font(15), style.color(Ink.MUTED))


def tour_strip(session: Session, box: Box, style: Style) -> Sheet:
    sheet, theme, stops = Sheet(style), style.theme, session.page.lesson.tour
    if (stop := session.tour_stop) is None:
        return sheet
    sheet.shapes += [Rect(box, theme.chosen), Rect(box._replace(h=2), theme.chosen_border)]
    skip = Button("Skip", Command.SKIP_TOUR)
    x = box.right - 14 - sheet.button_width(skip.text)
    sheet.button(x, box.center[1] - sheet.button_height / 2, skip)
    for size in (17, 16, 15, 14, 13, 12, 11):  # the largest that fits
        words = Sheet(style, box.x + 16, x - box.x - 30)
        words.write(f"Step {stop + 1} of {len(stops)}", size - 3, Ink.D, bold=True)
        words.write(stops[stop].text, size)
        if words.y <= box.h - 8:
            break
    top = round(box.center[1] - words.y / 2)
    sheet.shapes += [
        s._replace(baseline=s.baseline + top) for s in words.shapes if isinstance(s, Text)
    ]
    return sheet


def _add_tool(sheet: Sheet, tool: _Tool, x: float, y: float, *, enabled: bool = True) -> Box:
    command, text, icon = tool
    tip = "" if text else f"{LISTINGS[command].text} ({LISTINGS[command].shortcut})"
    return sheet.button(x, y, Button(text, command), icon, enabled=enabled, tip=tip)


def empty_bar(box: Box, style: Style, border_at: float) -> Sheet:
    sheet = Sheet(style)
    sheet.shapes += [
        Rect(box, style.theme.panel),
        Rect(Box(box.x, border_at, box.w, 1), style.theme.border),
    ]
    return sheet
