"""N-gram counts, and the estimates made from them."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..working import EXACT, PROBABILITY, Num, Precision, Work, data, decimals, product, ratio, unworked, word

START, END, UNKNOWN = "<s>", "</s>", "<UNK>"
UNDEFINED = "undefined"
Gram = tuple[str, ...]


class Counts:
    """A corpus's n-grams of every length up to `order`, under one set of conventions."""

    def __init__(
        self,
        corpus: Iterable[Sequence[str]],
        order: int,
        start: bool = True,
        end: bool = True,
        lowercase: bool = False,
        rare: int = 0,
    ) -> None:
        self.order, self.start, self.end, self.lowercase = order, start, end, lowercase
        sentences = [self._cased(sentence) for sentence in corpus]
        seen = Counter(token for sentence in sentences for token in sentence)
        self.kept = {token for token, count in seen.items() if count > rare} if rare else None
        self.sentences = [self.normal(sentence) for sentence in sentences]
        self.words = list(dict.fromkeys(token for sentence in self.sentences for token in sentence))
        longest = Counter(gram for sentence in self.sentences for gram in self.grams(sentence))
        self.counts: Counter[Gram] = Counter()
        self.contexts: Counter[Gram] = Counter()  # how often each is followed by a token
        for gram, count in longest.items():
            for i in range(len(gram)):
                self.counts[gram[i:]] += count
                self.contexts[gram[i:-1]] += count

    def _cased(self, tokens: Iterable[str]) -> list[str]:
        return [token.lower() if self.lowercase and token != UNKNOWN else token for token in tokens]

    def normal(self, tokens: Iterable[str]) -> Gram:
        """Tokens as the model sees them."""
        cased = self._cased(tokens)
        return tuple(t if self.kept is None or t in self.kept or t in (START, END) else UNKNOWN for t in cased)

    def padded(self, sentence: Sequence[str]) -> Gram:
        return (*[START] * (self.order - 1) * self.start, *sentence, *[END] * self.end)

    def grams(self, sentence: Sequence[str]) -> list[Gram]:
        """An n-gram for each predicted token. With no start marker, the first ones are shorter."""
        tokens = self.padded(sentence)
        first = (self.order - 1) * self.start
        return [tokens[max(0, i + 1 - self.order) : i + 1] for i in range(first, len(tokens))]

    def count(self, gram: Gram) -> int:
        return self.counts[self.normal(gram)]

    def context(self, gram: Gram) -> int:
        """The denominator of the n-gram's estimate."""
        return self.contexts[self.normal(gram[:-1])]

    def frequency(self, gram: Gram) -> Num:
        """The relative frequency, taken as 0 after an unseen context."""
        context = self.context(gram)
        return ratio(data(self.count(gram)), data(context)) if context else data(0)

    def longest_seen(self, gram: Gram) -> int:
        """The length of the longest ending of the n-gram that is in the corpus."""
        return next((n for n in range(len(gram), 0, -1) if self.count(gram[-n:])), 0)

    @cached_property
    def _after(self) -> dict[Gram, list[str]]:
        found: dict[Gram, list[str]] = {}
        for gram in self.counts:
            found.setdefault(gram[:-1], []).append(gram[-1])
        return found

    @cached_property
    def _before(self) -> dict[Gram, list[str]]:
        found: dict[Gram, list[str]] = {}
        for gram in self.counts:
            found.setdefault(gram[1:], []).append(gram[0])
        return found

    def followers(self, context: Gram) -> list[str]:
        """The different tokens seen after it; after the empty context, all that the model can predict."""
        return self._after.get(self.normal(context), [])

    def predecessors(self, token: str) -> list[str]:
        return self._before.get(self.normal([token]), [])

    @cached_property
    def bigram_types(self) -> int:
        return sum(len(gram) == 2 for gram in self.counts)


def name(gram: Gram, letter: str = "P") -> str:
    return f"{letter}({gram[-1]}|{' '.join(gram[:-1])})" if gram[1:] else f"{letter}({gram[0]})"


def tex(gram: Gram, letter: str = "P") -> str:
    context = rf" \mid {word(' '.join(gram[:-1]))}" if gram[1:] else ""
    return f"{letter}({word(gram[-1])}{context})"


def count_name(gram: Gram) -> str:
    return f"C({' '.join(gram)})" if gram else "N"


class Recorder:
    """Records each number once, however often it is needed."""

    def __init__(self, counts: Counts, work: Work) -> None:
        self.counts, self.work = counts, work
        self._known: dict[str, Num] = {}

    def once(self, key: str, x: Num, label: str, precision: Precision = PROBABILITY, weight: float = 1) -> Num:
        if key not in self._known:
            self._known[key] = self.work.number(key, x, precision, label, weight=weight)
        return self._known[key]


class Model(Recorder):
    """Estimates from one order alone. `rule` makes an estimate from two counts."""

    def __init__(
        self,
        counts: Counts,
        work: Work,
        rule: Callable[[Num, Num], Num] = ratio,
        denominator: Callable[[Counts, Gram], int] | None = None,
    ) -> None:
        super().__init__(counts, work)
        self.rule, self.denominator = rule, denominator
        self._estimated: dict[Gram, Num | None] = {}

    def _count(self, gram: Gram, value: int, suffix: str = "") -> Num:
        label = f"C({word(' '.join(gram) + suffix)})" if gram else "N"
        return self.once(count_name(gram) + suffix, data(value), label, EXACT, 0.5)

    def pair(self, gram: Gram) -> tuple[Num, Num]:
        """The count of the n-gram and of its context."""
        # A sentence's short first n-gram may equal another's context, which with no end marker has a lower count.
        short = " (all)" if len(gram) < self.counts.order else ""
        return self._count(gram, self.counts.count(gram), short), self._count(gram[:-1], self.counts.context(gram))

    def probability(self, gram: Gram) -> Num | None:
        """None where it is undefined: an unseen context with no smoothing."""
        if gram not in self._estimated:
            count, context = self.pair(gram)
            if self.denominator:
                context = data(self.denominator(self.counts, gram))
            if self.rule is ratio and not self.counts.context(gram):
                self.work.label(name(gram), UNDEFINED, tex=tex(gram))
                self._estimated[gram] = None
            else:
                self._estimated[gram] = self.work.number(name(gram), self.rule(count, context), PROBABILITY, tex(gram))
        return self._estimated[gram]


def add_k(count: Num, context: Num, k: Num, size: Num) -> Num:
    return ratio(count + k, context + (size if k == 1 else k * size))


def perplexity(probability: Num, tokens: Num | int) -> Num:
    return probability ** ratio(-1, tokens).leaf() if probability else Num(math.inf)


class Scored(NamedTuple):
    grams: list[Gram]
    zeros: list[Gram]


def score(
    grams: list[Gram], probability: Callable[[Gram], Num | None], work: Work, used: slice = slice(None)
) -> Scored:
    """A sentence's probability and perplexity, from the n-gram of each predicted token."""
    factors = [probability(gram) for gram in grams]
    zeros = [gram for gram, p in zip(grams, factors) if p == 0]
    if None in factors and not zeros:
        work.label("probability", UNDEFINED, tex=r"P(\text{sentence})")
        work.label("perplexity", UNDEFINED)
        return Scored(grams, zeros)
    whole = unworked(product(p for p in factors[used] if p is not None))
    p = work.number("probability", whole, PROBABILITY, r"P(\text{sentence})")
    work.number("perplexity", unworked(perplexity(p, len(grams))), decimals(2))
    return Scored(grams, zeros)
