"""`grade`: a class's responses to marks, a gradebook, feedback and a report."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase

from .. import limits
from ..errors import InputError, Place, suggestion
from ..exam import folder, manifest
from ..exam.manifest import Paper
from ..exam.workers import each, reported
from ..grading import gradebook, sheet
from ..grading.feedback import Marker
from ..grading.matching import Papers
from ..grading.report import report
from ..reading.sheets import as_csv
from ..render import formats


@dataclass
class Grades:
    folder: Path
    points: dict[str, float]  # by the student's id or name, with what is still to settle as 0
    out_of: float
    to_settle: list[str]  # each is `file:line: ...`
    notes: list[str]
    warnings: list[str]


def _dropped(names: Sequence[str], paper: Paper) -> dict[int, set[str]]:
    """The letters of the parts dropped from each question. A name is `12`, `12d` or an id."""
    ids = {record.id: n for n, record in enumerate(paper.questions, 1)}
    found: dict[int, set[str]] = {}
    for name in names:
        typed = re.fullmatch(r"[qQ]?(\d{1,4})\(?([a-z]?)\)?", name)
        number, letter = (ids[name], "") if name in ids else (int(typed[1]), typed[2]) if typed else (0, "")
        known = 1 <= number <= len(ids)
        if not known or letter not in ascii_lowercase[: len(paper.questions[number - 1].question().parts)]:
            raise InputError(
                f"--drop: there is no question or part `{name}`; give its number, or {suggestion(name, ids)}"
            )
        found.setdefault(number, set()).update(letter or ascii_lowercase)
    return found


def grade(
    directory: str | os.PathLike[str],
    responses: str | os.PathLike[str],
    drop: Sequence[str] = (),
    out: str | os.PathLike[str] | None = None,
    workers: int = 1,
    progress: Callable[[str, int, int], None] | None = None,
) -> Grades:
    """Marks a response sheet against the papers in a build's folder, and writes to `out` (by default, DIR/grades)."""
    papers = Papers(Path(directory))
    rows, columns, ignored = sheet.read(Path(responses))
    filled = [row for row in rows if any(row.cells.values())]
    if not 0 < len(filled) <= limits.PAPERS:
        raise InputError(
            f"{len(filled):,} rows have answers; fill in 1 to {limits.PAPERS:,}, and save the sheet",
            Place(str(responses), 1),
        )
    sittings = papers.sittings(filled)
    questions = max(len(own.paper.questions) for own in sittings)
    if beyond := [number for number, _ in columns if not 1 <= number <= questions]:
        raise InputError(
            f"these papers have no question {max(beyond)}; is this the sheet of another exam?", Place(str(responses), 1)
        )
    title = papers.current.cover["title"]
    target = folder.Folder(Path(out or Path(directory, "grades")), ("feedback",))
    if target.path.resolve() == Path(directory).resolve() or (target.path / manifest.NAME).exists():
        raise InputError("--out is a build's own folder; name another, or leave it out")
    dropped = _dropped([drop] if isinstance(drop, str) else drop, sittings[0].paper)
    with target.locked():
        marking = each(Marker(title, dropped, target.staging), [(own,) for own in sittings], workers)
        results = reported("Marking", marking, len(sittings), progress)
        queries = [(own, query) for own, result in zip(sittings, results) for query in result.queries]
        tables = {
            "gradebook.csv": gradebook.gradebook(title, sittings, results),
            "marks.csv": gradebook.marks(sittings, results),
        }
        if queries:
            listed = [[query.place.line, own.student, query.column, query.text, query.why] for own, query in queries]
            tables["to-settle.csv"] = [["Line", "Student", "Column", "Entry", "What to do"], *listed]
        made = {name: as_csv(table) for name, table in tables.items()} | formats.written(
            report(title, sittings, results), "html", "report"
        )
        notes = target.land(
            folder.write(target.staging, made) | {k: v for own in results for k, v in own.files.items()}, False
        )
    if absent := [row.student or row.paper for row in rows if not any(row.cells.values())]:
        named = ", ".join(absent[:5]) + ", ..." * (len(absent) > 5)
        notes.append(f"Rows with no answers, which get no grade: {len(absent)} ({named})")
    notes += [f"Columns that were ignored: {', '.join(ignored[:10])}"] * bool(ignored)
    return Grades(
        target.path,
        {own.identity: result.points for own, result in zip(sittings, results)},
        max(result.available for result in results),
        [f"{query.place}: {own.student}, {query}" for own, query in queries],
        notes,
        list(dict.fromkeys(message for result in results for message in result.changed)),
    )
