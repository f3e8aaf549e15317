"""One variant of a question, as Canvas items.

Canvas has no numeric question with several boxes, and its groups draw independently. So each part becomes one or more
items that repeat the problem's data: as few boxes as it takes for every known mistake to cost points.
"""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from ..problems import options
from ..problems.fixed import FixedBox, FixedKey, Range
from ..problems.model import Part
from ..problems.question import Question
from ..render import answers, finishing, measure, tree
from ..render.drawing import Figure
from ..render.pdf import png
from ..render.posing import SCRATCH, Posed, Style
from ..render.writers.embedded import Embedded
from ..working import Kind, Rational, Step
from ..working.precision import infinite, magnitude, rounded
from .qti import TEXT_BOX, condition, equal, item_xml, material, menu_of, within
from .slots import menu_of_moves, on_screen, spellings

_MOST_ITEMS = 5  # for one part


class Items(NamedTuple):
    """The items that could stand for one part of one variant; the first `needed` catch all its mistakes."""

    part: str
    points: float
    needed: int
    xml: list[str]


class Variant(NamedTuple):
    parts: list[Items]
    files: dict[str, bytes]


class _Html(Embedded):
    def __init__(self) -> None:
        super().__init__("%24IMS-CC-FILEBASE%24/images/")
        self.essential = True

    def figure(self, figure: Figure) -> str:
        """PNG is the safe kind but slow to make, so it is kept for figures without which there is no question."""
        if not self.essential:
            return super().figure(figure)
        return f"<p>{self.picture(png(figure), 'png', figure.alt, figure.bounds[2] * 1.5)}</p>"


def scale(ranges: Sequence[Range]) -> int:
    """The power of ten that keeps an answer safe from Canvas, which rounds what is typed to four decimals."""
    centre, margin = Rational(ranges[0].centre), ranges[0].margin
    if not centre or margin >= Rational(5, 10**4) or (rounded(centre, 4) == centre and abs(centre) >= Rational(1, 10)):
        return 0
    power = max(0, -magnitude(centre))
    while abs(rounded(centre * 10**power, 4) - centre * 10**power) > margin * 10**power / 4:
        power += 1
    return power


class ItemWriter:
    def __init__(self, posed: Posed) -> None:
        self.posed, self.question = posed, posed.question
        self.key, self.html = FixedKey(posed.question, decimals_only=True), _Html()

    def part(self, part: Part, ask: tree.Blocks, points: float) -> Items:
        posed, question = self.posed, self.question
        self.html.essential = False
        feedback = self.html.blocks(
            finishing.filled(posed, finishing.answers_only(ask))
            + posed.solution(part)
            + finishing.likely_errors(posed, part)
        )
        self.html.essential = True
        choices = next((node for node in tree.blanks(ask) if isinstance(node, tree.Choices)), None)
        shown = tree.rewritten(ask, _without_boxes)
        stem = self.html.blocks(posed.prose(question.problem.given.prompt) if self._native else posed.statement + shown)
        steps = question.scored(part)
        if not steps:
            return Items(part.id, points, 1, [item_xml("essay", stem, TEXT_BOX.format(""), "", feedback)])
        if choices:
            labels = [self.html.blocks(item.children) for item in choices.children]
            return Items(part.id, points, 1, [self.choice(self.key.box(choices.name), labels, stem, feedback)])
        if self._native == "match":
            return Items(part.id, points, 1, [self.matching(stem, feedback)])
        needed, ordered = self.telling(steps)
        return Items(part.id, points, needed, [self.single(own, stem, feedback) for own in ordered[: needed + 1]])

    @property
    def _native(self) -> str:
        kind = self.question.problem.type.name
        return kind if kind in ("choice", "true-false", "match", "short", "essay") else ""

    def telling(self, steps: list[Step]) -> tuple[int, list[list[Step]]]:
        """A part's boxes, starting with the fewest that between them show every mistake; and how many those are."""
        boxes = [own for own in self.question.boxes.values() if own[0] in steps and own[0].weight][::-1]
        caught = {own[0].name: {*options.mistaken(self.question.problem, own[0])} for own in boxes}
        left = {mistake for own in caught.values() for mistake in own}
        chosen: list[tuple[bool, list[Step]]] = []
        while boxes and len(chosen) < _MOST_ITEMS:
            needed = bool(left) or not chosen
            best = max(
                boxes,
                key=lambda own: (
                    own[0].kind is Kind.DECISION,
                    len(left & caught[own[0].name]),
                    own[0].kind is Kind.NUMBER,
                ),
            )
            boxes.remove(best)
            left -= caught[best[0].name]
            chosen.append((needed, best))
        return sum(needed for needed, _ in chosen), [own for _, own in chosen]

    def single(self, steps: list[Step], stem: str, feedback: str) -> str:
        step = steps[0]
        if step.kind is Kind.DECISION:
            return self.moves(steps, stem, feedback)
        fixed = self.key.box(step.name, with_mistakes=False)
        finite = step.kind is Kind.NUMBER and not fixed.menu and not infinite(fixed.right[0].centre)
        power = scale(fixed.right) if finite else 0
        if not self._native or power:
            stem += self.html.blocks(self.posed.only(step, power))
        if fixed.menu:
            return self.choice(
                fixed, [f"<p>{self.html.inlines(answers.typed(step, text))}</p>" for text in fixed.menu], stem, feedback
            )
        if finite:
            conditions = "".join(condition(within(own, 10**power)) for own in fixed.right if not infinite(own.centre))
            return item_xml("numerical", stem, TEXT_BOX.format(' fibtype="Decimal"'), conditions, feedback)
        values = [fixed.right[0].centre] if step.kind is Kind.NUMBER else fixed.right
        texts = dict.fromkeys(text for value in values for text in spellings(step, value))
        return item_xml("short_answer", stem, TEXT_BOX.format(""), condition("".join(map(equal, texts))), feedback)

    def choice(self, fixed: FixedBox, labels: list[str], stem: str, feedback: str) -> str:
        if many := not fixed.menu:
            ticks = [
                (equal(f"c{n}"), letter in fixed.step.value) for n, letter in enumerate(ascii_uppercase[: len(labels)])
            ]
            conditions = condition(
                f"<and>{''.join(test if right else f'<not>{test}</not>' for test, right in ticks)}</and>"
            )
        else:
            conditions = "".join(condition(equal(f"c{fixed.menu.index(text)}")) for text in fixed.right)
        if self._native == "true-false":
            return item_xml(
                "true_false", stem, menu_of(material(text.title(), True) for text in fixed.menu), conditions, feedback
            )
        return item_xml(
            "multiple_answers" if many else "multiple_choice",
            stem,
            menu_of(map(material, labels), many=many),
            conditions,
            feedback,
        )

    def matching(self, stem: str, feedback: str) -> str:
        given = self.question.problem.given

        def plain(text: str) -> str:
            return material(measure.prose(self.posed.prose(text)), True)

        responses = "".join(
            menu_of(map(plain, given.options), f"response_m{n}", lead=plain(item)) for n, item in enumerate(given.items)
        )
        conditions = "".join(
            condition(equal(f"c{ascii_uppercase.index(letter)}", f"response_m{n}"), 100 / len(given.right), "Add")
            for n, letter in enumerate(given.right)
        )
        return item_xml("matching", stem, responses, conditions, feedback)

    def moves(self, steps: list[Step], stem: str, feedback: str) -> str:
        menu = menu_of_moves(steps)
        rows, responses, conditions = "", "", ""
        for n, step in enumerate(steps, 1):
            offered = menu or [step.value]
            rows += f"<li>[move{n}]</li>"
            responses += menu_of(
                (material(move, True) for move in offered),
                f"response_move{n}",
                lead=material(f"move{n}", True),
                prefix=f"m{n}c",
            )
            conditions += condition(
                equal(f"m{n}c{offered.index(step.value)}", f"response_move{n}"), 100 / len(steps), "Add"
            )
        stem += f"<p>{self.html.inlines(self.posed.only_moves())}</p><ol>{rows}</ol>"
        return item_xml(
            "multiple_dropdowns" if menu else "fill_in_multiple_blanks", stem, responses, conditions, feedback
        )


def _without_boxes(node: tree.Node) -> tuple[tree.Node, ...] | None:
    if isinstance(node, tree.Choices | tree.Moves):
        return ()
    return (tree.Box(SCRATCH, 5),) if isinstance(node, tree.Box) else None


def variant(question: Question, style: Style) -> Variant:
    posed = on_screen(question, style)
    writer = ItemWriter(posed)
    parts = [writer.part(*own) for own in zip(posed.question.parts, posed.asks, posed.question.part_points)]
    return Variant(parts, writer.html.files)
