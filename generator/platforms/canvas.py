"""A QTI 1.2 package for Canvas.

Canvas has no numeric question with several boxes, and its groups draw independently. So each part becomes one or more
items that repeat the problem's data: as few boxes as it takes for every known mistake to cost points.
"""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from string import ascii_uppercase
from typing import Any, NamedTuple

from ..exam.manifest import Manifest
from ..problems import options
from ..problems.fixed import FixedBox, FixedKey, Range
from ..problems.model import Part
from ..problems.question import Question
from ..render import answers, measure, pages, tree
from ..render.drawing import Figure
from ..render.pdf import png
from ..render.posing import SCRATCH, Posed, Style
from ..render.writers.embedded import Embedded
from ..working import Kind, Step
from ..working.precision import infinite, magnitude, rounded
from .slots import decimal, menu_of_moves, on_screen, pools, spellings

_MOST_ITEMS = 5  # for one part
_IDENT, _POINTS = "\ue000", "\ue001"  # filled in once an item's group is known
_STR = (
    '<response_str ident="response1" rcardinality="Single">'
    '<render_fib{}><response_label ident="answer1"/></render_fib></response_str>'
)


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


def _material(html: str, plain: bool = False) -> str:
    return (
        f'<material><mattext texttype="text/{"plain" if plain else "html"}">{escape(html, False)}</mattext></material>'
    )


def _equal(text: str, response: str = "response1") -> str:
    return f'<varequal respident="{response}">{escape(text, False)}</varequal>'


def _condition(test: str, score: float = 100, action: str = "Set") -> str:
    setting = f'<setvar action="{action}" varname="SCORE">{score:g}</setvar>'
    onward = "No" if action == "Set" else "Yes"
    return f'<respcondition continue="{onward}"><conditionvar>{test}</conditionvar>{setting}</respcondition>'


def _lid(labels: Iterable[str], ident: str = "response1", many: bool = False, lead: str = "", prefix: str = "c") -> str:
    choices = "".join(f'<response_label ident="{prefix}{n}">{label}</response_label>' for n, label in enumerate(labels))
    cardinality = "Multiple" if many else "Single"
    opening = f'<response_lid ident="{ident}" rcardinality="{cardinality}">'
    return f"{opening}{lead}<render_choice>{choices}</render_choice></response_lid>"


def _item(kind: str, stem: str, response: str, conditions: str, feedback: str) -> str:
    fields = {"question_type": f"{kind}_question", "points_possible": _POINTS}
    metadata = "".join(
        f"<qtimetadatafield><fieldlabel>{k}</fieldlabel><fieldentry>{v}</fieldentry></qtimetadatafield>"
        for k, v in fields.items()
    )
    return (
        f"<item {_IDENT}><itemmetadata><qtimetadata>{metadata}</qtimetadata></itemmetadata>"
        f"<presentation>{_material(stem)}{response}</presentation>"
        '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>'
        '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
        f'<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>{conditions}</resprocessing>'
        f'<itemfeedback ident="general_fb"><flow_mat>{_material(feedback)}</flow_mat></itemfeedback></item>\n'
    )


def scale(ranges: Sequence[Range]) -> int:
    """The power of ten that keeps an answer safe from Canvas, which rounds what is typed to four decimals."""
    centre, margin = Fraction(ranges[0].centre), ranges[0].margin
    if not centre or margin >= Fraction(5, 10**4) or (rounded(centre, 4) == centre and abs(centre) >= Fraction(1, 10)):
        return 0
    power = max(0, -magnitude(centre))
    while abs(rounded(centre * 10**power, 4) - centre * 10**power) > margin * 10**power / 4:
        power += 1
    return power


class _Writer:
    def __init__(self, posed: Posed) -> None:
        self.posed, self.question = posed, posed.question
        self.key, self.html = FixedKey(posed.question, decimals_only=True), _Html()

    def part(self, part: Part, ask: tree.Blocks, points: float) -> Items:
        posed, question = self.posed, self.question
        self.html.essential = False
        feedback = self.html.blocks(
            pages.filled(posed, pages.answers_only(ask)) + posed.solution(part) + pages.likely_errors(posed, part)
        )
        self.html.essential = True
        nodes = list(tree.walk(ask))
        choices = next((node for node in nodes if isinstance(node, tree.Choices)), None)
        shown = tree.rewritten(ask, _without_boxes)
        stem = self.html.blocks(posed.prose(question.problem.given.prompt) if self._native else posed.statement + shown)
        steps = question.scored(part)
        if not steps:
            return Items(part.id, points, 1, [_item("essay", stem, _STR.format(""), "", feedback)])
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
            conditions = "".join(_condition(_within(own, 10**power)) for own in fixed.right if not infinite(own.centre))
            return _item("numerical", stem, _STR.format(' fibtype="Decimal"'), conditions, feedback)
        values = [fixed.right[0].centre] if step.kind is Kind.NUMBER else fixed.right
        texts = dict.fromkeys(text for value in values for text in spellings(step, value))
        return _item("short_answer", stem, _STR.format(""), _condition("".join(map(_equal, texts))), feedback)

    def choice(self, fixed: FixedBox, labels: list[str], stem: str, feedback: str) -> str:
        if many := not fixed.menu:
            ticks = [
                (_equal(f"c{n}"), letter in fixed.step.value) for n, letter in enumerate(ascii_uppercase[: len(labels)])
            ]
            conditions = _condition(
                f"<and>{''.join(test if right else f'<not>{test}</not>' for test, right in ticks)}</and>"
            )
        else:
            conditions = "".join(_condition(_equal(f"c{fixed.menu.index(text)}")) for text in fixed.right)
        if self._native == "true-false":
            return _item(
                "true_false", stem, _lid(_material(text.title(), True) for text in fixed.menu), conditions, feedback
            )
        return _item(
            "multiple_answers" if many else "multiple_choice",
            stem,
            _lid(map(_material, labels), many=many),
            conditions,
            feedback,
        )

    def matching(self, stem: str, feedback: str) -> str:
        given = self.question.problem.given

        def plain(text: str) -> str:
            return _material(measure.prose(self.posed.prose(text)), True)

        responses = "".join(
            _lid(map(plain, given.options), f"response_m{n}", lead=plain(item)) for n, item in enumerate(given.items)
        )
        conditions = "".join(
            _condition(_equal(f"c{ascii_uppercase.index(letter)}", f"response_m{n}"), 100 / len(given.right), "Add")
            for n, letter in enumerate(given.right)
        )
        return _item("matching", stem, responses, conditions, feedback)

    def moves(self, steps: list[Step], stem: str, feedback: str) -> str:
        menu = menu_of_moves(steps)
        rows, responses, conditions = "", "", ""
        for n, step in enumerate(steps, 1):
            offered = menu or [step.value]
            rows += f"<li>[move{n}]</li>"
            responses += _lid(
                (_material(move, True) for move in offered),
                f"response_move{n}",
                lead=_material(f"move{n}", True),
                prefix=f"m{n}c",
            )
            conditions += _condition(
                _equal(f"m{n}c{offered.index(step.value)}", f"response_move{n}"), 100 / len(steps), "Add"
            )
        stem += f"<p>{self.html.inlines(self.posed.only_moves())}</p><ol>{rows}</ol>"
        return _item("multiple_dropdowns" if menu else "fill_in_multiple_blanks", stem, responses, conditions, feedback)


def _without_boxes(node: tree.Node) -> tuple[tree.Node, ...] | None:
    if isinstance(node, tree.Choices | tree.Moves):
        return ()
    return (tree.Box(SCRATCH, 5),) if isinstance(node, tree.Box) else None


def _within(own: Range, factor: int) -> str:
    centre, margin = Fraction(decimal(own.centre * factor)), Fraction(decimal(own.margin * factor))
    low, high = (
        f'<{tag} respident="response1">{decimal(x)}</{tag}>'
        for tag, x in (("vargte", centre - margin), ("varlte", centre + margin))
    )
    return f"<or>{_equal(decimal(centre))}<and>{low}{high}</and></or>"


def variant(question: Question, style: Style) -> Variant:
    posed = on_screen(question, style)
    writer = _Writer(posed)
    parts = [writer.part(*own) for own in zip(posed.question.parts, posed.asks, posed.question.part_points)]
    return Variant(parts, writer.html.files)


def _groups(manifest: Manifest, variants: Sequence[Sequence[Variant]]) -> Iterable[str]:
    for q, pool in enumerate(pools(manifest), 1):
        own = [variants[p][n] for p, n in pool.variants]
        for p, first in enumerate(own[0].parts):
            items = [variant.parts[p] for variant in own if p < len(variant.parts)]
            size = min(max(own.needed for own in items), max(len(own.xml) for own in items))
            for k in range(size):
                ident = f"q{q}p{p + 1}i{k + 1}"
                title = escape(pool.title + f" {first.part}" * (len(own[0].parts) > 1) + f" {k + 1}" * (size > 1))
                points = f"{first.points / size:.4g}"
                body = "".join(
                    item.xml[k % len(item.xml)]
                    .replace(_IDENT, f'ident="{ident}v{v}" title="{title} v{v}"')
                    .replace(_POINTS, points)
                    for v, item in enumerate(items, 1)
                )
                yield (
                    f'<section ident="{ident}" title="{title}"><selection_ordering><selection>'
                    f"<selection_number>{pool.draws}</selection_number><selection_extension><points_per_item>{points}"
                    f"</points_per_item></selection_extension></selection></selection_ordering>\n{body}</section>\n"
                )


def package(manifest: Manifest, variants: Sequence[Sequence[Any]]) -> bytes:
    ident = "quiz" + hashlib.sha256("".join(paper.code for paper in manifest.papers).encode()).hexdigest()[:16]
    title, minutes = escape(manifest.cover["title"]), manifest.cover.get("minutes")
    images = {
        f"images/{name}": data
        for pool in pools(manifest)
        for p, n in pool.variants
        for name, data in variants[p][n].files.items()
    }
    assessment = (
        f'<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment ident="{ident}" title="{title}">'
        f'<section ident="root_section">\n'
        f"{''.join(_groups(manifest, variants))}</section></assessment></questestinterop>"
    )
    images = {name: data for name, data in images.items() if name.endswith(".svg") or name in assessment}
    meta = (
        f'<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0"><title>{title}</title>'
        "<quiz_type>assignment</quiz_type>"
        "<shuffle_answers>false</shuffle_answers><allowed_attempts>1</allowed_attempts>"
        # Else a student who submits early sees the worked solutions while the quiz is open.
        f"<hide_results>always</hide_results><available>false</available>"
        f"{f'<time_limit>{minutes}</time_limit>' * bool(minutes)}</quiz>"
    )
    pictures = "".join(
        f'<resource identifier="img{n}" type="webcontent" href="{name}"><file href="{name}"/></resource>'
        for n, name in enumerate(images)
    )
    listing = (
        f'<manifest identifier="m{ident}" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"><metadata>'
        "<schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>"
        f'<resource identifier="{ident}" type="imsqti_xmlv1p2"><file href="{ident}/{ident}.xml"/>'
        f'<dependency identifierref="meta{ident}"/></resource><resource identifier="meta{ident}" '
        f'type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{ident}/assessment_meta.xml">'
        f'<file href="{ident}/assessment_meta.xml"/></resource>{pictures}</resources></manifest>'
    )
    documents = {"imsmanifest.xml": listing, f"{ident}/{ident}.xml": assessment, f"{ident}/assessment_meta.xml": meta}
    files = {
        name: f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode() for name, text in documents.items()
    } | images
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(
                zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 3
            )  # with a fixed date, so the bytes repeat
    return packed.getvalue()
