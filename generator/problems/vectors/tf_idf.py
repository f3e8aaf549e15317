"""Weight a term-document matrix by tf-idf, and rank the documents for a query."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from ...errors import Invalid
from ...randomizers import embeddings, vectors
from ...reading.forms import Data, Row, Sentence, Table, about, convention
from ...solvers.cooccurrence import columns_of, tf_idf
from ...working import EXACT, Num, Work, data, decimals, quotient, total, word
from .. import checks
from ..drawing import Draw, require
from ..model import Part, Problem
from . import _words


class Given(Data, kw_only=True):
    counts: Annotated[Table, about("a row for each term and a column for each document")]
    collection_size: Annotated[int | None, about("N, the number of documents; by default, those in the table")] = None
    document_frequency: Annotated[Row | None, about("for each term; by default, counted in the table")] = None
    collection_frequency: Annotated[Row | None, about("each term's tokens in all; printed, and not needed")] = None
    query: Annotated[Sentence, about("terms by which to rank the documents")] = []
    tf: Annotated[Literal["raw", "log", "log1p"], convention("c, 1 + log10 c, or log10(c + 1)")] = "log"
    base: Annotated[Literal[10, 2], convention("of the log in idf")] = 10

    def check(self) -> None:
        self.counts = _words.count_table(self.counts)
        self.query = _words.among(self.query, self.counts, "a term of `counts`", "query")
        if self.collection_size is not None:
            checks.between(
                self.collection_size, len(columns_of(self.counts)), 10**12, "`collection_size`", "collection_size"
            )
        for key in ("document_frequency", "collection_frequency"):
            if (row := getattr(self, key)) is not None:
                checks.counts({key: row})
                _words.among([*row], self.counts, "a term of `counts`", key)
                if missing := [term for term in self.counts if term not in row]:
                    raise Invalid(f"`{key}` has no number for `{missing[0]}`; add one", key)
        for term, row in self.counts.items():
            if self.document_frequency:
                least, what = max(sum(map(bool, row.values())), 1), f"the document frequency of `{term}`"
                if self.document_frequency[term] > self.size:
                    raise Invalid(
                        f"{what} is more than the {self.size:,} documents; set `collection_size`",
                        "document_frequency",
                        term,
                    )
                checks.between(self.document_frequency[term], least, self.size, what, "document_frequency", term)
            elif not any(row.values()):
                raise Invalid(f"`{term}` is in no document, so it has no idf; remove its row", "counts", term)

    @property
    def size(self) -> int:
        return self.collection_size or len(columns_of(self.counts))


def documents_with(given: Given, term: str) -> Num:
    return (
        given.document_frequency[term]
        if given.document_frequency
        else data(sum(map(bool, given.counts[term].values())))
    )


def tokens_of(given: Given, term: str) -> Num:
    return given.collection_frequency[term] if given.collection_frequency else total(given.counts[term].values())


def solve(
    given: Given,
    work: Work,
    frequency: Callable[[Given, str], Num] = documents_with,
    rarity: Callable[[Num, Num], Num] = quotient,
    damped: Callable[[Num], Num] | None = None,
) -> None:
    logarithm, idf = damped or partial(work.table.look_up, f"log{given.base}"), {}
    for term in given.counts:
        df = frequency(given, term)
        if not given.document_frequency:
            df = work.number(f"df[{term}]", df, EXACT, rf"\mathrm{{df}}({word(term)})", weight=0.5)
        x = logarithm(rarity(data(given.size), df))
        idf[term] = work.number(f"idf[{term}]", x, decimals(3), rf"\mathrm{{idf}}({word(term)})")
    weights = tf_idf(given.counts, idf, given.tf, work)
    if given.query:
        sums = {name: total(weights[term][name] for term in given.query) for name in columns_of(weights)}
        scores = {
            name: work.number(f"score[{name}]", x, decimals(3), rf"\mathrm{{score}}({word(name)})")
            for name, x in sums.items()
        }
        work.best("best", scores, word("ranked first"))


def shown(given: Given) -> dict[str, Any]:
    return {"documents": columns_of(given.counts), "size": given.size}


def parts(given: Given) -> list[Part]:
    return [
        Part("idf", ("df[*]", "idf[*]"), 3),
        Part("weights", ("tf[*]", "w[*]"), 5),
        *[Part("ranking", ("score[*]", "best"), 2)] * bool(given.query),
        Part("why", share=2),
    ]


MISTAKES = {
    "collection-count-for-df": partial(solve, frequency=tokens_of),
    "ratio-inverted": partial(solve, rarity=lambda n, df: df / n),
    "no-log": partial(solve, damped=lambda x: x),
}

# No weight may be the product of two long decimals, so each term has either a whole idf or whole tf values.
_WHOLE_TF = {"raw": (1, 2, 3, 4, 5), "log": (1, 1, 10, 10, 100), "log1p": (9, 9, 99)}
_WHOLE_IDF: dict[int, tuple[float, ...]] = {10: (10, 10, 100), 2: (2, 4)}
_OTHER_IDF: dict[int, tuple[float, ...]] = {10: (4, 5, 8, 20, 25), 2: (2.5, 5)}


def draw(d: Draw) -> dict[str, Any]:
    rng, whole_tf, base = d.rng, _WHOLE_TF[d.convention("tf")], d.convention("base")
    size = d.by_level(3, 3, 4)
    names = [f"D{n}" for n in range(1, size + 1)]
    [common], field = embeddings.words(rng, "common_terms"), vectors.word_field(rng, 2 * (size - 1))
    topical = [field.contexts[i] for i in field.favoured[0]]
    if d.level == "easy" and not d.pinned("collection_size"):
        spread = dict(zip([*topical, common], rng.choice([(1, 2, 3), (2, 1, 3), (2, 2, 3), (1, 2, 2), (2, 1, 2)])))
        present = {term: rng.sample(names, df) for term, df in spread.items()}
        return {"counts": {t: {name: rng.choice(whole_tf) * (name in present[t]) for name in names} for t in present}}
    n = d.pinned("collection_size") or rng.choice((1, 2, 3, 4, 5, 6, 8, 10, 20)) * 1000
    ratios = [rng.choice(pool[base]) for pool in rng.sample([_WHOLE_IDF, _OTHER_IDF, _WHOLE_IDF][: size - 1], size - 1)]
    counts, df = {}, {}
    for term, ratio in zip([*topical, common], [*ratios, rng.choice((1, 2))]):
        require(n % ratio == 0, "`collection_size` was not a round number, such as 1000")
        pool = range(1, 30) if ratio in (1, *_WHOLE_IDF[base]) else whole_tf
        absent = rng.choice(names) if term != common else None
        counts[term], df[term] = {name: rng.choice(pool) * (name != absent) for name in names}, int(n / ratio)
    return {
        "counts": counts,
        "collection_size": n,
        "document_frequency": df,
        "collection_frequency": {t: (df[t] + sum(counts[t].values())) // 10 * 10 * rng.randint(2, 6) + 10 for t in df},
        "query": [common, *topical],
    }


def vet(problem: Problem, d: Draw) -> None:
    if problem.given.query:
        *_, second, first = sorted(float(step.value) for step in problem.asked["ranking"][:-1])
        require(first - second > 0.05, "two documents were too close to rank")
