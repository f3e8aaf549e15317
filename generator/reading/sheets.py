"""Spreadsheets as rows of text: CSV with any common separator, or xlsx. And rows as CSV that stays text."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import InputError, Place
from .files import UNPRINTABLE, read_bytes, read_text
from .grids import Line, split

DATE = "(a date: {})"  # what a cell that the spreadsheet turned into a date is read as
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def rows(path: Path) -> list[Line]:
    """The rows that hold anything."""
    found = (
        _workbook(path)
        if path.suffix.lower() in (".xlsx", ".xlsm")
        else _separated(read_text(path), Place(str(path), 1))
    )
    if not found:
        raise InputError("this file is empty; check that it is the right one", Place(str(path), 1))
    return [
        Line(row.place, [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row.cells])
        for row in found
    ]


def _separated(text: str, start: Place) -> list[Line]:
    text = re.sub(r"\Asep=.$", "", text, flags=re.MULTILINE)
    sample = "\n".join(re.sub(r'"[^"]*"', "", text[:200_000]).split("\n")[:30])
    # The separator is the one on the most lines; a comma loses a tie, since it also stands inside names and numbers.
    separator = max(
        "\t;|,", key=lambda own: (sum(own in line for line in sample.split("\n")) - 2 * (own == "|"), own != ",")
    )
    return split(text, start, separator if separator in sample else "\t")


def _workbook(path: Path) -> list[Line]:
    import openpyxl

    data = io.BytesIO(read_bytes(path))
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(data).infolist()) > 15 * limits.FILE_BYTES:
            raise InputError(
                f"this workbook unpacks to more than {15 * limits.FILE_BYTES // 10**6} MB; save it as CSV",
                Place(str(path)),
            )
        sheet = openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets[0]
        sheet.reset_dimensions()
        cells = [[_text(cell) for cell in row] for row in sheet.iter_rows(values_only=True)]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError, IndexError) as error:
        raise InputError(
            "this is not a readable xlsx workbook; save it again, or as CSV", Place(str(path), 1)
        ) from error
    return [Line(Place(str(path), n), row) for n, row in enumerate(cells, 1) if any(row)]


def _text(cell: Any) -> str:
    if isinstance(cell, datetime.date):
        return DATE.format(f"{cell:%d %B}")
    text = "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)
    return UNPRINTABLE.sub(" ", text).strip()


def bare(header: str) -> str:
    """A column's name without case or punctuation."""
    return re.sub(r"[\W_]", "", header.casefold())


def as_text(cell: Any) -> Any:
    """A quote in front keeps a spreadsheet from running text as a formula; `rows` takes it off again."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def as_csv(table: Iterable[Sequence[Any]]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    csv.writer(text := io.StringIO()).writerows([as_text(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")
