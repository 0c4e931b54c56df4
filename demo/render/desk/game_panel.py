"""Laying out the panel beside the whole game: how to play, and whose each function is."""

from demo.kit.inks import Ink
from demo.kit.phrases import Span
from demo.missions import missions
from demo.render.desk.mission_panel import add_card
from demo.render.sheet import Button, Hotspot, Sheet
from demo.state.actions import Command, OpenMission
from demo.state.camera import Box
from demo.state.desk import Desk
from demo.state.focus import OnButton
from demo.state.session import Session

_HOW_TO_PLAY = (
    "Walk with the `arrow keys`, and swing your sword with `Space`. Your bow fires at the mouse, "
    "or at the nearest enemy while the mouse is off the field. Follow your compass to a buried "
    "chest to win back a heart. `T` shows the triangles, and `Esc` pauses."
)


def fill_game_panel(sheet: Sheet, session: Session, desk: Desk, view: Box) -> None:
    yours = sum(part.whose == "yours" for part in desk.parts.values())
    sheet.gap(13)
    sheet.write(f"You wrote {yours} of its {len(desk.parts)} functions", 20, bold=True)
    sheet.gap(2)
    sheet.with_code(_HOW_TO_PLAY, 15.5, Ink.MUTED)
    sheet.gap(8)
    sheet.buttons(
        [
            Button("Take it home", Command.TAKE_HOME, is_main=True),
            Button("Triangles", Command.GAME_TRIANGLES, desk.shows_triangles),
            Button("Restart", Command.YOUR_GAME),
        ]
    )
    if crash := desk.crash:
        name = crash.path.removesuffix(".py")
        where = f"This was in {crash.path}{f', on line {crash.line}' * bool(crash.line)}." * bool(
            name
        )
        button = Button(f"Open {crash.path}", OpenMission(name)) if name in missions() else None
        add_card(sheet, Ink.ENEMY, f"× {crash.headline}", where, crash.advice, button=button)
    sheet.gap(10)
    font, name_font = sheet.style.font(15), sheet.style.font(15, mono=True)
    for name, (whose, _) in desk.parts.items():
        mission, top = missions()[name], sheet.y
        text, ink = {
            "yours": ("Yours", Ink.GOOD),
            "borrowed": ("Borrowed until you write it", Ink.MUTED),
            "unwritten": (mission.problem, Ink.ENEMY),
        }[whose]
        sheet.gap(4)
        row = Box(sheet.left, sheet.y, 0, font.line_height)
        sheet.text(name, row, name_font, sheet.style.color(Ink.TEXT))
        sheet.flow((Span(text, ink),), font, indent=6.6 * name_font.size)
        sheet.gap(4)
        box = Box(sheet.left - 6, top, sheet.width + 12, sheet.y - top)
        sheet.hotspots.append(Hotspot(OnButton(OpenMission(name)), box))
    sheet.gap(12)
