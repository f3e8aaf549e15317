"""Which tags and heads are fair to ask, and made-up evidence about them: counts, ambiguities and parsers' errors."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any

from ..reading.treebanks import Annotated
from ..reading.yaml import bundled
from ..solvers import trees

TAGSETS = ("universal", "penn")
# The tags of the words that each kind of modifier could attach to.
_NOUNS, _VERBS = {"NOUN", "PROPN", "PRON"}, {"VERB", "ADJ"}
_HOSTS = {"obl": _NOUNS | _VERBS, "nmod": _NOUNS | _VERBS, "acl": _NOUNS, "advcl": _VERBS, "advmod": _VERBS}


def inventory(name: str) -> Any:
    return bundled("language/tags.yaml")[name]


def tags_of(sentence: Annotated, tagset: str) -> list[str]:
    return sentence.penn if tagset == "penn" else sentence.tags


def is_punctuation(token: str) -> bool:
    return not any(c.isalnum() for c in token)


def word_class(word: str, tag: str, tagset: str) -> str | None:
    """`open` or `closed`, where that is not in doubt."""
    if tagset == "penn" and word.lower() in inventory("auxiliaries").split():
        return None
    return next((kind for kind in ("open", "closed") if tag in inventory(tagset)[kind].split()), None)


def doubtful_tags(sentence: Annotated, tagset: str) -> list[int]:
    """The positions of punctuation, and of words on whose tags the guides disagree."""
    disputed, names = inventory("disputed").split(), inventory(tagset)["names"]
    return [
        i
        for i, (word, tag, penn, own) in enumerate(zip(*sentence[:3], tags_of(sentence, tagset)), 1)
        if is_punctuation(word)
        or own not in names
        or own in ("X", "SYM", "FW", "LS", "RP")
        or word.lower() in disputed
        or (word.lower(), tag) in (("that", "PRON"), ("that", "WDT"))
        or (word.lower(), own) == ("to", "IN")
        or (word[0].isdigit() and word[-2:] in ("st", "nd", "rd", "th"))
        or (tagset == "universal" and (penn in ("RP", "PRP$", "WP$", "WRB") or (penn[:3] == "NNP" and tag != "PROPN")))
    ]


@cache
def readings(tagset: str) -> dict[str, list[str]]:
    """The tags of words that have several, the likeliest first."""
    found = {
        word: list(dict.fromkeys(pair.split("/")[TAGSETS.index(tagset)] for pair in pairs.split()))
        for pairs, words in inventory("readings").items()
        for word in words.split()
    }
    return {word: tags for word, tags in found.items() if len(tags) > 1}


def likeliest_tag(word: str, tag: str, tagset: str) -> str:
    """The commonest tag of a word that can have this one."""
    return readings(tagset).get(word, [tag])[0]


def tag_counts(rng: random.Random, word: str, tag: str, tagset: str) -> dict[str, int]:
    """Training counts for a word that can have this tag, in an order that does not show the largest."""
    tags = list(dict.fromkeys([*readings(tagset).get(word.lower(), ()), tag]))
    counts = sorted(rng.sample(range(2, 60), len(tags)), reverse=True)
    if word_class(word, tags[0], tagset) != "open":
        counts[0] += rng.randint(60, 400)
    return dict(sorted(zip(tags, counts)))


def universal(labels: Sequence[str]) -> list[str]:
    """Relations without their subtypes."""
    return [label.partition(":")[0] for label in labels]


def doubtful_heads(sentence: Annotated) -> list[int]:
    """The words with a rare relation, and the modifiers that the structure would let attach elsewhere."""
    heads, labels = sentence.heads, universal(sentence.labels)

    def doubtful(i: int, head: int, label: str) -> bool:
        if label not in inventory("relations") or sentence.labels[i - 1] == "compound:prt":
            return True
        if label in ("amod", "compound") and i < head:
            return "compound" in labels[i : head - 1]
        hosts = {sentence.tags[i - 1], sentence.tags[head - 1]} if label == "conj" else _HOSTS.get(label)
        before = min(trees.subtree(heads, i)) - 1
        if not hosts or not before or head > i:
            return False
        open_words = [j for j in (before, *trees.ancestors(heads, before)) if j <= before]
        return any(j != head and sentence.tags[j - 1] in hosts for j in open_words)

    return [i for i, (head, label) in enumerate(zip(heads, labels), 1) if doubtful(i, head, label)]


def ambiguity(rng: random.Random) -> tuple[dict[str, Any], list[int]]:
    """A sentence, a word with two possible heads and a paraphrase for each; and those heads."""
    entry = rng.choice(bundled("language/attachments.yaml"))
    words = [rng.choice(choices.split("|")) for choices in entry["sentence"].split()]
    heads = rng.sample(list(entry["readings"]), 2)
    meanings = [str(entry["readings"][head]).format("", *words) for head in heads]
    return {"sentence": words, "word": int(entry["word"]), "readings": meanings}, list(map(int, heads))


def graph(rng: random.Random, length: int) -> list[int]:
    """Heads with one root: as likely to hold a cycle as to be a projective tree, or a non-projective one."""
    wanted = rng.choice([(True, False), (True, True), (False, False)])
    while True:
        root = rng.randint(1, length)
        others = [[head for head in range(1, length + 1) if head != i] for i in range(1, length + 1)]
        heads = [0 if i == root else rng.choice(choices) for i, choices in enumerate(others, 1)]
        if (tree := trees.is_tree(heads), tree and bool(trees.crossing(heads))) == wanted:
            return heads


def misparsed(
    rng: random.Random, gold: Sequence[int], relations: Sequence[str], wrong_heads: int, wrong_labels: int
) -> tuple[list[int], list[str]]:
    """A parser's tree, with up to so many errors of each kind. The first word to move keeps its label."""
    heads, labels = list(gold), list(relations)
    moved: list[int] = []
    crossed = bool(trees.crossing(gold))
    words = [i for i in rng.sample(range(1, len(gold) + 1), len(gold)) if gold[i - 1]]
    for i in words:
        if len(moved) == wrong_heads:
            break
        hosts = [j for j in sorted({*gold} - {0, i, gold[i - 1]}) or range(1, len(gold) + 1) if j != gold[i - 1]]
        options = [[*heads[: i - 1], j, *heads[i:]] for j in hosts]
        if options := [tree for tree in options if trees.is_tree(tree) and (crossed or not trees.crossing(tree))]:
            heads = rng.choice(options)
            moved.append(i)
    kept = [i for i in words if i not in moved and labels[i - 1] != "punct"]
    for i in kept[:wrong_labels] + [i for i in moved[1:] if labels[i - 1] != "punct" and rng.random() < 0.6]:
        label = labels[i - 1]
        labels[i - 1] = str(inventory("confusions").get(label, "obj" if label == "dep" else "dep"))
    return heads, labels
