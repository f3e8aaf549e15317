"""Drawing a corpus, and the n-grams to ask about it."""

from collections.abc import Sequence

from ...errors import InputError
from ...randomizers import corpora
from ...solvers.ngrams import Counts, Gram
from ..drawing import Draw, require
from ._corpus import PRINTED_WORDS, bare_corpus, counted

_NEW_SENTENCES = 4  # enough to offer a few unseen n-grams


def themed(d: Draw, order: int = 2, size: tuple[int, int] | None = None) -> tuple[corpora.Themed, Counts]:
    """The user's corpus, which has no unseen sentences to offer, or a drawn one of `size` sentences and words."""
    if (corpus := d.pinned("corpus")) is not None:
        drawn = corpora.Themed(bare_corpus(corpus), [])
        if not d.calculator and sum(map(len, drawn.corpus)) > PRINTED_WORDS:
            too_large = f"a corpus of more than {PRINTED_WORDS:,} words gives numbers too long to work by hand"
            raise InputError(f"{too_large}; set `calculator: true` on this question, or give `queries`")
    else:
        sentences, words = size or d.by_level((4, 14), (5, 18), (6, 22))
        drawn = corpora.corpus(d.rng, sentences, words, varied=True)
    conventions = (d.convention(key) for key in ("markers", "lowercase", "rare"))
    return drawn, counted(drawn.corpus, d.pinned("order", order), *conventions)


def _full_grams(counts: Counts, sentences: list[list[str]]) -> list[Gram]:
    return list(dict.fromkeys(gram for s in sentences for gram in counts.grams(s) if len(gram) == counts.order))


def candidates(d: Draw, text: corpora.Themed, counts: Counts) -> list[Gram]:
    """N-grams, seen and unseen, whose contexts are in the corpus, shuffled.

    The unseen ones come from sensible sentences; a user's corpus offers none, so there any known word will do.
    """
    grams = _full_grams(counts, text.corpus + text.unseen)
    if d.pinned("corpus"):
        grams = d.rng.sample(grams, min(len(grams), 30))
        words = d.rng.sample(counts.words, min(len(counts.words), 30))
        grams = list(dict.fromkeys(grams + [(*gram[:-1], token) for gram in grams for token in words]))
    d.rng.shuffle(grams)
    return [gram for gram in grams if counts.context(gram)]


def ladder(d: Draw, text: corpora.Themed, counts: Counts, drops: Sequence[int]) -> list[Gram]:
    """Queries with different last tokens, each seen only after `drops` tokens of its context are dropped."""
    pool = candidates(d, text, counts)
    pool.sort(key=lambda gram: counts.count(gram) == counts.context(gram))  # estimates of 1 come last
    chosen: dict[str, Gram] = {}
    for drop in drops:
        length = max(counts.order - drop, 1)
        fitting = (gram for gram in pool if gram[-1] not in chosen and counts.longest_seen(gram) == length)
        if gram := next(fitting, None):
            chosen[gram[-1]] = gram
    require(chosen and (d.pinned("corpus") or len(chosen) == len(drops)), "the corpus had too few n-grams")
    return d.rng.sample(list(chosen.values()), len(chosen))


def seen_and_unseen(d: Draw, text: corpora.Themed, counts: Counts, contexts: int) -> list[Gram]:
    """For each of some contexts that recur, a token seen after it and one that is not, in either order."""
    pairs: dict[Gram, dict[bool, Gram]] = {}
    for gram in candidates(d, text, counts):
        pairs.setdefault(gram[:-1], {}).setdefault(counts.count(gram) > 0, gram)
    good = [[*pair.values()] for context, pair in pairs.items() if len(pair) == 2 and counts.followed(context) > 1]
    if d.pinned("corpus"):
        good = good or [[*pair.values()] for pair in pairs.values()]
    require(good and (d.pinned("corpus") or len(good) >= contexts), "too few contexts had an unseen continuation")
    return [gram for pair in good[:contexts] for gram in d.rng.sample(pair, len(pair))]


def assorted(d: Draw, text: corpora.Themed, counts: Counts, how_many: int, unseen: bool = False) -> list[Gram]:
    """Queries with different contexts and, as far as can be, different counts. With `unseen`, one has the count 0.

    Most n-grams of a small corpus occur once, so a plain sample would give every paper much the same answers.
    """
    pool = candidates(d, text._replace(unseen=text.unseen[:_NEW_SENTENCES]), counts)
    fractions = {gram: (counts.count(gram), counts.context(gram)) for gram in pool}
    chosen: list[Gram] = []
    tops, bottoms = set(), set()

    def likeness(fraction: tuple[int, int]) -> float:
        top, bottom = fraction
        wanted = unseen and not chosen and top == 0
        return -2 * wanted + (top in tops) + (bottom in bottoms) / 2 + d.rng.random()

    while pool and len(chosen) < how_many:
        one_of_each = {fractions[gram]: gram for gram in pool}
        top, bottom = min(one_of_each, key=likeness)
        chosen.append(one_of_each[top, bottom])
        tops.add(top)
        bottoms.add(bottom)
        pool = [gram for gram in pool if _condition(gram) != _condition(chosen[-1])]
    require(chosen and (d.pinned("corpus") or len(chosen) == how_many), "the corpus had too few n-grams")
    return d.rng.sample(chosen, len(chosen))


def _condition(gram: Gram) -> Gram:
    """What no two queries share: the context, or for a unigram, the word."""
    return gram[:-1] or gram
