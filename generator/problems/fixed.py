"""A question's key, spelled out for places where no solver runs: a web page, Moodle, Canvas.

Every right answer is listed, and so is each mistake's. What only Python can judge becomes multiple choice.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, NamedTuple

from ..working import PROBABILITY, Kind, Num, Precision, Rational, Step, Work
from ..working.display import shown
from ..working.judging import accepts, readings, written
from ..working.precision import infinite
from ..working.rational import Real
from ..working.steps import Stop, by_move
from . import options
from .drawing import Redraw
from .question import Question

MENU = 30  # the most options that a menu offers
_TRIED = 1500  # the most sequences that are tried one by one against a judge
_STATES = 300


class Range(NamedTuple):
    centre: Rational | float
    margin: Rational


@lru_cache(maxsize=4096, typed=True)
def _range(value: Real, precision: Precision, decimals_only: bool) -> Range:
    """Where only decimals can be typed, an exact value with no short decimal is asked to three figures."""
    if decimals_only and precision.digits is None and not precision.tolerance and not shown(Num(value), 9).exact:
        precision = PROBABILITY
    return Range(value if infinite(value) else Rational(value), precision.margin(value))


class FixedBox(NamedTuple):
    """`right` and `wrong` hold Ranges for a number, options for a menu, and else the step's own kind of value."""

    step: Step
    right: list[Any]
    wrong: list[tuple[Any, str]]  # with the mistake that gives it
    menu: Sequence[str] = ()


class Position(NamedTuple):
    """A state on some right path through a list of decisions."""

    step: Step
    right: dict[str, int | None]  # each right move, and the position it leads to; None is the end
    wrong: dict[str, str]  # the mistake that each of these moves shows


class Guided(Work):
    """Goes on from the values given for some steps; with `stop`, only as far as the first other move of that list."""

    def __init__(self, printed_tables: bool, values: dict[str, Any], stop: str = "") -> None:
        super().__init__(printed_tables)
        self.values, self.stop = values, stop
        self.reached: Step | None = None

    def carry(self, step: Step) -> Any:
        if step.name in self.values:
            return self.values[step.name]
        if step.answer == self.stop:
            self.reached = step
            raise Stop
        return super().carry(step)

    def after(self, solve: Callable[[Work], Any]) -> "Guided":
        with suppress(Stop, ArithmeticError, ValueError):
            solve(self)
        return self


class _Rounding(Guided):
    def carry(self, step: Step) -> Any:
        rounds = step.kind is Kind.NUMBER and step.name in self.values
        return Num(step.precision.round(step.value.value)) if rounds else Work.carry(self, step)


class FixedKey:
    def __init__(self, question: Question, decimals_only: bool = False) -> None:
        self.question, self.problem, self.decimals_only = question, question.problem, decimals_only
        self.printed = self.problem.key.work.table.printed

    @cached_property
    def _honest(self) -> list[Work]:
        """The keys, and the run of a student who rounds each box as asked."""
        return [
            *self.problem.keys,
            _Rounding(self.printed, dict.fromkeys(self.question.boxes)).after(self.problem.solve),
        ]

    @cached_property
    def _local_slips(self) -> dict[str, Work]:
        """Each mistake made afresh at each step, by a student whose earlier boxes are right."""
        steps = [step for steps in self.question.boxes.values() for step in steps]
        values = {step.name: step.value.leaf() if step.kind is Kind.NUMBER else step.value for step in steps}
        return {name: Guided(self.printed, values).after(solve) for name, solve in self.problem.variations.items()}

    def mistaken(self, step: Step) -> list[tuple[Step, str]]:
        """Each wrong version of a step, with its mistake, whether that is made throughout or only here."""
        found = [(other, name) for name, other in options.mistaken(self.problem, step).items()]
        for name, work in self._local_slips.items():
            other = work.steps.get(step.name)
            if other and other.kind is step.kind and not self.problem.is_right(other):
                found.append((other, name))
        return found

    def wrong_moves(self, step: Step) -> dict[str, str]:
        """The mistake behind each wrong move that one would make at a step of the key."""
        return _wrong_moves(step, {name: work.steps.get(step.name) for name, work in self._local_slips.items()})

    def _range(self, step: Step) -> Range:
        return _range(step.value.value, step.precision, self.decimals_only)

    def box(self, name: str, with_mistakes: bool = True) -> FixedBox:
        [step] = self.question.boxes[name]
        wrong = self.mistaken(step) if with_mistakes else []
        if offered := self.question.choices.get(name) or self._as_choice(step):
            return self._menu(step, offered, wrong)
        if step.kind is Kind.NUMBER:
            keys = [key.steps[name] for key in self._honest if name in key.steps]
            ranges = list(dict.fromkeys(self._range(key) for key in keys if key.kind is Kind.NUMBER))
            return FixedBox(step, ranges, list(dict.fromkeys((self._range(other), why) for other, why in wrong)))
        if step.kind is Kind.LABEL and 0 < len(step.options) <= MENU:
            return self._menu(step, step.options, wrong)
        return FixedBox(step, self._listed(step), [(other.value, why) for other, why in wrong])

    def _menu(self, step: Step, offered: Sequence[str], wrong: list[tuple[Step, str]]) -> FixedBox:
        values = {text: readings(step, text)[0] for text in offered}
        keys = [key.steps[step.name] for key in self.problem.keys]
        right = [text for text in offered if any(accepts(key, values[text]) for key in keys)]
        gives = [
            (text, why)
            for other, why in wrong
            for text in offered
            if text not in right and _same(other, text, values[text])
        ]
        return FixedBox(step, right, gives, offered)

    def _listed(self, step: Step) -> list[Any]:
        tried = product(step.options, repeat=len(step.value)) if step.judge and self._few(step) else ()
        return list(dict.fromkeys([step.value, *step.also, *(own for own in tried if accepts(step, own))]))

    @staticmethod
    def _few(step: Step) -> bool:
        return step.kind is Kind.SEQUENCE and bool(step.options) and len(step.options) ** len(step.value) <= _TRIED

    def _as_choice(self, step: Step) -> list[str]:
        if step.kind is Kind.NUMBER or (
            step.kind is Kind.LABEL and (0 < len(step.options) <= MENU or self.question.from_bank)
        ):
            return []
        judged = step.kind in (Kind.EXPRESSION, Kind.TREE) or (step.judge and not self._few(step))
        unordered = self.decimals_only and step.kind is Kind.SET and len(step.value) > 4  # too many orders to list
        if (judged or unordered or (step.read and step.kind is not Kind.LABEL)) and not self.question.from_bank:
            with suppress(Redraw):
                return options.options(
                    self.problem, step, random.Random(f"{step.name} {self.problem.exact.work.answers()}")
                )
        return []

    def position(self, answer: str, moves: Sequence[str]) -> tuple[Step | None, dict[str, str]]:
        """The decision that follows some moves, and the mistake behind each wrong move that one would make there."""
        values = by_move(answer, moves)
        step = Guided(self.printed, values, answer).after(self.problem.solve).reached
        if step is None:
            return None, {}
        solvers = self.problem.variations.items()
        return step, _wrong_moves(
            step, {name: Guided(self.printed, values, answer).after(solve).reached for name, solve in solvers}
        )

    def positions(self, answer: str) -> list[Position]:
        """Every state that right moves can reach, the first one first."""
        found: list[Position] = []
        index: dict[str, int] = {}

        def visit(moves: tuple[str, ...]) -> int | None:
            step, slips = self.position(answer, moves)
            if step is None:
                return None
            if (state := repr((len(moves), step.state))) not in index:
                index[state] = len(found)
                found.append(here := Position(step, {}, slips))
                others = [move for move in step.options if move != step.value and accepts(step, move)]
                for move in [step.value, *(others if len(found) < _STATES else ())]:
                    if move == step.value or self._leaves_the_rest(answer, (*moves, move)):
                        here.right[move] = visit((*moves, move))
            return index[state]

        visit(())
        return found

    def _leaves_the_rest(self, answer: str, moves: Sequence[str]) -> bool:
        """Whether the other boxes keep their answers after these moves."""
        values = by_move(answer, moves)
        steps = Guided(self.printed, values).after(self.problem.solve).steps
        return all(
            name in steps and steps[name].value == own[0].value
            for name, own in self.question.boxes.items()
            if name != answer
        )


def _wrong_moves(step: Step, by_mistake: dict[str, Step | None]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, other in by_mistake.items():
        if other and other.value not in found and not accepts(step, other.value):
            found[other.value] = name
    return found


def _same(other: Step, text: str, value: Any) -> bool:
    return accepts(other, value) if other.kind is Kind.NUMBER else written(other) == text
