"""Learn byte-pair merges, and segment new words with them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from ...errors import Invalid
from ...randomizers import spellings
from ...reading.forms import Data, Sentence, Token, about, convention
from ...solvers import subwords
from ...solvers.subwords import Pair, Symbols
from ...working import EXACT, Work, data, total, word
from .. import checks
from ..drawing import Draw, require
from ..mistakes import other, under
from ..model import Part


class Given(Data, kw_only=True):
    word_counts: Annotated[dict[Token, int], about("each word of the corpus, and how often it occurs")]
    merges: Annotated[int, about("how many merges to learn")]
    words: Annotated[Sentence, about("new words to segment")] = []
    end_marker: Annotated[
        Literal["separate", "attached", "none"],
        convention("`_` ends each word, as its own symbol or on the last letter"),
    ] = "separate"
    ties: Annotated[Literal["first", "alphabetical"], convention("which of the commonest pairs is merged")] = "first"

    @property
    def corpus(self) -> dict[Symbols, int]:
        return {subwords.spelled(text, self.end_marker): count for text, count in self.word_counts.items()}

    def check(self) -> None:
        checks.between(len(self.word_counts), 1, 200, "the number of words", "word_counts")
        for key, texts in ("word_counts", self.word_counts), ("words", self.words):
            for text in texts:
                if any(c in ",;" or c.isspace() or (c == subwords.MARKER and self.end_marker != "none") for c in text):
                    raise Invalid(f"`{text}` holds a space, a comma, a semicolon or the end marker; remove it", key)
        for text, count in self.word_counts.items():
            checks.between(count, 1, 10**9, f"the count of `{text}`", "word_counts", text)
        checks.between(self.merges, 1, 100, "`merges`", "merges")
        checks.affordable(self.merges * sum(map(len, [*self.word_counts, *self.words])), "word_counts")
        if (possible := len(subwords.learn(self.corpus, self.merges, self.ties, Work())[0])) < self.merges:
            raise Invalid(f"every word is one symbol after {possible} merges; ask for fewer, or add words", "merges")
        self.words = list(dict.fromkeys(self.words))


def solve(
    given: Given, work: Work, segment: Callable[[Symbols, Sequence[Pair]], Symbols] = subwords.replayed, **rules: Any
) -> dict[str, Any]:
    rounds, corpus = subwords.learn(given.corpus, given.merges, given.ties, work, **rules)
    merges = [own.pair for own in rounds]
    alphabet = sorted({symbol for symbols in given.corpus for symbol in symbols})
    learned = list(dict.fromkeys(a + b for a, b in merges if a + b not in alphabet))
    work.number("vocabulary_size", data(len(alphabet)) + len(learned), EXACT, "|V|")
    work.number("tokens", total(data(n) * len(symbols) for symbols, n in corpus.items()), EXACT, word("tokens"))
    traces = {}
    for text in given.words:
        start = subwords.spelled(text, given.end_marker)
        work.sequence(f"segments[{text}]", segment(start, merges), tex=word(text))
        traces[text] = list(dict.fromkeys(subwords.replayed(start, merges[:n]) for n in range(len(merges) + 1)))
    return {"rounds": rounds, "corpus": corpus, "alphabet": alphabet, "learned": learned, "traces": traces}


def shown(given: Given) -> dict[str, Any]:
    return {"corpus": given.corpus}


def parts(given: Given) -> list[Part]:
    return [
        Part("merges", ("merges",), 6),
        Part("sizes", ("vocabulary_size", "tokens"), 2),
        *[Part("segment", ("segments[*]",), 2)] * bool(given.words),
        Part("why", share=2),
    ]


MISTAKES = {
    "frequencies-ignored": partial(solve, tally=lambda corpus: subwords.pair_counts(dict.fromkeys(corpus, 1))),
    "longest-match": partial(solve, segment=subwords.longest_first),
    "other-tie-rule": under(solve, ties=other("first", "alphabetical")),
}


def draw(d: Draw) -> dict[str, Any]:
    stems, size, merges, new, letters = d.by_level((2, 3, 3, 1, 17), (3, 4, 4, 2, 23), (3, 5, 6, 2, 29))
    forms = spellings.family(d.rng, stems)
    counts = dict(zip(forms[:size], d.rng.sample(range(1, 10), size)))
    drawn = {"word_counts": d.pinned("word_counts", counts), "merges": d.pinned("merges", merges)}
    if d.pinned("word_counts"):
        return drawn | {"words": d.pinned("words", [])}
    require(abs(sum(map(len, counts)) - letters) < 3, "the words were too long or too short")
    marker = d.convention("end_marker")
    corpus = {subwords.spelled(text, marker): count for text, count in counts.items()}
    pairs = [own.pair for own in subwords.learn(corpus, drawn["merges"], d.convention("ties"), Work())[0]]
    alphabet, learned = set("".join(counts)), [a + b for a, b in pairs]
    shared = [token for token in learned if sum(token in text + subwords.MARKER for text in counts) > 1]
    require(len(shared) >= min(len(learned), 2), "the merges only spelled out one word")

    def telling(text: str) -> bool:
        if sum(token in text + subwords.MARKER for token in learned) < 2:  # it takes two to compete
            return False
        start = subwords.spelled(text, marker)
        return subwords.replayed(start, pairs) != subwords.longest_first(start, pairs)

    kin = [text for text in forms[size:] if alphabet.issuperset(text)]
    kin = [text for text in kin if 1 < len(subwords.replayed(subwords.spelled(text, marker), pairs)) < len(text)]
    others = [text for n in (4, 5, 6) for text in spellings.words(n) if alphabet.issuperset(text) and text not in forms]
    traps = [text for text in [*kin, *d.rng.sample(others, len(others))] if d.level != "easy" and telling(text)]
    words = list(dict.fromkeys(traps[:1] + kin))[:new]
    if not d.pinned("words"):
        require(len(words) == new, "no new word used the merges")
        require(traps or d.level != "hard" or d.pinned("merges"), "longest match cut every new word rightly")
    return drawn | {"words": sorted(words)}
