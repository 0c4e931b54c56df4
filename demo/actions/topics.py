"""Ticking lessons and missions in a list, for a form that takes their names."""

from collections.abc import Callable

from demo.errors import InputError
from demo.homework.work import topic_named
from demo.kit.lesson import Lesson, find_lesson
from demo.missions import full_name, missions
from demo.state.dialogs import Form
from demo.state.focus import OnEntry
from demo.state.session import Session
from demo.state.text_boxes import Entry

# Room for the name of every lesson and every mission.
LONGEST_LIST = 600


def choosing(session: Session, index: int, *, with_missions: bool) -> Callable[[Form], None]:
    """A button that fills in the form's box with this index."""
    # Each label in the list, with what it is called when it is typed.
    names = {each.title: each.title for each in session.lessons if each.practice}
    if with_missions:
        names |= {full_name(each): f"mission {each.id}" for each in missions().values()}

    def label_of(typed: str) -> str:
        """A name that the form would refuse has no label, and is left as it was typed."""
        try:
            topic = (topic_named if with_missions else find_lesson)(session.lessons, typed)
        except InputError:
            return typed
        return topic.title if isinstance(topic, Lesson) else full_name(topic)

    def show_the_list(asking: Form) -> None:
        box = asking.entries[index]
        typed = {label_of(name): name.strip() for name in box.text.split(",")}

        def use_the_ticks(form: Form) -> None:
            for label, is_ticked in form.switches.items():
                if is_ticked:
                    typed.setdefault(label, names[label])
                else:
                    typed.pop(label, None)
            text = ", ".join(filter(None, typed.values()))
            asking.entries[index] = Entry(box.label, text, LONGEST_LIST)
            go_back(form)

        def go_back(form: Form) -> None:
            session.dialog, asking.focus, asking.error = asking, OnEntry(index), ""

        ticks = {label: label in typed for label in names}
        buttons = {"OK": use_the_ticks, "Cancel": go_back}
        session.dialog = Form(f"Choose the {box.label}", buttons, switches=ticks)

    return show_the_list
