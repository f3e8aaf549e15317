"""Words, word families and regular expressions, from language/spellings.yaml and patterns.yaml."""

import random
import re
from functools import cache

from ..reading.yaml import bundled
from ..solvers.patterns import ANCHORS, Program

_CHARACTERS = "abcdex012"
_SPARE = "ABC .-,!@_é" + "fghijklmnopqrstuvwyz3456789"


@cache
def words(length: int) -> list[str]:
    return [str(word) for word in bundled("language/spellings.yaml")["words"][str(length)].split()]


def family(rng: random.Random, stems: int) -> list[str]:
    """All the forms of a few stems, shuffled."""
    chosen = rng.choice(bundled("language/spellings.yaml")["families"])
    forms = [
        stem + end.strip("-")
        for stem in rng.sample(chosen["stems"].split(), stems)
        for end in chosen["endings"].split()
    ]
    return rng.sample(forms, len(forms))


def pattern(rng: random.Random, kinds: list[str]) -> str:
    """A piece of each kind, in any order. One is starred, two more are repeated, and at least one end is anchored."""
    letters = iter(rng.sample("abcde", 5) * 3)
    pieces = {
        "letter": lambda: next(letters),
        "class": lambda: rng.choice([f"[{''.join(sorted([next(letters), next(letters)]))}]", "[0-9]", "[a-c]"]),
        "group": lambda: f"({next(letters)}{next(letters)})",
        "choice": lambda: f"({next(letters)}{next(letters)}|{next(letters)})",
        "negated": lambda: f"[^{next(letters)}]",
    }
    repeats = ["*", "+", rng.choice(["?", "{2}"] if len(kinds) > 4 else ["", "?"]), *[""] * len(kinds)][: len(kinds)]
    body = "".join(
        pieces[kind]() + repeat for kind, repeat in zip(rng.sample(kinds, len(kinds)), rng.sample(repeats, len(kinds)))
    )
    return rng.choice(["^{}$", "^{}$", "^{}", "{}$"]).format(body)


def near_match(rng: random.Random, program: Program) -> str:
    """A string from a random walk through a pattern, often with one character added, dropped or changed."""
    text, at, slots = "", 0, dict[int, int]()
    while at < len(program.code) and len(text) < 30:
        op, argument = program.code[at]
        at += rng.choice(argument) if op == "jump" else 1
        if op == "save":
            slots[argument] = len(text)
        elif op == "again":
            text += text[slots.get(2 * argument, 0) : slots.get(2 * argument + 1, 0)]
        elif op == "test" and argument.pattern not in ANCHORS:
            pools = ([c for c in pool if argument.match(c)] for pool in (_CHARACTERS, _SPARE + argument.pattern))
            text += rng.choice(next(filter(None, pools), ["x"]))
    i, other = rng.randrange(len(text) + 1), rng.choice(text + "x")
    changed = [text, text, other + text, text + other, text[:i] + other + text[i:], text[:i] + text[i + 1 :]]
    return rng.choice([*changed, text[:i] + other + text[i + 1 :]]).strip()


def extraction(rng: random.Random, kind: str) -> dict[str, str]:
    """A pattern with two groups, and a text that it matches. `kind` is `plain` or `tricky`."""
    source = bundled("language/patterns.yaml")
    chosen = rng.choice(source[kind])
    slots = {slot: rng.sample(options.split(), 3) for slot, options in source["slots"].items()}
    return {"pattern": chosen["pattern"], "text": re.sub("[A-Z]+", lambda slot: slots[slot[0]].pop(), chosen["text"])}
