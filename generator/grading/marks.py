"""One student's responses, marked against the stored data of their own paper."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import NamedTuple

from ..errors import Place
from ..exam.manifest import Paper
from ..problems.question import Graded, Question
from ..reading import sheets
from ..reading.scalars import is_number, number
from ..working import Kind
from . import sheet
from .sheet import Column, Response

_OVERRIDE = re.compile(r"(\S+)\s*(?:pts?|points?)", re.IGNORECASE)
_MONTHS = "jan|feb|mar|mär|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+[-. ]+(?:{_MONTHS})\w*|(?:{_MONTHS})\w*[-. ]+\d+"
    rf"|\d\d?/\d\d?/\d{{4}}|\d{{4}}-\d\d-\d\d.*|{re.escape(sheets.DATE[:8])}.*",
    re.IGNORECASE,
)


class Query(NamedTuple):
    """Something that a person must settle. Until then it earns nothing, and the gradebook has no grade."""

    place: Place
    column: str
    text: str
    why: str

    def __str__(self) -> str:
        return self.column + f" is `{self.text[:40]}`" * bool(self.text) + f": {self.why}"


@dataclass
class Marked:
    """One question of one student."""

    number: int
    question: Question
    graded: Graded
    written: dict[str, str]  # by box
    points: float
    available: float
    queries: list[Query] = field(default_factory=list)
    settled: set[str] = field(default_factory=set)  # boxes whose points a person set


def _points(text: str, most: float) -> float | None:
    typed = found[1] if (found := _OVERRIDE.fullmatch(text)) else text
    return float(number(typed)) if is_number(typed) and 0 <= float(number(typed)) <= most + 0.005 else None


def mark(number_: int, question: Question, response: Response, dropped: set[str]) -> Marked:
    """`dropped` holds the letters of the parts that do not count."""
    boxes, own = list(question.boxes), sheet.columns(number_, question)
    letters = {
        step.name: letter for letter, part in zip(ascii_lowercase, question.parts) for step in question.worked(part)
    }
    part_points = dict(zip(ascii_lowercase, question.part_points))
    written: dict[str, str] = {}
    by_hand: dict[str, float] = {}
    queries = []

    def query(column: Column, why: str) -> None:
        queries.append(Query(response.place, sheet.title(column, len(own) == 1), response.cells.get(column, ""), why))

    for column in own:
        text, place = response.cells.get(column, ""), column[1]
        box = boxes[place - 1] if isinstance(place, int) else None
        if (letters[question.boxes[box][0].name] if box else place) in dropped:
            written |= {box: text} if box else {}  # later steps may follow from it
            continue
        most = question.box_points(box) if box else part_points[str(place)]
        if column not in response.cells:
            query(column, "the sheet has no such column")
        elif box is None or _OVERRIDE.fullmatch(text):
            if (points := _points(text, most)) is None:
                query(column, f"type the points, from 0 to {round(most, 2):g}")
            by_hand[box or str(place)] = min(points or 0, most)
        elif question.boxes[box][0].kind is Kind.NUMBER and _DATE.fullmatch(text):
            query(column, "the spreadsheet made this a date; format the cell as text and type it again")
        else:
            written[box] = text
    for column, text in response.cells.items():
        if column[0] == number_ and text and column not in own and len(dropped) < len(question.parts):
            query(column, "this paper has no such box; check that the row is not shifted")
    graded = question.grade(written)
    counted = [box for box in boxes if letters[question.boxes[box][0].name] not in dropped]
    for box in counted:
        if box in graded.unreadable:
            query((number_, boxes.index(box) + 1), graded.unreadable[box])
    points = sum(graded.by_box[box] for box in counted) + sum(by_hand.values())
    available = sum(worth for letter, worth in part_points.items() if letter not in dropped)
    return Marked(number_, question, graded, written, points, available, queries, {*by_hand} & {*boxes})


class Sitting(NamedTuple):
    """A row of the sheet, with the paper that it answers."""

    response: Response
    paper: Paper
    images: dict[str, bytes]

    @property
    def student(self) -> str:
        return self.paper.student or self.response.student or f"Paper {self.paper.name}"

    @property
    def identity(self) -> str:
        """Unique in a class."""
        ids = [
            self.response.ids[key] for key in ("sis", "number", "id", "email", "username") if key in self.response.ids
        ]
        return self.paper.name if self.paper.student else next(iter(ids), self.response.student or self.paper.name)
