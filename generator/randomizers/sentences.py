"""Sensible sentences with their tags, Universal Dependencies trees and entities, from language/grammar.yaml.

The tree's shape is drawn first, among those of the right length, and then a scene that can fill it.
"""

import math
import random
from functools import cache
from typing import Any, NamedTuple

from ..reading.yaml import bundled


class Parsed(NamedTuple):
    words: list[str]
    tags: list[str]  # Universal
    penn: list[str]
    heads: list[int]  # from 1; 0 is ROOT
    labels: list[str]
    entities: list[str]  # BIO tags, of the types PER, ORG and LOC


class _Slot(NamedTuple):
    role: str
    head: int  # counted within the phrase, from 0; -1 for the phrase's own head
    label: str
    entity: str = "O"


class _Role(NamedTuple):
    tag: str
    penn: str
    pool: str
    ending: str = ""


Rule = tuple[tuple[str, str], ...]  # symbols with their labels; the head has none


def _grammar() -> Any:
    return bundled("language/grammar.yaml")


@cache
def _rules() -> dict[str, dict[Rule, float]]:
    """Each symbol's rules, with their probabilities."""
    found = {}
    for symbol, rules in _grammar()["rules"].items():
        rows = [(rule if rule[0].isdigit() else f"1 {rule}").split() for rule in rules]
        weights = {tuple(item.partition(":")[::2] for item in items): round(100 * float(n)) for n, *items in rows}
        found[symbol] = {rule: weight / sum(weights.values()) for rule, weight in weights.items()}
    return found


@cache
def _roles() -> dict[str, _Role]:
    specs = {role: tags for tags, pools in _grammar()["everywhere"].items() for role in pools} | _grammar()["roles"]
    return {role: _Role(*(spec if spec.count(" ") > 1 else f"{spec} {role}").split()) for role, spec in specs.items()}


@cache
def _scenes() -> list[dict[str, list[str]]]:
    shared = {role: words for pools in _grammar()["everywhere"].values() for role, words in pools.items()}
    return [{role: words.split() for role, words in (shared | scene).items()} for scene in _grammar()["scenes"]]


@cache
def _row_chance(rule: Rule, length: int) -> float:
    """The probability that a row of symbols yields that many words."""
    if not rule or length < len(rule):
        return float(not rule and not length)
    sizes = range(1, length - len(rule) + 2)
    return math.fsum(_chance(rule[0][0], n) * _row_chance(rule[1:], length - n) for n in sizes)


@cache
def _chance(symbol: str, length: int) -> float:
    if symbol not in _rules():
        return float(length == 1)
    return math.fsum(p * _row_chance(rule, length) for rule, p in _rules()[symbol].items())


def _shape(rng: random.Random, symbol: str, length: int) -> list[_Slot]:
    if symbol not in _rules():
        return [_Slot(symbol, -1, "")]
    rules = _rules()[symbol]
    [rule] = rng.choices(list(rules), [p * _row_chance(rule, length) for rule, p in rules.items()])
    slots: list[_Slot] = []
    tops = {}
    for i, (child, label) in enumerate(rule):
        left = length - len(slots)
        sizes = range(1, left + 1)
        [size] = rng.choices(sizes, [_chance(child, n) * _row_chance(rule[i + 1 :], left - n) for n in sizes])
        offset = len(slots)
        for slot in _shape(rng, child, size):
            if slot.head < 0:
                tops[len(slots)] = label
            slots.append(slot._replace(head=slot.head + offset))
    head = next(i for i, label in tops.items() if not label)
    for i, label in tops.items():
        slots[i] = slots[i]._replace(head=head if label else -1, label=label)
    if kind := _grammar()["entities"].get(symbol):
        return [slot._replace(entity=f"{'I' if i else 'B'}-{kind}") for i, slot in enumerate(slots)]
    return slots


def _inflected(lemma: str, ending: str) -> str:
    regular = lemma + ending if ending in ("", "s") else lemma.removesuffix("e") + ending.replace("en", "ed")
    return str(_grammar()["irregular"].get(lemma, {}).get(ending, regular))


def _filled(rng: random.Random, roles: list[_Role]) -> list[str] | None:
    """Words from one scene, with none used twice; None if the scene has too few."""
    scene, repeatable = rng.choice(_scenes()), _grammar()["repeatable"].split()
    lemmas: list[str] = []
    for role in roles:
        unused = [lemma for lemma in scene.get(role.pool, ()) if lemma not in lemmas or role.pool in repeatable]
        if not unused:
            return None
        lemmas.append(rng.choice(unused))
    words = [_inflected(lemma, role.ending) for lemma, role in zip(lemmas, roles)]
    return ["an" if word == "a" and after[0] in "aeiou" else word for word, after in zip(words, [*words[1:], "."])]


def sentence(rng: random.Random, length: int, start: str = "Sentence") -> Parsed:
    """In lower case but for names, and with no punctuation. From the `start` symbol `News`, it is rich in names."""
    for _ in range(1000 if _chance(start, length) else 0):
        slots = _shape(rng, start, length)
        roles = [_roles()[slot.role] for slot in slots]
        if words := _filled(rng, roles):
            return Parsed(
                words,
                [role.tag for role in roles],
                [role.penn for role in roles],
                [slot.head + 1 for slot in slots],
                [slot.label or "root" for slot in slots],
                [slot.entity for slot in slots],
            )
    raise LookupError(f"the grammar has no sentence of {length} words")


def punctuated(parsed: Parsed) -> Parsed:
    """With a capital letter and a full stop."""
    first, *rest = parsed.words
    return Parsed(
        [first[0].upper() + first[1:], *rest, "."],
        [*parsed.tags, "PUNCT"],
        [*parsed.penn, "."],
        [*parsed.heads, parsed.heads.index(0) + 1],
        [*parsed.labels, "punct"],
        [*parsed.entities, "O"],
    )
