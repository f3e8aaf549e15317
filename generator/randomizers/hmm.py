"""HMM tables in tenths, and the search for ones that make a good problem."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any

from ..reading.yaml import bundled
from ..working import Rational
from .hmm_settings import Setting

STOP = "</s>"
_SEARCH_STEPS = 400


def tenths(rng: random.Random, count: int, whole: int = 10) -> list[int]:
    """`count` positive numbers that sum to `whole`."""
    cuts = sorted(rng.sample(range(1, whole), count - 1))
    return [b - a for a, b in zip([0, *cuts], [*cuts, whole])]


Rows = dict[tuple[str, str], dict[str, Any]]  # ("start", ""), ("transition", tag) or ("emission", tag) → a row


class Tables:
    """Draws the rows of an HMM as whole numbers: tenths, or with `additive`, negative log scores."""

    def __init__(self, rng: random.Random, setting: Setting, fixed: Rows, stop: bool, additive: bool = False) -> None:
        self.rng, self.setting, self.fixed, self.stop, self.additive = rng, setting, fixed, stop, additive
        self.unlikely = {tuple(pair.split()) for pair in bundled("language/hmm.yaml")["unlikely"]}
        self.keys = [("start", ""), *((table, tag) for table in ("transition", "emission") for tag in setting.tags)]

    def row(self, key: tuple[str, str]) -> dict[str, int]:
        table, tag = key
        setting, rng = self.setting, self.rng
        columns = setting.emits[tag] if table == "emission" else setting.tags + [STOP] * (self.stop and bool(tag))
        if table == "emission" and not setting.story:  # an excerpt: other words take the rest
            values = tenths(rng, len(columns) + 1, max(10, len(columns) + 1))[:-1]
        else:
            for _ in range(30):
                values = tenths(rng, len(columns), max(10, len(columns)))
                if self._plausible(table, tag, dict(zip(columns, values))):
                    break
        return {c: -max(1, round(-2 * math.log2(v / 10))) if self.additive else v for c, v in zip(columns, values)}

    def _plausible(self, table: str, tag: str, row: dict[str, int]) -> bool:
        if table == "emission" and self.setting.story:
            typical = row[self.setting.story["states"][tag]]
            return typical == max(row.values()) and [*row.values()].count(typical) == 1
        return all(value <= 2 for after, value in row.items() if (tag or "<s>", after) in self.unlikely)

    def search(self, faults: Callable[[Rows], int]) -> Rows | None:
        """Rows with no faults, found by redrawing one row at a time. Redrawing them all would rarely succeed."""
        free = [key for key in self.keys if key not in self.fixed]
        rows = {key: self.row(key) for key in free} | self.fixed
        fewest = faults(rows)
        for _ in range(_SEARCH_STEPS if free else 0):
            if not fewest:
                break
            key = self.rng.choice(free)
            changed = rows | {key: self.row(key)}
            if (count := faults(changed)) <= fewest:
                rows, fewest = changed, count
        return None if fewest else rows

    def given(self, rows: Rows) -> dict[str, Any]:
        """The rows as the fields of a `given`."""
        tags, scale = self.setting.tags, 1 if self.additive else 10

        def cells(key: tuple[str, str]) -> dict[str, Rational]:
            return {column: Rational(value) / scale for column, value in rows[key].items()}

        moves = {tag: cells(("transition", tag)) for tag in tags}
        stop = {tag: moves[tag].pop(STOP) for tag in tags if STOP in moves[tag]}
        emission = {tag: cells(("emission", tag)) for tag in tags}
        told = {"story": self.setting.story["text"]} if self.setting.story else {}
        return {"start": cells(("start", "")), "transition": moves, "emission": emission, "stop": stop or None} | told


def distribution(rng: random.Random, outcomes: Sequence[str]) -> dict[str, Rational]:
    """In tenths, or in hundredths for more outcomes than tenths can tell apart."""
    whole = 10 if len(outcomes) < 8 else 100
    return {outcome: Rational(n, whole) for outcome, n in zip(outcomes, tenths(rng, len(outcomes), whole))}
