"""A trellis with its values, and either its back-pointers and best path or all the ways between its cells."""

from collections.abc import Mapping, Sequence

from ...working import Num
from ..drawing import Figure, Label, Mark, Tone, arrow, figure, node, text_width
from . import numeral


def draw(
    words: Sequence[str],
    columns: Sequence[Mapping[str, Num]],
    pointers: Sequence[Mapping[str, str]] = (),
    path: Sequence[str] = (),
    transition: Mapping[str, Mapping[str, Num]] | None = None,
) -> Figure:
    """With `transition`, an arrow joins each two non-zero cells that a path can join."""
    tags = list(columns[0])
    texts = [*words, *(numeral(x) for column in columns for x in column.values())]
    width = max(map(text_width, texts)) + 12
    pitch = width + 42
    marks: list[Mark] = [Label((-width / 2 - 8, 30 * i), tag, anchor="end") for i, tag in enumerate(tags)]
    for t, (word, column) in enumerate(zip(words, columns)):
        marks.append(Label((pitch * t, -22), word, 10, italic=True))
        for i, tag in enumerate(tags):
            tone: Tone = "accent" if path and path[t] == tag else "faint"
            marks += node((pitch * t, 30 * i), numeral(column[tag]), width, tone=tone)
            if pointers and (back := pointers[t].get(tag)) in tags:
                j = tags.index(back)
                end = (pitch * (t - 1) + width / 2, 30 * j + 3 * (i - j))
                marks += arrow((pitch * t - width / 2, 30 * i), end, tone="accent" if tone == "accent" else "ink")
            for j, before in enumerate(tags):
                if transition and t and column[tag] and columns[t - 1][before] and transition.get(before, {}).get(tag):
                    start = (pitch * (t - 1) + width / 2, 30 * j)
                    marks += arrow(start, (pitch * t - width / 2, 30 * i + 5 * max(-1, min(j - i, 1))))
    best = f" The best path, {' '.join(path)}, is highlighted." if path else ""
    return figure(marks, f"The trellis for “{' '.join(words)}”, with a row for each of {', '.join(tags)}.{best}")
