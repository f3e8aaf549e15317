"""Typst source, from which the PDF is made. The functions that it calls are in layouts/page.typ.j2."""

from .. import maths, measure, tree
from ..drawing import Figure
from ..svg import svg
from .typst_maths import formula, string

_CALLS = {"emph": "emph", "strong": "strong", "aside": "aside", "answer": "answer"}


def _equation(tex: str, block: bool) -> str:
    return f"#eq({string(maths.plain(tex) or 'blank')}, {str(block).lower()}, ${formula(tex)}$)"


def inlines(nodes: tree.Inlines) -> str:
    return "".join(map(inline, nodes))


def inline(node: tree.Inline) -> str:
    match node:
        case str():
            return f"#{string(node.replace(chr(10), ' '))}" if node else ""
        case tree.Math(tex):
            # Typst breaks a line at a formula's operators, but not at its commas.
            return (
                _equation(tex, False)
                if len(tex) < 140
                else "#h(0pt)".join(_equation(piece, False) for piece in maths.pieces(tex))
            )
        case tree.Styled("mono", children):
            return f"#raw({string(measure.text(children))})"
        case tree.Styled(style, children):
            return f"#{_CALLS[style]}[{inlines(children)}]"
        case tree.Link(url, children):
            return f"#link({string(url)})[{inlines(children)}]"
        case tree.Box(_, width, number):
            return f"#blank({width * 0.55:.1f}em, {string(str(number or ''))})"
        case tree.Image(data, _, alt):
            return f"#picture(bytes(({','.join(map(str, data))})), {string(alt)})"
    return "#linebreak()"


def blocks(nodes: tree.Blocks) -> str:
    return "\n\n".join(map(block, nodes))


def _fitted(content: str, characters: float) -> str:
    """Measuring costs a second layout, so only what may be too wide is measured."""
    return f"#fit[{content}]" if characters > 0.6 * measure.LINE else content


def block(node: tree.Block) -> str:
    match node:
        case tree.Paragraph(children):
            return inlines(children)
        case tree.Heading(level, children):
            return f"#heading(level: {level})[{inlines(children)}]"
        case tree.Formula(tex):
            return _fitted(_equation(tex, True), measure.width(node))
        case tree.Code(text):
            return f"#raw(block: true, {string(text)})"
        case tree.Items(items):
            return "\n".join(f"#item({string(item.marker)})[{blocks(item.children)}]" for item in items)
        case tree.Table() | Figure():
            return f"#centred[{_piece(node)}]"
        case tree.Room(lines):
            return f"#room({lines})"
        case tree.Group("beside", children):
            pieces = [child for child in children if isinstance(child, tree.Table | Figure)]
            if len(pieces) < len(children) or sum(measure.width(piece) + 4 for piece in pieces) > measure.LINE:
                return blocks(children)
            return f"#beside({', '.join(f'[{_piece(piece, False)}]' for piece in pieces)})"
        case tree.Group("keep", children):
            tall = measure.height(children)
            if tall > 2 * measure.PAGE:
                return blocks(children)
            return f"#{'keep' if tall < 0.55 * measure.PAGE else 'keep-if-it-fits'}[{blocks(children)}]"
        case tree.Group("new-page", children):
            return f"#pagebreak(weak: true)\n{blocks(children)}"
        case tree.Group(_, children):
            return f"#solution[{blocks(children)}]"
    raise TypeError(node)


def _piece(node: tree.Table | Figure, alone: bool = True) -> str:
    if isinstance(node, Figure):
        _, _, width, height = node.bounds
        return f"#drawing({string(svg(node))}, {string(node.alt)}, {width * min(1, 560 / height):.0f})"
    widths = measure.column_widths(node)
    wraps = measure.wrapping(node, widths)
    columns = ["auto", *["1fr"] * (len(widths) - 1)] if node.roomy else ["auto"] * len(widths)
    aligns = ["left + horizon" if left else "center + horizon" for left in measure.flush_left(node)]
    rows = [[inlines(cell.children) for cell in row.children] for row in node.children]
    cells = [
        ", ".join(
            f"strong[{c}]" if c and ((node.header and not i) or (node.labels and not j)) else f"[{c}]"
            for j, c in enumerate(row)
        )
        for i, row in enumerate(rows)
    ]
    if node.header:
        cells[0] = f"table.header({cells[0]})"
    heights = "rows: (auto, 1.7em), " * node.roomy
    made = f"#table(columns: ({', '.join(columns)},), align: ({', '.join(aligns)},), {heights}{', '.join(cells)})"
    if node.caption:
        made = f"#captioned[{inlines(node.caption)}][{made}]"
    return made if any(wraps) or node.roomy or not alone or len(rows) > 30 else _fitted(made, sum(widths) * 0.8)
