"""How long steps take by hand, and whether they can be done by hand at all.

The seconds are estimates for a prepared student. They have not been timed against a class.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from .display import significant_digits
from .numbers import Num
from .rational import Rational, Real, bits, terminates
from .steps import Kind, Step

HAND_DIGITS = 4
_WRITING = {Kind.NUMBER: 4, Kind.LABEL: 6, Kind.DECISION: 14, Kind.EXPRESSION: 75}
_PER_ITEM = 5
_LOOK_UP = 8
_EXAM_PACE = 1.7  # for finding one's place and checking


@lru_cache(maxsize=8192, typed=True)
def digits(value: Real) -> int:
    """The digits that a person handles: a decimal's significant ones, or those of a fraction's longer term."""
    if not isinstance(value, Rational):
        return 3
    if bits(value) > 200:
        return 60
    terms = max(len(str(abs(value.numerator))), len(str(value.denominator)))
    return min(terms, significant_digits(value) or 1) if terminates(value) else terms


def _operation_seconds(x: Num, seen: set[int], calculator: bool) -> float:
    if not x.op:
        return 1.5 if x.fresh and x.value not in (0, 1) else 0.5  # finding it on the paper
    if id(x) in seen:
        return 0
    seen.add(id(x))
    if x.op == "unworked":
        return 3 * max(len(x.args[0].args), 1)
    own = 0.0
    if x.op != "table":
        sizes = [1 if calculator else min(digits(arg.value), 5) for arg in x.args if arg.value not in (0, 1)]
        if x.op in ("*", "/"):
            own = sum(1.5 + a * b for a, b in pairwise(sizes))
        elif x.op in ("+", "-", "max", "min", "neg", "abs"):
            own = sum(1 + size / 2 for size in sizes[1:])
        else:
            own = _LOOK_UP if x.op != "^" else 2
    return own + sum(_operation_seconds(arg, seen, calculator) for arg in x.args)


def seconds(steps: Iterable[Step], calculator: bool = False) -> float:
    """The operations in the steps, weighted by their digits, and the writing."""
    seen: set[int] = set()
    spent = 0.0
    for step in steps:
        if step.kind is Kind.NUMBER:
            spent += _WRITING[step.kind] + _operation_seconds(step.value, seen, calculator) if step.weight else 2
        elif step.kind in _WRITING:
            spent += _WRITING[step.kind]
        else:
            spent += _PER_ITEM * (1 + (len(step.value) if step.kind is not Kind.TREE else step.value.count("(")))
    return spent * _EXAM_PACE


def _by_hand(x: Num) -> bool:
    if not x.op or x.op == "unworked":
        return True
    if x.op == "table":
        return _by_hand(x.args[0].args[0])
    # A long division is rounded as it is done, so only its operands must be short.
    fits = isinstance(x.value, Rational) and ((x.op == "/" and not x.fraction) or digits(x.value) <= HAND_DIGITS)
    return fits and all(map(_by_hand, x.args))


def too_long(steps: Iterable[Step]) -> Step | None:
    """The first step that needs a calculator."""
    return next((step for step in steps if step.kind is Kind.NUMBER and not _by_hand(step.value)), None)
