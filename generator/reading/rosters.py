"""Class lists, as Canvas, Moodle, Blackboard and Gradescope export them, or as a plain list of names."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..errors import InputError, Place
from . import sheets
from .grids import Line

# What each column may be called, without case or punctuation.
_HEADERS = {
    "name": "student|name|fullname|studentname|names|students|nom complet",
    "first": "firstname|first|givenname|forename|vorname|prénom|nombre",
    "last": "lastname|last|surname|familyname|nachname|nom|nomdefamille|apellidos?",
    "sis": "sisuserid",
    "number": "studentid|idnumber|sid|studentnumber|studentno|matrikelnummer|idnummer|numérodidentification|númerodeid",
    "id": "id|userid",
    "username": "username|login|netid",
    "login": "sisloginid",
    "email": "e?mail|emailaddress|emailadresse|adressedecourriel|direccióndecorreo",
    "section": "sections?",
    "role": "roles?",
    "suspended": "suspended",
}
_IDENTIFYING = ("sis", "number", "id", "username", "login", "email")


class Student(NamedTuple):
    id: str
    name: str
    row: dict[str, str]  # what a gradebook needs to find them


class Roster(NamedTuple):
    students: list[Student]
    skipped: list[str]


def columns(cells: list[str]) -> dict[str, int]:
    """The known columns of a header row."""
    found: dict[str, int] = {}
    for i, cell in enumerate(cells):
        bare = sheets.bare(cell)
        for key in [key for key, names in _HEADERS.items() if re.fullmatch(names.replace(" ", ""), bare)]:
            found.setdefault(key, i)
    return found


def read_roster(path: Path) -> Roster:
    lines = sheets.rows(path)
    if len(lines) > limits.PAPERS + 20:
        raise InputError(f"this roster has more than {limits.PAPERS:,} students; split it", Place(str(path), 1))
    at = max(range(min(10, len(lines))), key=lambda n: len(columns(lines[n].cells).keys() - {"section", "role"}))
    known = columns(lines[at].cells)
    if known.keys() & {"name", "last", "first", *_IDENTIFYING}:
        rows = [
            (line.place, {key: line.cells[i] for key, i in known.items() if i < len(line.cells)}, line)
            for line in lines[at + 1 :]
        ]
        roster = _listed(rows, lines[at])
    else:
        roster = _named([(line.place, _plain(line)) for line in lines if not line.cells[0].startswith("#")], [])
    if not 0 < len(roster.students) <= limits.PAPERS:
        raise InputError(
            f"this roster has {len(roster.students):,} students; it must have 1 to {limits.PAPERS:,}",
            Place(str(path), 1),
        )
    return roster


def _plain(line: Line) -> dict[str, str]:
    cells = [cell for cell in line.cells if cell]
    if len(cells) > 2 or (len(cells) == 2 and any(re.search(r"[\d@]", cell) for cell in cells)):
        remedy = "add a header row that names them, such as `Name,ID` or `First name,Last name,Email`"
        raise InputError(f"this row has several columns, and it is not clear which is which; {remedy}", line.place)
    return {"name": ", ".join(cells)}


def _listed(rows: list[tuple[Place, dict[str, str], Line]], header: Line) -> Roster:
    kept, skipped = [], []
    width = max(i for i, cell in enumerate(header.cells) if cell) + 1
    for place, row, line in rows:
        if any(line.cells[width:]):
            if row.keys() != {"name"}:
                raise InputError(
                    "this row has more cells than the header; put a name that holds a comma in quotes", place
                )
            row = _plain(line)
        row = {key: " ".join(cell.split()) for key, cell in row.items() if cell}
        name = row.get("name") or f"{row.get('last', '')}, {row.get('first', '')}".strip(", ")
        if not name and not row.keys() & {*_IDENTIFYING}:
            why = "a row with no name or id"
        elif name.casefold() in ("points possible", "student, test") or line.cells == header.cells:
            why = f"`{name}`"
        elif "student" not in row.get("role", "student").casefold():
            why = f"{name} ({row['role']})"
        elif row.get("suspended", "no").casefold() not in ("no", "0", "false"):
            why = f"{name} (suspended)"
        else:
            kept.append((place, row))
            continue
        skipped.append(f"line {place.line}: {why}")
    return _named(kept, skipped)


def _named(rows: list[tuple[Place, dict[str, str]]], skipped: list[str]) -> Roster:
    """Each student under their own first id, so that another student's missing one changes nothing."""
    students: dict[str, Student] = {}
    namesakes: Counter[str] = Counter()
    for place, row in rows:
        name = " ".join((row.get("name") or f"{row.get('first', '')} {row.get('last', '')}").split())
        identity = next((row[key] for key in _IDENTIFYING if key in row), None)
        if max(len(name), len(identity or "")) > 200:
            raise InputError("this is too long for a name; check that the file is a roster", place)
        if identity and re.fullmatch(r"\d[.,]\d+E\+\d+", identity):
            raise InputError(f"a spreadsheet has shortened the id to `{identity}`; download the roster again", place)
        if identity is None:
            namesakes[name.casefold()] += 1
            identity = name + f" ({namesakes[name.casefold()]})" * (namesakes[name.casefold()] > 1)
        if other := students.get(identity.casefold()):
            if other.name != (name or identity):
                raise InputError(f"the id `{identity}` belongs to both {other.name} and {name}; mend one", place)
            skipped.append(f"line {place.line}: {name}, listed again")
        else:
            students[identity.casefold()] = Student(
                identity, name or identity, {k: v for k, v in row.items() if k != "role"}
            )
    return Roster(list(students.values()), skipped)
