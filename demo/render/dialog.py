"""Laying out a form or a menu over the page."""

from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.render.browser import add_browser
from demo.render.entry import add_entry
from demo.render.fonts import text_width
from demo.render.lesson_menu import add_lesson_menu
from demo.render.results import add_results
from demo.render.shapes import Rect
from demo.render.sheet import Button, Hotspot, Scrolled, Sheet
from demo.render.theme import Style
from demo.state.actions import Command, FlipSwitch, PickOption, PressButton
from demo.state.camera import Box
from demo.state.dialogs import Form, Item, LessonMenu, Menu, ResultsTable
from demo.state.focus import OnButton, OnEntry
from demo.state.my_game import MyGame
from demo.state.text_boxes import Entry

_PAD = 22


def lay_out_dialog(dialog: Form | Menu, window: Box, style: Style) -> Scrolled:
    widest, shortest = _room_for(dialog)
    width = round(min(window.w - 40, widest * style.scale))
    left = (window.w - width) // 2

    def filled(top: float) -> Sheet:
        sheet = Sheet(style, left + _PAD, width - 2 * _PAD, top + 16)
        if isinstance(dialog, Form):
            _add_form(sheet, dialog)
        else:
            _add_menu(sheet, dialog)
        sheet.y += 16
        return sheet

    whole = max(filled(0).y, min(window.h - 40, shortest))
    height = min(whole, window.h - 40)
    box = Box(left, (window.h - height) // 2, width, height)
    offset = min(dialog.scroll, whole - height)
    return Scrolled(filled(box.y - round(offset)), box, offset, whole - height)


def _room_for(dialog: Form | Menu) -> tuple[int, int]:
    """The most width and the least height. A list that changes must not move the controls."""
    if isinstance(dialog, Menu):
        changes = dialog.search or (isinstance(dialog, MyGame) and (dialog.game or dialog.places))
        return 1200, 4000 if changes else 0
    if dialog.browser:
        return 720, 520
    return 720 if len(dialog.note) > 130 else 440, 0


def _add_form(sheet: Sheet, form: Form) -> None:
    style, font = sheet.style, sheet.style.font(16)
    sheet.write(form.title, 20, bold=True)
    if form.note:
        sheet.write(form.note, 16, Ink.MUTED)
    indent = max((text_width(entry.label, font) for entry in form.entries), default=0) + 14
    for index, entry in enumerate(form.entries):
        sheet.gap(8)
        row = Box(sheet.left, sheet.y, sheet.width, sheet.button_height + 2)
        sheet.text(entry.label, row, font, style.color(Ink.MUTED))
        box = Box(round(row.x + indent), row.y, row.w - round(indent), row.h)
        focus = OnEntry(index)
        sheet.y = add_entry(sheet, entry, box, focus, focused=form.focus == focus).bottom
    for name, choice in form.choices.items():
        sheet.gap(8)
        row = Box(sheet.left, sheet.y, sheet.width, sheet.button_height)
        sheet.text(name, row, font, style.color(Ink.MUTED))
        options = [
            Button(each.capitalize(), PickOption(name, each), each == choice.chosen)
            for each in choice.options
        ]
        sheet.buttons(options, indent)
    for name, on in form.switches.items():
        sheet.gap(8)
        row = Box(sheet.left, sheet.y, sheet.width, font.line_height)
        tick = row._replace(w=row.h)
        sheet.shapes.append(Rect(tick, sheet.theme.paper, 4, sheet.theme.axis))
        sheet.text("✓" if on else "", tick, style.font(16, bold=True), style.color(Ink.D), 0.5)
        sheet.hotspots.append(Hotspot(OnButton(FlipSwitch(name)), row.grown(3)))
        sheet.flow((Span(name),), font, indent=row.h + 8)
    if form.error:
        sheet.gap(8)
        sheet.write(form.error, 15, Ink.ENEMY, bold=True)
    sheet.gap(14)
    sheet.buttons(
        [Button(text, PressButton(i), chosen=i == 0) for i, text in enumerate(form.buttons)]
    )
    if form.browser:
        add_browser(sheet, form.browser)


def _add_menu(sheet: Sheet, menu: Menu) -> None:
    style, top, groups = sheet.style, sheet.y - 2, menu.groups
    close = sheet.button(
        sheet.right - sheet.button_width("Close"), top, Button("Close", Command.CLOSE)
    )
    sheet.flow((Span(menu.title),), style.font(22, bold=True), less=close.w + 12)
    if menu.search:
        left = round(sheet.left + text_width(menu.title, style.font(22, bold=True)) + 24)
        _add_search(sheet, menu.search, Box(left, top, close.x - left - 12, close.h))
        sheet.y = max(sheet.y, close.bottom)
    if isinstance(menu, LessonMenu):
        add_lesson_menu(sheet, menu)
        return
    if isinstance(menu, ResultsTable):
        add_results(sheet, menu)
        return
    if isinstance(menu, MyGame):
        from demo.render.my_game import add_my_game  # it loads all the checks, which is slow

        add_my_game(sheet, menu)
        return
    lists = {
        title: items for title, items in groups.items() if not items[0].detail and len(items) < 15
    }
    for title, items in groups.items():
        if title not in lists:
            sheet.heading(title, above=6)
            _add_across(sheet, [("", [item]) for item in items], 225 * style.scale)
    if lists:
        sheet.gap(4)
        _add_across(sheet, list(lists.items()), 225 * style.scale)


def _add_search(sheet: Sheet, search: Entry, box: Box) -> None:
    add_entry(sheet, search, box, OnEntry(), focused=True)
    sheet.hotspots[-1] = sheet.hotspots[-1]._replace(takes_focus=False)
    hint, font = "Type a topic, a symptom or an error message", sheet.style.font(15)
    if not search.text:
        hint = hint if text_width(hint, font) < box.w - 30 else "Type to search"
        sheet.text(hint, box.moved(16, 0), font, sheet.style.color(Ink.MUTED))


def _add_across(sheet: Sheet, columns: list[tuple[str, list[Item]]], least_width: float) -> None:
    """Stacks of items side by side, wrapping into rows."""
    count = max(1, int(sheet.width // least_width))
    width = sheet.width // count
    for start in range(0, len(columns), count):
        top = sheet.y
        for index, (title, items) in enumerate(columns[start : start + count]):
            # A wide gutter, so that a key is not read with the next column's command.
            gutter = 56 if title and count > 1 else 16
            column = Sheet(sheet.style, sheet.left + index * width, width - gutter, top)
            if title:
                column.heading(title, above=6)
            for item in items:
                _add_item(column, item)
            sheet.take(column)


def _add_item(sheet: Sheet, item: Item) -> None:
    style, top = sheet.style, sheet.y
    start, font, small = len(sheet.shapes), style.font(15.5, bool(item.detail)), style.font(14)
    sheet.gap(3)
    strip = Box(sheet.left, sheet.y, sheet.width, font.line_height)
    sheet.text(item.keys, strip, small, style.color(Ink.MUTED), 1)
    ink = Ink.TEXT if item.action or item.detail else Ink.MUTED
    text = f"{item.text} ✓" if item.chosen and not item.detail else item.text
    sheet.flow((Span(text, ink),), font, less=text_width(item.keys, small) + 6)
    if item.detail:
        sheet.write(item.detail, 14, Ink.MUTED)
    sheet.gap(3)
    box = Box(sheet.left - 6, top, sheet.width + 12, sheet.y - top)
    if item.chosen and item.detail:
        sheet.shapes.insert(start, Rect(box, sheet.theme.chosen, 6))
    if item.action:
        sheet.hotspots.append(Hotspot(OnButton(item.action), box))
