"""What both platforms share: which questions form a pool of variants, and how typed answers may be spelled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from ..exam.manifest import Issued, Manifest
from ..problems.model import Problem
from ..problems.question import Question
from ..render.posing import Posed, Style
from ..working import Kind, Rational, Step
from ..working.display import decimal_places, in_digits
from ..working.judging import EMPTY, spaced
from ..working.precision import magnitude, rounded


class Pool(NamedTuple):
    """The variants of one question, of which a quiz takes `draws`. Each is a (paper, question) position."""

    title: str
    draws: int
    variants: list[tuple[int, int]]


def pools(manifest: Manifest) -> list[Pool]:
    """An entry's picks on a topic share a pool, and a bank question is in only one, so no attempt has it twice."""
    groups: dict[tuple[str, str], list[int]] = {}
    for n, record in enumerate(manifest.papers[0].questions):
        entry, _, pick = record.id.rpartition(".")
        picked = record.source and pick.isdigit()
        groups.setdefault((entry, record.topic) if picked else (record.id, ""), []).append(n)
    records = [paper.questions for paper in manifest.papers]
    owner = {records[0][n].source: key for key, slots in groups.items() for n in slots}
    found = []
    for key, slots in groups.items():
        variants: dict[object, tuple[int, int]] = {}
        for p, n in ((p, n) for p in range(len(records)) for n in slots):
            record = records[p][n]
            if not record.source or not key[1] or owner.setdefault(record.source, key) == key:
                variants.setdefault(record.source if len(slots) > 1 else _shown(record), (p, n))
        title = f"Q{slots[0] + 1:02} {' '.join(dict.fromkeys(filter(None, key)))}"
        found.append(Pool(title, len(slots), list(variants.values())))
    return found


def _shown(record: Issued) -> object:
    return bytes(record.given), repr(record.choices)


def on_screen(question: Question, style: Style) -> Posed:
    """A platform has no printed tables, so the key works exactly; values read from tables are still accepted."""
    problem = question.problem
    if not problem.calculator and problem.exact.work.table.used:
        question = replace(question, problem=Problem(problem.type, problem.given, calculator=True))
    return Posed(question, style._replace(on_paper=False, decimals_only=True))


@lru_cache(maxsize=8192)
def decimal(value: Rational | float) -> str:
    """Plain digits, to twelve significant figures. Canvas misreads an exponent."""
    near = rounded(value, 11 - magnitude(value)) if value else Rational(0)
    return in_digits(near, decimal_places(near))


def spellings(step: Step, value: Any) -> list[str]:
    """The ways in which a student may type an answer that a platform compares as text."""
    return list(dict.fromkeys(_spellings(step, value)))


def _spellings(step: Step, value: Any) -> Iterator[str]:
    if isinstance(value, float):  # an infinity
        yield from ("-" * (value < 0) + text for text in ("inf", "infinity", "∞"))
    elif not isinstance(value, tuple):
        yield from (value, value.replace("-", " "), value.replace("→", "->"))
    elif not value:
        yield from (EMPTY, "-", "∅")
    else:
        for order in permutations(value) if step.kind is Kind.SET and len(value) <= 4 else [value]:
            for joint in (", ", ",") if spaced(step) else (" ", ", ", ","):
                yield from (joint.join(order), joint.join(order).replace("→", "->"))


def menu_of_moves(steps: list[Step]) -> list[str]:
    """One menu for every row, so that it shows nothing of the state; none if it would give later moves away."""
    moves = sorted({move for step in steps for move in step.options})
    return moves if len(moves) <= 30 and not any(" " in move for move in moves) else []
