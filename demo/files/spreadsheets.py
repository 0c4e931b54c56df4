"""Writing a table as a CSV file that a spreadsheet opens rightly."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from demo.errors import InputError, printable
from demo.files.storage import write_atomically

Rows = Sequence[Sequence[str | int]]


def csv_path(name: str) -> Path:
    """Checked before the work begins."""
    if Path(name).suffix.lower() != ".csv":
        raise InputError(f"--csv {name} must end in .csv, so that no other file is written over")
    return Path(name)


def write_csv(path: Path, rows: Rows) -> None:
    """Excel needs the byte order mark to read accents."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_kept_as_it_is, row) for row in rows)
    write_atomically(path, file.getvalue().encode("utf-8-sig"))


def _kept_as_it_is(cell: str | int) -> str | int:
    """A spreadsheet would work out a name such as =1+1, and would take 3-4 for a date."""
    if isinstance(cell, int):
        return cell
    is_a_formula = cell.lstrip().startswith(("=", "+", "-", "@"))
    is_only_figures = any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))
    return f"'{printable(cell)}" if is_a_formula or is_only_figures else printable(cell)
