"""Dependency trees as lists of heads: word i has the head `heads[i - 1]`, and 0 is ROOT."""

from collections.abc import Sequence
from itertools import combinations

Arc = tuple[int, int]  # head, dependent


def cycle(heads: Sequence[int]) -> list[int]:
    """Words that are their own ancestors, if any are."""
    for first in range(1, len(heads) + 1):
        chain = [first]
        while (head := heads[chain[-1] - 1]) != 0:
            if head in chain:
                return chain[chain.index(head) :]
            chain.append(head)
    return []


def crossing(heads: Sequence[int]) -> tuple[Arc, Arc] | None:
    """Two arcs that cross, counting the one from ROOT; None if the tree is projective."""
    for one, other in combinations([(head, dependent) for dependent, head in enumerate(heads, 1)], 2):
        (a, b), (c, d) = sorted((sorted(one), sorted(other)))
        if a < c < b < d:
            return one, other
    return None
