"""The one document tree that stands between templates and writers. Plain text is a `str`."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from .drawing import Figure


class Math(Struct, frozen=True):
    tex: str


class Styled(Struct, frozen=True):
    """An `aside` is small and stands at the right margin; an `answer` is a key's filled box."""

    style: Literal["emph", "strong", "mono", "aside", "answer"]
    children: "Inlines"


class Link(Struct, frozen=True):
    url: str
    children: "Inlines"


class Break(Struct, frozen=True):
    pass


class Box(Struct, frozen=True):
    """Where a step is answered. `width` is in characters; `number` is its column on a response sheet."""

    name: str
    width: int = 8
    number: int = 0


class Image(Struct, frozen=True):
    data: bytes
    suffix: str
    alt: str


Inline: TypeAlias = str | Math | Styled | Link | Break | Box | Image
Inlines: TypeAlias = tuple[Inline, ...]


class Paragraph(Struct, frozen=True):
    children: Inlines


class Heading(Struct, frozen=True):
    level: int
    children: Inlines


class Formula(Struct, frozen=True):
    tex: str


class Code(Struct, frozen=True):
    text: str


class Item(Struct, frozen=True):
    marker: str
    children: "Blocks"


class Items(Struct, frozen=True):
    children: tuple[Item, ...]


class Cell(Struct, frozen=True):
    children: Inlines


class Row(Struct, frozen=True):
    children: tuple[Cell, ...]


class Table(Struct, frozen=True):
    """`header` and `labels` say whether the first row and the first column name the others. `roomy` is for writing."""

    children: tuple[Row, ...]
    header: bool = True
    labels: bool = False
    caption: Inlines = ()
    roomy: bool = False


class Room(Struct, frozen=True):
    """Space to work in."""

    lines: int


class Group(Struct, frozen=True):
    """`keep` is not parted by a page break if it fits a page; `beside` sets its blocks side by side if they fit."""

    layout: Literal["keep", "beside", "solution", "new-page"]
    children: "Blocks"


class Choices(Struct, frozen=True):
    """Lettered options for a box. Like `Moves`, it is replaced by plainer nodes before a writer sees it."""

    name: str
    children: tuple[Item, ...]


class Moves(Struct, frozen=True):
    """The table for a list of decisions. `columns` names the entries of each step's state that it shows."""

    name: str
    columns: tuple[str, ...]
    effect: str
    rows: int
    noun: str


Block: TypeAlias = Paragraph | Heading | Formula | Code | Items | Table | Room | Group | Figure | Choices | Moves
Blocks: TypeAlias = tuple[Block, ...]
Node: TypeAlias = Inline | Block | Item | Row | Cell


def walk(nodes: tuple[Node, ...]) -> Iterator[Node]:
    for node in nodes:
        yield node
        if children := getattr(node, "children", None):
            yield from walk(children)


def rewritten(nodes: tuple[Node, ...], change: Callable[[Node], tuple[Node, ...] | None]) -> Blocks:
    """The nodes, with each one for which `change` has something replaced by that."""
    found: list[Node] = []
    for node in nodes:
        changed = None if isinstance(node, str) else change(node)
        if changed is not None:
            found += changed
        elif children := getattr(node, "children", None):
            found.append(structs.replace(node, children=rewritten(children, change)))  # type: ignore[type-var]
        else:
            found.append(node)
    return tuple(found)  # type: ignore[arg-type]


def table(rows: list[list[Inlines]], header: bool = True, labels: bool = False, roomy: bool = False) -> Table:
    return Table(tuple(Row(tuple(map(Cell, row))) for row in rows), header, labels, (), roomy)


def strong(*children: Inline) -> Styled:
    return Styled("strong", children)
