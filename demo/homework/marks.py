"""A class's marked work, and what a teacher wants to know from it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from demo.homework.work import Asked, Homework, Work


class Pupil(NamedTuple):
    file: str
    work: Work
    # For each try at each question, whether it is right, and the name of its mistake if it has one.
    verdicts: Sequence[Sequence[tuple[bool, str]]]

    @property
    def missed(self) -> list[int]:
        """The numbers of the questions that were not right at the first try, from 1."""
        return [n for n, tries in enumerate(self.verdicts, 1) if not (tries and tries[0][0])]

    @property
    def score(self) -> int:
        return len(self.verdicts) - len(self.missed)

    @property
    def right_in_the_end(self) -> int:
        return sum(any(is_right for is_right, _ in tries) for tries in self.verdicts)

    @property
    def mistakes(self) -> list[str]:
        """Each begins with its topic, without which "That is d" would mean little."""
        made = [
            (asked.lesson.title, mistake)
            for asked, tries in zip(self.work.questions, self.verdicts, strict=True)
            for _, mistake in tries
        ]
        made += [(f"Mission {id}", each.mistake) for id, each in self.work.missions.items()]
        return [*dict.fromkeys(f"{topic}: {mistake}" for topic, mistake in made if mistake)]


class Missed(NamedTuple):
    number: int
    pupils: int
    # As it was asked of one of those who got it wrong.
    example: Asked


class Results(NamedTuple):
    homework: Homework
    pupils: Sequence[Pupil]
    # Each file that was not used, with the reason.
    passed_over: Sequence[tuple[str, str]]

    def most_missed(self, most: int) -> list[Missed]:
        """A question that a pupil never tried says nothing about how hard it is."""
        missed = []
        for index in range(self.homework.length):
            tried = (each for each in self.pupils if each.verdicts[index])
            if wrong := [each for each in tried if not each.verdicts[index][0][0]]:
                missed.append(Missed(index + 1, len(wrong), wrong[0].work.questions[index]))
        return sorted(missed, key=lambda each: -each.pupils)[:most]

    def commonest_mistakes(self, most: int) -> list[tuple[str, int]]:
        """Each with the number of pupils who made it."""
        return Counter(name for each in self.pupils for name in each.mistakes).most_common(most)

    def as_rows(self) -> list[list[str | int]]:
        """A heading, and then one row a pupil. The last two cells are the mistakes and the file."""
        homework = self.homework
        scores = ["right first time", "right in the end", "out of", "missed"]
        missions = [f"mission {each.id}" for each in homework.missions]
        rows: list[list[str | int]] = [["name", *(scores if homework.length else ()), *missions]]
        rows[0] += ["mistakes", "file"]
        for pupil in self.pupils:
            row: list[str | int] = [pupil.work.name]
            if homework.length:
                missed = " ".join(f"Q{number}" for number in pupil.missed)
                row += [pupil.score, pupil.right_in_the_end, homework.length, missed]
            row += [each.verdict for each in pupil.work.missions.values()]
            rows.append([*row, " | ".join(pupil.mistakes), pupil.file])
        return rows


def pupils_in_words(count: int) -> str:
    return "1 pupil" if count == 1 else f"{count} pupils"
