"""Follow-through marking: the solver runs again on the student's own entries, so that a slip costs one step."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from .formulas import Unreadable
from .judging import Entry, accepts, readings
from .numbers import Num
from .steps import Kind, Step, Stop, Work, element

Solver = Callable[[Work], Any]


class Mark(StrEnum):
    RIGHT = "right"
    CARRIED = "carried"
    WRONG = "wrong"


@dataclass
class Marking:
    """The verdict on each step answered. `earned` is in the steps' own weights."""

    marks: dict[str, Mark] = field(default_factory=dict)
    earned: dict[str, float] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    steps: dict[str, Step] = field(default_factory=dict)  # as recomputed from the student's entries


class FollowThrough(Work):
    """Marks each entry as its step arrives, and hands the entry back to the solver."""

    def __init__(self, keys: Sequence[Work], entries: Mapping[str, Entry], printed_tables: bool) -> None:
        super().__init__(printed_tables)
        self.keys, self.entries = keys, entries
        self.marking = Marking()
        self.on_key = True  # no decision so far has left the key's path
        self.leaning: list[str] = []  # carried steps that rest on earlier entries alone
        self.evidence: list[bool] = []  # for each step that uses the paper's data: was it done properly?

    def has_more(self, name: str) -> bool:
        return element(name, self._moves.get(name, 0) + 1) in self.entries

    def carry(self, step: Step) -> Any:
        value = self.marked(step, True) if step.name in self.entries else None
        if value is None:
            return super().carry(step)
        if step.kind is Kind.DECISION:
            if value not in step.options:
                raise Stop
            self.on_key &= value == step.value
        return value

    def marked(self, step: Step, recomputed: bool) -> Any:
        """Records the verdict on a step's entry, and returns its value if it has one."""
        name, marking = step.name, self.marking
        marking.steps[name], marking.marks[name], marking.earned[name] = step, Mark.WRONG, 0
        try:
            values = readings(step, self.entries[name])
        except Unreadable as error:
            marking.unreadable[name] = str(error)
            if step.kind is Kind.DECISION and recomputed:
                raise Stop from error
            return None
        comparable = self.on_key or step.kind is not Kind.DECISION
        keys = [key.steps[name] for key in self.keys if name in key.steps and comparable]
        right = [value for value in values if any(accepts(key, value) for key in keys)]
        follows = [value for value in values if recomputed and accepts(step, value)]
        value = marking.values[name] = (right or follows or values)[0]
        if right or (follows and step.kind is Kind.DECISION and Mark.WRONG not in self._earlier(step)):
            marking.marks[name] = Mark.RIGHT
        elif follows:
            marking.marks[name] = Mark.CARRIED
        weight = keys[0].weight if keys else step.weight
        if step.worth:
            marking.earned[name] = step.worth(value) if value in step.options else 0
        elif right or follows:
            marking.earned[name] = weight
        # Zeros breed zeros, so a carried zero shows no more skill than a step with no data in it.
        if marking.marks[name] is Mark.CARRIED and (not step.fresh or (isinstance(value, Num) and not value)):
            self.leaning.append(name)
        elif step.fresh and weight:
            self.evidence.append(bool(right or follows))
        return value

    def _earlier(self, step: Step) -> list[Mark]:
        return [self.marking.marks.get(element(step.answer, n), Mark.RIGHT) for n in range(1, step.at[0])]

    def finished(self) -> Marking:
        marking = self.marking
        for name, step in self.keys[0].steps.items():  # steps that the student's own run never reached
            if name in self.entries and name not in marking.marks and step.kind is not Kind.DECISION:
                self.marked(step, False)
        for name in self.entries.keys() - marking.marks.keys():
            marking.marks[name], marking.earned[name] = Mark.WRONG, 0
        if not self.evidence or 2 * sum(self.evidence) < len(self.evidence):  # else copying would pay
            for name in self.leaning:
                marking.marks[name], marking.earned[name] = Mark.WRONG, 0
        return marking


def mark(solve: Solver, keys: Sequence[Work], entries: Mapping[str, Entry]) -> Marking:
    """Marks entries, by step name. `keys` holds the exact run and, if it differs, the run from printed tables."""
    markings = []
    for key in keys:
        work = FollowThrough(keys, entries, key.table.printed)
        with suppress(Stop, ArithmeticError, ValueError):  # an entry such as 0 can leave the next step undefined
            solve(work)
        markings.append(work.finished())
    best = markings[0]
    for other in markings[1:]:  # a student may read one value from the table and know the next by heart
        for name, verdict in other.marks.items():
            if best.marks[name] is Mark.WRONG and verdict is not Mark.WRONG:
                best.marks[name], best.earned[name] = verdict, other.earned[name]
    return best
