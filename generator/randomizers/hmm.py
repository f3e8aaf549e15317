"""HMM tables in tenths, over really ambiguous words or over a small story."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..reading.yaml import bundled
from ..working import Rational

STOP = "</s>"
_SEARCH_STEPS = 400


@dataclass
class Setting:
    """What an HMM is about, before it has numbers."""

    tags: list[str]
    sentence: list[str]
    emits: dict[str, list[str]]  # the observations that each tag can have
    reading: list[str] | None = None  # the true tags
    story: dict[str, Any] | None = None


def word_tags() -> dict[str, list[str]]:
    """The tags that each of the bundled words can really have."""
    groups = bundled("language/hmm.yaml")["words"]
    return {str(word): tags.split() for tags, words in groups.items() for word in words.split()}


def ambiguous_sentence(rng: random.Random, tags: int, length: int) -> Setting:
    """A sensible sentence in which at least two words could take another of the chosen tags."""
    lexicon = word_tags()
    frames = [frame for frame in bundled("language/hmm.yaml")["sentences"] if len(frame["tags"].split()) == length]
    patterns = sorted({str(frame["tags"]) for frame in frames if len({*frame["tags"].split()}) <= tags})
    for _ in range(1000):
        pattern = rng.choice(patterns)
        frame = rng.choice([frame for frame in frames if frame["tags"] == pattern])
        sentence = [rng.choice(slot.split("|")) for slot in frame["words"].split()]
        chosen = {*pattern.split()}
        spare = sorted({tag for word in sentence for tag in lexicon[word]} - chosen)
        chosen |= {*rng.sample(spare, min(tags - len(chosen), len(spare)))}
        setting = over_words(sentence, sorted(chosen))
        if len(chosen) == tags and sum(len(chosen.intersection(lexicon[word])) > 1 for word in sentence) >= 2:
            setting.reading = pattern.split()
            return setting
    raise LookupError(f"no sentence of {length} words has {tags} tags")


def over_words(sentence: list[str], tags: list[str]) -> Setting:
    lexicon = word_tags()
    words = list(dict.fromkeys(sentence))
    return Setting(tags, sentence, {tag: [word for word in words if tag in lexicon[word]] for tag in tags})


def story(rng: random.Random, states: int, length: int) -> Setting:
    """Weather and its kind: every state can give every observation."""
    told = rng.choice([told for told in bundled("language/hmm.yaml")["stories"] if len(told["states"]) == states])
    tags, seen = [str(tag) for tag in told["states"]], told["observations"].split()
    sentence = [rng.choice(seen) for _ in range(length)]
    if len({*sentence}) == 1:
        sentence[rng.randrange(length)] = rng.choice([other for other in seen if other != sentence[0]])
    return Setting(tags, sentence, dict.fromkeys(tags, seen), story=told)


def tenths(rng: random.Random, count: int, whole: int = 10) -> list[int]:
    """`count` positive numbers that sum to `whole`."""
    cuts = sorted(rng.sample(range(1, whole), count - 1))
    return [b - a for a, b in zip([0, *cuts], [*cuts, whole])]


Rows = dict[tuple[str, str], dict[str, Any]]  # ("start", ""), ("transition", tag) or ("emission", tag) → a row


class Tables:
    """Draws the rows of an HMM as whole numbers: tenths, or with `additive`, negative log scores."""

    def __init__(self, rng: random.Random, setting: Setting, fixed: Rows, stop: bool, additive: bool = False) -> None:
        self.rng, self.setting, self.fixed, self.stop, self.additive = rng, setting, fixed, stop, additive
        self.unlikely = {tuple(pair.split()) for pair in bundled("language/hmm.yaml")["unlikely"]}
        self.keys = [("start", ""), *((table, tag) for table in ("transition", "emission") for tag in setting.tags)]

    def row(self, key: tuple[str, str]) -> dict[str, int]:
        table, tag = key
        setting, rng = self.setting, self.rng
        columns = setting.emits[tag] if table == "emission" else setting.tags + [STOP] * (self.stop and bool(tag))
        if table == "emission" and not setting.story:  # an excerpt: other words take the rest
            values = tenths(rng, len(columns) + 1, max(10, len(columns) + 1))[:-1]
        else:
            for _ in range(30):
                values = tenths(rng, len(columns), max(10, len(columns)))
                if self._plausible(table, tag, dict(zip(columns, values))):
                    break
        return {c: -max(1, round(-2 * math.log2(v / 10))) if self.additive else v for c, v in zip(columns, values)}

    def _plausible(self, table: str, tag: str, row: dict[str, int]) -> bool:
        if table == "emission" and self.setting.story:
            typical = row[self.setting.story["states"][tag]]
            return typical == max(row.values()) and [*row.values()].count(typical) == 1
        return all(value <= 2 for after, value in row.items() if (tag or "<s>", after) in self.unlikely)

    def search(self, faults: Callable[[Rows], int]) -> Rows | None:
        """Rows with no faults, found by redrawing one row at a time. Redrawing them all would rarely succeed."""
        free = [key for key in self.keys if key not in self.fixed]
        rows = {key: self.row(key) for key in free} | self.fixed
        fewest = faults(rows)
        for _ in range(_SEARCH_STEPS if free else 0):
            if not fewest:
                break
            key = self.rng.choice(free)
            changed = rows | {key: self.row(key)}
            if (count := faults(changed)) <= fewest:
                rows, fewest = changed, count
        return None if fewest else rows

    def given(self, rows: Rows) -> dict[str, Any]:
        """The rows as the fields of a `given`."""
        tags, scale = self.setting.tags, 1 if self.additive else 10

        def cells(key: tuple[str, str]) -> dict[str, Rational]:
            return {column: Rational(value) / scale for column, value in rows[key].items()}

        moves = {tag: cells(("transition", tag)) for tag in tags}
        stop = {tag: moves[tag].pop(STOP) for tag in tags if STOP in moves[tag]}
        emission = {tag: cells(("emission", tag)) for tag in tags}
        told = {"story": self.setting.story["text"]} if self.setting.story else {}
        return {"start": cells(("start", "")), "transition": moves, "emission": emission, "stop": stop or None} | told


def long_by_hand(n: Any) -> bool:
    """Whether a product of tenths, counted in its own last place, has more than four significant digits."""
    return n >= 10_000 and len(str(n).rstrip("0")) > 4


def decoding_faults(tables: Tables, by_hand: bool, trap: bool) -> Callable[[Rows], int]:
    """Counts ties, long products, a best path that is not the true one and, with `trap`, a greedy tagger that wins.

    This is Viterbi in whole numbers, for speed; the solver has the last word.
    """
    setting, additive = tables.setting, tables.additive

    def faults(rows: Rows) -> int:
        count, greedy = 0, [""]
        column: dict[str, tuple[Any, tuple[str, ...]]] = {"": (0 if additive else 1, ())}
        for word in setting.sentence:
            cells, local = {}, {}
            for tag in setting.tags:
                if (b := rows["emission", tag].get(word)) is None:
                    continue
                ways = []
                for before, (v, path) in column.items():
                    if (a := rows["transition" if before else "start", before].get(tag)) is not None:
                        ways.append((v + a if additive else v * a, path))
                        if before == greedy[-1]:
                            local[tag] = a + b if additive else a * b
                if ways:
                    ways.sort(reverse=True)
                    cells[tag] = (ways[0][0] + b if additive else ways[0][0] * b, (*ways[0][1], tag))
                    count += len(ways) > 1 and ways[0][0] == ways[1][0]
                    count += by_hand and sum(long_by_hand(n) for n, _ in (*ways, cells[tag]))
            if not local:
                return 100
            greedy.append(max(local, key=local.__getitem__))
            count += [*local.values()].count(local[greedy[-1]]) > 1
            column = cells
        ends = sorted((_ended(rows, tag, v, tables), path) for tag, (v, path) in column.items())
        best = list(ends[-1][1])
        count += (len(ends) > 1 and ends[-1][0] == ends[-2][0]) + (by_hand and sum(long_by_hand(n) for n, _ in ends))
        return count + 2 * sum(a != b for a, b in zip(best, setting.reading or best)) + (trap and greedy[1:] == best)

    return faults


def _ended(rows: Rows, tag: str, v: Any, tables: Tables) -> Any:
    if not tables.stop:
        return v
    stop = rows["transition", tag].get(STOP, -math.inf if tables.additive else 0)
    return v + stop if tables.additive else v * stop


def summing_faults(tables: Tables, by_hand: bool, backward: bool = False) -> Callable[[Rows], int]:
    """Counts long numbers in the forward pass, and perhaps the backward one, and tags that lead on alike."""
    tags, sentence = tables.setting.tags, tables.setting.sentence

    def faults(rows: Rows) -> int:
        a = {i: rows["transition", i] for i in tags}
        b = [{j: p for j in tags if (p := rows["emission", j].get(word))} for word in sentence]
        alpha = [{j: rows["start", ""].get(j, 0) * p for j, p in b[0].items()}]
        met = [*alpha[0].values()]
        for emits in b[1:]:
            column = {}
            for j, p in emits.items():
                ways = [x * a[i].get(j, 0) for i, x in alpha[-1].items()]
                column[j] = sum(ways) * p
                met += [*ways, sum(ways), column[j]]
            alpha.append(column)
        beta = {i: _ended(rows, i, 1, tables) for i in tags}
        ends = [x * beta[i] for i, x in alpha[-1].items()]
        met += [*ends, sum(ends)]
        for emits, before in zip(b[:0:-1], alpha[-2::-1]) if backward else ():
            onward = {i: [a[i].get(j, 0) * p * beta[j] for j, p in emits.items()] for i in tags}
            beta = {i: sum(onward[i]) for i in tags}
            met += [*beta.values(), *(x * beta[i] for i, x in before.items()), *(n for i in tags for n in onward[i])]
        alike = len(tags) > 1 and ("transition", tags[0]) not in tables.fixed and a[tags[0]] == a[tags[1]]
        return alike + (by_hand and sum(map(long_by_hand, met)))

    return faults


def rival_taggings(rng: random.Random, setting: Setting, count: int, changes: int) -> list[list[str]]:
    """The true reading, or any possible one, and then others that differ from it at up to `changes` words."""
    possible = [[tag for tag in setting.tags if word in setting.emits[tag]] for word in setting.sentence]
    found = [setting.reading or [rng.choice(tags) for tags in possible]]
    ambiguous = [t for t, tags in enumerate(possible) if len(tags) > 1]
    for _ in range(20 * bool(ambiguous)):
        rival = list(found[0])
        for t in rng.sample(ambiguous, min(rng.randint(1, changes), len(ambiguous))):
            rival[t] = rng.choice([tag for tag in possible[t] if tag != rival[t]])
        if len(found) < count and rival not in found:
            found.append(rival)
    return found


def joint_faults(tables: Tables, taggings: Sequence[Sequence[str]], by_hand: bool, trap: bool) -> Callable[[Rows], int]:
    """Counts long products, rivals as good as a true first tagging and, with `trap`, emissions that pick the winner."""
    sentence = tables.setting.sentence

    def faults(rows: Rows) -> int:
        emitted, joints, count = [], [], 0
        for tags in taggings:
            moves = math.prod(rows["transition" if i else "start", i].get(j, 0) for i, j in zip(["", *tags], tags))
            moves = _ended(rows, tags[-1], moves, tables)
            emitted.append(math.prod(rows["emission", tag].get(word, 0) for tag, word in zip(tags, sentence)))
            joints.append(moves * emitted[-1])
            count += by_hand and sum(map(long_by_hand, (moves, emitted[-1], joints[-1])))
        winner = 0 if tables.setting.reading else joints.index(max(joints))
        return count + sum(p >= joints[winner] for p in joints) - 1 + (trap and emitted[winner] == max(emitted))

    return faults


def chain(rng: random.Random, states: int) -> tuple[str, list[str]]:
    """What a Markov chain is about, and its states."""
    told = rng.choice(
        [told for told in bundled("language/hmm.yaml")["chains"] if len(told["states"].split()) == states]
    )
    return str(told["text"]), told["states"].split()


def distribution(rng: random.Random, outcomes: Sequence[str]) -> dict[str, Rational]:
    """In tenths, or in hundredths for more outcomes than tenths can tell apart."""
    whole = 10 if len(outcomes) < 8 else 100
    return {outcome: Rational(n, whole) for outcome, n in zip(outcomes, tenths(rng, len(outcomes), whole))}


def tagged_corpus(rng: random.Random, sentences: int) -> list[list[str]]:
    """Sentences of word/TAG on one theme."""

    def token(slot: str) -> str:
        words, tag = slot.split("/")
        return f"{rng.choice(words.split('|'))}/{tag}"

    frames = rng.sample(rng.choice(bundled("language/hmm.yaml")["corpora"]), sentences)
    return [[token(slot) for slot in frame.split()] for frame in frames]
