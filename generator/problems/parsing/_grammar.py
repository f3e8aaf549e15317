"""What the constituency types share: reading rules and trees, and the sentence and chart of CKY."""

from collections.abc import Callable, Iterable, Sequence
from graphlib import CycleError
from math import comb
from typing import Annotated, Any, Literal, TypeVar

from ...errors import InputError, Invalid
from ...randomizers import phrases
from ...reading.forms import Data, Sentence, Token, about, convention
from ...solvers import charts, grammars
from ...solvers.charts import Entry
from ...solvers.grammars import Rule, Tree
from ...working import word
from ...working.formulas import Unreadable
from .. import checks
from ..drawing import Draw, require

T = TypeVar("T")
RULES = 500
WORDS = 60


def read(reader: Callable[[str], T], text: str, *path: str | int) -> T:
    try:
        return reader(text)
    except Unreadable as error:
        raise Invalid(f"cannot read `{text[:60]}`: {error}", *path) from error


def rules_in(texts: Iterable[str], key: str = "rules") -> list[Rule]:
    """Each text may hold several lines, and each line several alternatives."""
    lines = [(n, line) for n, text in enumerate(texts) for line in text.split("\n") if line.strip()]
    rules = list(dict.fromkeys(rule for n, line in lines for rule in read(grammars.read_rules, line, key, n)))
    checks.between(len(rules), 1, RULES, f"the number of `{key}`", key)
    return rules


def trees_in(texts: Sequence[str], key: str) -> list[Tree]:
    trees = [read(grammars.read_tree, text, key, n) for n, text in enumerate(texts)]
    for n, tree in enumerate(trees):
        checks.between(len(tree.words), 1, WORDS, "the number of words in a tree", key, n)
    checks.between(sum(len(tree.rules) for tree in trees), 0, 10 * RULES, f"the number of nodes in `{key}`", key)
    return trees


def spelled(text: str) -> str:
    """A typed rule, with its arrow and spacing made regular."""
    return str(grammars.read_rule(text))


def rule_tex(rule: Rule) -> str:
    return rf"{word(rule.left)} \to " + r"\ ".join(map(word, rule.right))


def start_of(rules: Sequence[Rule]) -> str:
    return "S" if "S" in grammars.nonterminals(rules) else rules[0].left


class ChartGiven(Data, kw_only=True):
    sentence: Annotated[Sentence, about("the words")]
    start: Annotated[Token, about("the start symbol; by default S, or else the first rule's")] = ""
    spans: Annotated[
        Literal["fenceposts", "words"],
        convention("a span is named by the gaps around it, from 0, or by its words, from 1"),
    ] = "fenceposts"

    @property
    def grammar(self) -> list[Rule]:
        raise NotImplementedError

    @property
    def root(self) -> Entry:
        return Entry(self.start, 0, len(self.sentence))

    @property
    def offset(self) -> int:
        return int(self.spans == "words")

    def check(self) -> None:
        rules, length = self.grammar, len(self.sentence)
        symbols = grammars.nonterminals(rules)
        self.start = self.start or start_of(rules)
        checks.known(self.start, symbols, "the left side of any rule", "start")
        checks.between(length, 1, WORDS, "the number of words", "sentence")
        words = dict.fromkeys(symbol for rule in rules for symbol in rule.right if symbol not in symbols)
        for token in self.sentence:
            checks.known(token, words, "a word of the grammar", "sentence")
        try:
            depth = max(charts.unit_depths(rules).values())
        except CycleError as error:
            cycle = " -> ".join(reversed(error.args[1]))
            raise Invalid(f"the unit rules {cycle} form a cycle, so parses never end; remove one", "rules") from error
        if (depth + 1) * (length + 1) >= grammars.DEPTH:
            raise Invalid("the chains of unit rules make the trees too deep; shorten them or the sentence", "rules")
        slots = [sum(symbol not in words for symbol in rule.right) for rule in rules]
        checks.affordable(sum(comb(length + 1, min(n + 1, (length + 1) // 2)) for n in slots), "sentence")

    def is_parse(self, text: str) -> Tree | None:
        """The tree that was typed, in the grammar's own capitals, if it is a parse of the sentence."""
        try:
            tree = grammars.read_tree(text)
        except Unreadable:
            return None
        symbols = grammars.nonterminals(self.grammar)
        names = {symbol.casefold(): symbol for symbol in symbols} | {symbol: symbol for symbol in symbols}
        if [typed.casefold() for typed in tree.words] != [own.casefold() for own in self.sentence]:
            return None
        words = iter(self.sentence)

        def respelled(node: Tree) -> Tree:
            label = names.get(node.label) or names.get(node.label.casefold(), node.label)
            return Tree(label, tuple(map(respelled, node.children))) if node.children else Tree(next(words))

        tree = respelled(tree)
        return tree if tree.label == self.start and set(tree.rules) <= set(self.grammar) else None


def shown(given: ChartGiven) -> dict[str, Any]:
    rules = given.grammar
    symbols = grammars.nonterminals(rules)
    return {
        "grammar": rules,
        "symbols": symbols,
        "offset": given.offset,
        "normal": all(grammars.is_normal(rule, symbols) for rule in rules),
        "brackets": {k: v for k, v in grammars.BRACKETS.items() if k in "".join([*given.sentence, *symbols])},
    }


def sentence_for(d: Draw, texts: Iterable[str], length: int) -> dict[str, Any]:
    """A sentence of the user's own grammar, as near to that length as a few tries come."""
    rules = rules_in(texts)
    start = d.pinned("start") or start_of(rules)
    checks.known(start, grammars.nonterminals(rules), "the left side of any rule", "start")
    tries = [words for _ in range(30) if (words := phrases.derived(d.rng, rules, start, length + 2))]
    if not tries and not any(phrases.derived(d.rng, rules, start, length + 2) for _ in range(2000)):
        raise InputError(f"no sentence of up to {length + 2} words was found for your `rules`; give `sentence` too")
    require(tries, "the grammar's sentences were too long")
    return {"sentence": min(tries, key=lambda words: abs(len(words) - length))}


def ambiguous(
    d: Draw, lengths: Sequence[int], spare: int, tags: int, parses: range, phrasal: range
) -> tuple[list[Rule], list[Tree]]:
    """Trees of these lengths and a grammar, in which the first has so many parses and entries above its words."""
    for _ in range(60):
        scene = phrases.scene(d.rng)
        trees = [phrases.tree(d.rng, scene, "binary", length) for length in lengths]
        words = trees[0].words
        if len(set(words)) < len(words):
            continue
        rules = phrases.grammar_around(d.rng, trees, spare, tags)
        chart = charts.cky(rules, words)
        above = sum(entry.end - entry.start > 1 for entry in chart)
        if above in phrasal and charts.counts(chart)[Entry("S", 0, len(words))].value in parses:
            break
    else:
        require(False, "the sentence had too few or too many parses")
    return rules, trees
