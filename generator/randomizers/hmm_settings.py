"""What an HMM problem is about, before it has numbers: really ambiguous words, a small story, or tagged text."""

import random
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from ..reading.yaml import bundled


@dataclass
class Setting:
    tags: list[str]
    sentence: list[str]
    emits: dict[str, list[str]]  # the observations that each tag can have
    readings: list[list[str]] = field(default_factory=list)  # its true taggings; the tables are to prefer the first
    story: dict[str, Any] | None = None

    def possible(self) -> list[list[str]]:
        """For each word, the tags that it can have."""
        return [[tag for tag in self.tags if word in self.emits[tag]] for word in self.sentence]


class _Frame(NamedTuple):
    """A bundled sentence, with choices for each word."""

    slots: list[list[str]]
    readings: list[list[str]]
    tags: set[str]


@cache
def word_tags() -> dict[str, list[str]]:
    """The tags that each of the bundled words can really have."""
    groups = bundled("language/hmm.yaml")["words"]
    return {str(word): tags.split() for tags, words in groups.items() for word in words.split()}


@cache
def _frames(tags: int, length: int, readings: int) -> list[list[_Frame]]:
    """The frames that fit, grouped by their readings, so that each pattern of tags can be as likely as another."""
    groups: dict[tuple[str, ...], list[_Frame]] = {}
    for entry in bundled("language/hmm.yaml")["sentences"]:
        slots = [slot.split("|") for slot in entry["words"].split()]
        taggings = [reading.split() for reading in entry["readings"]]
        used = {tag for tagging in taggings for tag in tagging}
        if len(slots) == length and len(used) <= tags and len(taggings) == readings:
            groups.setdefault(tuple(entry["readings"]), []).append(_Frame(slots, taggings, used))
    return list(groups.values())


def ambiguous_sentence(rng: random.Random, tags: int, length: int, readings: int = 1) -> Setting:
    """A sentence with so many real readings, in which at least two words could take another of the chosen tags."""
    lexicon = word_tags()
    for _ in range(1000):
        frame = rng.choice(rng.choice(_frames(tags, length, readings)))
        sentence = [rng.choice(choices) for choices in frame.slots]
        spare = sorted({tag for word in sentence for tag in lexicon[word]} - frame.tags)
        if len(frame.tags) + len(spare) < tags:
            continue
        setting = over_words(sentence, sorted([*frame.tags, *rng.sample(spare, tags - len(frame.tags))]))
        if sum(len(own) > 1 for own in setting.possible()) >= 2:
            setting.readings = rng.sample(frame.readings, readings)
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


def rival_taggings(rng: random.Random, setting: Setting, count: int, changes: int) -> list[list[str]]:
    """The true readings, or any one tagging; then others that differ from the first at up to `changes` words."""
    possible = setting.possible()
    found = setting.readings[:count] or [[rng.choice(tags) for tags in possible]]
    ambiguous = [t for t, tags in enumerate(possible) if len(tags) > 1]
    for _ in range(20):
        if len(found) == count or not ambiguous:
            break
        rival = list(found[0])
        for t in rng.sample(ambiguous, min(rng.randint(1, changes), len(ambiguous))):
            rival[t] = rng.choice([tag for tag in possible[t] if tag != rival[t]])
        if rival not in found:
            found.append(rival)
    return found


def chain(rng: random.Random, states: int) -> tuple[str, list[str]]:
    """What a Markov chain is about, and its states."""
    chains = bundled("language/hmm.yaml")["chains"]
    told = rng.choice([told for told in chains if len(told["states"].split()) == states])
    return str(told["text"]), told["states"].split()


def tagged_corpus(rng: random.Random, sentences: int) -> list[list[str]]:
    """Sentences of word/TAG on one theme."""

    def token(slot: str) -> str:
        words, tag = slot.split("/")
        return f"{rng.choice(words.split('|'))}/{tag}"

    frames = rng.sample(rng.choice(bundled("language/hmm.yaml")["corpora"]), sentences)
    return [[token(slot) for slot in frame.split()] for frame in frames]
