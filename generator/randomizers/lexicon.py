"""Pieces of the bundled lexicon: small taxonomies, related words, wordforms, and ambiguous words in sentences."""

import random
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from ..reading.yaml import bundled
from ..solvers.taxonomy import Taxonomy, chain, concepts, subsumers, subtree

LEAVES = 6  # as many as fit across a page
_TRUE_OF_PARTS = ("artifact", "physical entity")  # "every wheel is an artifact" would be a trick question
_OPPOSITES = {"vertebrate", "invertebrate"}  # co-hyponyms that a student could fairly call antonyms
_SECTIONS = {
    "hyponym": "nouns", "part meronym": "parts", "member holonym": "groups", "instance": "instances",
    "troponym": "troponyms", "synonym": "synonyms", "antonym": "antonyms",
}  # fmt: skip


class Link(NamedTuple):
    """`word`, which `gloss` defines, bears some relation to `other`."""

    word: str
    other: str
    gloss: str


@cache
def links(relation: str) -> list[Link]:
    section = bundled("language/lexicon.yaml")[_SECTIONS[relation]]
    entries = section["verb"] | section["adjective"] if relation in ("synonym", "antonym") else section
    return [Link(str(word), str(other), str(gloss)) for word, (_, other, gloss) in entries.items() if other]


@cache
def _nouns() -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each noun's hypernym, and each noun's hyponyms."""
    hypernyms = {link.word: link.other for link in links("hyponym")}
    hyponyms: dict[str, list[str]] = {noun: [] for noun in concepts(hypernyms)}
    for noun, hypernym in hypernyms.items():
        hyponyms[hypernym].append(noun)
    return hypernyms, hyponyms


def taxonomy(rng: random.Random, size: int, height: int) -> dict[str, str]:
    """A connected piece of the noun hierarchy with `size` concepts, whose longest chain has `height` links."""
    hypernyms, hyponyms = _nouns()
    for _ in range(1000):
        lowest = rng.choice(list(hypernyms))
        spine = [lowest, *chain(hypernyms, lowest)][: height + 1]
        if len(spine) <= height:
            continue
        tree = dict(pairwise(spine))
        for _ in range(3 * size):
            noun = rng.choice(concepts(tree))
            for _ in range(height - len(chain(tree, noun))):
                if hyponyms[noun] and len(tree) + 1 < size:
                    noun = rng.choice(hyponyms[noun])
                    tree[noun] = hypernyms[noun]
        if len(tree) + 1 == size and len(tree.keys() - tree.values()) <= LEAVES:
            return dict(sorted(tree.items()))
    raise LookupError(f"no taxonomy has {size} concepts and {height} levels below its root")


def cousins(rng: random.Random, tree: Taxonomy) -> list[list[str]]:
    """A deepest concept paired with two others, whose chains meet its own in different places if any do."""
    names = rng.sample(concepts(tree), len(tree) + 1)
    first = max(names, key=lambda name: len(chain(tree, name)))
    others = [name for name in names if name not in (first, *chain(tree, first))]
    by_subsumer = {subsumers(tree, first, other)[0]: other for other in others or chain(tree, first)}
    return [[first, other] for other in rng.sample(list(by_subsumer.values()), min(2, len(by_subsumer)))]


def counts(rng: random.Random, tree: Taxonomy, tidy: Collection[str]) -> dict[str, int]:
    """Each concept's own count, such that the totals under the root and under the `tidy` concepts are powers of 2."""
    own = {name: rng.randint(1, 5) for name in concepts(tree)}
    tops = [name for name in own if name in tidy or name not in tree]
    settled: set[str] = set()
    for top in sorted(tops, key=lambda name: -len(chain(tree, name))):
        below = subtree(tree, top)
        free = [name for name in below if name not in settled]
        so_far = sum(own[name] for name in below)
        next_power = 2 ** (so_far - 1).bit_length()
        for name in rng.choices(free, k=next_power - so_far):
            own[name] += 1
        settled.update(below)
    return own


def kin(rng: random.Random, tree: Taxonomy, size: int) -> list[list[str]]:
    """Pairs of different nouns: one above the other, most often by several links, or both under one hypernym."""
    lines = [(noun, above) for noun in tree for above in chain(tree, noun)[1:]] or list(tree.items())
    siblings = [(a, b) for a, b in combinations(tree, 2) if tree[a] == tree[b] and {a, b} != _OPPOSITES]
    pools = rng.sample([lines, lines, siblings or lines], size)
    return [rng.sample(pair, 2) for pair in dict.fromkeys(rng.choice(pool) for pool in pools)]


def part(rng: random.Random, tree: Taxonomy) -> dict[str, str]:
    """A part and its whole, if some noun in the middle of the tree has one."""
    known = [link for link in links("part meronym") if link.other in tree and link.other in tree.values()]
    return {link.word: link.other for link in rng.sample(known, min(1, len(known)))}


def claims(rng: random.Random, tree: Taxonomy, wholes: Mapping[str, str], forms: Sequence[str]) -> list[dict[str, str]]:
    """A claim of each form, as likely to follow as not. `part` takes a part for a kind, and so never follows."""
    lines = [(noun, above) for noun in tree for above in chain(tree, noun)]
    made = []
    for form, pair in zip(forms, rng.sample(lines, min(len(lines), len(forms)))):
        a, b = rng.sample(pair, 2)
        if form in ("has", "part") and wholes:
            piece, whole = rng.choice(list(wholes.items()))
            above, below = chain(tree, whole) or [whole], subtree(tree, whole)[1:] or [whole]
            if form == "has":
                a, b = rng.choice(rng.choice((above, below))), piece
            else:
                kinds = [whole, *(noun for noun in above if noun not in _TRUE_OF_PARTS)]
                form, a, b = "every", piece, rng.choice(kinds)
        elif form in ("has", "part"):
            form = "every"
        made.append({"form": form, "a": a, "b": b})
    return rng.sample(made, len(made))


def wordforms(rng: random.Random, size: int) -> tuple[dict[str, str], dict[str, str]]:
    """Forms from two families with their lemmas, one of them derived; and what each derived lemma comes from."""
    needed: dict[str, str] = {}
    spare: dict[str, str] = {}
    sources = {}
    for family in rng.sample(bundled("language/lexicon.yaml")["families"], 2):
        base, derived = map(str, family)
        spare |= {form: lemma for lemma in (base, derived) for form in (lemma, *family[lemma].split())}
        needed[family[base].split()[-1]] = base  # its irregular form
        sources[derived] = base
    needed[str(family[derived])] = derived  # from the second family only
    extra = rng.sample([pair for pair in spare.items() if pair[0] not in needed], size - len(needed))
    forms = dict(rng.sample([*needed.items(), *extra], size))
    return forms, {lemma: source for lemma, source in sources.items() if lemma in forms.values()}


def stop_words() -> list[str]:
    return list(bundled("language/senses.yaml")["stop_words"].split())


def ambiguous_words() -> dict[str, list[dict[str, Any]]]:
    """The senses of each word: a `gloss`, an `example`, and frames for its `uses`."""
    return {str(word): senses for word, senses in bundled("language/senses.yaml")["words"].items()}


def use(rng: random.Random, frames: Sequence[str]) -> list[str]:
    """A sentence from one of a sense's frames."""
    words = " ".join(rng.choice(slot.split("|")) for slot in rng.choice(frames).split()).replace("_", " ").split()
    for i, following in enumerate(words[1:]):
        if words[i] in ("a", "A") and following[0] in "aeiou":
            words[i] += "n"
    return [*words[:-1], words[-1] + "."]
