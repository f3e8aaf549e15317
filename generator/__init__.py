"""Exams and practice problems for NLP courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError

if TYPE_CHECKING:
    from .jobs.building import build, sheet
    from .jobs.checking import check
    from .jobs.grading import grade
    from .jobs.importing import import_bank
    from .jobs.schemas import schema
    from .jobs.solving import draw, solve
    from .jobs.starting import new, types

# Each is imported when first used, so that `midterm --help` starts at once.
_JOBS = {
    "build": "building", "sheet": "building", "check": "checking", "draw": "solving", "solve": "solving",
    "new": "starting", "types": "starting", "grade": "grading", "import_bank": "importing", "schema": "schemas",
}  # fmt: skip
__all__ = ["InputError", "build", "check", "draw", "grade", "import_bank", "new", "schema", "sheet", "solve", "types"]


def __getattr__(name: str) -> Any:
    if name not in _JOBS:
        raise AttributeError(name)
    return getattr(import_module(f".jobs.{_JOBS[name]}", __name__), name)
