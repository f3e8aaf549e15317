"""The response sheet: a row for each paper, and a column for each answer box and each part marked by hand."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from ..errors import InputError, Place
from ..exam.archives import zipped
from ..exam.manifest import Paper
from ..problems.question import Question
from ..reading import sheets
from ..reading.rosters import columns as roster_columns

CSV, XLSX = "responses.csv", "responses.xlsx"
# Q12-3 is box 3 of question 12, and Q12d the points for its part (d). A form may put more words after either.
_COLUMN = re.compile(
    r"q(?:uestion)?\s*0*(\d+)(?:[\s.–_-]+(\d+)|\s*\(?([a-z])\)?(?![a-z]))?(?![^\W_]|[.-]\d)(.*)",
    re.IGNORECASE | re.DOTALL,
)
Column = tuple[int, int | str]  # a question's number; and a box's, or a written part's letter


def columns(number: int, question: Question) -> list[Column]:
    written = [letter for letter, part in zip(ascii_lowercase, question.parts) if not part.answers]
    return [(number, place) for place in (*range(1, len(question.boxes) + 1), *written)]


def title(column: Column, alone: bool = False) -> str:
    number, place = column
    if isinstance(place, str):
        return f"Q{number}{'' if alone else place} points"
    return f"Q{number}" if alone else f"Q{number}-{place}"


def blank(papers: Sequence[Paper], used: Iterable[Column]) -> list[list[str]]:
    ordered = sorted({*used}, key=lambda column: (column[0], isinstance(column[1], str), column[1]))
    places: dict[int, list[int | str]] = {}
    for number, place in ordered:
        places.setdefault(number, []).append(place)
    header = ["Paper", "Code", "Student", *(title(column, places[column[0]] in ([1], ["a"])) for column in ordered)]
    return [header, *([paper.name, paper.code, paper.student or "", *[""] * len(ordered)] for paper in papers)]


def workbook(table: list[list[str]]) -> bytes:
    """Every cell is formatted as text, or Excel would turn 3/14 into a date."""
    import openpyxl
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for n in range(1, len(table[0]) + 1):
        sheet.column_dimensions[get_column_letter(n)].number_format = "@"
        sheet.column_dimensions[get_column_letter(n)].width = 22 if n == 3 else 12
    for i, row in enumerate(table, 1):
        for j, text in ((j, text) for j, text in enumerate(row, 1) if text):
            cell = sheet.cell(i, j, text)
            cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "D2"
    book.properties.created = book.properties.modified = datetime.datetime(2000, 1, 1)
    ExcelWriter(book, zipfile.ZipFile(dated := io.BytesIO(), "w")).save()
    with zipfile.ZipFile(dated) as source:
        return zipped({name: source.read(name) for name in source.namelist()})


class Response(NamedTuple):
    place: Place
    paper: str
    code: str
    student: str
    ids: dict[str, str]  # any further columns that a roster might have
    cells: dict[Column, str]


def read(path: Path) -> tuple[list[Response], set[Column], list[str]]:
    """The rows, the columns that the sheet has, and the headers that mean nothing here."""
    lines = sheets.rows(path)
    at = max(range(min(10, len(lines))), key=lambda n: sum(bool(_COLUMN.fullmatch(cell)) for cell in lines[n].cells))
    header = lines[at]
    places: dict[Column | str, int] = {}
    people = roster_columns(header.cells)
    for i, cell in enumerate(header.cells):
        key = _column(cell)
        if key in places:
            raise InputError(f"the column `{cell}` is there twice; keep one", header.place)
        places |= {key: i} if key else {}
    answers = {key: i for key, i in places.items() if isinstance(key, tuple)}
    if not answers or not places.keys() & {"paper", "code"}:
        raise InputError(
            f"no row names the columns `Paper` or `Code`, and `Q1` and on; start from the build's {CSV}", header.place
        )
    responses = []
    for place, cells in (line for line in lines[at + 1 :] if line.cells != header.cells):
        if any(cells[len(header.cells) :]):
            raise InputError(
                "this row has more cells than the header; put an answer that holds a comma in quotes", place
            )
        cells = cells + [""] * (len(header.cells) - len(cells))
        paper, code = (cells[places[key]] if key in places else "" for key in ("paper", "code"))
        ids = {key: cells[i] for key, i in people.items() if cells[i]}
        student = ids.get("name") or f"{ids.get('first', '')} {ids.get('last', '')}".strip()
        responses.append(Response(place, paper, code, student, ids, {key: cells[i] for key, i in answers.items()}))
    ignored = [cell for i, cell in enumerate(header.cells) if cell and i not in (*places.values(), *people.values())]
    return responses, {*answers}, ignored


def _column(cell: str) -> Column | str | None:
    if found := _COLUMN.fullmatch(cell):
        by_hand = found[3] or "a" * bool(re.match(r"[\W_]*(points|marks?|score)\b", found[4], re.IGNORECASE))
        return int(found[1][:9]), by_hand.lower() if by_hand and not found[2] else int((found[2] or "1")[:9])
    bare = sheets.bare(cell)
    return {"paper": "paper", "version": "paper", "variant": "paper", "code": "code", "papercode": "code"}.get(bare)
