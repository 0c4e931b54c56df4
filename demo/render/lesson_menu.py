"""Laying out the lesson menu, below its title and its search box."""

from demo.kit.inks import Ink
from demo.render.canvas.miniature import SHAPE, miniature
from demo.render.fonts import text_width
from demo.render.shapes import Art, Rect, Thumbnail
from demo.render.sheet import Button, Hotspot, Sheet
from demo.state.actions import OpenShelf
from demo.state.camera import Box
from demo.state.dialogs import Item, LessonMenu, Tally
from demo.state.focus import OnButton

# In pixels, at the usual size of text.
_NARROWEST_CARD = 270
_SMALL_PICTURE, _LARGE_PICTURE = 64, 92


def add_lesson_menu(sheet: Sheet, menu: LessonMenu) -> None:
    sheet.gap(10)
    if menu.search and menu.search.text.strip():
        _add_what_was_found(sheet, menu)
        return
    _add_the_lead(sheet, menu)
    sheet.gap(10)
    sheet.left, sheet.width = sheet.left - 6, sheet.width + 12
    card = sheet.begin_card(12)
    sheet.write("The core path: learn each idea, and then write it yourself", 14, Ink.D, bold=True)
    sheet.gap(4)
    for column, step in sheet.in_columns([*enumerate(menu.path, 1)], _NARROWEST_CARD, between=10):
        _add_step(column, step)
    sheet.end_card(card, sheet.theme.panel, sheet.theme.border)
    sheet.left, sheet.width = sheet.left + 6, sheet.width - 12
    sheet.gap(14)
    sheet.buttons([Button(name, OpenShelf(name), name == menu.shelf) for name in menu.groups])
    sheet.gap(8)
    for column, item in sheet.in_columns(menu.groups[menu.shelf], _NARROWEST_CARD):
        _add_card(column, item)


def _add_what_was_found(sheet: Sheet, menu: LessonMenu) -> None:
    if menu.is_a_match:
        sheet.write("The best match is first", 14, Ink.D, bold=True)
    else:
        offer = ", or try one of these pages" if menu.found else ""
        sheet.write(f"Nothing matches that. Say what you see going wrong{offer}.", 16, Ink.MUTED)
    sheet.gap(5)
    for item in menu.found:
        _add_card(sheet, item._replace(chosen=False, progress=""), _LARGE_PICTURE, 17)


def _add_the_lead(sheet: Sheet, menu: LessonMenu) -> None:
    """The next step, with the learner's progress beside it, or under it if there is no room."""
    style, top = sheet.style, sheet.y
    side = round(300 * style.scale)
    is_beside = sheet.width > 2.4 * side
    lead = Sheet(style, sheet.left - 6, sheet.width + 12 - (side + 34 if is_beside else 0), top)
    card = lead.begin_card(9)
    words = _add_picture(lead, menu.next_step, _LARGE_PICTURE)
    words.write("Your next step", 14, Ink.D, bold=True)
    words.write(menu.next_step.text, 20, bold=True)
    words.write(menu.next_step.detail, 15)
    lead.take(words)
    box = lead.end_card(card, sheet.theme.tint(Ink.D, 0.08), style.color(Ink.D))
    assert menu.next_step.action
    lead.hotspots.append(Hotspot(OnButton(menu.next_step.action), box))
    sheet.take(lead)
    tallies = Sheet(style, sheet.left, min(side, sheet.width), sheet.y + 6)
    if is_beside:
        tallies = Sheet(style, sheet.right - side, side, top + 4)
    for tally in menu.tallies:
        _add_tally(tallies, tally)
    sheet.take(tallies)


def _add_tally(sheet: Sheet, tally: Tally) -> None:
    style, font = sheet.style, sheet.style.font(14)
    row = Box(sheet.left, sheet.y, sheet.width, font.line_height + 9)
    sheet.text(tally.name, row, font, style.color(Ink.TEXT))
    sheet.text(f"{tally.done} of {tally.total}", row, font, style.color(Ink.MUTED), 1)
    left, right = (round(text_width(each, font)) + 10 for each in ("Challenges", "00 of 00"))
    bar = Box(row.x + left, round(row.center[1]) - 4, row.w - left - right, 8)
    sheet.shapes.append(Rect(bar, sheet.theme.border, 4))
    if tally.done:
        filled = bar._replace(w=max(bar.h, round(bar.w * tally.done / tally.total)))
        sheet.shapes.append(Rect(filled, style.color(Ink.GOOD), 4))
    sheet.y = row.bottom


def _add_step(sheet: Sheet, step: tuple[int, tuple[Item, list[Item]]]) -> None:
    number, (lesson, missions) = step
    _add_card(sheet, lesson._replace(text=f"{number}. {lesson.text}"), _LARGE_PICTURE, 17)
    if missions:
        sheet.gap(3)
        sheet.buttons([_mission_button(each) for each in missions])


def _mission_button(item: Item) -> Button:
    assert item.action
    tick, icon = ("✓ ", "") if "✓" in item.progress else ("", "code")
    return Button(f"{tick}{item.text.partition(': ')[2]}", item.action, item.chosen, icon=icon)


def _add_card(sheet: Sheet, item: Item, picture: int = _SMALL_PICTURE, size: float = 15.5) -> None:
    assert item.action
    top, start = sheet.y, len(sheet.shapes)
    sheet.y += 4
    words = _add_picture(sheet, item, picture)
    words.write(item.text, size, bold=True)
    # Somebody who has begun a page knows what it is about.
    if item.progress:
        words.write(item.progress, 14, Ink.GOOD if "✓" in item.progress else Ink.MUTED)
    elif item.detail:
        words.write(item.detail, 14, Ink.MUTED)
    if item.kind:
        words.write(item.kind, 14, Ink.D)
    sheet.take(words)
    sheet.y += 4
    box = Box(sheet.left - 6, top, sheet.width + 12, sheet.y - top)
    if item.chosen:
        sheet.shapes.insert(start, Rect(box, sheet.theme.chosen, 6))
    sheet.hotspots.append(Hotspot(OnButton(item.action), box))
    sheet.gap(2)


def _add_picture(sheet: Sheet, item: Item, width: int) -> Sheet:
    """Gives the room beside it."""
    style, theme = sheet.style, sheet.theme
    width = 4 * round(width / 4 * style.bulk)
    box = Box(sheet.left, sheet.y, width, width * SHAPE.h // SHAPE.w)
    if item.picture:
        frame = Rect(box.grown(1), theme.border)
        sheet.shapes += [frame, Thumbnail(box, miniature(item.picture, theme))]
    else:
        icon = Art(item.icon, box.center, box.h / 2, style.color(Ink.D), theme.panel)
        sheet.shapes += [Rect(box.grown(1), theme.panel, 6, theme.border), icon]
    sheet.y = box.bottom
    return Sheet(style, box.right + 10, sheet.width - width - 10, box.y - 2)
