"""A numbered sentence with its entities marked, in one row or in several that can be compared."""

from collections.abc import Mapping, Sequence

from ..drawing import Figure, Label, Line, Mark, Tone, figure, text_width

_LINE = 420  # the width at which the words wrap
_ROW = 19
Span = tuple[int, int, str]  # first word, last word, type


def draw(words: Sequence[str], rows: Mapping[str, Sequence[Span]], marked: Sequence[Span] = ()) -> Figure:
    """`rows` maps a name, which may be empty, to its spans. The `marked` spans are picked out."""
    inside = {i for spans in rows.values() for first, last, _ in spans for i in range(first + 1, last + 1)}
    typed = {first: text_width(kind, 7.5) for spans in rows.values() for first, _, kind in spans}
    marks: list[Mark] = []
    places: list[tuple[float, float, float]] = []  # left, right and y of each word
    x = y = 0.0
    for i, word in enumerate(words, 1):
        width = max(text_width(word, 10), typed.get(i, 10)) + 4
        if x + width > _LINE and (i not in inside or x > 1.3 * _LINE):
            x, y = 0, y + 32 + _ROW * len(rows)
        if not x:
            names = enumerate(rows)
            marks += [Label((-10, y + 15 + _ROW * n), name, 8, anchor="end") for n, name in names if name]
        marks += [Label((x + width / 2, y - 12), str(i), 7), Label((x + width / 2, y), word, 10, italic=True)]
        places.append((x, x + width, y))
        x += width + 6
    for n, spans in enumerate(rows.values()):
        for span in spans:
            tone: Tone = "accent" if span in marked else "ink"
            covered = places[span[0] - 1 : span[1]]
            for line in sorted({y for _, _, y in covered}):
                piece = [place for place in covered if place[2] == line]
                left, right, low = piece[0][0], piece[-1][1], line + 11 + _ROW * n
                marks.append(Line(((left, low - 4), (left, low), (right, low), (right, low - 4)), tone))
                marks.append(Label(((left + right) / 2, low + 6.5), span[2], 7.5, tone))
    said = [
        f"{name or 'Entities'}: "
        + ("; ".join(f"{' '.join(words[a - 1 : b])} ({a} to {b}) is {kind}" for a, b, kind in spans) or "none")
        for name, spans in rows.items()
    ]
    return figure(marks, f"The words “{' '.join(words)}”. {'. '.join(said)}.")
