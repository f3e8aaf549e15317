"""Count n-grams, estimate conditionals, and score a sentence."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from ...errors import Invalid
from ...reading.forms import Sentence, about
from ...solvers import ngrams
from ...solvers.ngrams import Counts, Gram
from ...working import Work, word
from ..drawing import Draw, require
from ..model import Part
from . import _corpus
from ._corpus import shown as shown


class Given(_corpus.CorpusGiven, kw_only=True):
    contrast: Annotated[Sentence | None, about("a sentence with an unseen n-gram, which the student must find")] = None

    def check(self) -> None:
        super().check()
        self.contrast = _corpus.bare(self.contrast or [], "contrast") or None
        if self.contrast and not _unseen(self.counts, self.contrast):
            raise Invalid("every n-gram of `contrast` is in the corpus; give a sentence that has a new one", "contrast")


def _unseen(counts: Counts, sentence: list[str]) -> list[Gram]:
    return [gram for gram in counts.grams(sentence) if not counts.count(gram)]


def solve(
    given: Given, work: Work, denominator: Callable[[Counts, Gram], int] | None = None, used: slice = slice(None)
) -> ngrams.Scored | None:
    model = ngrams.Model(given.counts, work, denominator=denominator)
    for gram in given.grams:
        model.probability(gram)
    scored = ngrams.score(given.counts.grams(given.sentence), model.probability, work, used) if given.sentence else None
    if given.contrast:
        work.sequence("unseen", _unseen(given.counts, given.contrast)[0], tex=word("first unseen n-gram"))
    return scored


def parts(given: Given) -> list[Part]:
    found = [Part("estimates", tuple(name for gram in given.grams for name in _corpus.query_names(gram)), 4)]
    found *= bool(given.queries)
    if given.sentence:
        found += [
            Part("sentence", (*shown(given)["factors"], "probability"), 4),
            Part("perplexity", ("perplexity",), 1),
        ]
    return found + [Part("unseen", ("unseen",), 1)] * bool(given.contrast) + [Part("why", share=2)]


MISTAKES = {
    "reversed-conditional": partial(solve, denominator=lambda counts, gram: counts.count(gram[1:] or gram)),
    "divided-by-corpus-size": partial(solve, denominator=lambda counts, gram: sum(map(len, counts.sentences))),
    "end-factor-dropped": partial(solve, used=slice(-1)),
    "start-factor-dropped": partial(solve, used=slice(1, None)),
}


def draw(d: Draw) -> dict[str, Any]:
    (corpus, unseen), counts = _corpus.themed(d)
    queries = _corpus.seen_queries(d, corpus, counts, d.by_level(2, 3, 3))
    if d.pinned("corpus"):
        return {"queries": queries, "sentence": d.rng.choice(corpus)}
    length = d.by_level(3, 4, 5)
    # Beyond bigrams, a new sentence with no zero in it is rare, so one from the corpus may have to do.
    possible = [s for s in unseen + corpus * (counts.order > 2) if len(s) == length and not _unseen(counts, s)]
    impossible = [s for s in unseen if len(s) <= 4 and len(_unseen(counts, s)) in range(1, counts.order)]
    require(possible and (impossible or counts.order == 1), "no new sentence could be made from the corpus's n-grams")
    contrast = impossible[0] if impossible and d.level != "easy" else None
    return {"corpus": corpus, "queries": queries, "sentence": possible[0], "contrast": contrast}
