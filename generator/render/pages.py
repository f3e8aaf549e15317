"""Questions laid out as a paper or as its key."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from string import ascii_lowercase
from typing import Any, NamedTuple

from ..problems.model import Part
from ..working import Kind, Num, Step, lookup
from ..working.display import decimal_places, fixed
from ..working.precision import magnitude
from . import answers, tree
from .markup import Markup, Nodes, prose
from .posing import SCRATCH, Posed, Slip, Style
from .templating import Wording


class Document(NamedTuple):
    title: str
    footer: str
    blocks: tree.Blocks
    paper_size: str = "letter"
    large_print: bool = False
    compact: bool = False  # small type in two columns


class Section(NamedTuple):
    title: str
    instructions: str
    questions: list[Posed]


def points_text(points: float) -> str:
    return f"{round(points, 2):g} point{'s' * (points != 1)}"


def _led(blocks: tree.Blocks, *lead: tree.Inline) -> tree.Blocks:
    if blocks and isinstance(blocks[0], tree.Paragraph):
        return (tree.Paragraph((*lead, *blocks[0].children)), *blocks[1:])
    return (tree.Paragraph(lead), *blocks)


def _keep(*blocks: tree.Block) -> tree.Group:
    return tree.Group("keep", blocks)


def moves_table(node: tree.Moves, steps: Sequence[Step] | None, box: int = 0) -> tree.Table:
    """Filled in; or blank, with as many rows as any sentence of that length could need."""
    header = ["", *node.columns, node.noun + f" (box {box})" * bool(box), *[node.effect] * bool(node.effect)]
    if steps is None:
        rows = [[str(n), *[""] * (len(header) - 1)] for n in range(1, node.rows + 1)]
    else:
        rows = [
            [str(n), *(step.state[column] or "(empty)" for column in node.columns), step.value]
            + [step.effect(step.value) if step.effect else ""] * bool(node.effect)
            for n, step in enumerate(steps, 1)
        ]
    return tree.table([[(cell,) for cell in row] for row in [header, *rows]], roomy=steps is None)


def blank(posed: Posed, blocks: tree.Blocks) -> tree.Blocks:
    def lower(node: tree.Node) -> tuple[tree.Node, ...] | None:
        if isinstance(node, tree.Choices):
            *others, last = node.children
            box = tree.Styled("aside", ("Answer: ", posed.box(node.name)))
            ends = isinstance(last.children[-1], tree.Paragraph)
            closing = tree.Paragraph((*(last.children[-1].children if ends else ()), box))  # type: ignore[union-attr]
            return (tree.Items((*others, tree.Item(last.marker, (*last.children[: -1 if ends else None], closing)))),)
        return (moves_table(node, None, posed.box(node.name).number),) if isinstance(node, tree.Moves) else None

    return tree.rewritten(blocks, lower)


def filled(posed: Posed, blocks: tree.Blocks) -> tree.Blocks:
    question = posed.question

    def lower(node: tree.Node) -> tuple[tree.Node, ...] | None:
        if isinstance(node, tree.Room):
            return ()
        if isinstance(node, tree.Paragraph):
            return (tree.Paragraph(answers.tidied(tree.rewritten(node.children, lower))),)  # type: ignore[arg-type]
        if isinstance(node, tree.Box):
            return (tree.Styled("answer", answers.value(question.boxes[node.name][0])),) if node.name != SCRATCH else ()
        if isinstance(node, tree.Choices):
            step = question.boxes[node.name][0]
            letters = (question.letter(step),) if node.name in question.choices else answers.value(step)
            return tree.Items(node.children), tree.Paragraph(("Answer: ", tree.Styled("answer", letters)))
        return (moves_table(node, question.boxes[node.name]),) if isinstance(node, tree.Moves) else None

    return tree.rewritten(blocks, lower)


def _room(posed: Posed, part: Part) -> tree.Blocks:
    steps = posed.question.worked(part)
    if not steps:
        return () if posed.question.from_bank else (tree.Room(3),)
    # From the count of boxes and never from the arithmetic, whose length would hint at the answers.
    sums = sum(step.kind in (Kind.NUMBER, Kind.EXPRESSION) for step in steps)
    computed = any(step.kind is Kind.NUMBER and step.value.op for step in steps) or Kind.EXPRESSION in {
        step.kind for step in steps
    }
    return (tree.Room(min(1 + sums // 3, 4)),) if computed else ()


def marking_note(posed: Posed, part: Part) -> tree.Blocks:
    """Points for the steps that have no line of working of their own."""
    question = posed.question
    names = [name for name, _ in question.boxes_of(part)]
    if question.from_bank or not names:
        return ()
    if (steps := question.boxes[names[0]])[0].kind is Kind.DECISION:
        return posed.markup.blocks(posed.common.text("points_per_move", question.rate.get(steps[0].answer, 0)))
    shares: dict[float, list[int]] = {}
    for name in names:
        shares.setdefault(round(question.box_points(name), 2), []).append(posed.box(name).number)
    listed = [(points, _ranges(numbers)) for points, numbers in sorted(shares.items(), reverse=True)]
    return posed.markup.blocks(posed.common.text("points_per_box", listed)) if len(names) > 1 else ()


def _ranges(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for n in sorted(numbers):
        if runs and runs[-1][-1] == n - 1:
            runs[-1].append(n)
        else:
            runs.append([n])
    return ", ".join(f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs)


def wrong_answer(posed: Posed, slip: Slip) -> tree.Inlines:
    first = slip.steps[0]
    if first.kind is not Kind.DECISION:
        joint = " = " if isinstance(first.value, Num) else ": "
        return answers.tidied((tree.Math(first.tex), joint, *answers.whole(slip.steps)))
    key = posed.question.boxes[first.answer]
    for n, (step, right) in enumerate(zip(slip.steps, key), 1):
        if step.value != right.value:
            return (f"move {n}: {step.value}",)
    return (f"stops after move {len(slip.steps)}",)


def likely_errors(posed: Posed, part: Part | None = None) -> tree.Blocks:
    if not (slips := posed.slips(part)):
        return ()
    [header] = posed.markup.cells(posed.common.text("mistakes_header"))
    return (_keep(tree.table([header, *([wrong_answer(posed, slip), slip.cause] for slip in slips)])),)


def solution(posed: Posed, part: Part) -> tree.Blocks:
    blocks = posed.solution(part) + marking_note(posed, part)
    return (tree.Group("solution", blocks),) if blocks else ()


def question_blocks(posed: Posed, number: int, key: bool, opening: tree.Blocks = ()) -> tree.Blocks:
    """`opening` is what must stay on the page where the question starts."""
    question = posed.question
    finish = filled if key else blank
    worth = f"({points_text(question.points)})"
    bodies = [
        finish(posed, ask) + (solution(posed, part) if key else _room(posed, part))
        for part, ask in zip(question.parts, posed.asks)
    ]
    if question.from_bank and len(bodies) == 1:
        body = _led(finish(posed, posed.statement) + bodies[0], tree.Styled("emph", (worth,)), " ")
        return (_keep(*opening, tree.Items((tree.Item(f"{number}.", body),)), *(likely_errors(posed) if key else ())),)
    parts = [
        tree.Items((tree.Item(f"({letter})", _led(body, tree.Styled("emph", (f"({points_text(points)})",)), " ")),))
        for letter, body, points in zip(ascii_lowercase, bodies, question.part_points)
    ]
    heading = tree.Heading(3, (f"{number}. ", *posed.title, f" {worth}"))
    start = (*opening, heading, *finish(posed, posed.statement))
    if key:
        return (_keep(*start), *parts, *likely_errors(posed))
    pieces = (_keep(*start, parts[0]), *map(_keep, parts[1:]))
    return pieces if number == 1 else (_keep(*pieces),)  # else the first page might hold only the name box


def card(posed: Posed, key: bool) -> tree.Blocks:
    """A question by itself, with no number, no points and no room to write."""
    question = posed.question
    blocks: tree.Blocks = () if question.from_bank else (tree.Heading(3, posed.title),)
    blocks += (filled if key else blank)(posed, posed.statement)
    for letter, part, ask in zip(ascii_lowercase, question.parts, posed.asks):
        body = filled(posed, ask) + posed.solution(part) if key else blank(posed, without_moves(ask))
        blocks += (tree.Items((tree.Item(f"({letter})", body),)),) if len(question.parts) > 1 else body
    return blocks + (likely_errors(posed) if key else ())


def answers_only(blocks: tree.Blocks) -> tree.Blocks:
    """The blocks of a part that hold its boxes."""
    holders = tree.Box | tree.Choices | tree.Moves
    return tuple(block for block in blocks if any(isinstance(node, holders) for node in tree.walk((block,))))


def without_moves(blocks: tree.Blocks) -> tree.Blocks:
    return tree.rewritten(blocks, lambda node: () if isinstance(node, tree.Moves) else None)


def lookup_tables(names: Iterable[str], style: Style) -> tree.Blocks:
    """The printed tables of these functions, and how to read them."""
    common = Wording("common.md.j2", "common.md.j2", style.templates, {}, Markup())
    tables = [_function_table(name, common.markup.inlines(common.text("function", name))) for name in sorted({*names})]
    pairs = [tree.Group("beside", tuple(tables[n : n + 2])) for n in range(0, len(tables), 2)]
    return (*common.markup.blocks(common.text("tables_note")), *pairs) if tables else ()


@cache
def _function_table(name: str, caption: tree.Inlines) -> tree.Table:
    """Laid out like a table of logarithms: a column for the leading digits of x, and a row for the rest."""
    grid = lookup.GRIDS[name]
    span = Fraction(10) ** magnitude(20 * grid.step)
    offsets = [n * grid.step for n in range(int(span / grid.step))]
    rows: dict[str, dict[Fraction, str]] = {}
    for x, y in lookup.entries(name):
        row = "−" * (x < 0) + fixed(abs(x) // span * span, decimal_places(span))
        rows.setdefault(row, {})[abs(x) % span] = fixed(y, grid.places).replace("-", "−")
    header = ["", *(fixed(offset, decimal_places(grid.step)) for offset in offsets)]
    cells = [header, *([row, *(own.get(offset, "") for offset in offsets)] for row, own in rows.items())]
    return tree.Table(
        tree.table([[(cell,) for cell in row] for row in zip(*cells)]).children, labels=True, caption=caption
    )


def document(sections: Sequence[Section], cover: dict[str, Any], key: bool, style: Style) -> Document:
    """A whole paper or key. `cover` is the context of the `front` macro in common.md.j2."""
    common = Wording("common.md.j2", "common.md.j2", style.templates, {}, Markup(style.image))
    everything = [posed for section in sections for posed in section.questions]
    totals = [(section.title, sum(posed.question.points for posed in section.questions)) for section in sections]
    facts = cover | {"key": key, "sections": totals, "points": sum(points for _, points in totals)}
    facts["instructions"] = Nodes(prose(cover["instructions"], style.image))
    title = cover["title"] + (": key" if key else "")
    blocks: list[tree.Block] = [tree.Heading(1, (title,)), *common.markup.blocks(common.text("front", facts))]
    number = 0
    for section, (name, points) in zip(sections, totals):
        opening: tree.Blocks = (tree.Heading(2, (f"{name or 'Questions'} ({points_text(points)})",)),)
        opening += prose(section.instructions, style.image)
        for posed in section.questions:
            blocks += question_blocks(posed, number := number + 1, key, opening)
            opening = ()
    if cover["formula_sheet"] and not key and (rules := formula_sheet(everything)):
        blocks.append(tree.Group("new-page", (tree.Heading(2, ("Formulas",)), *rules)))
    if not key and (tables := lookup_tables((name for posed in everything for name in posed.tables), style)):
        blocks.append(_keep(tree.Heading(2, ("Tables",)), *tables))
    footer = f"{title} · Paper {cover['name']} · {cover['code']}"
    return Document(title, footer, tuple(blocks), cover["paper_size"], cover["large_print"])


def formula_sheet(questions: Sequence[Posed]) -> tree.Blocks:
    """The `formulas` of each type that is asked."""
    sheets = {posed.formulas: posed.title for posed in reversed(questions) if posed.formulas}
    return tuple(_keep(tree.Paragraph((tree.strong(*title),)), *blocks) for blocks, title in reversed(sheets.items()))
