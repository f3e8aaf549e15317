"""What the problems on a small corpus share: its conventions, its checks, and the draw of queries."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, TypeAlias

from ...errors import Incomplete, InputError, Invalid
from ...randomizers import corpora
from ...reading.forms import Corpus, Data, Sentence, about, convention
from ...solvers import ngrams
from ...solvers.ngrams import END, START, Counts, Gram
from .. import checks
from ..drawing import Draw, require

Markers: TypeAlias = Annotated[Literal["both", "start", "end", "none"], convention("which of <s> and </s> are added")]
PRINTED_WORDS = 4000  # a larger corpus is neither printed whole nor worked without a calculator
_KINDS = {1: "unigram", 2: "bigram", 3: "trigram"}


def bare(sentence: list[str], *path: str | int) -> list[str]:
    """Without the markers, which people often type and the model adds."""
    lowered = [token.lower() for token in sentence]
    if END in lowered and {*lowered[lowered.index(END) :]} - {START, END}:
        raise Invalid("this runs on past `</s>`; give each sentence on its own", *path)
    return [token for token, low in zip(sentence, lowered) if low not in (START, END)]


def bare_corpus(corpus: list[list[str]], key: str = "corpus") -> list[list[str]]:
    sentences = [words for n, sentence in enumerate(corpus) if (words := bare(sentence, key, n))]
    if not sentences:
        raise Invalid(f"`{key}` is empty; give at least one sentence", key)
    return sentences


@lru_cache(maxsize=2)
def _counts(corpus: tuple[Gram, ...], order: int, markers: str, lowercase: bool, rare: int) -> Counts:
    checks.between(order, 1, 6, "`order`", "order")
    checks.between(rare, 0, 1000, "`rare`", "rare")
    return Counts(corpus, order, markers in ("both", "start"), markers in ("both", "end"), lowercase, rare)


class CorpusGiven(Data, kw_only=True, dict=True):
    corpus: Annotated[Corpus, about("the training sentences, or the name of a .txt file with one to a line")]
    queries: Annotated[list[Sentence], about("n-grams to estimate, each of `order` tokens")] = []
    sentence: Annotated[Sentence | None, about("a test sentence, for its probability and perplexity")] = None
    order: Annotated[int, convention("2 for bigrams, 3 for trigrams")] = 2
    markers: Markers = "both"
    lowercase: Annotated[bool, convention("whether all text is lower-cased first")] = False
    rare: Annotated[int, convention("words seen at most this often, and unseen ones, become <UNK>; 0 for none")] = 0

    @cached_property
    def counts(self) -> Counts:
        return _counts(tuple(map(tuple, self.corpus)), self.order, self.markers, self.lowercase, self.rare)

    @property
    def grams(self) -> list[Gram]:
        return list(dict.fromkeys(map(tuple, self.queries)))

    def check(self) -> None:
        self.corpus = bare_corpus(self.corpus)
        self.sentence = bare(self.sentence or [], "sentence") or None
        self.queries = [[t.lower() if t.lower() in (START, END) else t for t in query] for query in self.queries]
        if not self.queries and not self.sentence:
            raise Incomplete("there is nothing to work out; add `queries` or `sentence`")
        checks.affordable(20 * len(self.queries), "queries")
        counts = self.counts
        for n, query in enumerate(self.queries):
            typed = " ".join(query)
            if len(query) != self.order:
                remedy = f"as `order` is {self.order}; write the context first"
                raise Invalid(f"the query `{typed}` must have {self.order} tokens, {remedy}", "queries", n)
            if query[-1] == START or END in query[:-1]:
                raise Invalid(
                    f"`{typed}` cannot occur; write the context first and the predicted token last", "queries", n
                )
            for marker, added in ((START, counts.start), (END, counts.end)):
                if marker in query and not added:
                    raise Invalid(f"`{typed}` has {marker}, which `markers: {self.markers}` leaves out", "queries", n)


def kind(order: int) -> str:
    return _KINDS.get(order, f"{order}-gram")


def new_factors(given: CorpusGiven) -> list[Gram]:
    """The n-grams of the sentence that are not queries."""
    asked = {*given.grams}
    return [g for g in dict.fromkeys(given.counts.grams(given.sentence) if given.sentence else []) if g not in asked]


def shown(given: CorpusGiven) -> dict[str, Any]:
    """The corpus as printed, and the names of the boxes for each query and each new factor of the sentence."""
    counts = given.counts
    printed = given.corpus if sum(map(len, given.corpus)) <= PRINTED_WORDS else given.corpus[:10]
    return {
        "padded": [counts.padded(sentence) for sentence in printed],
        "padded_sentence": counts.padded(given.sentence or []),
        "mixed_case": any(token != token.lower() for sentence in given.corpus for token in sentence),
        "start": counts.start and given.order > 1,
        "end": counts.end,
        "kind": kind(given.order),
        "kinds": [kind(n) for n in range(given.order, 0, -1)],
        "rows": [(gram, *query_names(gram)) for gram in given.grams],
        "factors": [ngrams.name(gram) for gram in new_factors(given)],
    }


def query_names(gram: Gram) -> tuple[str, str, str]:
    return ngrams.count_name(gram), ngrams.count_name(gram[:-1]), ngrams.name(gram)


def themed(d: Draw, order: int = 2, size: tuple[int, int] | None = None) -> tuple[corpora.Themed, Counts]:
    """The user's corpus, which has no unseen sentences to offer, or a drawn one of `size` sentences and words."""
    if (corpus := d.pinned("corpus")) is not None:
        drawn = corpora.Themed(bare_corpus(corpus), [])
        if not d.calculator and sum(map(len, drawn.corpus)) > PRINTED_WORDS:
            too_large = f"a corpus of more than {PRINTED_WORDS:,} words gives numbers too long to work by hand"
            raise InputError(f"{too_large}; set `calculator: true` on this question, or give `queries`")
    else:
        drawn = corpora.corpus(d.rng, *size or d.by_level((3, 10), (4, 15), (5, 20)))
    conventions = (d.convention(key) for key in ("markers", "lowercase", "rare"))
    return drawn, _counts(tuple(map(tuple, drawn.corpus)), d.pinned("order", order), *conventions)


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
    good = [
        [*pair.values()] for context, pair in pairs.items() if len(pair) == 2 and counts.context((*context, "")) > 1
    ]
    if d.pinned("corpus"):
        good = good or [[*pair.values()] for pair in pairs.values()]
    require(good and (d.pinned("corpus") or len(good) >= contexts), "too few contexts had an unseen continuation")
    return [gram for pair in good[:contexts] for gram in d.rng.sample(pair, len(pair))]


def seen_queries(d: Draw, corpus: list[list[str]], counts: Counts, how_many: int) -> list[Gram]:
    """N-grams of the corpus, with different contexts; those whose estimate is not simply 1 come first."""
    grams = _full_grams(counts, corpus)
    d.rng.shuffle(grams)
    grams.sort(key=lambda gram: counts.count(gram) < counts.context(gram))
    chosen = list({gram[:-1] or gram: gram for gram in grams}.values())
    chosen.sort(key=lambda gram: counts.count(gram) == counts.context(gram))
    require(chosen and (d.pinned("corpus") or len(chosen) >= how_many), "the corpus had too few n-grams")
    return chosen[:how_many]
