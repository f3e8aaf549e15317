"""Grades in the shape that the roster's own platform takes back."""

import re
from collections.abc import Sequence
from typing import Any

from .feedback import Result
from .marks import Sitting

_CANVAS = {"name": "Student", "id": "ID", "sis": "SIS User ID", "login": "SIS Login ID", "section": "Section"}
_OTHERS = {"email": "Email address", "number": "ID number", "sis": "SIS User ID", "id": "ID", "username": "Username"}


def gradebook(title: str, sittings: Sequence[Sitting], results: Sequence[Result]) -> list[list[Any]]:
    """A student with something still to settle gets no grade, rather than one that may be too low."""
    people = [{"name": own.student} | own.response.ids | own.paper.roster for own in sittings]
    grades = ["" if result.queries else result.points for result in results]
    title = re.sub(r"(?i)\b(final|current) (score|grade|points)", r"\1 exam \2", title)  # Canvas drops such columns
    if any("id" in person and person.keys() & {"section", "sis", "login"} for person in people):
        possible = ["Points Possible", "", "", "", "", max(result.available for result in results)]
        return [
            [*_CANVAS.values(), title],
            possible,
            *([*(p.get(key, "") for key in _CANVAS), g] for p, g in zip(people, grades)),
        ]
    keys = [key for key in _OTHERS if any(key in person for person in people)]
    header = ["Student", *(_OTHERS[key] for key in keys), title]
    return [header, *([person["name"], *(person.get(key, "") for key in keys), g] for person, g in zip(people, grades))]


def marks(sittings: Sequence[Sitting], results: Sequence[Result]) -> list[list[Any]]:
    """Every question's points, as far as they are known."""
    count = max(len(result.scores) for result in results)
    rows = [
        [own.student, own.paper.name, own.paper.code, result.points, result.available, len(result.queries)]
        + [round(score.points, 2) if score.available else "" for score in result.scores]
        for own, result in zip(sittings, results)
    ]
    return [
        ["Student", "Paper", "Code", "Total", "Out of", "To settle", *(f"Q{n}" for n in range(1, count + 1))],
        *rows,
    ]
