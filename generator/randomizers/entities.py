"""Text that is rich in names, and the errors that an entity tagger makes on it."""

import random
from collections.abc import Sequence

from ..solvers.entities import Span, decode, types_in
from . import sentences

TYPES = ("PER", "ORG", "LOC")


def news(rng: random.Random, *lengths: int) -> tuple[list[str], list[str]]:
    """Words and BIO tags: a sentence of each length, counting its full stop."""
    parts = [sentences.punctuated(sentences.sentence(rng, length - 1, "News")) for length in lengths]
    return [word for part in parts for word in part.words], [tag for part in parts for tag in part.entities]


def layout(rng: random.Random, length: int, count: int) -> list[Span]:
    """Entities over unseen words. Two are neighbours of one type, and at least one has several words."""
    sizes = [1] * count
    for _ in range(rng.randint(1, length - count - 1)):
        sizes[rng.choice([i for i, size in enumerate(sizes) if size < 3] or [0])] += 1
    joined = rng.randrange(1, count)
    gaps = rng.choices([i for i in range(count + 1) if i != joined], k=length - sum(sizes))
    spans: list[Span] = []
    for i, size in enumerate(sizes):
        first = (spans[-1].last if spans else 0) + gaps.count(i) + 1
        spans.append(Span(first, first + size - 1, spans[-1].type if i == joined else rng.choice(TYPES)))
    return spans


def mistagged(rng: random.Random, words: Sequence[str], gold: Sequence[str], errors: Sequence[str]) -> list[Span]:
    """The gold entities after each error that can occur: `type`, `boundary`, `split`, `missed` or `spurious`."""
    intact, made = decode(gold), []
    types = types_in(gold) if len(types_in(gold)) > 1 else TYPES
    for error in errors:
        if error == "spurious":
            free = [i for i, (w, tag) in enumerate(zip(words, gold), 1) if tag == "O" and len(w) > 4]
            made += [Span(i, i, rng.choice(types)) for i in rng.sample(free, min(len(free), 1))]
        elif fit := [span for span in intact if span.last > span.first or error in ("type", "missed")]:
            span = rng.choice(fit)
            intact.remove(span)
            start, end = span._replace(last=span.last - 1), span._replace(first=span.last)
            made += {
                "type": [span._replace(type=rng.choice([kind for kind in types if kind != span.type]))],
                "boundary": [rng.choice([start, end])],
                "split": [start, end],
                "missed": [],
            }[error]
    return sorted(intact + made)
