"""Tiny themed corpora, whose sentences share enough words to give counts worth taking."""

import random
from itertools import product
from typing import NamedTuple

from ..reading.yaml import bundled


class Themed(NamedTuple):
    corpus: list[list[str]]
    unseen: list[list[str]]  # other sensible sentences on the theme, shuffled, made only of the corpus's words


def corpus(rng: random.Random, sentences: int, words: int | None = None) -> Themed:
    """A corpus of different sentences; with `words`, of just that many words in all."""
    source = bundled("language/corpora.yaml")
    for _ in range(1000):
        theme = rng.choice(source["themes"])
        slots = {slot: rng.sample(options.split("|"), 2) for slot, options in theme["slots"].items()}
        possible = [
            " ".join(filled).split()
            for pattern in theme["patterns"]
            for filled in product(*(slots.get(slot, [slot]) for slot in pattern.split()))
        ]
        possible = [[*sentence] for sentence in dict.fromkeys(map(tuple, possible))]
        for _ in range(20):
            chosen = rng.sample(possible, sentences)
            if words in (None, sum(map(len, chosen))):
                known = {word for sentence in chosen for word in sentence}
                unseen = [sentence for sentence in possible if sentence not in chosen and known.issuperset(sentence)]
                rng.shuffle(unseen)
                return Themed(chosen, unseen)
    raise LookupError(f"no corpus has {sentences} sentences and {words} words")
