"""Data for small networks, and a quick first look at whether it suits the printed tables."""

import math
import random
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from ..reading.yaml import bundled
from ..working import Num
from ..working.lookup import entries
from .hmm import tenths
from .vectors import weights

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sigmoid": lambda x: (1 + math.tanh(x / 2)) / 2,
    "tanh": math.tanh,
    "exp": lambda x: math.exp(max(-500, min(x, 500))),
}


class _Unsuited(Exception):
    """A look-up or a step that the printed tables cannot serve."""


@cache
def _printed(name: str) -> tuple[float, float, list[float]]:
    (low, _), (second, _), *_ = table = entries(name).items()
    return float(low), float(second - low), [float(y) for _, y in table]


class _Sketch:
    """Stands in for a `Work` and its table, so that a solver runs on plain floats. It may be held to an exact run."""

    def __init__(self, exact: Mapping[str, list[float]] | None = None) -> None:
        self.table, self.printed, self.exact = self, exact is not None, exact or {}
        self.values: dict[str, list[float]] = {}

    def _look_up(self, name: str, x: float) -> float:
        if not self.printed:
            return _FUNCTIONS[name](x)
        low, step, values = _printed(name)
        place = (float(x) - low) / step
        if not -1e-9 < place < len(values) - 1 + 1e-9:
            raise _Unsuited
        return values[round(place)]

    def sigmoid(self, x: float) -> float:
        return self._look_up("sigmoid", x)

    def tanh(self, x: float) -> float:
        return self._look_up("tanh", x)

    def softmax(self, scores: list[float]) -> list[float]:
        powers = [self._look_up("exp", score) for score in scores]
        return [power / math.fsum(powers) for power in powers]

    def vector(self, name: str, xs: Iterable[float], *_: Any, **__: Any) -> list[float]:
        values = self.values[name] = [float(x) for x in xs]
        if any(abs(a - b) > 0.0101 for a, b in zip(values, self.exact.get(name, ()))):
            raise _Unsuited
        return values

    def number(self, name: str, x: float, *_: Any, **__: Any) -> float:
        return self.vector(name, [x])[0]


def rough(solve: Callable[[Any], Any]) -> Any:
    """What a solver returns when it runs on floats, for rejecting dull data early."""
    return solve(_Sketch())


def suits_tables(solve: Callable[[Any], object], unasked: Collection[str] = ()) -> bool:
    """Whether a solver over floats stays inside the tables and near its exact values.

    This is a sieve, many times quicker than exact arithmetic. What passes it still meets the real test.
    """
    try:
        solve(exact := _Sketch())
        solve(_Sketch({name: values for name, values in exact.values.items() if name not in unasked}))
    except _Unsuited:
        return False
    return True


def floats(value: Any) -> Any:
    """A number, vector or matrix, drawn or pinned, as floats."""
    if isinstance(value, int | float | Num):
        return float(value)
    return None if value is None else [floats(item) for item in value]


def embeddings(rng: random.Random, sentence: Sequence[str], width: int, values: Sequence[int]) -> dict[str, list[int]]:
    """A different vector for each word, from more values than asked if there are too few to go round."""
    words = sorted({*sentence})
    enough = len(words) <= (len({*values}) ** width - 1) * 0.75
    return dict(
        zip(words, weights(rng, len(words), width, values if enough else range(-len(words) * 9, len(words) * 9)))
    )


def phrase(rng: random.Random, length: int) -> list[str]:
    """A few words that make sense together."""
    return [rng.choice(slot) for slot in frame(rng)[:length]]


def frame(rng: random.Random) -> list[list[str]]:
    """Slots of words, such that any one word from each, in order, makes a sentence."""
    return [slot.split() for slot in rng.choice(bundled("language/continuations.yaml")["frames"])]


def split(rng: random.Random, units: int, parts: int) -> list[float]:
    """Probabilities in steps of 1/units, in any order, with a single largest."""
    for _ in range(1000):
        sizes = tenths(rng, parts, units)
        if sizes.count(max(sizes)) == 1:
            return [size / units for size in sizes]
    raise LookupError(f"{units} units cannot be split into {parts} parts with a single largest")
