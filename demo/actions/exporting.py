"""Asking for a picture or a worksheet. The window does the writing."""

import random
from collections.abc import Callable
from pathlib import Path

from demo.actions import topics
from demo.actions.browsing import (
    browser_for,
    ending_in,
    if_free,
    remember,
    suggested_name,
    typed_path,
)
from demo.kit.lesson import find_lesson
from demo.kit.practice import LEVEL_NAMES, RISING
from demo.state.dialogs import Choice, Form, do_nothing
from demo.state.requests import (
    QUESTIONS,
    SEED,
    SHEET_LAYOUTS,
    SHEET_TITLE,
    VERSIONS,
    ExportPicture,
    Worksheet,
)
from demo.state.session import Session
from demo.state.text_boxes import Entry
from demo.state.typed import checked_words, typed_number

_ANSWERS, _DIAGRAM = "Show the answers", "The diagram alone"
_LETTER, _SCENES = "US Letter paper, not A4", "Add the open scenes, as one question each"


def picture(session: Session) -> None:
    choices = session.settings.choices

    def export_as(suffix: str) -> Callable[[Form], None]:
        def export_typed(form: Form) -> None:
            path = typed_path(form)
            if path.suffix.lower() not in (".png", ".svg"):
                path = Path(f"{path}{suffix}")
            answers, diagram = form.switches[_ANSWERS], form.switches[_DIAGRAM]
            request = ExportPicture(path=path, with_answers=answers, diagram_only=diagram)
            remember(session, path.parent, {**form.switches, "picture": path.suffix.lower()})
            if_free(session, form, [path], lambda: session.requests.append(request))

        return export_typed

    kinds = [".svg", ".png"] if choices.get("picture") == ".svg" else [".png", ".svg"]
    session.dialog = Form(
        "Export a picture",
        {**{kind[1:].upper(): export_as(kind) for kind in kinds}, "Cancel": do_nothing},
        entries=[Entry("file name", suggested_name(session.page))],
        switches={
            _ANSWERS: bool(choices.get(_ANSWERS, True)) and not session.is_hiding,
            _DIAGRAM: bool(choices.get(_DIAGRAM)),
        },
        browser=browser_for(session, ".png", ".svg"),
    )


def worksheet(session: Session) -> None:
    choices, here = session.settings.choices, session.own_page
    topic = (here.lesson if here.lesson.practice else session.lessons[0]).title

    def write(form: Form) -> None:
        _, lessons, *numbers, title = form.entries
        questions, versions, seed = (
            int(typed_number(entry.text, kind, entry.label))
            for entry, kind in zip(numbers, (QUESTIONS, VERSIONS, SEED), strict=True)
        )
        path, uses_scenes = typed_path(form), form.switches.get(_SCENES)
        names = [name for name in lessons.text.split(",") if name.strip()]
        request = Worksheet(
            path=ending_in(path, "pdf"),
            lessons=[find_lesson(session.lessons, name) for name in names],
            scenes=[page.set_up for page in session.deck] if uses_scenes else (),
            questions=questions,
            versions=versions,
            seed=seed,
            paper="letter" if form.switches[_LETTER] else "a4",
            layout=form.choices["layout"].chosen,
            level=form.choices["level"].chosen,
            title=checked_words(title.text, SHEET_TITLE, "the title"),
        )
        request.check()
        session.last_printed[topic] = lessons.text
        kept: dict[str, bool | str] = {entry.label: entry.text for entry in numbers[:2]}
        kept |= {name: choice.chosen for name, choice in form.choices.items()}
        remember(session, path.parent, kept | {_LETTER: form.switches[_LETTER]})
        paths = [request.path, request.key_path]
        if_free(session, form, paths, lambda: session.requests.append(request))

    def as_last_time(name: str, options: tuple[str, ...], usual: str) -> Choice:
        return Choice(options, str(choices[name]) if choices.get(name) in options else usual)

    suggested = "" if here in session.deck else session.last_printed.get(topic) or topic
    entries = [
        Entry("file name", "worksheet.pdf"),
        Entry("lessons", suggested, topics.LONGEST_LIST),
        Entry("questions", str(choices.get("questions", 6))),
        Entry("versions", str(choices.get("versions", 1))),
        Entry("seed", str(random.randrange(1000, 10_000))),
        Entry("title"),
    ]
    switches = {_LETTER: bool(choices.get(_LETTER))}
    if session.deck:
        switches[_SCENES] = here in session.deck
    note = (
        "This saves the questions, and a second file of worked answers. Level 1 is the easiest. "
        "The same seed gives the same questions again, until the app is updated."
    )
    choose = topics.choosing(session, 1, with_missions=False)
    buttons = {"Save the PDFs": write, "Choose the lessons…": choose, "Cancel": do_nothing}
    browser = browser_for(session, ".pdf")
    picks = {
        "level": as_last_time("level", LEVEL_NAMES, RISING),
        "layout": as_last_time("layout", SHEET_LAYOUTS, "compact"),
    }
    session.dialog = Form(
        "Print a worksheet", buttons, note, entries, switches, browser=browser, choices=picks
    )
