"""Markdown with TeX maths, to the tree.

Values and formulas are lifted out before the Markdown is parsed, and stand in it as opaque placeholders. So a token
such as `<s>` or `a|b` is never markup, and `$P(a|b)$` cannot split a table's cell.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from ..errors import InputError
from ..reading.files import place_of
from ..working import Num
from . import maths, measure, tree
from .measure import split_wide
from .values import Variable, as_nodes, as_tex

_PLACEHOLDER = re.compile("\ue000(\\d+)\ue001")
CODE = r"(?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)"
# No formula runs past another opener of its kind, which keeps the search linear.
_LIFTED = re.compile(
    rf"{CODE}|\\\\|\\\$|\$\$(?P<display>.+?)\$\$|\\\((?P<parenthesised>(?:(?!\\\().)+?)\\\)"
    # In Markdown, \[ is also a plain bracket, so only what looks like TeX is a formula.
    r"|\\\[(?P<bracketed>(?=(?:(?!\\[\[\]]).)*?(?:\\[a-zA-Z]|[_^=]))(?:(?!\\\[).)+?)\\\]"
    # Pandoc's rule, so that prices stay prices; and PRP$ opens nothing.
    r"|(?<![A-Za-z0-9$])\$(?P<inline>(?![\s$])(?:\\.|[^\\$\n]|\n(?!\n))+?)(?<![\s(])\$(?!\d)",
    re.DOTALL,
)


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    # Raw HTML is text. Indents are not code, and a rule of dashes under a line is not a heading.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "lheading", "hr", "reference"])


@lru_cache(maxsize=4096)
def _syntax(source: str, inline: bool) -> Any:
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(_parser().parseInline(source) if inline else _parser().parse(source))


class Markup:
    """Holds the values that a text's placeholders stand for."""

    def __init__(self, image: Callable[[str, str], tree.Inline] | None = None) -> None:
        self.values: list[Any] = []
        self.image = image

    def hold(self, value: Any) -> str:
        self.values.append(value)
        return f"\ue000{len(self.values) - 1}\ue001"

    def blocks(self, source: str) -> tree.Blocks:
        skeleton, held = self._lifted(source)
        return _Builder(held, self.image).blocks(_syntax(skeleton, False))

    def inlines(self, source: str) -> tree.Inlines:
        return self.cells(source, split=False)[0][0]

    def cells(self, source: str, split: bool = True) -> list[list[tree.Inlines]]:
        """Lines of `| a | b |` as rows of cells."""
        skeleton, held = self._lifted(source)
        builder = _Builder(held, self.image)
        lines = [line.strip() for line in skeleton.split("\n") if line.strip()]
        rows = [line.removeprefix("|").removesuffix("|").split("|") for line in lines] if split else [[" ".join(lines)]]
        return [[builder.cell(cell.strip()) for cell in row] for row in rows]

    def _lifted(self, source: str) -> tuple[str, list[Any]]:
        """The text with its maths lifted out and its placeholders counted from 0, so that parses can be reused."""

        def lift(found: re.Match[str]) -> str:
            display = found["display"] or found["bracketed"]
            if not (tex := display or found["inline"] or found["parenthesised"]):
                return found[0]
            tex = re.sub(r"(?<!\\)%", r"\\%", tex)
            tex = _PLACEHOLDER.sub(lambda held: as_tex(self.values[int(held[1])]), tex).strip()
            return self.hold(tree.Formula(tex) if display else tree.Math(tex))

        held: list[Any] = []

        def renumber(found: re.Match[str]) -> str:
            held.append(self.values[int(found[1])])
            return f"\ue000{len(held) - 1}\ue001"

        return _PLACEHOLDER.sub(renumber, _LIFTED.sub(lift, source)), held


class _Builder:
    def __init__(self, held: list[Any], image: Callable[[str, str], tree.Inline] | None) -> None:
        self.held, self.image = held, image

    def blocks(self, parent: Any) -> tree.Blocks:
        return tuple(block for node in parent.children for block in self.block(node))

    def block(self, node: Any) -> list[tree.Block]:
        match node.type:
            case "paragraph":
                return paragraphs(self.mixed(node.children[0]))
            case "heading":
                return [tree.Paragraph((tree.strong(*inline(self.mixed(node.children[0]))),))]
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1))
                markers = ["•" if node.type == "bullet_list" else f"{first + i}." for i in range(len(node.children))]
                return [tree.Items(tuple(tree.Item(m, self.blocks(item)) for m, item in zip(markers, node.children)))]
            case "fence":
                return [tree.Code(self.literal(node.content).rstrip("\n"))]
            case "table":
                rows = [row for section in node.children for row in section.children]
                cells = [[inline(self.mixed(cell.children[0])) for cell in row.children] for row in rows]
                return [*split_wide(tree.table(cells))]
        return [tree.Items((tree.Item("", self.blocks(node)),))]  # a quotation

    def cell(self, source: str) -> tree.Inlines:
        if re.fullmatch(r"[\w\s\ue000\ue001.,]*", source) and "_" not in source:
            return inline(self.text(source))
        return inline(self.mixed(_syntax(source, True).children[0]))

    def literal(self, source: str) -> str:
        return measure.text(tuple(self.text(source)))

    def text(self, source: str) -> list[Any]:
        parts = _PLACEHOLDER.split(source)
        return [
            node
            for i, part in enumerate(parts)
            if part
            for node in (as_nodes(self.held[int(part)]) if i % 2 else [part])
        ]

    def mixed(self, parent: Any) -> list[Any]:
        """Inline nodes, and any blocks that placeholders brought."""
        found: list[Any] = []
        for node in parent.children:
            match node.type:
                case "text":
                    found += self.text(node.content)
                case "code_inline":
                    found.append(tree.Styled("mono", (self.literal(node.content),)))
                case "em" | "strong":
                    found.append(tree.Styled("emph" if node.type == "em" else "strong", inline(self.mixed(node))))
                case "link":
                    url, inside = str(node.attrs["href"]), inline(self.mixed(node))
                    safe = re.match(r"https?://|mailto:", url)
                    found += [tree.Link(url, inside or (url,))] if safe else ["[", *inside, f"]({url})"]
                case "image":
                    if self.image is None:
                        raise InputError("an image can stand only in a bank question or an exam file")
                    found.append(self.image(str(node.attrs["src"]), self.literal(node.content)))
                case _:
                    found.append(tree.Break() if node.type == "hardbreak" else " ")
        return found


def inline(nodes: list[Any]) -> tree.Inlines:
    """Where only inline nodes can stand, a displayed formula is set in the line, and neighbouring texts are joined."""
    found: list[Any] = []
    for node in nodes:
        if isinstance(node, tree.Formula):
            found.append(tree.Math(node.tex))
        elif isinstance(node, str) and found and isinstance(found[-1], str):
            found[-1] += node if found[-1] else node.lstrip(" ")
        elif isinstance(node, str) and found and isinstance(found[-1], tree.Break):
            found.append(node.lstrip(" "))
        elif isinstance(node, tree.Inline):
            found.append(node)
        elif isinstance(node, tree.Paragraph):
            found += [tree.Break()] * bool(found) + [*node.children]
        else:
            raise InputError("a table, a list or a figure cannot stand inside a cell or a title; move it out")
    return tuple(found)


def paragraphs(nodes: list[Any]) -> list[tree.Block]:
    """Runs of inline nodes as paragraphs, between the blocks."""
    found: list[tree.Block] = []
    run: list[Any] = []
    for node in [*nodes, None]:
        if isinstance(node, tree.Inline):
            run.append(node)
            continue
        children = list(inline(run))
        for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
            if children and isinstance(edge := children[end], str):
                children[end] = strip(edge, " ")
        if children := [child for child in children if child != ""]:
            found.append(tree.Paragraph(tuple(children)))
        found += [] if node is None else [node]
        run = []
    return found


def prose(
    source: str, image: Callable[[str, str], tree.Inline] | None = None, variables: Mapping[str, Num] | None = None
) -> tree.Blocks:
    """A user's Markdown, with its formulas checked."""
    if not variables and re.fullmatch(r"[A-Za-z][A-Za-z0-9 ,.;:?'“”()-]*[^\W_]?[.?]?", source) and "  " not in source:
        return (tree.Paragraph((str(source).strip(),)),)  # most options are plain words, and parsing is slow
    markup = Markup(image)

    def filled(blank: re.Match[str]) -> str:
        return markup.hold(Variable(variables[blank[1]])) if variables and blank[1] in variables else blank[0]

    try:
        blocks = markup.blocks(re.sub(r"\{\{\s*(\w+)\s*\}\}", filled, source))
        for node in tree.walk(blocks):
            if isinstance(node, tree.Math | tree.Formula):
                maths.mathml(node.tex)
    except InputError as error:
        error.place = error.place or place_of(source)
        raise
    return blocks
