"""Clipped n-gram precisions, the brevity penalty and the BLEU score of a translation."""

from functools import partial
from typing import Annotated, Any, Literal

from ...errors import Invalid
from ...randomizers.outputs import translations
from ...reading.forms import Corpus, Data, Sentence, about, convention
from ...solvers import bleu, metrics
from ...working import Work, constant
from .. import checks
from ..drawing import Draw, require
from ..model import Part

_LENGTHS = {"closest": bleu.closest, "shortest": bleu.shortest}
_HIGHEST_ORDER = 6


class Given(Data, kw_only=True):
    candidate: Annotated[Sentence, about("the system's translation")]
    references: Annotated[Corpus, about("the reference translations")]
    order: Annotated[int, convention("the longest n-grams that count; a draw picks 2 or 4 unless this is set")] = 4
    reference_length: Annotated[
        Literal["closest", "shortest"], convention("which reference's length the brevity penalty uses")
    ] = "closest"

    def check(self) -> None:
        checks.between(self.order, 1, _HIGHEST_ORDER, "`order`", "order")
        checks.between(len(self.references), 1, 20, "the number of references", "references")
        if len(self.candidate) < self.order:
            raise Invalid(f"the candidate has no {self.order}-gram; lengthen it, or lower `order`", "candidate")


def solve(given: Given, work: Work, **rules: Any) -> list[list[bleu.Tally]]:
    return bleu.bleu(given.candidate, given.references, given.order, work, _LENGTHS[given.reference_length], **rules)


def parts(given: Given) -> list[Part]:
    return [
        Part("precisions", ("matches[*]", "p[*]"), 3 + given.order),
        Part("penalty", ("r", "brevity_penalty"), 3),
        Part("score", ("bleu",), 2),
        Part("why", share=2),
    ]


MISTAKES = {
    "no-clipping": partial(solve, credit=lambda row: row.found if row.allowed else 0),
    "references-added": partial(solve, ceiling=sum),
    "no-penalty": partial(solve, exponent=lambda c, r: constant(0)),
    "long-rewarded": partial(solve, exponent=lambda c, r: 1 - r / c),
    "arithmetic-mean": partial(solve, mean=metrics.mean),
}

# For each length of candidate, reference lengths for which the printed table gives the penalty closely enough.
_REFERENCE_LENGTHS = {5: (5, 6, 6, 7, 7), 7: (6, 8, 8, 8, 9, 10), 10: (8, 9, 11, 11, 12, 12)}


def draw(d: Draw) -> dict[str, Any]:
    order = d.pinned("order", d.by_level(2, 2, 4))
    checks.between(order, 1, _HIGHEST_ORDER, "`order`", "order")
    least = {1: 5, 2: 5, 3: 7}.get(order, 10)  # long n-grams seldom match in a short sentence
    length = max(d.by_level(5, 7, 10), least)
    lengths = d.rng.sample(_REFERENCE_LENGTHS[length], d.by_level(1, 2, 2))
    candidate, *references = translations(d.rng, [length, *lengths])
    words, longest = (bleu.tallies(candidate, references, n) for n in (1, order))
    require(any(0 < row.clipped < row.found for row in words), "no count was clipped")
    require(any(row.allowed for row in longest), "the score was zero")
    require(len({*map(tuple, references)}) == len(references), "two references were the same")
    return {"candidate": candidate, "references": references, "order": order}
