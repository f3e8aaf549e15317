"""What several test files share."""

import random
from functools import cache

from generator.problems.drawing import Request, draw
from generator.problems.question import Question
from generator.problems.registry import problem_type
from generator.render import formats, pages
from generator.render.posing import Posed, Style
from generator.working import Kind, Num, Work
from generator.working.judging import written
from generator.working.steps import Stop

COVER = {
    "title": "Test", "course": "", "date": "", "instructions": "", "minutes": None, "calculator": False,
    "paper_size": "letter", "large_print": False, "formula_sheet": True, "name": "A", "student": None, "code": "X",
}  # fmt: skip


@cache
def drawn(name, level="medium", seed=0, calculator=False, **conventions):
    request = Request(problem_type(name), level, calculator, conventions=conventions)
    return draw(request, random.Random(f"{name} {level} {seed}"))


def asked(problem, points=12):
    return Question("q", problem, points, topic=problem.type.topic)


def document(questions, key):
    section = pages.Section("", "", [Posed(question) for question in questions])
    return pages.document([section], COVER, key, Style())


def rendered(questions, format, key=True):
    return formats.written(document(questions, key), format, "A")[f"A.{format}"]


class Student(Work):
    """Works a question, rounding each box as asked and going on from what was written. `slips` overrides boxes."""

    def __init__(self, question, slips=None):
        super().__init__(question.problem.key.work.table.printed)
        self.question, self.slips, self.boxes = question, slips or {}, {}

    def carry(self, step):
        if step.kind is Kind.DECISION:
            self.boxes[step.answer] = ", ".join(filter(None, [self.boxes.get(step.answer), step.value]))
        elif step.name in self.question.boxes:
            value = self.slips.get(step.name, step.value)
            value = Num(step.precision.round(value.value)) if step.kind is Kind.NUMBER else value
            self.boxes[step.name] = written(step, value)
            return value
        return super().carry(step)

    def sit(self, solve=None):
        """What they write in each box."""
        try:
            (solve or self.question.problem.solve)(self)
        except Stop:
            return self.boxes
        return {box: text for box, text in self.boxes.items() if box in self.question.boxes}
