"""A one-unit recurrent network unrolled, with states going forward and gradients coming back."""

from collections.abc import Sequence

from ...working import Num
from ..drawing import Figure, Label, Mark, Tone, arrow, figure, node, text_width
from . import numeral


def draw(states: Sequence[Num], deltas: Sequence[Num]) -> Figure:
    """`states` starts with the first state, which has no delta."""
    width = max(text_width(numeral(x)) for x in (*states, *deltas)) + 14
    pitch = width + 50
    marks: list[Mark] = []
    rows: list[tuple[str, Sequence[Num], int, Tone]] = [("h", states, 0, "ink"), ("δ", deltas, 1, "accent")]
    for letter, values, row, tone in rows:
        y = 30 * row
        for t, value in enumerate(values, row):
            marks += node((pitch * t, y), numeral(value), width, tone=tone)
            marks.append(Label((pitch * t, y + 18 if row else y - 18), letter, sub=str(t), italic=True))
            if t > row:
                ends = [(pitch * (t - 1) + width / 2, y), (pitch * t - width / 2, y)]
                marks += arrow(*ends[:: -1 if row else 1], tone=tone, dashed=bool(row))
    back = ", ".join(map(numeral, deltas[::-1]))
    return figure(marks, f"States flow forward: {', '.join(map(numeral, states))}. Deltas flow back: {back}.")
