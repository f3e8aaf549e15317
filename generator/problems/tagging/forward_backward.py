"""Run the forward and backward passes, find each state's posterior, and re-estimate a probability."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from ...errors import Invalid
from ...randomizers.hmm import summing_faults
from ...reading.forms import Sentence, about
from ...solvers import hmm as solver
from ...working import Work
from .. import checks
from ..drawing import Draw, require
from ..model import Part
from . import _hmm

OPTIONS = _hmm.OPTIONS | {"setting": _hmm.OPTIONS["setting"]._replace(default="story")}


class Given(_hmm.HmmGiven, kw_only=True):
    new_emission: Annotated[Sentence | None, about("a tag and a word, whose emission is to be re-estimated")] = None
    new_transition: Annotated[Sentence | None, about("two tags, whose transition is to be re-estimated")] = None

    def check(self) -> None:
        super().check()
        tags, occupied = self.hmm.tags, self.hmm.occupied(self.sentence)
        if len(self.sentence) < 2 or all(len(column) == 1 for column in occupied):
            raise Invalid("there is nothing to infer; give two or more words that have more than one path", "sentence")
        leaving = occupied if self.stop else occupied[:-1]
        for key, pair, seconds, what, columns in (
            ("new_emission", self.new_emission, self.sentence, "a word of the sentence", occupied),
            ("new_transition", self.new_transition, tags, "a tag", leaving),
        ):
            if pair is not None:
                checks.length(pair, 2, key, f"a tag and then {what}")
                checks.known(pair[0], tags, "a tag", key)
                checks.known(pair[1], seconds, what, key)
                if not any(pair[0] in column for column in columns):
                    raise Invalid(f"`{pair[0]}` has an expected count of 0, so no estimate; choose another tag", key)


def solve(given: Given, work: Work, hmm: solver.Hmm | None = None, **rules: Any) -> solver.Passes:
    hmm, words = hmm or given.hmm, given.sentence
    passes = solver.forward_backward(hmm, words, work, **rules)
    if pair := given.new_emission:
        solver.new_emission(passes, words, pair[0], pair[1], work)
    if pair := given.new_transition:
        solver.new_transition(hmm, passes, words, pair[0], pair[1], work)
    return passes


def parts(given: Given) -> list[Part]:
    return [
        Part("forward", ("alpha[*]", "probability"), 5),
        Part("backward", ("beta[*]",), 5),
        Part("posteriors", ("gamma[*]",), 4),
        *[Part("emission", ("b_new",), 3)] * bool(given.new_emission),
        *[Part("transition", ("xi[*]", "a_new"), 3)] * bool(given.new_transition),
        Part("why", share=3),
    ]


def shown(given: Given) -> dict[str, Any]:
    return {"tags": given.hmm.tags}


def _one_word_early(hmm: solver.Hmm, words: Sequence[str], work: Work) -> list[solver.Column]:
    return solver.backward(hmm, [words[0], *words[:-1]], work)


MISTAKES = {
    "not-normalised": partial(solve, posterior=lambda alpha, beta, emission, likelihood: alpha * beta),
    "emission-counted-twice": partial(
        solve, posterior=lambda alpha, beta, emission, likelihood: alpha * emission * beta / likelihood
    ),
    "current-word-emitted": partial(solve, backward=_one_word_early),
    "backward-transposed": partial(solve, backward=lambda hmm, *rest: solver.backward(hmm.transposed(), *rest)),
    "stop-left-out": _hmm.misread(solve)["stop-left-out"],
}


def draw(d: Draw) -> dict[str, Any]:
    setting = _hmm.setting(d, 2, d.by_level(2, 3, 3))
    words = setting.sentence
    drawn = _hmm.tables(d, setting, partial(summing_faults, by_hand=not d.calculator, backward=True))
    emissions = [[tag, word] for tag in setting.tags for word in dict.fromkeys(words) if word in setting.emits[tag]]
    require(emissions, "no tag could emit the words")
    moves = [[i, j] for i, row in drawn["transition"].items() for j in row]
    return drawn | {
        "new_emission": d.pinned("new_emission", d.rng.choice(emissions)),
        "new_transition": d.pinned("new_transition", d.rng.choice(moves) if d.level == "hard" and moves else None),
    }
