"""Exams and practice problems for NLP courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError

if TYPE_CHECKING:
    from .jobs.building import build, sheet
    from .jobs.checking import check
    from .jobs.solving import draw, solve
    from .jobs.starting import new, types

# Each is imported when first used, so that `midterm --help` starts at once.
_JOBS = {
    "build": "building", "sheet": "building", "check": "checking", "draw": "solving", "solve": "solving",
    "new": "starting", "types": "starting",
}  # fmt: skip
__all__ = ["InputError", "build", "check", "draw", "new", "sheet", "solve", "types"]


def __getattr__(name: str) -> Any:
    if name not in _JOBS:
        raise AttributeError(name)
    return getattr(import_module(f".jobs.{_JOBS[name]}", __name__), name)
