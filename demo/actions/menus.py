"""The lesson menu, the list of commands, and help."""

from demo.actions import remembering
from demo.kit.blocks import OpenLesson
from demo.state.actions import Command, OpenDeckPage, OpenDraft
from demo.state.dialogs import Item, Menu
from demo.state.focus import OnButton
from demo.state.session import Session
from demo.state.shortcuts import GROUPS, as_labelled, is_on, unavailable

_GESTURES = [
    Item("Move something", "Drag it, or Tab to it and use the arrow keys."),
    Item("Resize a range", "Drag its edge, or Tab to its knob."),
    Item("Type exact values, or rename", "Double-click it, or press Enter."),
    Item("Pan, or orbit in 3D", "Drag empty ground, or Shift+arrows."),
    Item("Zoom", "Turn the wheel over the picture."),
    Item("Add an enemy", "Double-click empty ground."),
    Item("Scroll the panel", "The wheel, or Ctrl+Up and Ctrl+Down."),
    Item("Cancel or close", "Esc. It never quits."),
]
_SYMBOLS = [
    Item("Δx, Δy", "“Delta”: how much x or y changes from one point to the other."),
    Item(
        "d, d², √", "The distance, the distance times itself, and the square root that undoes it."
    ),
    Item("r", "A range, which is the radius of its circle."),
    Item("=, ≈, ≤", "Exactly equal; equal after rounding; at most."),
]


def lessons(session: Session) -> None:
    groups: dict[str, list[Item]] = {}
    for page in session.course:
        lesson = page.lesson
        solved = [lesson.progress_key(c) in session.settings.solved for c in lesson.challenges]
        progress = f"✓ {sum(solved)}/{len(solved)}" if any(solved) else ""
        item = Item(
            lesson.title, lesson.blurb, progress, OpenLesson(lesson.id), page is session.own_page
        )
        groups.setdefault(lesson.group, []).append(item)
    examples = Item("A ready class", "A deck of scenes to present", action=Command.EXAMPLES)
    next(iter(groups.values())).append(examples)
    if session.deck:
        groups["Open scenes"] = [
            Item(
                page.name,
                page.lesson.title,
                action=OpenDeckPage(index),
                chosen=page is session.own_page,
            )
            for index, page in enumerate(session.deck)
        ]
    for draft in remembering.spare_drafts(session):
        item = Item(*remembering.described(draft), action=OpenDraft(draft.kept.name))
        groups.setdefault("Other unsaved work", []).append(item)
    here = next(item for items in groups.values() for item in items if item.chosen)
    session.dialog = Menu("Lessons", groups, focus=OnButton(here.action) if here.action else None)


def all_commands(session: Session) -> None:
    session.dialog = Menu("All commands", _commands(session))


def help_page(session: Session) -> None:
    gestures = [item._replace(detail=as_labelled(item.detail)) for item in _GESTURES]
    groups = {"Mouse and keyboard": gestures, "Symbols": _SYMBOLS, **_commands(session)}
    session.dialog = Menu("Help", groups)


def _commands(session: Session) -> dict[str, list[Item]]:
    return {
        title: [
            Item(
                listing.text,
                keys=listing.shortcut,
                action=None if unavailable(session, command) else command,
                chosen=is_on(session, command),
            )
            for command, listing in group.items()
        ]
        for title, group in GROUPS.items()
    }
