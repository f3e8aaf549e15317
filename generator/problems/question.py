"""A problem as set: which of its parts are asked, for how many points, and which as multiple choice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from ..working import Kind, Step, entries
from ..working.formulas import Unreadable
from ..working.judging import Entry, written
from ..working.steps import by_box
from .model import BANK, Part, Problem
from .scoring import Verdict, apportion, marked, points_of, rates, spread


class Graded(NamedTuple):
    verdict: Verdict
    by_box: dict[str, float]  # the points earned
    unreadable: dict[str, str]

    @property
    def points(self) -> float:
        return sum(self.by_box.values())


@dataclass
class Question:
    id: str
    problem: Problem
    points: float
    only: list[str] | None = None  # the ids of the parts asked, if not all
    choices: dict[str, list[str]] = field(default_factory=dict)  # a step asked as multiple choice → its options
    followup: dict[str, str] | None = None  # the instructor's own written part: prompt, answer
    topic: str = ""

    @property
    def from_bank(self) -> bool:
        return self.problem.type.topic == BANK

    @cached_property
    def parts(self) -> list[Part]:
        parts = [part for part in self.problem.parts if self.only is None or part.id in self.only]
        if self.followup:
            parts.append(Part("followup", share=sum(part.share for part in parts) / 5 or 1))
        return parts

    @cached_property
    def part_points(self) -> list[float]:
        return apportion(self.points, [part.share for part in self.parts])

    def worked(self, part: Part) -> list[Step]:
        return self.problem.asked.get(part.id, [])

    def scored(self, part: Part) -> list[Step]:
        """The steps of a part that are marked: all of them, or the one asked as multiple choice."""
        if not self.choices:
            return self.worked(part)
        return [step for step in self.worked(part) if step.name in self.choices] or self.worked(part)

    @cached_property
    def rate(self) -> dict[str, float]:
        return rates([self.scored(part) for part in self.parts], self.part_points)

    @cached_property
    def boxes(self) -> dict[str, list[Step]]:
        """What a student fills in: a box for each step, and one for a whole list of moves."""
        return by_box(step for part in self.parts for step in self.scored(part))

    def boxes_of(self, part: Part) -> list[tuple[str, list[Step]]]:
        scored = {step.name for step in self.scored(part)}
        return [(name, steps) for name, steps in self.boxes.items() if steps[0].name in scored]

    def box_points(self, box: str) -> float:
        return sum(points_of(step, self.rate) for step in self.boxes[box])

    @cached_property
    def minutes(self) -> float:
        return self.problem.minutes(self.parts)

    def letter(self, step: Step) -> str:
        """The right option of a step asked as multiple choice."""
        options = self.choices[step.name]
        right = [marked(self.problem, {step.name: option}).marking.marks[step.name] == "right" for option in options]
        return ascii_uppercase[right.index(True)] if True in right else "none of these"

    def key_entries(self) -> dict[str, str]:
        """What a student who is right writes in each box."""
        return {
            box: self.letter(steps[0]) if box in self.choices else ", ".join(map(written, steps))
            for box, steps in self.boxes.items()
        }

    def grade(self, filled: Mapping[str, str]) -> Graded:
        """Marks what was written in each box. A blank box earns nothing."""
        by_step: dict[str, Entry] = {}
        unreadable = {}
        for box, text in filled.items():
            steps = self.boxes[box]
            if not text.strip():
                continue
            if options := self.choices.get(box):
                try:
                    lettered = dict(zip(ascii_uppercase, options))
                    by_step[box] = lettered[entries.label(text, lettered)]
                except Unreadable as error:
                    unreadable[box] = str(error)
            else:
                by_step |= spread(steps, text) if steps[0].kind is Kind.DECISION else {box: text}
        verdict = marked(self.problem, by_step)
        for name, why in verdict.marking.unreadable.items():
            unreadable[name if name in self.boxes else name.rpartition(".")[0]] = why
        return Graded(verdict, {box: self._earned(box, verdict) for box in self.boxes}, unreadable)

    def _earned(self, box: str, verdict: Verdict) -> float:
        if box in self.choices:  # nothing is carried from one choice to the next
            return self.box_points(box) * (verdict.marking.marks.get(box) == "right")
        listed = self.boxes[box][0].kind is Kind.DECISION
        return self.rate.get(box, 0) * (verdict.earned(box) if listed else verdict.marking.earned.get(box, 0))
