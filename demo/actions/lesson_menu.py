"""The lesson menu: the next step, the core path, shelves of everything else, and the search."""

from dataclasses import replace
from typing import Any

from demo.actions import remembering
from demo.actions.finding import Thing, find
from demo.actions.homework import show_the_list
from demo.actions.missions import open_mission
from demo.actions.paging import open_lesson
from demo.actions.tools import TOOLS, Tool
from demo.kit.blocks import OpenLesson
from demo.kit.lesson import BUG_LAB, Lesson
from demo.missions import missions, numbered
from demo.missions.mission import Mission
from demo.state.actions import Command, OpenDeckPage, OpenDraft, OpenMission, OpenShelf
from demo.state.desk import is_done, stars_of
from demo.state.dialogs import Item, LessonMenu, Tally
from demo.state.focus import OnButton
from demo.state.page import opening
from demo.state.path import core_path, is_finished, missions_of, next_step, solved_in
from demo.state.session import Session
from demo.state.shortcuts import unavailable
from demo.state.text_boxes import Entry

_FOR_A_GAME = ("my_game", "new", "your_game", "take_home")
_FOR_A_TEACHER = (
    "examples",
    "present",
    "worksheet",
    "set_homework",
    "results",
    "games",
    "open",
    "save",
    "export",
)


def open_menu(session: Session) -> None:
    shelves = _shelves(session)
    here = (name for name, items in shelves.items() if any(item.chosen for item in items))
    session.dialog = LessonMenu(
        "Lessons",
        shelves,
        OnButton(Command.NEXT_STEP),
        search=Entry("Search"),
        next_step=_next_step(session),
        tallies=_tallies(session),
        path=[
            (_card(session, lesson), [_card(session, each) for each in missions_of(lesson)])
            for lesson in session.lessons
            if lesson.is_core
        ],
        shelf=next(here, next(iter(shelves))),
    )


def open_shelf(session: Session, name: str) -> None:
    if isinstance(menu := session.dialog, LessonMenu):
        menu.shelf, menu.focus = name, OnButton(OpenShelf(name))


def turn_the_shelf(session: Session, by: int) -> None:
    if isinstance(menu := session.dialog, LessonMenu) and not menu.found:
        names = list(menu.groups)
        open_shelf(session, names[(names.index(menu.shelf) + by) % len(names)])


def take_the_next_step(session: Session) -> None:
    step = next_step(session.lessons, session.settings)
    if session.homework:
        show_the_list(session)
    elif isinstance(step, Mission):
        open_mission(session, step.id)
    else:
        open_lesson(session, (step or session.lessons[0]).id)


def search_changed(session: Session) -> None:
    """Put the focus on the best match, so that Enter opens it."""
    menu = session.dialog
    if not (isinstance(menu, LessonMenu) and menu.search):
        return
    menu.found, menu.is_a_match, menu.scroll = [], True, 0
    if typed := menu.search.text.strip():
        things, is_a_match = find(session.lessons, typed)
        named = [each for each in _scenes(session) if typed.casefold() in each.text.casefold()]
        cards = [
            _card(session, thing, tab)._replace(kind=_kind_of(thing))
            for thing, tab in things
            if _is_usable(session, thing)
        ]
        menu.found = [*cards, *named] if is_a_match else named or cards
        menu.is_a_match = bool(menu.found) and (is_a_match or bool(named))
    best = next((item.action for item in menu.found if item.action), Command.NEXT_STEP)
    menu.focus = OnButton(best)


def _kind_of(thing: Thing) -> str:
    if isinstance(thing, Lesson):
        return BUG_LAB if thing.group == BUG_LAB else "Lesson"
    return "Mission" if isinstance(thing, Mission) else "Tool"


def _shelves(session: Session) -> dict[str, list[Item]]:
    core = core_path(session.lessons)
    pages = [each for each in session.lessons if each not in core]
    things: dict[str, list[Thing]] = {
        "More lessons": [each for each in pages if each.group != BUG_LAB],
        "More missions": [each for each in missions().values() if each not in core],
        BUG_LAB: [each for each in pages if each.group == BUG_LAB],
        "Games": [TOOLS[name] for name in _FOR_A_GAME],
        "Homework": [TOOLS["do_homework"]],
        "For teachers": [TOOLS[name] for name in _FOR_A_TEACHER],
    }
    shelves = {
        name: [_card(session, each) for each in listed if _is_usable(session, each)]
        for name, listed in things.items()
    }
    # A symptom says enough, and so all of them fit.
    shelves[BUG_LAB] = [each._replace(detail="") for each in shelves[BUG_LAB]]
    shelves |= {"Open scenes": _open_scenes(session), "Other unsaved work": _drafts(session)}
    return {name: items for name, items in shelves.items() if items}


def _is_usable(session: Session, thing: Thing) -> bool:
    action = thing.action if isinstance(thing, Tool) else None
    return not (isinstance(action, Command) and unavailable(session, action))


def _next_step(session: Session) -> Item:
    step = next_step(session.lessons, session.settings)
    if work := session.homework:
        detail = f"Go on with {work.homework.title}, or hand it in."
        return Item("Your homework", detail, action=Command.NEXT_STEP, icon="edit")
    if step is None:
        done = Item("You have finished them all", "Go back to the Arena, and play.")
        return done._replace(action=Command.NEXT_STEP, picture=opening(session.lessons[0]))
    if isinstance(step, Mission):
        title = numbered(step)
        detail = f"{step.problem}. Write the function that mends it."
    else:
        title, detail = step.title, f"{step.blurb}. Try it, and then solve its challenges."
    return Item(title, detail, action=Command.NEXT_STEP, picture=_card(session, step).picture)


def _tallies(session: Session) -> list[Tally]:
    settings, lessons, core = session.settings, session.lessons, core_path(session.lessons)
    solved = sum(solved_in(each, settings) for each in lessons)
    return [
        Tally("Core path", sum(is_finished(each, settings) for each in core), len(core)),
        Tally("Missions", sum(is_done(m, settings) for m in missions().values()), len(missions())),
        Tally("Challenges", solved, sum(len(each.challenges) for each in lessons)),
    ]


def _card(session: Session, thing: Thing, tab: str = "") -> Item:
    if isinstance(thing, Tool):
        return Item(thing.title, thing.detail, action=thing.action, icon=thing.icon)
    if isinstance(thing, Mission):
        return _mission_card(session, thing)
    return _page_card(session, thing, tab)


def _mission_card(session: Session, mission: Mission) -> Item:
    stars, desk = stars_of(mission, session.settings), session.open_desk
    tick = "✓ " if is_done(mission, session.settings) else ""
    return Item(
        numbered(mission),
        f"Write the function {mission.id}",
        action=OpenMission(mission.id),
        chosen=bool(desk and desk.mission is mission),
        picture=mission,
        progress=f"{tick}{stars} of {len(mission.stars)} stars" if stars else "",
    )


def _page_card(session: Session, lesson: Lesson[Any], tab: str) -> Item:
    solved, level = solved_in(lesson, session.settings), session.settings.level(lesson.id)
    tick = "✓ " if is_finished(lesson, session.settings) else ""
    progress = f"{tick}{solved} of {len(lesson.challenges)} solved"
    progress += f", level {level}" if level > 1 else ""
    page = session.course[session.lessons.index(lesson)]
    return Item(
        f"{lesson.title}: {lesson.tab(tab).title}" if tab else lesson.title,
        lesson.blurb,
        action=OpenLesson(lesson.id, tab),
        chosen=page is session.own_page and not session.open_desk,
        picture=replace(opening(lesson), tab_id=tab),
        progress=progress if solved or level > 1 else "",
    )


def _scenes(session: Session) -> list[Item]:
    return [*_open_scenes(session), *_drafts(session)]


def _open_scenes(session: Session) -> list[Item]:
    return [
        Item(
            page.name,
            page.file_name if page.set_up.title and page.source else page.lesson.title,
            action=OpenDeckPage(index),
            chosen=page is session.own_page and not session.open_desk,
            picture=page.set_up,
        )
        for index, page in enumerate(session.deck)
    ]


def _drafts(session: Session) -> list[Item]:
    cards = []
    for draft in remembering.spare_drafts(session):
        name, detail = remembering.described(draft)
        action = OpenDraft(draft.kept.name)
        cards.append(Item(name, detail, action=action, picture=draft.kept.document))
    return cards
