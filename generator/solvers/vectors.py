"""Lengths and angles."""

from collections.abc import Callable, Mapping, Sequence
from operator import mul

from ..working import EXACT, Num, Work, decimals, dot, sqrt, total, word


def squared_length(v: Sequence[Num]) -> Num:
    return total(x**2 for x in v)


def norm(v: Sequence[Num]) -> Num:
    return sqrt(squared_length(v))


def cosines(
    vectors: Mapping[str, Sequence[Num]],
    pairs: Sequence[Sequence[str]],
    work: Work,
    length: Callable[[Sequence[Num]], Num] = norm,
    scale: Callable[[Num, Num], Num] = mul,
) -> tuple[list[Num], list[Num]]:
    """The dot product and the cosine of each pair, by way of the norms."""
    whole = all(x.whole for v in vectors.values() for x in v)
    small = any(0 < squared_length(v) < 1 for v in vectors.values())
    fine = decimals(3)._replace(significant=small)
    dots = [
        work.number(
            f"dot({a},{b})", dot(vectors[a], vectors[b]), EXACT if whole else fine, rf"{word(a)} \cdot {word(b)}"
        )
        for a, b in pairs
    ]
    names = dict.fromkeys(name for pair in pairs for name in pair)
    norms = {
        name: work.number(f"norm({name})", length(vectors[name]), fine, rf"\lvert {word(name)} \rvert")
        for name in names
    }
    return dots, [
        work.number(f"cos({a},{b})", product / scale(norms[a], norms[b]), decimals(3), rf"\cos({word(a)}, {word(b)})")
        for (a, b), product in zip(pairs, dots)
    ]
