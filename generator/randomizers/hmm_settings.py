"""What an HMM problem is about, before it has numbers: really ambiguous words, a small story, or tagged text."""

import random
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..reading.yaml import bundled


@dataclass
class Setting:
    tags: list[str]
    sentence: list[str]
    emits: dict[str, list[str]]  # the observations that each tag can have
    reading: list[str] | None = None  # the true tags
    story: dict[str, Any] | None = None


@cache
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


def chain(rng: random.Random, states: int) -> tuple[str, list[str]]:
    """What a Markov chain is about, and its states."""
    told = rng.choice(
        [told for told in bundled("language/hmm.yaml")["chains"] if len(told["states"].split()) == states]
    )
    return str(told["text"]), told["states"].split()


def tagged_corpus(rng: random.Random, sentences: int) -> list[list[str]]:
    """Sentences of word/TAG on one theme."""

    def token(slot: str) -> str:
        words, tag = slot.split("/")
        return f"{rng.choice(words.split('|'))}/{tag}"

    frames = rng.sample(rng.choice(bundled("language/hmm.yaml")["corpora"]), sentences)
    return [[token(slot) for slot in frame.split()] for frame in frames]
