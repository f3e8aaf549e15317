"""Name the relations between senses, say what follows from a taxonomy, and find the lemmas of wordforms."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from ...errors import Incomplete, Invalid
from ...randomizers import lexicon
from ...reading.forms import Data, Sentence, Token, about, hidden
from ...solvers.taxonomy import CONVERSE, chain, concepts, grounds, relations
from ...working import EXACT, Work, constant, word
from .. import checks
from ..drawing import Draw, require
from ..mistakes import under
from ..model import Part, Problem
from ._taxonomy import CONCEPTS, PAIRS, check_tree, checked_pairs

Relation = Literal["synonym", "antonym", "hyponym", "instance", "troponym", "part meronym", "member holonym"]
Words = dict[Token, Token]


class Claim(Data, kw_only=True):
    form: Literal["every", "some", "no", "has"]
    a: Token
    b: Token


class Given(Data, kw_only=True):
    hypernyms: Annotated[Words, about("the taxonomy that is printed: each noun's one hypernym")]
    wholes: Annotated[Words, about("printed facts: each part, and the noun of the taxonomy that has it")] = {}
    links: Annotated[dict[Relation, Words], hidden("other pairs, as in `instance: {Nile: river}`")] = {}
    glosses: Annotated[dict[Token, Sentence], about("definitions, printed beside the pairs")] = {}
    pairs: Annotated[list[Sentence], about("the pairs whose relation is asked")] = []
    claims: Annotated[list[Claim], about("every a is a b; some, or no, a was seen, so also b; every a has a b")] = []
    lemmas: Annotated[Words, hidden("each wordform that is asked, and its lemma")] = {}
    derived: Annotated[Words, hidden("each derived lemma, and the word that it is made from")] = {}

    def check(self) -> None:
        check_tree(self.hypernyms)
        nouns = concepts(self.hypernyms)
        self.pairs = checked_pairs(self.pairs)
        for key, most in (("claims", PAIRS), ("lemmas", PAIRS), ("wholes", CONCEPTS)):
            checks.between(len(getattr(self, key)), 0, most, f"the number of `{key}`", key)
        for part, whole in self.wholes.items():
            checks.known(whole, nouns, "in the taxonomy", "wholes", part)
            if part in nouns:
                raise Invalid(f"`{part}` is both a part and in the taxonomy; keep it in one place", "wholes", part)
        for n, (a, b) in enumerate(self.pairs):
            if len(found := self.relations(a, b)) != 1:
                fault = f"{' and '.join(found)} at once; keep one" if found else "no relation; add one under `links`"
                raise Invalid(f"`{a}` and `{b}` have {fault}", "pairs", n)
        for n, claim in enumerate(self.claims):
            checks.known(claim.a, nouns + [*self.wholes] * (claim.form == "every"), "in the taxonomy", "claims", n)
            among, what = (self.wholes, "under `wholes`") if claim.form == "has" else (nouns, "in the taxonomy")
            checks.known(claim.b, among, what, "claims", n)
        if not (self.pairs or self.claims or self.lemmas):
            raise Incomplete("nothing is asked; add `pairs`, `claims` or `lemmas`")

    def relations(self, a: str, b: str) -> list[str]:
        links = {str(relation): pairs for relation, pairs in self.links.items()}
        links["part meronym"] = self.wholes | links.get("part meronym", {})
        return relations(self.hypernyms, links, a, b)


def solve(given: Given, work: Work, order: int = 1, called: Words | None = None, **rules: Any) -> list[list[str]]:
    """Returns the chain of nouns that proves each claim."""
    for a, b in given.pairs:
        relation = given.relations(*[a, b][::order])[0]
        work.label(f"relation({a},{b})", (called or {}).get(relation, relation), CONVERSE, f"({word(a)}, {word(b)})")
    proofs = [grounds(given.hypernyms, given.wholes, claim.form, claim.a, claim.b, **rules) for claim in given.claims]
    for n, proof in enumerate(proofs, 1):
        work.label(f"follows[{n}]", "yes" if proof else "no", ("yes", "no"), word(f"claim {n}"))
    lemmas = {
        work.label(f"lemma[{form}]", lemma, tex=f"{word('lemma')}({word(form)})").casefold()
        for form, lemma in given.lemmas.items()
    }
    if lemmas:
        work.number("lemmas", constant(len(lemmas)), EXACT, word("different lemmas"))
    return proofs


def shown(given: Given) -> dict[str, Any]:
    return {"forms": list(given.lemmas), "terms": list(CONVERSE)}


def parts(given: Given) -> list[Part]:
    return [
        *[Part("relations", ("relation(*)",), 5)] * bool(given.pairs),
        *[Part("claims", ("follows[*]",), 3)] * bool(given.claims),
        *[Part("lemmas", ("lemma[*]", "lemmas"), 2)] * bool(given.lemmas),
        Part("why", share=2),
    ]


def _part_for_kind(given: Given, work: Work) -> Any:
    kinds = {"part meronym": "hyponym", "part holonym": "hypernym"}
    return solve(given, work, called=kinds, above=lambda tree, noun: chain({**tree, **given.wholes}, noun))


def _affirmed(claims: list[Claim]) -> list[Claim]:
    return [replace(claim, form="some") if claim.form == "no" else claim for claim in claims]


def _derivation_undone(given: Given, work: Work) -> Any:
    return solve(replace(given, lemmas={form: given.derived.get(own, own) for form, own in given.lemmas.items()}), work)


MISTAKES: dict[str, Callable[[Given, Work], Any]] = {
    "direction-reversed": partial(solve, order=-1),
    "part-for-kind": _part_for_kind,
    "hyponym-for-instance": partial(solve, called={"instance": "hyponym"}),
    "direct-links-only": partial(solve, above=lambda tree, noun: chain(tree, noun)[:1]),
    "negation-ignored": under(solve, claims=_affirmed),
    "derivation-undone": _derivation_undone,
}


def draw(d: Draw) -> dict[str, Any]:
    size, height, inside, outside, forms = d.by_level((7, 3, 1, 3, 4), (9, 3, 2, 4, 5), (11, 4, 2, 6, 6))
    own = d.pinned("hypernyms")
    tree = lexicon.taxonomy(d.rng, size, height) if own is None else own
    check_tree(tree)
    wholes = d.pinned("wholes", {}) if own else lexicon.part(d.rng, tree) if d.level != "easy" else {}
    require(own or wholes or d.level == "easy", "no noun of the taxonomy had a part")
    usual = ["synonym", "antonym", "hyponym", "part meronym", "instance"]
    kinds = usual + d.by_level([], ["member holonym"], ["member holonym", "troponym", "part meronym", "instance"])
    taken = {*concepts(tree), *wholes}
    links: dict[str, Words] = {}
    pairs, glosses = lexicon.kin(d.rng, tree, inside), {}
    for relation in d.rng.sample(kinds, outside):
        link = d.rng.choice(lexicon.links(relation))
        require(not taken & {link.word, link.other}, "a word was used twice")
        taken |= {link.word, link.other}
        links.setdefault(relation, {})[link.word], glosses[link.word] = link.other, link.gloss
        pairs.append([link.word, link.other][:: 1 if relation in ("instance", "troponym") else d.rng.choice((1, -1))])
    asked = d.by_level("every every some", "every some no has", "every part some no no has").split()
    lemmas, derived = lexicon.wordforms(d.rng, forms)
    return {
        "hypernyms": tree, "wholes": wholes, "links": links, "glosses": glosses,
        "pairs": d.rng.sample(pairs, len(pairs)), "claims": lexicon.claims(d.rng, tree, wholes, asked),
        "lemmas": lemmas, "derived": derived,
    }  # fmt: skip


def vet(problem: Problem, d: Draw) -> None:
    proofs = problem.exact.result
    if not d.pinned("hypernyms"):
        require(len(problem.given.pairs) == d.by_level(4, 6, 8), "a pair was drawn twice")
        require(any(len(proof) > 2 for proof in proofs), "no claim needed transitivity")
        require(not all(proofs), "every claim followed")
