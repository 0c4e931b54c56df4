"""Typing exact values, and working the form that asks for them."""

from typing import Any

from demo.actions.editing import edit
from demo.actions.viewing import keep_in_view
from demo.errors import InputError
from demo.files.scene_files import TEXTS
from demo.kit.blocks import Table
from demo.kit.fields import (
    Coordinates,
    FieldPath,
    Number,
    Record,
    Words,
    get,
    kind_at,
    put,
    unused_name,
)
from demo.kit.grips import Around, Grip
from demo.kit.numbers import plain
from demo.state.dialogs import Form, do_nothing
from demo.state.focus import OnEntry, OnGrip
from demo.state.names import own_names
from demo.state.session import Session
from demo.state.shortcuts import as_labelled
from demo.state.text_boxes import Entry, Passage
from demo.state.typed import checked_words, typed_number

HIDDEN_AT_FIRST = "Open with the answers hidden"
TABLE_SHOWN = "Project the table of enemies in place of the working"
# A box takes this many characters too many, so that long text gets a message and is not cut off.
_SPARE = 400


def active_grip(session: Session) -> Grip | None:
    """What Enter and the arrow keys act on: the focused grip, or else the first."""
    grips, focus = session.figure().grips, session.focus
    focused = grips.get(focus.path) if isinstance(focus, OnGrip) else None
    return focused or next(iter(grips.values()), None)


def type_values(session: Session, grip: Grip | None = None) -> None:
    grip = grip or active_grip(session)
    if grip is None:
        raise InputError("There is nothing to type here.")
    scene = session.page.scene
    owner = grip.path[:-1] or grip.path
    fields = _typed_fields(scene, owner, grip.name)
    opened = {path: _as_typed(get(scene, path)) for path in fields}

    def apply(form: Form) -> None:
        changed = session.page.scene
        for index, (path, entry) in enumerate(zip(fields, form.entries, strict=True)):
            form.focus = OnEntry(index)  # so that a refusal points at its box
            if entry.text != opened[path]:
                changed = put(changed, path, _read(session, path, entry))
        edit(session, changed)
        keep_in_view(session)

    first = next(i for i, path in enumerate(fields) if path[: len(grip.path)] == grip.path)
    session.dialog = Form(
        grip.name,
        {"OK": apply, "Cancel": do_nothing},
        note="Angles are in degrees." if isinstance(grip.track, Around) else "",
        entries=[Entry(label, opened[path]) for path, label in fields.items()],
        focus=OnEntry(first),
    )


def _typed_fields(scene: object, path: FieldPath, label: str) -> dict[FieldPath, str]:
    kind = kind_at(scene, path)
    if isinstance(kind, Coordinates):
        return {(*path, index): axis for index, axis in enumerate(kind.axes)}
    if isinstance(kind, Record):
        inner = (
            _typed_fields(scene, (*path, name), name.replace("_", " ")) for name in kind.fields
        )
        return {key: name for found in inner for key, name in found.items()}
    return {path: label} if isinstance(kind, Number | Words) else {}


def _as_typed(value: float | str) -> str:
    return value if isinstance(value, str) else plain(value)


def _read(session: Session, path: FieldPath, entry: Entry) -> Any:
    kind = kind_at(session.page.scene, path)
    if isinstance(kind, Number):
        return typed_number(entry.text, kind, entry.label)
    name = checked_words(entry.text, Words(), entry.label)
    if not name:
        raise InputError("name is empty; type one")
    roster = session.page.document.roster
    others = [enemy.name for index, enemy in enumerate(roster) if index != path[1]]
    if unused_name(name, others) != name:
        raise InputError(f"the name {name} is taken; try {unused_name(name, others)}")
    return name


def type_title(session: Session) -> None:
    page = session.page
    words = page.set_up.words

    def apply(form: Form) -> None:
        typed = {}
        for index, entry in enumerate(form.entries):
            form.focus = OnEntry(index)  # so that a refusal points at its box
            typed[entry.label] = checked_words(entry.text, TEXTS[entry.label], f"the {entry.label}")
        hidden = form.switches[HIDDEN_AT_FIRST]
        show_table = form.switches.get(TABLE_SHOWN, words["show_table"])
        page.reword(**typed, hide_answers=hidden, show_table=show_table)

    def go_on_to_names(form: Form) -> None:
        apply(form)
        type_names(session)

    note = (
        "These are saved with the scene. Your question replaces the lesson's, and your answer is "
        "the last thing to be revealed. Your notes are never projected, nor printed on a question "
        f"sheet. {as_labelled('Ctrl+Enter')} starts a new line."
    )
    entries: list[Entry] = [
        Passage(name, words[name], kind.longest + _SPARE, has_lines=kind.keeps_lines)
        for name, kind in TEXTS.items()
    ]
    naming = (
        {"Name the characters…": go_on_to_names} if page.set_up.roles([page.set_up.tab]) else {}
    )
    buttons = {"OK": apply, **naming, "Cancel": do_nothing}
    switches = {HIDDEN_AT_FIRST: words["hide_answers"]}
    if page.lesson.roster and any(isinstance(b, Table) for b in page.set_up.figure().panel):
        switches[TABLE_SHOWN] = words["show_table"]
    session.dialog = Form("Question, answer and names", buttons, note, entries, switches)


def type_names(session: Session) -> None:
    page = session.page
    names = dict(page.set_up.names)

    def apply(form: Form) -> None:
        for index, entry in enumerate(form.entries):
            form.focus = OnEntry(index)
            names[entry.label] = checked_words(entry.text, Words(), "a name")
        page.reword(names=own_names(names))

    note = "Leave a box empty to keep the lesson's name."
    if page.lesson.roster:
        note += " To rename an enemy, double-click it in the picture."
    entries = [Entry(role, names.get(role, "")) for role in page.set_up.roles([page.set_up.tab])]
    session.dialog = Form("Name the characters", {"OK": apply, "Cancel": do_nothing}, note, entries)


def flip_switch(session: Session, name: str) -> None:
    if isinstance(session.dialog, Form):
        session.dialog.switches[name] = not session.dialog.switches[name]


def pick_option(session: Session, choice: str, option: str) -> None:
    if isinstance(session.dialog, Form):
        session.dialog.choices[choice].chosen = option


def press_button(session: Session, index: int) -> None:
    form = session.dialog
    if isinstance(form, Form):
        session.dialog = None
        try:
            list(form.buttons.values())[index](form)
        except InputError as error:
            form.error, session.dialog = str(error), form
            if session.entry:
                session.entry.select_all()


def close(session: Session) -> None:
    session.dialog = None
