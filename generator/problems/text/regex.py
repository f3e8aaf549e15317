"""Which strings a regular expression matches, and what its groups capture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from ...errors import Incomplete, Invalid
from ...randomizers import spellings
from ...reading.forms import Data, Token, about, convention
from ...solvers import patterns
from ...solvers.patterns import Program, Refused
from ...working import Work, word
from .. import checks
from ..drawing import Draw, require
from ..mistakes import other, under
from ..model import Part

Change = Callable[[Sequence[str]], Sequence[str]]


def program(pattern: str, change: Change = tuple) -> Program:
    return patterns.compiled(tuple(change(patterns.tokens(pattern))))


def check_pattern(pattern: str, texts: Sequence[str], whole: bool) -> None:
    try:
        compiled = program(pattern)
        checks.affordable(len(compiled.code) * sum(map(len, texts)), "pattern")
        for text in texts:
            patterns.run(compiled, text, whole)
    except Refused as error:
        raise Invalid(f"the pattern `{pattern}` cannot be used: {error}; rewrite it", "pattern") from error


class Extraction(Data, kw_only=True):
    pattern: Token
    text: Token

    def check(self) -> None:
        check_pattern(self.pattern, [self.text], False)


class Given(Data, kw_only=True):
    pattern: Annotated[Token, about("a Perl-style regular expression with no look-around or flags, in single quotes")]
    strings: Annotated[list[Token], about("the strings to try it on")]
    capture: Annotated[Extraction | None, about("a `pattern` and a `text`, whose first match and groups are asked")] = (
        None
    )
    mode: Annotated[Literal["search", "whole"], convention("a match may be anywhere, or must be the whole string")] = (
        "search"
    )

    def check(self) -> None:
        self.strings = list(dict.fromkeys(self.strings))
        if not self.strings:
            raise Incomplete("`strings` is empty; give at least one")
        checks.between(len(self.strings), 1, 30, "the number of `strings`", "strings")
        check_pattern(self.pattern, self.strings, self.mode == "whole")


def solve(given: Given, work: Work, change: Change = tuple) -> dict[str, Any]:
    compiled = program(given.pattern, change)
    outcomes = [patterns.run(compiled, text, given.mode == "whole") for text in given.strings]
    for n, (text, outcome) in enumerate(zip(given.strings, outcomes), 1):
        work.label(f"match[{n}]", "yes" if outcome.groups else "no", ("yes", "no"), word(text))
    if given.capture:
        own = program(given.capture.pattern, change)
        found = patterns.run(own, given.capture.text)
        for n, captured in enumerate(found.groups or [None] * (own.groups + 1)):
            name, label = (f"group[{n}]", f"group {n}") if n else ("first_match", "match")
            work.label(name, (captured or "").strip() or "none", tex=word(label))
    return {"outcomes": outcomes}


def parts(given: Given) -> list[Part]:
    worked = [Part("matches", ("match[*]",), 6)]
    if given.capture:
        worked.append(Part("capture", ("first_match", "group[*]"), 3))
    return [*worked, Part("why", share=2)]


def unanchored(tokens: Sequence[str]) -> list[str]:
    return [token for token in tokens if token not in patterns.ANCHORS]


def star_as_plus(tokens: Sequence[str]) -> list[str]:
    return ["+" + token[1:] if token[0] == "*" else token for token in tokens]


def plus_as_star(tokens: Sequence[str]) -> list[str]:
    return ["*" + token[1:] if token[0] == "+" else token for token in tokens]


def other_greed(tokens: Sequence[str]) -> list[str]:
    return [{"*": "*?", "+": "+?", "*?": "*", "+?": "+"}.get(token, token) for token in tokens]


MISTAKES = {
    "anchors-ignored": partial(solve, change=unanchored),
    "star-as-plus": partial(solve, change=star_as_plus),
    "plus-as-star": partial(solve, change=plus_as_star),
    "greedy-and-lazy-swapped": partial(solve, change=other_greed),
    "search-and-whole-swapped": under(solve, mode=other("search", "whole")),
}


def _strings(d: Draw, pattern: str, whole: bool, count: int) -> list[str]:
    """Up to `count` near matches, some that match and some that fail. Those that show a mistake are preferred."""

    def matches(text: str, change: Change = tuple) -> bool:
        try:
            return bool(patterns.run(program(pattern, change), text, whole).groups)
        except Refused:
            return False

    compiled = program(pattern)
    pool = dict.fromkeys(spellings.near_match(d.rng, compiled) for _ in range(40))
    truth = {text: matches(text) for text in pool if text and (len(text) < 10 or d.pinned("pattern"))}
    telling = [
        next((text for text in truth if matches(text, change) != truth[text]), None)
        for change in (unanchored, star_as_plus, plus_as_star)
    ]
    ordered = dict.fromkeys([*filter(None, telling), *truth])
    matching = [text for text in ordered if truth[text]]
    failing = [text for text in ordered if not truth[text]]
    yes = d.rng.randint(2, count - 2)
    return matching[:yes] + failing[: count - yes]


def draw(d: Draw) -> dict[str, Any]:
    kinds = d.by_level(
        ["letter"] * 3, ["letter", "letter", "class", "group"], ["letter", "letter", "class", "choice", "negated"]
    )
    count, whole = d.by_level(5, 6, 8), d.convention("mode") == "whole"
    drawn = spellings.pattern(d.rng, kinds)
    pattern = d.pinned("pattern", drawn.strip("^$") if whole else drawn)
    check_pattern(pattern, [], whole)
    strings = _strings(d, pattern, whole, count)
    require(len(strings) == count or (d.pinned("pattern") and strings), "too few strings matched, or too few failed")
    capture = None
    if not d.pinned("capture") and d.level != "easy":
        capture = spellings.extraction(d.rng, "tricky" if d.level == "hard" else "plain")
    return {"pattern": pattern, "strings": d.rng.sample(strings, len(strings)), "capture": capture}
