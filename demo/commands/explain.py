"""``hypotenuse explain``."""

import argparse

from demo.commands.console import say
from demo.commands.options import add_json, add_one_scene, single_scene
from demo.errors import InputError
from demo.render.output.text import as_json, as_text

HELP = "print a scene's working, or its readings as JSON"


def add_options(parser: argparse.ArgumentParser) -> None:
    add_one_scene(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    if options.json and options.hide_answers:
        raise InputError("--json prints only answers, so it cannot hide them; drop one option")
    session = single_scene(options)
    page = session.page
    if options.json:
        say(as_json(page.document))
        return
    own = page.set_up
    parts = [own.title]
    for tab in page.lesson.tabs:
        question, answer = (own.question, own.answer) if tab is own.tab else ("", "")
        page.adjust(tab_id=tab.id, question=question, answer=answer)
        parts.append(as_text(session.figure()))
    say("\n\n".join(filter(None, parts)))
