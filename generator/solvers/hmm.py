"""Hidden Markov models: the trellis, Viterbi's path, greedy tagging, and the forward and backward passes."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..working import (
    EXACT,
    PROBABILITY,
    Num,
    Precision,
    Work,
    constant,
    data,
    decimals,
    largest,
    product,
    total,
    unworked,
    word,
)  # fmt: skip
from ..working.entries import label as read_label

NOWHERE = "–"  # the back-pointer of a cell that no path reaches
Column = dict[str, Num]
Combine = Callable[[Iterable[Num]], Num]
_ZERO, _MINUS_INFINITY = data(0), data(-math.inf)


class Hmm(NamedTuple):
    """With `additive`, the entries are log scores: they add, and a missing one is minus infinity."""

    tags: Sequence[str]
    start: Mapping[str, Num]
    transition: Mapping[str, Mapping[str, Num]]
    emission: Mapping[str, Mapping[str, Num]]
    stop: Mapping[str, Num] | None = None
    additive: bool = False

    @property
    def never(self) -> Num:
        return _MINUS_INFINITY if self.additive else _ZERO

    @property
    def precision(self) -> Precision:
        if not self.additive:
            return PROBABILITY
        rows = (self.start, self.stop or {}, *self.transition.values(), *self.emission.values())
        return EXACT if all(x.whole or x == self.never for row in rows for x in row.values()) else decimals(2)

    def times(self, *factors: Num) -> Num:
        return total(factors) if self.additive else product(factors)

    def a(self, previous: str | None, tag: str) -> Num:
        """The transition into a tag; from None, the start."""
        return (self.start if previous is None else self.transition.get(previous, {})).get(tag, self.never)

    def b(self, tag: str, observed: str) -> Num:
        return self.emission.get(tag, {}).get(observed, self.never)

    def ended(self, tag: str, x: Num) -> Num:
        return x if self.stop is None else self.times(x, self.stop.get(tag, self.never))

    def without_start(self) -> "Hmm":
        return self._replace(start=dict.fromkeys(self.tags, constant(0 if self.additive else 1)))

    def joint(self, tags: Sequence[str], words: Sequence[str]) -> Num:
        steps = zip([None, *tags], tags, words)
        return self.ended(tags[-1], self.times(*(x for i, j, w in steps for x in (self.a(i, j), self.b(j, w)))))

    def transposed(self) -> "Hmm":
        return self._replace(transition={i: {j: self.a(j, i) for j in self.tags} for i in self.tags})

    def reachable(self, words: Sequence[str]) -> list[list[str]]:
        """For each word, the tags whose cell no zero in the tables forces."""
        columns: list[list[str]] = []
        before: Sequence[str | None] = [None]
        for observed in words:
            emitting = [j for j in self.tags if self.b(j, observed) != self.never]
            columns.append([j for j in emitting if any(self.a(i, j) != self.never for i in before)])
            before = columns[-1]
        return columns

    def occupied(self, words: Sequence[str]) -> list[list[str]]:
        """For each word, the tags on some complete path that has no zero."""
        *earlier, last = self.reachable(words)
        columns = [[tag for tag in last if self.stop is None or self.stop.get(tag, self.never) != self.never]]
        for column in earlier[::-1]:
            columns.append([i for i in column if any(self.a(i, j) != self.never for j in columns[-1])])
        return columns[::-1]


class Trellis(NamedTuple):
    columns: list[Column]
    pointers: list[dict[str, str]]  # none for the first column


def trellis(
    hmm: Hmm,
    words: Sequence[str],
    work: Work,
    combine: Combine = largest,
    symbol: tuple[str, str] = ("v", "v"),
    pointers: bool = True,
    survivors: Callable[[Column], Column] = dict,
) -> Trellis:
    """Viterbi's trellis; with `combine=total`, the forward algorithm's. `symbol` is the cells' name and its TeX."""
    found = Trellis([], [])
    precision, never = hmm.precision, hmm.never
    for t, (observed, live) in enumerate(zip(words, hmm.reachable(words)), 1):
        before = {i: v for i, v in survivors(found.columns[-1]).items() if v != never} if t > 1 else {}
        column, back = {}, {}
        for tag in hmm.tags:
            b = hmm.b(tag, observed)
            ways = {i: hmm.times(v, hmm.a(i, tag)) for i, v in before.items()} if b != never else {}
            if t == 1:
                cell = hmm.times(hmm.a(None, tag), b)
            else:
                cell = hmm.times(combine(ways.values()), b) if ways else never
            label = f"_{{{t}}}({word(tag)})"
            column[tag] = work.number(f"{symbol[0]}[{t},{tag}]", cell, precision, symbol[1] + label, weight=tag in live)
            if pointers and t > 1:
                ways = ways if tag in live and ways else {NOWHERE: never}
                back[tag] = work.best(
                    f"back[{t},{tag}]", ways, r"\mathrm{bp}" + label, options=(*hmm.tags, NOWHERE),
                    weight=(tag in live) / 2, fresh=False, read=_pointer(hmm),
                )  # fmt: skip
        found.columns.append(column)
        found.pointers.append(back)
    return found


def _pointer(hmm: Hmm) -> Callable[[str], str]:
    def read(text: str) -> str:
        nothing = text.strip().lower() in ("-", "—", "none", "0") and text.strip() not in hmm.tags
        return NOWHERE if nothing else read_label(text, (*hmm.tags, NOWHERE))

    return read


def best_tag(column: Column) -> str:
    return max(column, key=column.__getitem__)


def backtrace(found: Trellis, last: str) -> list[str]:
    path = [last]
    for back, before in zip(found.pointers[:0:-1], found.columns[-2::-1]):
        path.append(best_tag(before) if back[path[-1]] == NOWHERE else back[path[-1]])
    return path[::-1]


class Decoding(NamedTuple):
    trellis: Trellis
    path: tuple[str, ...]
    rival: tuple[str, ...]  # another path that is just as good, if there is one


def viterbi(
    hmm: Hmm,
    words: Sequence[str],
    work: Work,
    combine: Combine = largest,
    survivors: Callable[[Column], Column] = dict,
    read_path: Callable[[Trellis, str], list[str]] = backtrace,
) -> Decoding:
    found = trellis(hmm, words, work, combine, survivors=survivors)
    ends = {tag: hmm.ended(tag, v) for tag, v in found.columns[-1].items()}
    best = read_path(found, best_tag(ends))
    rival = _rival(found, ends, best, work)

    def as_good(path: Sequence[str]) -> bool:
        return len(path) == len(words) and hmm.joint(path, words) == hmm.joint(best, words)

    path = work.sequence(
        "path", best, hmm.tags, word("best path"), also=(rival,) * bool(rival), judge=as_good, fresh=False
    )
    name = "score" if hmm.additive else "probability"
    work.number(name, combine([v for v in ends.values() if v != hmm.never] or [hmm.never]), hmm.precision)
    return Decoding(found, path, rival)


def _rival(found: Trellis, ends: Column, best: list[str], work: Work) -> tuple[str, ...]:
    for tag, score in ends.items():
        if tag != best[-1] and score == ends[best[-1]]:
            return tuple(backtrace(found, tag))
    for t in range(len(best), 1, -1):
        for tied in work.steps[f"back[{t},{best[t - 1]}]"].also:
            return (*backtrace(Trellis(found.columns[: t - 1], found.pointers[: t - 1]), tied), *best[t - 1 :])
    return ()


def local_scores(hmm: Hmm, previous: str | None, observed: str) -> Column:
    return {tag: hmm.times(hmm.a(previous, tag), hmm.b(tag, observed)) for tag in hmm.tags}


def greedy(hmm: Hmm, words: Sequence[str], work: Work) -> list[Column]:
    """Tags left to right, never looking back. Returns the scores compared at each word."""
    tags: list[str] = []
    compared = []
    for observed in words:
        compared.append(local_scores(hmm, tags[-1] if tags else None, observed))
        tags.append(best_tag(compared[-1]))

    def is_greedy(path: Sequence[str]) -> bool:
        choices = (local_scores(hmm, i, w) for i, w in zip([None, *path], words))
        return len(path) == len(words) and all(own[j] == max(own.values()) for j, own in zip(path, choices))

    work.sequence("greedy", tags, hmm.tags, word("greedy path"), judge=is_greedy)
    return compared


def forward(
    hmm: Hmm, words: Sequence[str], work: Work, combine: Combine = total, finish: Combine = total
) -> tuple[list[Column], Num]:
    """The forward values, and the likelihood that `finish` makes of their last column."""
    alpha = trellis(hmm, words, work, combine, ("alpha", r"\alpha"), pointers=False).columns
    ends = [hmm.ended(tag, x) for tag, x in alpha[-1].items() if x]
    return alpha, work.number("probability", finish(ends or [_ZERO]), PROBABILITY, "P(W)")


def backward(hmm: Hmm, words: Sequence[str], work: Work) -> list[Column]:
    """For each position and tag, the probability of all that comes after."""

    def recorded(t: int, tag: str, x: Num) -> Num:
        name, tex = f"beta[{t},{tag}]", rf"\beta_{{{t}}}({word(tag)})"
        return work.number(name, x, PROBABILITY, tex, weight=bool(x) and (t < len(words) or hmm.stop is not None))

    last = {tag: constant(1) if hmm.stop is None else hmm.stop.get(tag, _ZERO) for tag in hmm.tags}
    beta = [{tag: recorded(len(words), tag, x) for tag, x in last.items()}]
    for t in range(len(words) - 1, 0, -1):
        ways = {i: [product([hmm.a(i, j), hmm.b(j, words[t]), x]) for j, x in beta[-1].items()] for i in hmm.tags}
        beta.append({i: recorded(t, i, total(filter(None, ways[i]))) for i in hmm.tags})
    return beta[::-1]


def posterior(alpha: Num, beta: Num, emission: Num, likelihood: Num) -> Num:
    """The emission is already in `alpha`."""
    return alpha * beta / likelihood


class Passes(NamedTuple):
    alpha: list[Column]
    beta: list[Column]
    gamma: list[Column]
    likelihood: Num


def forward_backward(
    hmm: Hmm,
    words: Sequence[str],
    work: Work,
    backward: Callable[[Hmm, Sequence[str], Work], list[Column]] = backward,
    posterior: Callable[[Num, Num, Num, Num], Num] = posterior,
) -> Passes:
    alpha, likelihood = forward(hmm, words, work)
    beta = backward(hmm, words, work)
    gamma: list[Column] = [{} for _ in words]
    for t, (observed, live) in enumerate(zip(words, hmm.occupied(words))):
        for tag in hmm.tags:
            x = posterior(alpha[t][tag], beta[t][tag], hmm.b(tag, observed), likelihood)
            name, tex = f"gamma[{t + 1},{tag}]", rf"\gamma_{{{t + 1}}}({word(tag)})"
            forced = tag not in live or len(live) == 1
            gamma[t][tag] = work.number(name, x, PROBABILITY, tex, weight=not forced)
    return Passes(alpha, beta, gamma, likelihood)


def _expected(posteriors: Iterable[Num]) -> Num:
    """An expected count. By hand it is a sum of rounded values, so its exact value need not be short."""
    return unworked(total(posteriors))


def new_emission(passes: Passes, words: Sequence[str], tag: str, observed: str, work: Work) -> Num:
    """Baum-Welch's next estimate of b(tag, observed)."""
    visits = [column[tag] for column in passes.gamma]
    estimate = _expected(x for x, own in zip(visits, words) if own == observed) / _expected(visits)
    return work.number("b_new", estimate, PROBABILITY, rf"\hat b_{{{word(tag)}}}({word(observed)})")


def new_transition(hmm: Hmm, passes: Passes, words: Sequence[str], i: str, j: str, work: Work) -> Num:
    """Baum-Welch's next estimate of a(i, j). The last position leaves its tag only if there is a stop state."""
    moves = []
    for t in range(1, len(words)):
        through = product([passes.alpha[t - 1][i], hmm.a(i, j), hmm.b(j, words[t]), passes.beta[t][j]])
        moves.append(work.number(f"xi[{t}]", through / passes.likelihood, PROBABILITY, rf"\xi_{{{t}}}"))
    leaving = [column[i] for column in (passes.gamma if hmm.stop is not None else passes.gamma[:-1])]
    estimate = _expected(moves) / _expected(leaving)
    return work.number("a_new", estimate, PROBABILITY, rf"\hat a_{{{word(i)},{word(j)}}}")


def factors(
    hmm: Hmm, tags: Sequence[str], words: Sequence[str], moves: Iterable[int], emitted: Iterable[int]
) -> tuple[list[Num], list[Num]]:
    """A path's transitions into the positions `moves`, and its emissions at `emitted`.

    Positions count from 0, and the one after the last word is the stop state's.
    """
    transitions = [hmm.a(i, j) for i, j in zip([None, *tags], tags)]
    transitions += [] if hmm.stop is None else [hmm.stop.get(tags[-1], hmm.never)]
    return [transitions[t] for t in moves if t < len(transitions)], [hmm.b(tags[t], words[t]) for t in emitted]


def advanced(chain: Hmm, now: Mapping[str, Num], combine: Combine = total) -> Column:
    """The distribution over states one transition later."""
    ways = {j: [p * chain.a(i, j) for i, p in now.items() if p and chain.a(i, j)] for j in chain.tags}
    return {j: combine(ways[j] or [_ZERO]) for j in chain.tags}
