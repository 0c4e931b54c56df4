"""Laying out a form or a menu over the page."""

from demo.errors import as_a_sentence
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

_PAD, _NARROWEST_ITEM = 22, 225
# With more switches than this, a form is a wide list in columns.
_FEW_SWITCHES = 6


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
    if len(dialog.switches) > _FEW_SWITCHES:
        return 1000, 0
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
    narrowest = 285 if len(form.switches) > _FEW_SWITCHES else sheet.width
    for column, (name, is_on) in sheet.in_columns([*form.switches.items()], narrowest):
        _add_switch(column, name, is_on)
    if form.error:
        sheet.gap(8)
        sheet.write(as_a_sentence(form.error), 15, Ink.ENEMY, bold=True)
    sheet.gap(14)
    # A bare question, such as "Replace the file?", should not urge either answer.
    main = 0 if form.entries or form.switches else None
    sheet.buttons(
        [Button(text, PressButton(i), is_main=i == main) for i, text in enumerate(form.buttons)]
    )
    if form.browser:
        add_browser(sheet, form.browser)


def _add_switch(sheet: Sheet, name: str, is_on: bool) -> None:
    style, font = sheet.style, sheet.style.font(16)
    sheet.gap(8)
    row = Box(sheet.left, sheet.y, sheet.width, font.line_height)
    tick = row._replace(w=row.h)
    sheet.shapes.append(Rect(tick, sheet.theme.paper, 4, sheet.theme.axis))
    sheet.text("✓" if is_on else "", tick, style.font(16, bold=True), style.color(Ink.D), 0.5)
    sheet.hotspots.append(Hotspot(OnButton(FlipSwitch(name)), row.grown(3)))
    sheet.flow((Span(name),), font, indent=row.h + 8)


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
            are_cards = items[0].detail and items[0].action
            add, between = (_add_card, 8) if are_cards else (_add_item, 0)
            for column, item in sheet.in_columns(items, _NARROWEST_ITEM, between=between):
                add(column, item)
    sheet.gap(4 if lists else 0)
    # A wide gutter, so that a key is not read with the next column's command.
    for column, (title, items) in sheet.in_columns([*lists.items()], _NARROWEST_ITEM, gutter=56):
        column.heading(title, above=6)
        for item in items:
            _add_item(column, item)


def _add_search(sheet: Sheet, search: Entry, box: Box) -> None:
    add_entry(sheet, search, box, OnEntry(), focused=True)
    sheet.hotspots[-1] = sheet.hotspots[-1]._replace(takes_focus=False)
    hint, font = "Type a topic, a symptom or an error message", sheet.style.font(15)
    if not search.text:
        hint = hint if text_width(hint, font) < box.w - 30 else "Type to search"
        sheet.text(hint, box.moved(16, 0), font, sheet.style.color(Ink.MUTED))


def _add_card(sheet: Sheet, item: Item) -> None:
    theme, card = sheet.theme, sheet.begin_card(9)
    sheet.write(item.text, 15.5, bold=True)
    sheet.write(item.detail, 14, Ink.GOOD if "✓" in item.detail else Ink.MUTED)
    colors = (theme.chosen, theme.chosen_border) if item.chosen else (theme.panel, theme.border)
    box = sheet.end_card(card, *colors)
    if item.action:
        sheet.hotspots.append(Hotspot(OnButton(item.action), box))


def _add_item(sheet: Sheet, item: Item) -> None:
    style, top = sheet.style, sheet.y
    font, small = style.font(15.5, bool(item.detail)), style.font(14)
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
    if item.action:
        sheet.hotspots.append(Hotspot(OnButton(item.action), box))
