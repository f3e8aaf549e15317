"""What the problems on a small corpus share: its conventions, its checks, and the draw of queries."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from ...errors import Incomplete, Invalid
from ...randomizers import corpora
from ...reading.forms import Corpus, Data, Sentence, about, convention
from ...solvers import ngrams
from ...solvers.ngrams import END, START, Counts, Gram
from .. import checks
from ..drawing import Draw, require


def _bare(sentence: list[str]) -> list[str]:
    """Without the markers, which people often type and the model adds."""
    return [token for token in sentence if token.lower() not in (START, END)]


@lru_cache(maxsize=8)
def _counts(corpus: tuple[Gram, ...], order: int, markers: str, lowercase: bool, rare: int) -> Counts:
    return Counts(corpus, order, markers in ("both", "start"), markers in ("both", "end"), lowercase, rare)


class CorpusGiven(Data, kw_only=True):
    corpus: Annotated[Corpus, about("the training sentences, or the name of a .txt file with one to a line")]
    queries: Annotated[list[Sentence], about("n-grams to estimate, each of `order` tokens")] = []
    sentence: Annotated[Sentence | None, about("a test sentence, for its probability and perplexity")] = None
    order: Annotated[int, convention("2 for bigrams, 3 for trigrams")] = 2
    markers: Annotated[Literal["both", "start", "end", "none"], convention("which of <s> and </s> are added")] = "both"
    lowercase: Annotated[bool, convention("whether all text is lower-cased first")] = False
    rare: Annotated[int, convention("words seen at most this often, and unseen ones, become <UNK>; 0 for none")] = 0

    @property
    def counts(self) -> Counts:
        return _counts(tuple(map(tuple, self.corpus)), self.order, self.markers, self.lowercase, self.rare)

    @property
    def grams(self) -> list[Gram]:
        return list(dict.fromkeys(map(tuple, self.queries)))

    def check(self) -> None:
        checks.between(self.order, 1, 6, "`order`", "order")
        checks.between(self.rare, 0, 1000, "`rare`", "rare")
        for n, sentence in enumerate(self.corpus):
            if END in sentence[: -1 or None] and _bare(sentence[sentence.index(END) :]):
                raise Invalid("this runs on past `</s>`; put each sentence on a line of its own", "corpus", n)
        self.corpus = [words for sentence in self.corpus if (words := _bare(sentence))]
        self.sentence = _bare(self.sentence or []) or None
        if not self.corpus:
            raise Invalid("the corpus is empty; give at least one sentence", "corpus")
        if not self.queries and not self.sentence:
            raise Incomplete("there is nothing to work out; add `queries` or `sentence`")
        checks.affordable(20 * len(self.queries), "queries")
        for n, query in enumerate(self.queries):
            typed = " ".join(query)
            if len(query) != self.order:
                raise Invalid(f"the query `{typed}` must have {self.order} tokens, the context first", "queries", n)
            if query[-1] == START or END in query[:-1]:
                raise Invalid(
                    f"`{typed}` cannot occur; write the context first and the predicted token last", "queries", n
                )
            for marker, added in ((START, self.counts.start), (END, self.counts.end)):
                if marker in query and not added:
                    raise Invalid(f"`{typed}` has {marker}, which `markers: {self.markers}` leaves out", "queries", n)


def shown(given: CorpusGiven) -> dict[str, Any]:
    """The corpus as printed, and the names of the boxes for each query and each new factor of the sentence."""
    counts = given.counts
    factors = counts.grams(given.sentence) if given.sentence else []
    return {
        "padded": [counts.padded(sentence) for sentence in given.corpus],
        "padded_sentence": counts.padded(given.sentence or []),
        "mixed_case": any(token != token.lower() for sentence in given.corpus for token in sentence),
        "start": counts.start and given.order > 1,
        "end": counts.end,
        "kind": {1: "unigram", 2: "bigram", 3: "trigram"}.get(given.order, f"{given.order}-gram"),
        "rows": [(gram, *query_names(gram)) for gram in given.grams],
        "factors": [ngrams.name(gram) for gram in dict.fromkeys(factors) if gram not in given.grams],
    }


def query_names(gram: Gram) -> tuple[str, str, str]:
    return ngrams.count_name(gram), ngrams.count_name(gram[:-1]), ngrams.name(gram)


def themed(d: Draw) -> tuple[corpora.Themed, Counts]:
    """The user's corpus, which has no unseen sentences to offer, or a drawn one."""
    if corpus := d.pinned("corpus"):
        drawn = corpora.Themed([_bare(sentence) for sentence in corpus], [])
    else:
        drawn = corpora.corpus(d.rng, *d.by_level((3, 10), (4, 15), (5, 20)))
    conventions = (d.convention(key) for key in ("order", "markers", "lowercase", "rare"))
    return drawn, _counts(tuple(map(tuple, drawn.corpus)), *conventions)


def seen_queries(d: Draw, corpus: list[list[str]], counts: Counts, how_many: int) -> list[Gram]:
    """N-grams of the corpus, with different contexts; those whose estimate is not simply 1 come first."""
    grams = [gram for sentence in corpus for gram in counts.grams(sentence) if len(gram) == counts.order]
    grams = list(dict.fromkeys(grams))
    d.rng.shuffle(grams)
    grams.sort(key=lambda gram: counts.count(gram) < counts.context(gram))
    chosen = list({gram[:-1] or gram: gram for gram in grams}.values())
    chosen.sort(key=lambda gram: counts.count(gram) == counts.context(gram))
    require(chosen and (d.pinned("corpus") or len(chosen) >= how_many), "the corpus had too few n-grams")
    return chosen[:how_many]
