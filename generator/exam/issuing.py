"""Filling a plan's slots for one paper: keeping what was issued before, and drawing the rest."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

import msgspec

from ..errors import InputError
from ..problems.drawing import Redraw
from ..problems.question import Question
from ..reading.convert import at
from ..reading.scalars import spelling
from ..render.templating import BUNDLED
from ..working.entries import folded
from .asking import Usual, asked, asked_as_it_is, drawn, stream, usual
from .banks import BankQuestion
from .manifest import Issued, issued
from .plan import PROBLEM_POINTS, Plan, Slot

_CLASHES = 200


class Issuer:
    """Everything that decides a paper's questions, apart from its name."""

    def __init__(self, plan: Plan, seed: str) -> None:
        self.plan, self.seed = plan, seed
        self.targets: dict[str, Usual | None] = {}

    def target(self, slot: Slot) -> Usual | None:
        if slot.fingerprint not in self.targets:
            self.targets[slot.fingerprint] = usual(slot) if self.plan.fair else None
        return self.targets[slot.fingerprint]

    def paper(self, name: str, before: Iterable[Issued], reroll: Iterable[str] = ()) -> list[Issued]:
        """`before` is what an earlier build issued under this name, and `reroll` the ids to draw again."""
        old, again = {question.id: question for question in before}, {*reroll}
        rerolls = {key: question.rerolls + (key in again) for key, question in old.items()}
        slots = self.plan.slots
        kept = {
            s.id: old[s.id] for s in slots if s.id in old and s.id not in again and old[s.id].entry == s.fingerprint
        }
        picked = self._picks(name, kept, {key: old[key].source for key in again & old.keys()}, rerolls)
        found = []
        for slot in slots:
            with at(slot.place):
                if slot.request is None:
                    record = self._from_bank(
                        name, slot, picked.get(slot.id), kept.get(slot.id), rerolls.get(slot.id, 0)
                    )
                elif slot.id in kept:
                    record = self._kept(name, slot, kept[slot.id])
                else:
                    record = self.problem(name, slot, rerolls.get(slot.id, 0))
            found.append(record)
        return found

    def _record(self, slot: Slot, question: Question, rerolls: int, **more: str) -> Issued:
        return issued(question, section=slot.section, entry=slot.fingerprint, rerolls=rerolls, **more)

    def problem(self, name: str, slot: Slot, rerolls: int, clashes: int = 0) -> Issued:
        assert slot.request
        rng = stream(self.seed, name, slot.id, rerolls, clashes)
        return self._record(slot, drawn(slot, slot.request, rng, self.target(slot)), rerolls)

    def _kept(self, name: str, slot: Slot, old: Issued) -> Issued:
        """The same numbers, asked as the entry now says."""
        before, entry = old.question(), slot.entry
        same_parts = (
            [*map(spelling, old.parts or ())] == [*map(spelling, entry.parts)] if entry.parts else len(old.choices) == 1
        )
        still_right = all(len(before.letter(before.problem.steps[step])) == 1 for step in old.choices)
        if old.choices and entry.form == "choice" and same_parts and still_right:
            question = replace(before, points=float(entry.points or PROBLEM_POINTS), followup=slot.followup)
        else:
            question = asked_as_it_is(slot, before.problem, stream(self.seed, name, slot.id, "options"))
        return msgspec.structs.replace(self._record(slot, question, old.rerolls), given=old.given, answers=old.answers)

    @cached_property
    def _problem_wording(self) -> str:
        """Roughly what the paper says in its problems, which must not hold the answer to a short question."""
        templates = {slot.request.type.template for slot in self.plan.slots if slot.request}
        sources = " ".join((BUNDLED / name).read_text(encoding="utf-8") for name in sorted(templates))
        return folded(re.sub(r"(?s)\{% macro (key|mistake)_.*?endmacro %\}", "", sources))

    def _picks(
        self, name: str, kept: Mapping[str, Issued], rejected: Mapping[str, str], rerolls: Mapping[str, int]
    ) -> dict[str, BankQuestion]:
        """A bank question for each slot, none twice. Slots choose in order of id, so moving one changes none."""
        slots = sorted((slot for slot in self.plan.slots if slot.pool), key=lambda slot: (len(slot.pool), slot.id))
        picks = {s.id: found for s in slots if s.id in kept for found in s.pool if found.id == kept[s.id].source}
        picks |= {slot.id: slot.pool[0] for slot in slots if slot.entry.use}
        taken = {found.id for found in picks.values()}
        for slot in slots:
            if slot.id not in picks:
                free = [found for found in slot.pool if found.id not in taken]
                if not free:
                    raise InputError("the other entries leave no bank question for this one; pick fewer", slot.place)
                free = [found for found in free if found.id != rejected.get(slot.id)] or free
                free.sort(key=partial(_rank, f"{self.seed}\n{name}\n{slot.id}\n{rerolls.get(slot.id, 0)}"))
                safe = (
                    own
                    for own in free
                    if not own.is_answered_by(self._problem_wording) and not any(map(own.clashes, picks.values()))
                )
                picks[slot.id] = next(safe, free[0])  # an exam that takes a whole pool has asked for its clashes
                taken.add(picks[slot.id].id)
        return picks

    def _from_bank(
        self, name: str, slot: Slot, source: BankQuestion | None, old: Issued | None, rerolls: int
    ) -> Issued:
        assert source
        rng = stream(self.seed, name, slot.id, rerolls, source.id)
        stored = old.question().problem if old and old.source_digest == source.digest else None
        for attempt in range(50):
            problem = stored if stored and not attempt else source.dealt(rng, slot.calculator)
            with suppress(Redraw):
                question = asked(slot, problem, stream(self.seed, name, slot.id, "options"), source.points)
                break
        else:
            raise InputError(f"`{source.id}` gives no fair options for multiple choice; remove `as`")
        question.topic = source.topic
        return self._record(slot, question, rerolls, source=source.id, source_digest=source.digest)

    def make_unique(self, papers: dict[str, list[Issued]], before: Mapping[str, list[Issued]]) -> None:
        """Redraws data that another question already has. What was issued before stays; else the later name redraws."""
        seen: set[bytes] = set()
        places = [
            (name, n, slot) for name in sorted(papers, key=lambda name: (len(name), name))
            for n, slot in enumerate(self.plan.slots) if slot.request and not slot.pinned
        ]  # fmt: skip
        fresh = []
        for name, n, slot in places:
            if any(
                bytes(old.given) == bytes(papers[name][n].given) and old.id == slot.id for old in before.get(name, ())
            ):
                seen.add(_data(papers[name][n]))
            else:
                fresh.append((name, n, slot))
        for name, n, slot in fresh:
            clashes = 0
            while _data(papers[name][n]) in seen:
                if (clashes := clashes + 1) > _CLASHES:
                    found = len({_data(q) for paper in papers.values() for q in paper if q.entry == slot.fingerprint})
                    raise InputError(
                        f"only {found} different problems were found for `{slot.id}`, which is too few; "
                        "pin less of its data, use a larger treebank or another level, or ask for fewer papers",
                        slot.place,
                    )  # fmt: skip
                with at(slot.place):
                    papers[name][n] = self.problem(name, slot, papers[name][n].rerolls, clashes)
            seen.add(_data(papers[name][n]))


def _rank(salt: str, found: BankQuestion) -> bytes:
    return hashlib.sha256(f"{salt}\n{found.id}".encode()).digest()


def _data(question: Issued) -> bytes:
    return hashlib.sha256(question.type.encode() + msgspec.json.format(question.given, indent=-1)).digest()
