"""Transition-based dependency parsing: the systems, their oracles, and a parse that goes on from any legal move."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from ..working import Work, word
from ..working.formulas import Unreadable
from ..working.steps import Stop
from .trees import Arc

SHIFT, LEFT, RIGHT, REDUCE = "SHIFT", "LEFT-ARC", "RIGHT-ARC", "REDUCE"
OTHER = "dep"  # stands for any label that the tree does not use
_SPELLINGS = {SHIFT: "s|sh|shift", LEFT: "left.?arc|arc.?left|left|la|l", RIGHT: "right.?arc|arc.?right|right|ra|r"}
_SPELLINGS[REDUCE] = "reduce|red|re|rd|d"


class State(NamedTuple):
    stack: tuple[int, ...]
    buffer: tuple[int, ...]
    heads: tuple[int | None, ...]  # by position; ROOT's own is always None

    @classmethod
    def initial(cls, length: int) -> "State":
        return cls((0,), tuple(range(1, length + 1)), (None,) * (length + 1))


class System:
    """Arc-standard, with arcs between the top two items of the stack."""

    def pair(self, state: State) -> tuple[int, int] | None:
        """The two items that an arc would join, in sentence order."""
        return (state.stack[-2], state.stack[-1]) if len(state.stack) > 1 else None

    def legal(self, state: State) -> list[str]:
        pair = self.pair(state)
        arcs = [LEFT] * (pair[0] != 0 and state.heads[pair[0]] is None) + [RIGHT] if pair else []
        return [SHIFT] * bool(state.buffer) + arcs

    def finished(self, state: State) -> bool:
        return None not in state.heads[1:] or not self.legal(state)

    def arc(self, state: State, move: str) -> Arc | None:
        pair = self.pair(state)
        return {LEFT: (pair[1], pair[0]), RIGHT: pair}.get(move) if pair else None

    def apply(self, state: State, move: str) -> State:
        stack, buffer, heads = state
        if arc := self.arc(state, move):
            heads = (*heads[: arc[1]], arc[0], *heads[arc[1] + 1 :])
        if move == SHIFT:
            return State((*stack, buffer[0]), buffer[1:], heads)
        return State(*self.moved(stack, buffer, move), heads)

    def moved(
        self, stack: tuple[int, ...], buffer: tuple[int, ...], move: str
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return (*stack[:-2], stack[-1] if move == LEFT else stack[-2]), buffer

    def oracle(self, state: State, gold: Sequence[int], patient: bool = True) -> str:
        """Attaches a word as soon as it has all its own dependents."""
        legal = self.legal(state)
        for move in (LEFT, RIGHT):
            arc = self.arc(state, move)
            if move in legal and arc and gold[arc[1] - 1] == arc[0] and not (patient and waiting(state, gold, arc[1])):
                return move
        return SHIFT if SHIFT in legal else legal[-1]


def waiting(state: State, gold: Sequence[int], head: int) -> list[int]:
    """The words that should still get this head."""
    return [i for i in (*state.stack, *state.buffer) if i and gold[i - 1] == head and state.heads[i] is None]


class StackAndBuffer(System):
    """Arc-standard, with arcs between the top of the stack and the front of the buffer."""

    def pair(self, state: State) -> tuple[int, int] | None:
        return (state.stack[-1], state.buffer[0]) if state.stack and state.buffer else None

    def moved(
        self, stack: tuple[int, ...], buffer: tuple[int, ...], move: str
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return stack[:-1], buffer if move == LEFT else (stack[-1], *buffer[1:])


class ArcEager(StackAndBuffer):
    def __init__(self, final_reduces: bool = True) -> None:
        self.final_reduces = final_reduces

    def legal(self, state: State) -> list[str]:
        return super().legal(state) + [REDUCE] * (state.heads[state.stack[-1]] is not None)

    def finished(self, state: State) -> bool:
        return not state.buffer and not (self.final_reduces and self.legal(state))

    def moved(
        self, stack: tuple[int, ...], buffer: tuple[int, ...], move: str
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return ((*stack, buffer[0]), buffer[1:]) if move == RIGHT else (stack[:-1], buffer)

    def oracle(self, state: State, gold: Sequence[int], patient: bool = True) -> str:
        """Attaches a word as soon as it meets its head, and reduces it as soon as it has all its dependents."""
        move, top = super().oracle(state, gold, patient=False), state.stack[-1]
        needed = patient and any(i in state.buffer for i in waiting(state, gold, top))
        return REDUCE if move == SHIFT and REDUCE in self.legal(state) and not needed else move


class Parser:
    """A system, with the tree that it should build. A move is `LEFT-ARC`, or with labels `LEFT-ARC:nsubj`."""

    def __init__(self, system: System, words: Sequence[str], gold: Sequence[int], labels: Sequence[str] | None) -> None:
        self.system, self.words, self.gold, self.labels = system, ["ROOT", *words], gold, labels

    @cached_property
    def relations(self) -> list[str]:
        return sorted({*self.labels, OTHER}) if self.labels else []

    def labelled(self, state: State, move: str) -> str:
        arc = self.system.arc(state, move)
        return f"{move}:{self.labels[arc[1] - 1]}" if self.labels and arc else move

    def options(self, state: State) -> list[str]:
        return [
            option
            for move in self.system.legal(state)
            for option in ([f"{move}:{r}" for r in self.relations] if self.labels and move in (LEFT, RIGHT) else [move])
        ]

    def read(self, text: str) -> str:
        for move, spellings in _SPELLINGS.items():
            if found := re.fullmatch(
                rf"(?i)(?:{spellings})(?:[\s:(\[_-]+(?!arc)([^\s()\[\]]+)\s*[)\]]?)?\s*", text.strip()
            ):
                typed = (found[1] or "").casefold()
                relation = next((r for r in self.relations if r.casefold() == typed), OTHER)
                return f"{move}:{relation}" if self.labels and move in (LEFT, RIGHT) else move
        raise Unreadable(
            "expected a move, such as SHIFT or " + (f"{LEFT}:{self.relations[0]}" if self.labels else LEFT)
        )

    def after(self, state: State, move: str) -> State:
        return self.system.apply(state, move.partition(":")[0])

    def worth(self, state: State, move: str) -> float:
        """1 for a move that builds an arc of the tree, with its label."""
        bare = move.partition(":")[0]
        arc = self.system.arc(state, bare)
        return float(bool(arc and self.gold[arc[1] - 1] == arc[0] and move == self.labelled(state, bare)))

    def prospects(self, state: State, move: str) -> float:
        """How many arcs of the tree this move and the oracle's later ones build."""
        built = self.worth(state, move)
        state = self.after(state, move)
        while not self.system.finished(state):
            move = self.labelled(state, self.system.oracle(state, self.gold))
            built, state = built + self.worth(state, move), self.after(state, move)
        return built

    def loses_nothing(self, state: State, move: str) -> bool:
        best = self.labelled(state, self.system.oracle(state, self.gold))
        return self.prospects(state, move) >= self.prospects(state, best)

    def effect(self, state: State, move: str) -> str:
        arc = self.system.arc(state, move.partition(":")[0])
        return f"{self.words[arc[0]]} → {self.words[arc[1]]}" if arc else ""

    def parse(self, work: Work, choose: Callable[[State], str | None] | None = None) -> list[State]:
        """Takes moves until the parse ends; `choose` stands in for the oracle. Returns every state passed."""
        states = [State.initial(len(self.gold))]
        while not self.system.finished(state := states[-1]) or (work.has_more("transitions") and self.spare(state)):
            bare = choose(state) if choose else self.system.oracle(state, self.gold)
            if bare is None:
                break
            seen = {
                "Stack": " ".join(self.words[i] for i in state.stack),
                "Buffer": " ".join(self.words[i] for i in state.buffer),
                "heads": state.heads[1:],
            }
            legal = self.options(state)
            move = work.decide(
                "transitions", self.labelled(state, bare), legal, word("moves"), state=seen, read=self.read,
                judge=partial(self.loses_nothing, state), worth=partial(self.worth, state),
                effect=partial(self.effect, state),
            )  # fmt: skip
            if move not in legal:
                raise Stop
            states.append(self.after(state, move))
        return states

    def spare(self, state: State) -> bool:
        """Whether a finished parse may still tidy up: a last REDUCE, or shifting ROOT back."""
        return self.system.legal(state) in ([REDUCE], [SHIFT])


def replay(system: System, length: int, moves: Sequence[str]) -> list[State]:
    """The states that moves lead through. Raises ValueError, with the move's number, at an illegal one."""
    states = [State.initial(length)]
    for n, move in enumerate(moves, 1):
        if move not in system.legal(states[-1]):
            raise ValueError(n)
        states.append(system.apply(states[-1], move))
    return states
