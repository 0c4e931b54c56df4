"""Text that is being typed: one line in a form, or a mission's code."""

import re
from typing import NamedTuple

from demo.errors import InputError

INDENT = 4
_MOST_UNDONE = 500
# A piece of text for Ctrl+Left and Ctrl+Right to jump over.
_WORD = r"\s*(?:\w+|[^\w\s]+|$)"


def _cleaned(typed: str) -> str:
    """Text from a web page often comes with no-break spaces, which Python refuses."""
    plain = re.sub(r"[^\S\n\t]", " ", re.sub(r"\r\n?", "\n", typed))
    return "".join(c for c in plain if c.isprintable() or c in "\n\t")


class _Before(NamedTuple):
    text: str
    caret: int
    anchor: int


class TextBox:
    """The selection lies between the anchor and the caret."""

    def __init__(self, text: str) -> None:
        self.text, self.caret, self.anchor = text, len(text), len(text)
        self._past: list[_Before] = []
        self._future: list[_Before] = []
        # Letters typed on from here are undone together with the last one.
        self._typing_at: int | None = None

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self, at: int) -> None:
        words = (word.span() for word in re.finditer(r"\w+", self.text))
        self.anchor, self.caret = next(((a, b) for a, b in words if a <= at <= b), (at, at))

    def move_to(self, at: int, *, selecting: bool = False) -> None:
        self.caret, self._typing_at = max(0, min(len(self.text), at)), None
        self.anchor = self.anchor if selecting else self.caret

    def insert(self, typed: str) -> None:
        self.replace(*self.span, typed)

    def replace(self, start: int, end: int, new: str) -> None:
        text = self.text[:start] + new + self.text[end:]
        if text != self.text:
            is_a_letter = len(new) == 1 and new.isalnum()
            if not (is_a_letter and start == end == self._typing_at):
                self._past = [
                    *self._past[-_MOST_UNDONE:],
                    _Before(self.text, self.caret, self.anchor),
                ]
            self.text, self._future = text, []
            self._typing_at = start + 1 if is_a_letter else None
        self.caret = self.anchor = start + len(new)

    def press(self, key: str) -> bool:
        """Act on an editing key, and say whether it was one."""
        plain_key, (start, end) = key.replace("Shift+", ""), self.span
        if key in ("Left", "Right") and start < end:
            self.move_to(start if key == "Left" else end)
        elif (target := self._target_of(plain_key)) is not None:
            self.move_to(target, selecting=key != plain_key)
        elif key.endswith(("Backspace", "Delete")):
            beyond = self._target_of(key.replace("Backspace", "Left").replace("Delete", "Right"))
            if start == end and beyond is not None:
                start, end = sorted((start, max(0, beyond)))
            self.replace(start, end, "")
        elif key == "Ctrl+A":
            self.select_all()
        elif key == "Ctrl+Z":
            self._travel(self._past, self._future)
        elif key in ("Ctrl+Y", "Ctrl+Shift+Z"):
            self._travel(self._future, self._past)
        else:
            return False
        return True

    def _target_of(self, key: str) -> int | None:
        if key in ("Ctrl+Left", "Ctrl+Right"):
            way = 1 if key == "Ctrl+Right" else -1
            word = re.match(
                _WORD, self.text[self.caret :] if way > 0 else self.text[: self.caret][::-1]
            )
            return self.caret + way * (word.end() if word else 0)
        ends = {"Home": 0, "End": len(self.text)}
        return {"Left": self.caret - 1, "Right": self.caret + 1, **ends}.get(key)

    def _travel(self, toward: list[_Before], behind: list[_Before]) -> None:
        if toward:
            behind.append(_Before(self.text, self.caret, self.anchor))
            (self.text, self.caret, self.anchor), self._typing_at = toward.pop(), None


class Entry(TextBox):
    """One line. It opens selected, so typing replaces it."""

    has_lines = False

    def __init__(self, label: str, text: str = "", longest: int = 400) -> None:
        super().__init__(text)
        self.label, self.longest = label, longest
        self.select_all()

    def insert(self, typed: str) -> None:
        room = max(0, self.longest - len(self.text) + len(self.selection))
        typed = _cleaned(typed[:room])
        if not self.has_lines:  # a pasted line break still parts two words
            typed = typed.strip("\n").replace("\n", " ")
        super().insert(typed.expandtabs(INDENT if self.has_lines else 1)[:room])


class Passage(Entry):
    """Long text, which wraps in its box. Where it may have lines, Ctrl+Enter starts one."""

    def __init__(self, label: str, text: str, longest: int, *, has_lines: bool) -> None:
        super().__init__(label, text, longest)
        self.has_lines = has_lines

    def press(self, key: str) -> bool:
        if key != "Ctrl+Enter":
            return super().press(key)
        self.insert("\n")
        return True


class Editor(TextBox):
    """Some lines of Python."""

    LONGEST = 20_000

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.move_to(len(text.rstrip()))
        # Going up or down aims for this column, while the caret is still at this place.
        self._aim = 0, -1

    def insert(self, typed: str) -> None:
        if len(self.text) - len(self.selection) + len(typed) > self.LONGEST:
            raise InputError(
                f"That is too long. A mission holds up to {self.LONGEST:,} characters."
            )
        super().insert(_cleaned(typed))

    def rewrite(self, text: str) -> None:
        """Take a whole new text, in a way that can be undone."""
        caret = self.caret
        self.replace(0, len(self.text), text)
        self.move_to(caret)

    def press(self, key: str) -> bool:
        before = self.text[self._line_start(self.span[0]) : self.span[0]]
        if key == "Enter":
            self._new_line(before)
        elif key == "Shift+Tab" or (key == "Tab" and self.selection):
            self._shift_lines(inward=key == "Tab")
        elif key == "Tab":
            self.insert(self._one_level[len(before) % INDENT :] or self._one_level)
        elif key == "Backspace" and not self.selection and set(before) == {" "}:
            self.replace(self.caret - (len(before) % INDENT or INDENT), self.caret, "")
        else:
            return super().press(key)
        return True

    @property
    def _one_level(self) -> str:
        """A file from an editor that uses tabs keeps to them, as Python refuses a mixture."""
        return "\t" if "\n\t" in self.text else " " * INDENT

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return f"{self.text}\n".index("\n", at)

    def _new_line(self, before: str) -> None:
        indent, code = (
            before[: len(before) - len(before.lstrip())],
            before.partition("#")[0].strip(),
        )
        if code.endswith(":"):
            indent += self._one_level
        elif re.match(r"return\b", code) and self.span[1] == self._line_end(self.span[1]):
            indent = indent.removesuffix(self._one_level)
        self.insert(f"\n{indent}")

    def _shift_lines(self, *, inward: bool) -> None:
        (first, last), caret = self.span, self.caret
        start, end = self._line_start(first), self._line_end(max(first, last - 1))
        old = self.text[start:end]
        pattern, level = ("^(?=.)", self._one_level) if inward else (r"^(\t| {1,4})", "")
        new = re.sub(pattern, level, old, flags=re.MULTILINE)
        self.replace(start, end, new)
        if first == last:
            self.move_to(max(start, caret - len(old) + len(new)))
        else:
            self.anchor = start

    def _target_of(self, key: str) -> int | None:
        start, end = self._line_start(self.caret), self._line_end(self.caret)
        if key in ("Up", "Down"):
            column = self._aim[0] if self._aim[1] == self.caret else self.caret - start
            if (start == 0 and key == "Up") or (end == len(self.text) and key == "Down"):
                return start if key == "Up" else end
            start = self._line_start(start - 1) if key == "Up" else end + 1
            self._aim = column, min(start + column, self._line_end(start))
            return self._aim[1]
        first_letter = end - len(self.text[start:end].lstrip())
        home = start if self.caret == first_letter else first_letter
        ends = {"Home": home, "End": end, "Ctrl+Home": 0, "Ctrl+End": len(self.text)}
        return ends[key] if key in ends else super()._target_of(key)
