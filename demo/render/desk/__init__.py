"""Laying out the missions: a bar of all of them, the field, and a panel."""

from functools import lru_cache

from demo.kit.inks import Ink
from demo.missions import missions, numbered
from demo.missions.mission import Mission
from demo.render.bars import empty_bar
from demo.render.desk.game_panel import fill_game_panel
from demo.render.desk.mission_panel import fill_mission_panel
from demo.render.fonts import text_width
from demo.render.panel import scrolled_panel
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Scrolled, Sheet
from demo.render.theme import Style
from demo.state.actions import Command, OpenMission
from demo.state.camera import Box
from demo.state.desk import Desk, is_done
from demo.state.focus import OnButton
from demo.state.session import Session


def desk_panel(session: Session, desk: Desk, box: Box, style: Style) -> Scrolled:
    fill = fill_mission_panel if desk.mission else fill_game_panel
    return scrolled_panel(box, style, desk.scroll, lambda sheet: fill(sheet, session, desk, box))


def desk_bar(session: Session, desk: Desk, box: Box, style: Style) -> Sheet:
    done = tuple(is_done(each, session.settings) for each in missions().values())
    return _bar(desk.mission, done, box, style)


@lru_cache(maxsize=4)
def _bar(mission: Mission | None, done: tuple[bool, ...], box: Box, style: Style) -> Sheet:
    sheet = empty_bar(box, style, border_at=box.bottom - 1)
    y, dot = box.y + (box.h - sheet.button_height) // 2, round(26 * style.bulk)
    onward = (
        Button("Play your game", Command.YOUR_GAME)
        if mission
        else Button("Missions", Command.MISSIONS)
    )
    icon, lessons = "play" if mission else "code", Button("Lessons", Command.LESSONS)
    words = sheet.button_width(onward.text, icon) + sheet.button_width(lessons.text, "menu")
    if words + len(done) * (dot + 4) + 2 * sheet.button_height > box.w:
        onward, lessons = onward._replace(text=onward.text.split()[0]), lessons._replace(text="")
    x = sheet.button(12, y, lessons, "menu").right + 14
    more = box.right - 12 - sheet.button_height
    right = more - 6 - sheet.button_width(onward.text, icon)

    title = numbered(mission) if mission else "Your game"
    font, pitch = style.font(21, bold=True), dot + round(12 * style.bulk)
    room_for_a_title = 255 * style.scale
    if right - x - room_for_a_title >= len(done) * (dot + 4):
        sheet.text(title, Box(x, box.y, 0, box.h), font, style.color(Ink.TEXT))
        x += max(room_for_a_title, text_width(title, font))
    pitch = min(pitch, int(right - x - 8) // len(done))
    first = max(x, min((box.w - pitch * len(done)) // 2, right - 8 - pitch * len(done)))
    _add_dots(sheet, mission, done, Box(round(first), box.y + (box.h - dot) // 2, dot, dot), pitch)
    sheet.button(right, y, onward, icon)
    sheet.button(more, y, Button("", Command.MORE), "more", tip="All commands (F10)")
    return sheet


def _add_dots(
    sheet: Sheet, here: Mission | None, done: tuple[bool, ...], first: Box, pitch: int
) -> None:
    style, theme = sheet.style, sheet.theme
    sheet.shapes.append(
        Rect(Box(first.center[0], first.center[1] - 1, pitch * (len(done) - 1), 2), theme.border)
    )
    font = style.font(13 * style.bulk / style.scale, bold=True)
    for index, (mission, is_finished) in enumerate(zip(missions().values(), done, strict=True)):
        box, ink = first.moved(index * pitch, 0), Ink.D if mission is here else Ink.GOOD
        is_filled = is_finished or mission is here
        fill, border = (style.color(ink),) * 2 if is_filled else (theme.paper, theme.axis)
        sheet.shapes.append(Rect(box, fill, box.h // 2, border))
        text = "✓" if is_finished and mission is not here else str(index + 1)
        sheet.text(text, box, font, theme.paper if is_filled else style.color(Ink.MUTED), 0.5)
        tip = f"Mission {index + 1}: {mission.title}"
        sheet.hotspots.append(Hotspot(OnButton(OpenMission(mission.id)), box, tip))
