"""Vectors in the plane, each at its true length and its true angle from the first."""

import math
from collections.abc import Mapping, Sequence

from ...working import Num
from ..drawing import Figure, Label, Mark, Tone, arrow, figure


def draw(vectors: Mapping[str, Sequence[Num]], target: str, others: Sequence[str], marked: str = "") -> Figure:
    floats = {name: [float(x) for x in vectors[name]] for name in (target, *others)}
    lengths = {name: math.hypot(*vector) for name, vector in floats.items()}
    scale = 105 / max(lengths.values())
    marks: list[Mark] = []
    said, heights = [], [math.inf]
    cosines = {
        name: sum(a * b for a, b in zip(floats[target], vector)) / lengths[target] / lengths[name]
        for name, vector in floats.items()
    }
    for name in sorted(floats, key=lambda name: -cosines[name]):
        angle = math.acos(max(-1, min(1, cosines[name])))
        x, y = (scale * lengths[name] * f(angle) for f in (math.cos, lambda a: -math.sin(a)))
        tone: Tone = "accent" if name == marked else "ink"
        text = name if name == target else f"{name} ({math.degrees(angle):.0f}°)"
        height = y + (9 if name == target else -5)
        while any(abs(height - other) < 10 for other in heights):
            height -= 3
        heights.append(height)
        marks += arrow((0, 0), (x, y), tone=tone)
        marks.append(Label((x + math.copysign(4, x), height), text, tone=tone, anchor="start" if x >= 0 else "end"))
        said.append(text)
    return figure(marks, f"Vectors drawn at their angles from {target}: {', '.join(said[1:])}.")
