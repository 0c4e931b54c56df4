"""Choosing the camera: what keeps the player in the window as they walk."""

from demo.watch.finder.evidence import Evidence
from demo.watch.places import XY
from demo.watch.roles import is_a_camera, is_a_camera_setting, may_be_a_camera
from mathcore import Vec2, distance


def choose_camera(seen: Evidence, player: str, player_at: XY, window: XY) -> str:
    options, is_needed = [], not _is_in(player_at, window)
    for text in seen.singles():
        record, corner = seen.records[text], seen.spot(text)
        if text.endswith(".center") or text == player or not any(corner):
            continue
        is_named = is_a_camera(text) and not is_a_camera_setting(text)
        # Some games take their camera away, and others add an offset.
        for way, support in ((1, record.shadowing), (-1, record.opposing)):
            on_screen = corner * -way + player_at
            is_in_view, is_centred = _is_in(on_screen, window), is_central(on_screen, window)
            keeps_it_central = is_centred and is_needed and support > 0.6 * record.moves
            # The way from an enemy to the player is often called an offset too.
            is_an_offset = (
                may_be_a_camera(text)
                and is_in_view
                and support > 0.8 * record.moves
                and not seen.is_derived(text, player, player_at)
            )
            behaves = support >= 3 and (keeps_it_central or is_an_offset)
            if behaves or (is_named and is_in_view and (record.moves or is_needed or is_centred)):
                off_centre = distance(on_screen, Vec2(*window) / 2)
                rank = not support, ".topleft" in text, not is_named, -support, off_centre
                options.append((rank, text if way == 1 else _opposite(text)))
    return min(options)[1] if options else ""


def steered_camera(seen: Evidence) -> tuple[str, bool]:
    """A camera that the keys move, and whether they move everyone else's position as well."""
    groups = [seen.records[text] for text, each in seen.latest.items() if each.is_group]
    moves_the_world = any(each.swept_back > 5 + 0.75 * each.moves_under_keys for each in groups)
    for text in seen.singles():
        if (is_a_camera(text) or may_be_a_camera(text)) and not is_a_camera_setting(text):
            along, against = seen.records[text].obeyed.total(), seen.records[text].disobeyed
            if max(along, against) >= 2 + 3 * min(along, against):
                return text if along > against else _opposite(text), moves_the_world
    return "", moves_the_world


def _opposite(text: str) -> str:
    return f"[-part for part in {text}]"


def _is_in(spot: XY | Vec2, window: XY) -> bool:
    return all(0 <= part <= side for part, side in zip(spot, window, strict=True))


def is_central(spot: Vec2, window: XY) -> bool:
    return all(abs(part - side / 2) <= side / 6 for part, side in zip(spot, window, strict=True))
