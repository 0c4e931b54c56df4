"""Choosing the shots: what the source fires, or what is named as if it were fired."""

from demo.watch.finder.evidence import Evidence
from demo.watch.roles import Role, is_scrap


def choose_shots(seen: Evidence) -> list[str]:
    """One position for each group of them. A game with no such group may have a single shot."""
    found = [text for text in seen.latest if seen.role(text) is Role.SHOT and not is_scrap(text)]
    groups = [text for text in found if seen.latest[text].is_group]
    lone = [text for text in found if seen.records[text].has_moved and "[0]." not in text]
    best: dict[str, str] = {}
    for text in sorted(groups or lone, key=lambda text: not seen.latest[text].classes):
        best.setdefault(seen.latest[text].owner, text)
    return list(best.values())
