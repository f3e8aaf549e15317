"""N-gram counts, and the estimates made from them."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..working import EXACT, PROBABILITY, Num, Work, data, decimals, product, ratio, unworked, word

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
        sentences = [[token.lower() if lowercase else token for token in sentence] for sentence in corpus]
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

    def normal(self, tokens: Iterable[str]) -> Gram:
        """Tokens as the model sees them."""
        cased = (token.lower() if self.lowercase and token != UNKNOWN else token for token in tokens)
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

    def followers(self, context: Gram) -> list[str]:
        context = self.normal(context)
        return [gram[-1] for gram in self.counts if gram[:-1] == context]


def name(gram: Gram, letter: str = "P") -> str:
    return f"{letter}({gram[-1]}|{' '.join(gram[:-1])})" if gram[1:] else f"{letter}({gram[0]})"


def tex(gram: Gram, letter: str = "P") -> str:
    context = rf" \mid {word(' '.join(gram[:-1]))}" if gram[1:] else ""
    return f"{letter}({word(gram[-1])}{context})"


def count_name(gram: Gram) -> str:
    return f"C({' '.join(gram)})" if gram else "N"


class Model:
    """Records each count and estimate once, however often it is needed. `rule` makes an estimate from two counts."""

    def __init__(
        self,
        counts: Counts,
        work: Work,
        rule: Callable[[Num, Num], Num] = ratio,
        denominator: Callable[[Counts, Gram], int] | None = None,
    ) -> None:
        self.counts, self.work, self.rule, self.denominator = counts, work, rule, denominator
        self._counted: dict[str, Num] = {}
        self._estimated: dict[Gram, Num | None] = {}

    def _count(self, gram: Gram, value: int, suffix: str = "") -> Num:
        key = count_name(gram) + suffix
        if key not in self._counted:
            label = f"C({word(' '.join(gram) + suffix)})" if gram else "N"
            self._counted[key] = self.work.number(key, data(value), EXACT, label, weight=0.5)
        return self._counted[key]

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
    work.number("perplexity", unworked(p ** ratio(-1, len(grams)).leaf()) if p else Num(math.inf), decimals(2))
    return Scored(grams, zeros)
