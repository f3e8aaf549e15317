"""Finds problem types by their file names, importing only the ones that are used."""

from functools import cache
from importlib import import_module
from pathlib import Path

from ..reading.scalars import choice
from .model import BANK, ProblemType

TOPICS = (
    "text", "language-models", "classification", "lexical-semantics", "vectors", "tagging", "parsing", "neural",
    "evaluation",
)  # fmt: skip
OTHER = "other"  # for users' bank questions that fit none of these
BANK_TOPICS = (*TOPICS, OTHER)


@cache
def _modules(*topics: str) -> dict[str, str]:
    folders = {topic: Path(__file__).parent / topic.replace("-", "_") for topic in topics}
    return {
        path.stem.replace("_", "-"): topic
        for topic, folder in folders.items()
        for path in sorted(folder.glob("[a-z]*.py"))
    }


def type_names(topic: str | None = None) -> list[str]:
    """The solver-backed types, in course order."""
    return [name for name, own in _modules(*TOPICS).items() if topic in (None, own)]


def topic_of(name: str) -> str:
    return _modules(*TOPICS)[name]


def bank_kinds() -> list[str]:
    return list(_modules(BANK))


@cache
def problem_type(name: str) -> ProblemType:
    """A solver-backed type, or a kind of bank question."""
    known = _modules(*TOPICS, BANK)
    name = choice(name, known, "type")
    return ProblemType(name, known[name], import_module(f"{__package__}.{known[name]}.{name}".replace("-", "_")))
