"""From marks on steps to points, verdicts on whole answers, and the mistakes that match."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from operator import mul
from typing import TYPE_CHECKING, Any

from ..errors import InputError, suggestion
from ..reading.convert import is_null
from ..reading.files import place_of
from ..working import Kind, Step, entries
from ..working.judging import Entry, accepts
from ..working.marking import Mark, Marking, mark
from ..working.steps import by_move

if TYPE_CHECKING:
    from .model import Problem


def apportion(points: float, shares: Sequence[float]) -> list[float]:
    """Points split by shares, in numbers as round as can be while none is far from its due."""
    dues = [points * share / sum(shares) for share in shares]
    for unit in (1, 0.5, 0.25, 0.1, 0.05, 0.01):
        counts = [int(due / unit + 1e-9) for due in dues]
        spare = round(points / unit) - sum(counts)
        for i in sorted(range(len(dues)), key=lambda i: counts[i] - dues[i] / unit)[:spare]:
            counts[i] += 1
        split = [round(count * unit, 2) for count in counts]
        if abs(sum(split) - points) < 1e-9 and all(abs(got - due) <= due / 3 for got, due in zip(split, dues)):
            return split
    return dues


@lru_cache(maxsize=1024)
def _evenly(points: float, weights: tuple[float, ...]) -> list[float]:
    """The same, for the steps of a part: like steps get like points, even if those are not round."""
    counts = Counter(weights)
    dues = {own: points * own / sum(weights) for own in counts}
    for unit in (0.5, 0.25, 0.1, 0.05) if len(counts) < 4 else ():
        near = [
            [n * unit for n in range(int(due / unit) - 2, int(due / unit) + 4) if abs(n * unit - due) <= due / 3]
            for due in dues.values()
        ]
        fits = [own for own in product(*near) if abs(sum(map(mul, own, counts.values())) - points) < 1e-9]
        if fits:
            dues = dict(zip(dues, min(fits, key=lambda own: sum(abs(a - b) for a, b in zip(own, dues.values())))))
            break
    return [dues[own] for own in weights]


def weight(step: Step) -> float:
    return step.worth(step.value) if step.worth else step.weight


def rates(parts: Iterable[list[Step]], points: Iterable[float], tidy: bool = True) -> dict[str, float]:
    """The points that a unit of weight is worth, in each box.

    `tidy` gives each step a round share, such as 0.5, that a person can mark with.
    """
    found: dict[str, float] = {}
    for part, worth in zip(parts, points):
        steps = [step for step in part if weight(step)]
        weights = [weight(step) for step in steps]
        even = not tidy or any(step.kind is Kind.DECISION for step in steps)
        shares = (
            [worth * own / sum(weights) for own in weights] if even or not steps else _evenly(worth, tuple(weights))
        )
        found |= {step.box: share / own for step, share, own in zip(steps, shares, weights)}
    return found


def points_of(step: Step, rate: Mapping[str, float]) -> float:
    return weight(step) * rate.get(step.box, 0)


@dataclass
class Verdict:
    """One response to one problem, marked."""

    problem: "Problem"
    marking: Marking

    @cached_property
    def answered(self) -> dict[str, list[str]]:
        """The names of the steps entered, under each answer."""
        groups: dict[str, list[str]] = {}
        for name in self.marking.marks:
            step = self.marking.steps.get(name) or self.problem.steps.get(name)
            groups.setdefault(step.answer if step else name.rpartition(".")[0], []).append(name)
        return groups

    @cached_property
    def _key(self) -> dict[str, list[Step]]:
        return self.problem.key.work.grouped()

    def available(self, answer: str) -> float:
        return sum(map(weight, self._key[answer]))

    def earned(self, answer: str) -> float:
        return min(sum(self.marking.earned[name] for name in self.answered.get(answer, ())), self.available(answer))

    def by_answer(self) -> dict[str, Mark]:
        found = {}
        for answer, names in self.answered.items():
            marks = {self.marking.marks[name] for name in names}
            short = self.earned(answer) < self.available(answer) - 1e-9
            found[answer] = Mark.WRONG if Mark.WRONG in marks or short else min(marks)  # "carried" sorts first
        return found

    def points(self, rate: Mapping[str, float]) -> float:
        moves = sum(self.earned(answer) * rate[answer] for answer in self._lists_of_moves() if answer in rate)
        return moves + sum(earned * rate.get(name, 0) for name, earned in self.marking.earned.items())

    def _lists_of_moves(self) -> list[str]:
        return [answer for answer in self.answered if self._key[answer][0].kind is Kind.DECISION]

    def mistakes(self) -> list[str]:
        """The mistakes that give a wrong entry, best match first. A match is evidence, not proof."""
        marks, values = self.marking.marks, self.marking.values
        wrong = {name for name, verdict in marks.items() if verdict is Mark.WRONG}
        failed = {answer for answer, verdict in self.by_answer().items() if verdict is Mark.WRONG}
        scores = {}
        for mistake, answers in self.problem.mistakes.items() if failed else ():
            hits = 0
            for answer in failed & answers.keys():
                steps, names = answers[answer], self.answered[answer]
                if steps[0].kind is Kind.DECISION:
                    hits += _same_moves(steps, names, self.marking)
                elif all(
                    step.name in values and _gives(step, values[step.name]) for step in steps if step.name in marks
                ):
                    hits += len(wrong.intersection(names))
            if hits:
                scores[mistake] = hits
        return sorted(scores, key=lambda mistake: -scores[mistake])


def _gives(step: Step, value: Any) -> bool:
    return (
        accepts(step, value) if step.kind in (Kind.NUMBER, Kind.EXPRESSION) or not step.options else value == step.value
    )


def _same_moves(steps: list[Step], names: list[str], marking: Marking) -> bool:
    """Whether the student's moves are the mistake's up to their first wrong one, or else to the end."""
    for step in steps:
        if marking.values.get(step.name) != step.value:
            return False
        if marking.marks[step.name] is Mark.WRONG:
            return True
    return len(steps) == len(names)


def marked(problem: "Problem", by_step: Mapping[str, Entry]) -> Verdict:
    return Verdict(problem, mark(problem.solve, problem.keys, by_step))


def _flat(value: Any) -> list[str]:
    return [item for part in value for item in _flat(part)] if isinstance(value, list | tuple) else [str(value)]


def spread(steps: list[Step], value: Any) -> dict[str, Entry]:
    """One answer as written, parted into an entry for each of its steps."""
    first = steps[0]
    listed = isinstance(value, list | tuple)
    if not first.at:
        return {first.name: _flat(value) if listed else str(value)}
    if first.kind is Kind.DECISION:
        moves = _flat(value) if listed else entries.moves(str(value), any(" " in step.value for step in steps))
        return dict(by_move(first.answer, moves))
    cells = _flat(value) if listed else entries.components(str(value))
    if len(cells) != len(steps):
        cells = [f"{len(cells)} values where there should be {len(steps)}"] * len(steps)
    return {step.name: cell for step, cell in zip(steps, cells)}


def respond(problem: "Problem", response: Mapping[str, Any]) -> dict[str, Any]:
    """The `marks`, `score` and `mistakes` for a response that maps answer names to what a student wrote."""
    groups = problem.key.work.grouped()
    compact = {"".join(name.split()): name for name in groups}
    by_step: dict[str, Entry] = {}
    names = []
    for typed, value in response.items():
        name = typed if typed in groups else compact.get("".join(str(typed).split()))
        if name is None:
            raise InputError(f"this problem has no answer `{typed}`; {suggestion(typed, groups)}", place_of(typed))
        names.append(str(name))
        if not (is_null(value) and value != "null"):
            by_step |= spread(groups[name], value)
    verdict = marked(problem, by_step)
    rate = rates(problem.asked.values(), [part.share for part in problem.parts], tidy=False)
    usual = min(rate.values(), default=1)  # for answers that no part asks
    steps = [step for name in dict.fromkeys(names) for step in groups[name]]
    rate = {step.box: rate.get(step.box, usual) for step in steps}
    marks = dict.fromkeys(names, Mark.WRONG) | verdict.by_answer()
    available = sum(points_of(step, rate) for step in steps)
    score = verdict.points(rate) / available if available else float(bool(marks) and Mark.WRONG not in marks.values())
    return {"marks": {k: v.value for k, v in marks.items()}, "score": round(score, 12), "mistakes": verdict.mistakes()}
