"""Whole numbers that share out a total, as the probabilities of a row do."""

import random
from functools import cache
from itertools import product


def tenths(rng: random.Random, count: int, whole: int = 10) -> list[int]:
    """`count` positive numbers that sum to `whole`."""
    cuts = sorted(rng.sample(range(1, whole), count - 1))
    return [b - a for a, b in zip([0, *cuts], [*cuts, whole])]


@cache
def partitions(whole: int, parts: int, sizes: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every row of `parts` numbers from `sizes` that sums to `whole`."""
    return [chosen for chosen in product(sizes, repeat=parts) if sum(chosen) == whole]
