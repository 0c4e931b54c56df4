"""What the bug lab's pages share: running the two versions, and setting them side by side."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from demo.kit import *
from mathcore import length
from mathcore.for_the_app import Amount, length_steps

WRONG, RIGHT = Step("the wrong code"), Step("the right code")
AGREE = Verdict("They agree here, so the bug is hiding.", Ink.D)
DISAGREE = Verdict("They disagree. Can you find a case where the bug does not show?", Ink.ENEMY)
MIRRORED = "This picture is upside down. Press Y to see it as a screen shows it."


class Run(NamedTuple):
    """One version of the code, called on the scene's values."""

    side: str
    function: Callable[..., Any]
    given: dict[str, Any]
    reading: Reading

    @property
    def value(self) -> Any:
        return self.reading.value

    @property
    def ink(self) -> Ink:
        return Ink.ENEMY if self.side == "wrong" else Ink.GOOD

    @property
    def step(self) -> Step:
        return WRONG if self.side == "wrong" else RIGHT

    def judged_by(self, test: Callable[..., bool], *values: Any) -> "Run":
        """With mathcore's verdict, which differs from plain floats' only on the very edge."""
        return self._replace(reading=read(self.reading.name, self.side, test, *values))

    def again(self, **changes: Any) -> Any:
        """The same code's result for other values, such as an earlier frame."""
        return self.function(*{**self.given, **changes}.values())

    def hidden(self, *marks: Mark) -> list[Mark]:
        """Marks that wait for this version's step."""
        return [replace(mark, step=self.step) for mark in marks]

    def line(self, template: str, *terms: Term) -> Line:
        return line(self.side, template, *terms, step=self.step)

    def length_line(self) -> Line:
        """The length of the vector that this version gave."""
        shown = show(length(self.value), self.ink)
        gives_length = giving(lambda *legs: length_steps(legs).root, shown)
        return self.line(
            "‖{}‖ = {}", enough_digits(*show_parts(self.value), until=gives_length), shown
        )

    def says(self, text: str) -> Line:
        return Line(self.side, words(text, self.ink, step=self.step, hidden="?"))

    def compares(self, measure: Amount, limit: Amount) -> Line:
        """The comparison behind this version's hit or miss."""
        pair = compared(show(measure, Ink.D), show(limit, self.ink), at_most=self.value)
        test = comparison(*pair, at_most=self.value)
        outcome = Span(": a hit" if self.value else ": a miss", self.ink)
        return Line(self.side, Phrase((*test.spans, outcome), self.step, test.hidden))


def run_both(
    name: str, wrong: Callable[..., Any], right: Callable[..., Any], **values: Any
) -> tuple[Run, Run]:
    """Each version is given the values that it has parameters for. The name is its reading's."""

    def run(side: str, function: Callable[..., Any]) -> Run:
        given = {key: values[key] for key in parameters_of(function)}
        return Run(side, function, given, read(name, side, function, *given.values()))

    return run("wrong", wrong), run("right", right)


@dataclass(frozen=True, kw_only=True)
class Finding:
    """What a page found on this scene."""

    runs: tuple[Run, Run]
    formula: Phrase
    lines: Sequence[Line]
    verdict: Verdict
    # One picture, or else the wrong game's and then the right game's.
    pictures: Sequence[Sequence[Mark]]
    controls: Sequence[Block] = ()
    in_view: Sequence[Spot] = ()
    keys: Spot = (0, 0)


def verdict(*, agree: bool) -> Verdict:
    return AGREE if agree else DISAGREE


def demonstration(frames: int) -> Callable[[Any, View, Controls], Any]:
    """One frame on, for a scene whose picture follows from its ``frame`` field."""
    return frame_counter(lambda scene: scene.frame == frames).advance


def game(
    play: Callable[[S, Controls], S],
    frames: int,
    *,
    steered: bool = False,
    follows: Path = (),
    frames_a_second: int = FRAMES_A_SECOND,
) -> Motion[S]:
    """A demonstration until the learner joins in. The scene's ``live`` then holds their game."""

    def advance(scene: Any, view: View, controls: Controls) -> Any:
        if scene.live or any(controls.keys) or controls.pointing:
            return play(scene, controls)
        return demonstration(frames)(scene, view, controls)

    def rewind(scene: Any) -> Any:
        return replace(scene, frame=0, live=None)

    def is_game(scene: Any) -> bool:
        return scene.live is not None

    return Motion(
        advance,
        rewind=rewind,
        is_game=is_game,
        steered=steered,
        follows=follows,
        frames_a_second=frames_a_second,
    )


def bug_page(
    name: str,
    symptom: str,
    *,
    blurb: str,
    prompt: str,
    cause: str,
    found_by: str,
    explained_by: Lesson[Any],
    opening: S,
    recipe: Recipe,
    recipe_squared: Recipe | None = None,
    examine: Callable[[S, View], Finding],
    readings: Callable[[S, tuple[Run, Run]], Sequence[Reading]] = lambda scene, runs: (),
    games: Games | None = None,
    motion: Motion[S] | None = None,
    y_axis: YAxis = "up",
) -> Lesson[S]:
    def draw(scene: S, view: View) -> Figure:
        found = examine(scene, view)
        return Figure(
            symptom,
            prompt,
            marks=found.pictures[0],
            twin=found.pictures[1] if games else (),
            panel=[
                Working(found.formula, found.lines, found.verdict),
                *([note(MIRRORED)] if y_axis == "down" and view.y_up else []),
                *found.controls,
                note(cause, title="Why", step=VERDICT),
                the_fix(*found.runs, recipe if view.rooted else recipe_squared or recipe),
                Buttons(
                    "Learn why in", [Option(f"{explained_by.title} →", OpenLesson(explained_by.id))]
                ),
            ],
            in_view=found.in_view,
            keys=found.keys,
        )

    def all_readings(scene: S, view: View) -> list[Reading]:
        runs = examine(scene, replace(view, rooted=True)).runs
        return [*(run.reading for run in runs), *readings(scene, runs)]

    tab = Tab(draw, compares=recipe_squared is not None, motion=motion, games=games)
    return Lesson(
        f"bug-{name}",
        symptom,
        group=BUG_LAB,
        blurb=blurb,
        opening=opening,
        tabs=[tab],
        readings=all_readings,
        found_by=found_by,
        y_axis=y_axis,
    )


def the_fix(wrong: Run, right: Run, other_dialects: Recipe) -> Code:
    recipe = other_dialects._replace(python=fix(body_of(wrong.function), body_of(right.function)))
    given = {"player": ORIGIN, **wrong.given, **right.given}
    return Code(
        recipe, given, {returned_by(right.function): right.reading}, "The fix", fix_step=RIGHT
    )
