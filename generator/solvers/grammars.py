"""Context-free rules and phrase-structure trees; Chomsky normal form; a grammar read from trees."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..working.formulas import Unreadable

DEPTH = 200  # of a tree, so that walking it cannot exhaust the stack
BRACKETS = {"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-"}
_ARROW = re.compile(r"-+>|→|⟶|=>")


class Rule(NamedTuple):
    left: str
    right: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.left} -> {' '.join(self.right)}"


class Tree(NamedTuple):
    """A word is a tree with no children."""

    label: str
    children: tuple["Tree", ...] = ()

    def __str__(self) -> str:
        label = self.label.translate(str.maketrans(BRACKETS))
        return f"({label} {' '.join(map(str, self.children))})" if self.children else label

    def nodes(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.nodes()

    @property
    def rule(self) -> Rule:
        return Rule(self.label, tuple(child.label for child in self.children))

    @property
    def rules(self) -> list[Rule]:
        return [node.rule for node in self.nodes() if node.children]

    @property
    def phrase_rules(self) -> list[Rule]:
        """Those that produce no word."""
        return [node.rule for node in self.nodes() if node.children and all(c.children for c in node.children)]

    @property
    def words(self) -> list[str]:
        return [node.label for node in self.nodes() if not node.children]


@lru_cache(maxsize=4096)
def read_rules(text: str) -> Sequence[Rule]:
    """`NP -> Det N | 'she'`. Quotes around a word are optional."""
    left, *rest = _ARROW.split(text, maxsplit=1)
    sides = [side.split() for side in re.split(r"(?<!\S)\|(?!\S)", "".join(rest))]
    if len(left.split()) != 1 or not all(sides) or _ARROW.search("".join(rest)):
        raise Unreadable("a rule is one symbol, an arrow and one or more symbols, as in `S -> NP VP`")
    return [Rule(left.strip(), tuple(re.sub(r"""^(['"])(.*\w.*)\1$""", r"\2", s) for s in side)) for side in sides]


def read_rule(text: str) -> Rule:
    first, *others = read_rules(text)
    if others:
        raise Unreadable("write each rule on its own, with no `|`")
    return first


def read_tree(text: str) -> Tree:
    """`(S (NP dogs) (VP bark))`, with round or square brackets, and perhaps the Penn Treebank's outer pair."""
    plain = {escaped: bracket for bracket, escaped in BRACKETS.items()}
    stack: list[list[Tree]] = [[]]
    for token in re.findall(r"[()\[\]]|[^\s()\[\]]+", text):
        if token in "([":
            stack.append([])
            if len(stack) > DEPTH:
                raise Unreadable(f"a tree is at most {DEPTH} levels deep")
        elif token not in ")]":
            stack[-1].append(Tree(re.sub("|".join(plain), lambda found: plain[found[0]], token)))
        elif len(stack) == 1:
            raise Unreadable("a bracket closes that was never opened")
        else:
            items = stack.pop()
            labelled = len(items) > 1 and not items[0].children
            if not labelled and not (len(items) == len(stack) == 1 and items[0].children):
                raise Unreadable("each pair of brackets holds a label and then its children, as in (NP dogs)")
            stack[-1].append(Tree(items[0].label, tuple(items[1:])) if labelled else items[0])
    if len(stack) > 1 or len(stack[0]) != 1 or not stack[0][0].children:
        raise Unreadable("expected one tree with balanced brackets, such as (S (NP dogs) (VP bark))")
    return stack[0][0]


def nonterminals(rules: Iterable[Rule]) -> list[str]:
    """The symbols that have rules. Every other symbol is a word."""
    return list(dict.fromkeys(rule.left for rule in rules))


def is_unit(rule: Rule, symbols: Collection[str]) -> bool:
    return len(rule.right) == 1 and rule.right[0] in symbols


def is_mixed(rule: Rule, symbols: Collection[str]) -> bool:
    """Whether it has a word that does not stand alone."""
    return len(rule.right) > 1 and any(symbol not in symbols for symbol in rule.right)


def is_normal(rule: Rule, symbols: Collection[str]) -> bool:
    return len(rule.right) < 3 and not is_unit(rule, symbols) and not is_mixed(rule, symbols)


def unit_children(rules: Sequence[Rule]) -> dict[str, list[str]]:
    """For each nonterminal A, every B of a rule A -> B."""
    children: dict[str, list[str]] = {symbol: [] for symbol in nonterminals(rules)}
    for rule in rules:
        if is_unit(rule, children):
            children[rule.left].append(rule.right[0])
    return children


def reachable(symbol: str, children: Mapping[str, Sequence[str]]) -> list[str]:
    """The symbol, and all that a chain of unit rules leads to."""
    found = [symbol]
    for parent in found:
        found += [child for child in children[parent] if child not in found]
    return found


def lifted(rule: Rule, symbols: Collection[str]) -> list[Rule]:
    """The rule with a new nonterminal for each of its words, and the rules for those."""
    names = {word: f"T_{word}" for word in rule.right if word not in symbols}
    changed = Rule(rule.left, tuple(names.get(symbol, symbol) for symbol in rule.right))
    return [changed, *(Rule(name, (word,)) for word, name in names.items())]


def binarized(rule: Rule, side: str) -> list[Rule]:
    """Binary rules in place of a long one. A new symbol is named for what it covers, so any order gives the same."""
    right, made = rule.right, []
    while len(right) > 2:
        pair = right[:2] if side == "left" else right[-2:]
        made.append(Rule("+".join(pair), pair))
        right = (made[-1].left, *right[2:]) if side == "left" else (*right[:-2], made[-1].left)
    return [Rule(rule.left, right), *made]


def normal_form(
    rules: Sequence[Rule],
    side: str,
    record: Callable[[str, str, list[Rule]], list[Rule]],
    lift: Callable[[Rule, Collection[str]], list[Rule]] = lifted,
    reach: Callable[[str, Mapping[str, Sequence[str]]], list[str]] = reachable,
    dropped: Callable[[Rule, Collection[str]], bool] = is_unit,
) -> list[Rule]:
    """Words are lifted, long rules binarized, and unit rules removed.

    `record(stage, rule's number or symbol, new rules)` returns the rules to go on with.
    """
    children = unit_children(rules)
    groups = [
        record("lifted", str(n), lift(rule, children)) if is_mixed(rule, children) else [rule]
        for n, rule in enumerate(rules, 1)
    ]
    short: list[Rule] = []
    for n, (rule, group) in enumerate(zip(rules, groups), 1):
        if len(rule.right) > 2:
            long = next((own for own in group if len(own.right) > 2), rule)
            group = record("binary", str(n), binarized(long, side)) + [own for own in group if own != long]
        short += group
    final = [rule for rule in short if not children.get(rule.left)]
    for symbol in filter(children.get, children):
        below = reach(symbol, children)
        taken = [Rule(symbol, rule.right) for rule in short if rule.left in below and not dropped(rule, children)]
        final += record("rules", symbol, taken)
    return list(dict.fromkeys(final))
