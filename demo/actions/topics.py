"""Ticking lessons and missions in a list, for a form that takes their names."""

from collections.abc import Callable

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

    def show_the_list(asking: Form) -> None:
        box = asking.entries[index]
        typed = {name.strip().casefold(): name.strip() for name in box.text.split(",")}

        def use_the_ticks(form: Form) -> None:
            for label, is_ticked in form.switches.items():
                if is_ticked:
                    typed.setdefault(names[label].casefold(), names[label])
                else:
                    typed.pop(names[label].casefold(), None)
            text = ", ".join(filter(None, typed.values()))
            asking.entries[index] = Entry(box.label, text, LONGEST_LIST)
            go_back(form)

        def go_back(form: Form) -> None:
            session.dialog, asking.focus, asking.error = asking, OnEntry(index), ""

        ticks = {label: name.casefold() in typed for label, name in names.items()}
        buttons = {"OK": use_the_ticks, "Cancel": go_back}
        session.dialog = Form(f"Choose the {box.label}", buttons, switches=ticks)

    return show_the_list
