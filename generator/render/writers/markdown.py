"""Markdown that reads well on GitHub. Pictures go in files beside it, since GitHub shows no inline ones."""

import hashlib
import re
import textwrap

from .. import maths, tree
from ..drawing import Figure
from ..svg import svg

_SPECIAL = re.compile(r"[\\`*_\[\]|#~$]|^(?:[-+=]|\d+(?=[.)] ))")
_NEEDS_FENCING = re.compile(r"\\[^a-zA-Z]|[*`&\[~]|[^a-zA-Z0-9]_")  # what Markdown would alter between plain dollars


def picture_name(data: bytes, suffix: str) -> str:
    return f"figures/{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        return f"{found[0]}\\" if found[0].isdigit() else f"\\{found[0]}"

    return (
        _SPECIAL.sub(escaped, text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\n", " ")
    )


class Markdown:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def picture(self, data: bytes, suffix: str, alt: str) -> str:
        self.files[name := picture_name(data, suffix)] = data
        return f"![{escape(alt)}]({name})"

    def inlines(self, nodes: tree.Inlines) -> str:
        parts = [self.inline(node) for node in nodes]
        for i, node in enumerate(nodes):  # GitHub sees plain dollars only between spaces or punctuation
            crowded = (i and parts[i - 1][-1:] not in " (") or "".join(parts[i + 1 : i + 2])[:1] not in " .,;:)?"
            if isinstance(node, tree.Math) and (crowded or _NEEDS_FENCING.search(parts[i])):
                parts[i] = f"$`{parts[i][1:-1]}`$"
        return "".join(parts)

    def inline(self, node: tree.Inline) -> str:
        match node:
            case str():
                return escape(node)
            case tree.Math(tex):
                return f"${maths.portable(tex)}$"
            case tree.Styled("mono", (str(text),)):
                ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
                return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"
            case tree.Styled("aside", children):
                return " \u2003" + self.inlines(children)
            case tree.Styled(style, children):
                whole, marks = self.inlines(children), "*" if style == "emph" else "**"
                inside = whole.strip()
                # GitHub sets no maths inside emphasis.
                plain = "$" in inside.replace("\\$", "") or not inside
                return whole if plain else whole.replace(inside, marks + inside + marks, 1)
            case tree.Link(url, children):
                return f"[{self.inlines(children)}](<{url}>)"
            case tree.Box(_, width, number):
                return f"<sup>{number}</sup>" * bool(number) + "\\_" * width
            case tree.Image(data, suffix, alt):
                return self.picture(data, suffix, alt)
        return "<br>"

    def blocks(self, blocks: tree.Blocks) -> str:
        return "\n\n".join(filter(None, map(self.block, blocks)))

    def block(self, block: tree.Block) -> str:
        match block:
            case tree.Paragraph(children):
                return self.inlines(children)
            case tree.Heading(level, children):
                return f"{'#' * level} {self.inlines(children)}"
            case tree.Formula(tex):
                return f"```math\n{maths.portable(tex)}\n```"
            case tree.Code(text):
                fence = "`" * (3 + max(map(len, re.findall("`+", text)), default=0))
                return f"{fence}\n{text}\n{fence}"
            case tree.Items(items):
                return "\n\n".join(map(self.item, items))
            case tree.Table():
                return self.table(block)
            case tree.Group("solution", children):
                return f"**Solution.**\n\n{self.blocks(children)}"
            case tree.Group(_, children):
                return self.blocks(children)
            case Figure():
                return self.picture(svg(block).encode(), "svg", block.alt)
        return "&nbsp;"

    def item(self, item: tree.Item) -> str:
        body = self.blocks(item.children)
        if item.marker == "•":
            return "- " + textwrap.indent(body, "  ")[2:]
        if not item.marker:
            return textwrap.indent(body, "> ", lambda line: True)
        # Not a list, since GitHub sets no displayed maths inside one.
        return (
            f"**{item.marker}**"
            + (" " if all(isinstance(n, tree.Paragraph) for n in item.children[:1]) else "\n\n")
            + body
        )

    def table(self, table: tree.Table) -> str:
        rows = [
            [re.sub(r"(?<!\\)\|", r"\\|", self.inlines(cell.children)) for cell in row.children]
            for row in table.children
        ]
        if not table.header:
            rows.insert(0, [""] * len(rows[0]))
        rows.insert(1, ["---"] * len(rows[0]))
        caption = f"{self.inlines(table.caption)}\n\n" * bool(table.caption)
        return caption + "\n".join(f"| {' | '.join(row)} |" for row in rows)
