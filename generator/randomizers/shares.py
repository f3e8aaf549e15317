"""Whole numbers that share out a total, as the probabilities of a row do."""

import random


def tenths(rng: random.Random, count: int, whole: int = 10) -> list[int]:
    """`count` positive numbers that sum to `whole`."""
    cuts = sorted(rng.sample(range(1, whole), count - 1))
    return [b - a for a, b in zip([0, *cuts], [*cuts, whole])]
