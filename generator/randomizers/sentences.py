"""Sensible sentences with their tags and Universal Dependencies trees, from language/grammar.yaml.

The tree's shape is drawn first, evenly among those of the right length, and then a scene that can fill it.
"""

import random
from functools import cache
from typing import NamedTuple

from ..reading.yaml import bundled


class Parsed(NamedTuple):
    words: list[str]
    tags: list[str]  # Universal
    penn: list[str]
    heads: list[int]  # from 1; 0 is ROOT
    labels: list[str]


class _Slot(NamedTuple):
    role: str
    head: int  # counted within the phrase, from 0; -1 for the phrase's own head
    label: str


Rule = tuple[tuple[str, str], ...]  # symbols with their labels; the head has none


@cache
def _rules() -> dict[str, list[Rule]]:
    return {
        symbol: [tuple(item.partition(":")[::2] for item in rule.split()) for rule in rules]
        for symbol, rules in bundled("language/grammar.yaml")["rules"].items()
    }


@cache
def _ways(rule: Rule, length: int) -> int:
    """How many shapes of that length a row of symbols has."""
    if not rule or length < len(rule):
        return int(not rule and not length)
    return sum(_shapes(rule[0][0], n) * _ways(rule[1:], length - n) for n in range(1, length - len(rule) + 2))


@cache
def _shapes(symbol: str, length: int) -> int:
    return sum(_ways(rule, length) for rule in _rules()[symbol]) if symbol in _rules() else int(length == 1)


def _shape(rng: random.Random, symbol: str, length: int) -> list[_Slot]:
    if symbol not in _rules():
        return [_Slot(symbol, -1, "")]
    rules = _rules()[symbol]
    [rule] = rng.choices(rules, [_ways(rule, length) for rule in rules])
    slots: list[_Slot] = []
    tops = {}
    for i, (child, label) in enumerate(rule):
        left = length - len(slots)
        sizes = range(1, left + 1)
        [size] = rng.choices(sizes, [_shapes(child, n) * _ways(rule[i + 1 :], left - n) for n in sizes])
        offset = len(slots)
        for slot in _shape(rng, child, size):
            if slot.head < 0:
                tops[len(slots)] = label
            slots.append(slot._replace(head=slot.head + offset))
    head = next(i for i, label in tops.items() if not label)
    for i, label in tops.items():
        slots[i] = _Slot(slots[i].role, head if label else -1, label)
    return slots


def sentence(rng: random.Random, length: int) -> Parsed:
    grammar = bundled("language/grammar.yaml")
    for _ in range(1000):
        slots = _shape(rng, "Sentence", length)
        needed = {slot.role for slot in slots} - grammar["everywhere"].keys()
        if scenes := [scene for scene in grammar["scenes"] if needed <= scene.keys()]:
            pools = grammar["everywhere"] | rng.choice(scenes)
            tags = [grammar["roles"][slot.role].split() for slot in slots]
            return Parsed(
                [rng.choice(pools[slot.role].split()) for slot in slots],
                [universal for universal, _ in tags],
                [penn for _, penn in tags],
                [slot.head + 1 for slot in slots],
                [slot.label or "root" for slot in slots],
            )
    raise LookupError(f"the grammar has no sentence of {length} words")
