"""What arc-standard and arc-eager share: the tree, a second parse to read back, and the draw."""

from collections.abc import Callable
from typing import Annotated, Any

from ...errors import InputError, Invalid
from ...randomizers import annotated, sentences
from ...reading.forms import Data, Positions, Sentence, about
from ...solvers import transitions
from ...solvers.transitions import LEFT, RIGHT, Parser, State, System
from ...working import EXACT, Work, data, word
from ...working.formulas import Unreadable
from ..drawing import Draw, require
from ..model import Option, Part
from ._trees import check_tree

OPTIONS = {"labels": Option(bool, False, "whether arcs carry relation labels")}
Choose = Callable[[Parser, State], str | None]


class Replay(Data, kw_only=True):
    sentence: Sentence
    transitions: Sentence


class TreeGiven(Data, kw_only=True):
    sentence: Annotated[Sentence, about("the words")]
    heads: Annotated[Positions, about("each word's head, from 1; 0 is ROOT. The paper shows this tree")]
    labels: Annotated[Sentence | None, about("each word's relation to its head")] = None
    replay: Annotated[Replay | None, about("another sentence and its moves, from which to read the tree")] = None

    @property
    def system(self) -> System:
        raise NotImplementedError

    def check(self) -> None:
        check_tree(self.sentence, self.heads, self.labels)
        if self.replay:
            reader = Parser(self.system, [], [], None)
            try:
                self.replay.transitions = [reader.read(move) for move in self.replay.transitions]
                last = transitions.replay(self.system, len(self.replay.sentence), self.replay.transitions)[-1]
            except Unreadable as error:
                raise Invalid(f"in `replay`, {error}", "replay") from error
            except ValueError as error:
                raise Invalid(f"move {error} of `replay` is not legal at that point; change it", "replay") from error
            if None in last.heads[1:] or not self.replay.sentence:
                raise Invalid("the moves of `replay` leave a word with no head; add the rest", "replay")


def solve(given: TreeGiven, work: Work, choose: Choose | None = None) -> dict[str, Any]:
    replayed = None
    if given.replay:
        replayed = transitions.replay(given.system, len(given.replay.sentence), given.replay.transitions)[-1].heads[1:]
        work.vector("replay_heads", [data(head or 0) for head in replayed], EXACT, word("heads"))
    parser = Parser(given.system, given.sentence, given.heads, given.labels)
    states = parser.parse(work, (lambda state: choose(parser, state)) if choose else None)
    waits = [(head, i) for i, head in enumerate(given.heads, 1) if head < i and i in given.heads[i:]]
    return {"last": states[-1], "replayed": replayed, "waits": [(parser.words[h], parser.words[i]) for h, i in waits]}


def parts(given: TreeGiven) -> list[Part]:
    replay = [Part("replay", ("replay_heads",), 4)] * bool(given.replay)
    return [Part("trace", ("transitions",), 12), *replay, Part("why", share=2)]


def left_for_right(parser: Parser, state: State) -> str:
    move = parser.system.oracle(state, parser.gold)
    return {LEFT: RIGHT, RIGHT: LEFT}.get(move, move)


def impatient(parser: Parser, state: State) -> str:
    return parser.system.oracle(state, parser.gold, patient=False)


def instead_of_root_arc(other: str | None) -> Choose:
    def choose(parser: Parser, state: State) -> str | None:
        move = parser.system.oracle(state, parser.gold)
        arc = parser.system.arc(state, move)
        return other if arc and arc[0] == 0 else move

    return choose


def draw(d: Draw, system: System) -> dict[str, Any]:
    if d.pinned("sentence") and not d.pinned("heads"):
        raise InputError("the tree of your `sentence` cannot be drawn; give `heads` too")
    d.consulted -= {"sentence", "heads"}
    tree = annotated.sentence(d.rng, d.treebank, d.by_level(4, 6, 8), annotated.PROJECTIVE, punctuation=False)
    drawn: dict[str, Any] = {"sentence": tree.words, "heads": tree.heads}
    if d.convention("labels"):
        require("_" not in tree.labels, "the treebank's arcs had no labels")
        drawn["labels"] = tree.labels
    if d.level != "easy" and not d.pinned("replay"):
        other = sentences.sentence(d.rng, d.by_level(0, 5, 6))
        require(other.heads != tree.heads[: len(other.heads)], "the two trees were alike")
        work = Work()
        Parser(system, other.words, other.heads, None).parse(work)
        # The words are masked, or a student could read the tree from the English and ignore the moves.
        masked = [chr(ord("A") + i) for i in range(len(other.words))]
        drawn["replay"] = {"sentence": masked, "transitions": [step.value for step in work.steps.values()]}
    return drawn
