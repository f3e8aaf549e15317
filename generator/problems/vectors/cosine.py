"""Dot products, norms and cosines of word vectors, and the nearest word."""

from functools import partial
from itertools import combinations
from operator import add
from typing import Annotated, Any, Literal

from ...errors import Invalid
from ...randomizers import vectors as randomizer
from ...reading.forms import Data, Sentence, Token, Vector, about, convention
from ...solvers.vectors import cosines, squared_length
from ...working import Work, constant, decimals, word
from .. import checks
from ..drawing import Draw, require
from ..model import Part, Problem


class Given(Data, kw_only=True):
    vectors: Annotated[dict[Token, Vector], about("a list of numbers for each word")]
    pairs: Annotated[list[Sentence], about("the pairs to compare; by default, every pair")] = []
    contexts: Annotated[list[Token] | None, about("a name for each dimension, if the numbers are counts")] = None
    measure: Annotated[Literal["similarity", "distance"], convention("the cosine, or 1 minus it")] = "similarity"

    def check(self) -> None:
        checks.same_length(self.vectors, "vectors")
        size = len(next(iter(self.vectors.values())))
        checks.affordable(4 * size * (len(self.pairs) or len(self.vectors) ** 2 // 2), "vectors")
        self.pairs = [list(pair) for pair in dict.fromkeys(map(tuple, self.pairs)) or combinations(self.vectors, 2)]
        if not self.pairs:
            raise Invalid("there is only one vector; give at least two", "vectors")
        for n, pair in enumerate(self.pairs):
            if len(pair) != 2:
                raise Invalid("each pair is two names, as in `pairs: [[cat, dog]]`", "pairs", n)
            for name in pair:
                checks.known(name, self.vectors, "one of the vectors", "pairs", n)
                if not any(self.vectors[name]):
                    raise Invalid(f"`{name}` is all zeros, so it has no direction; change an entry", "vectors", name)
        if self.contexts is not None:
            checks.length(self.contexts, size, "contexts", "one for each dimension")

    @property
    def rivals(self) -> list[str]:
        """The words that the first word is compared with."""
        return [b for a, b in self.pairs if a == self.pairs[0][0] and b != a]


def solve(given: Given, work: Work, **rules: Any) -> None:
    dots, similarities = cosines(given.vectors, given.pairs, work, **rules)
    distance = given.measure == "distance"
    scores = [
        work.number(f"distance({a},{b})", 1 - x, decimals(3), f"d({word(a)}, {word(b)})") if distance else x
        for (a, b), x in zip(given.pairs, similarities)
    ]
    if len(given.rivals) > 1:
        own = [i for i, (a, b) in enumerate(given.pairs) if a == given.pairs[0][0] and b != a]
        work.best("nearest", {given.pairs[i][1]: scores[i] for i in own}, word("nearest"), lowest=distance)
        work.best("largest_dot", {given.pairs[i][1]: dots[i] for i in own}, word("largest dot product"))


def shown(given: Given) -> dict[str, Any]:
    return {"target": given.pairs[0][0], "rivals": given.rivals}


def parts(given: Given) -> list[Part]:
    return [
        Part("products", ("dot(*)", "norm(*)"), 4),
        Part("cosines", ("cos(*)", "distance(*)"), 3),
        *[Part("nearest", ("nearest", "largest_dot"), 1)] * (len(given.rivals) > 1),
        Part("why", share=2),
    ]


MISTAKES = {
    "dot-product-only": partial(solve, scale=lambda a, b: constant(1)),
    "no-root": partial(solve, length=squared_length),
    "norms-added": partial(solve, scale=add),
}


def draw(d: Draw) -> dict[str, Any]:
    dimensions, words, largest = d.by_level((3, 3, 9), (4, 3, 10), (4, 4, 12))
    field = randomizer.word_field(d.rng, dimensions)
    groups = [0, *d.rng.sample([0, 1, 1][: words - 1], words - 1)]
    names = [field.groups[group].pop() for group in groups]
    misleading = d.rng.random() < 0.7  # often, but not always, the largest dot product belongs to an unrelated word
    for _ in range(40):
        target, *others = vectors = [randomizer.counts(d.rng, field, group, largest) for group in groups]
        dots = [sum(a * b for a, b in zip(target, other)) for other in others]
        if bool(groups[1 + dots.index(max(dots))]) == misleading:
            break
    pairs = [[names[0], other] for other in names[1:]]
    return {"vectors": dict(zip(names, vectors)), "pairs": pairs, "contexts": field.contexts}


def vet(problem: Problem, d: Draw) -> None:
    *_, second, first = sorted(float(step.value) for name, step in problem.steps.items() if name.startswith("cos("))
    require(first - second > 0.05 and first < 0.995, "two cosines were too close to tell apart")
