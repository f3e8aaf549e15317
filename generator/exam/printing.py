"""One issued paper, as files."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ..render import formats, pages
from ..render.posing import Posed, Style
from . import folder
from .images import Images
from .manifest import Manifest, Paper

_RESERVED = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d|figures")


def file_stem(name: str) -> str:
    """A name that is safe on every file system. If it had to be changed, a digest keeps it unique."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^A-Za-z0-9]+", "-", plain).strip("-")[:60]
    if safe == name.replace(" ", "-") and "-" not in name and not _RESERVED.fullmatch(safe):
        return safe
    return f"{safe or 'paper'}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"


@dataclass
class Printed:
    paper: Paper
    files: dict[str, str]
    changed: list[str]  # messages about answers that differ from the stored ones


@dataclass
class Printer:
    """`head` is the manifest without its papers."""

    head: Manifest
    formats: list[str]
    templates: Path | None
    staging: Path

    @property
    def style(self) -> Style:
        return Style(self.templates, Images(self.head.images))

    def cover(self, paper: Paper) -> dict[str, Any]:
        defaults = {"minutes": None}
        return defaults | self.head.cover | {"name": paper.name, "student": paper.student, "code": paper.code}

    def __call__(self, paper: Paper) -> Printed:
        questions = [record.question() for record in paper.questions]
        changed = [
            f"Paper {paper.name}, `{record.id}`: the answer to {', '.join(names)} has changed since it was issued"
            for record, question in zip(paper.questions, questions)
            if (names := record.changed_answers(question))
        ]
        posed = [Posed(question, self.style) for question in questions]
        sections = [
            pages.Section(
                title, instructions, [own for own, record in zip(posed, paper.questions) if record.section == n]
            )
            for n, (title, instructions) in enumerate(self.head.sections)
        ]
        files: dict[str, str] = {}
        for where, key in (("papers", False), ("keys", True)) if self.formats else ():
            document = pages.document(sections, self.cover(paper), key, self.style)
            for format in self.formats:
                made = formats.written(document, format, file_stem(paper.name), self.templates)
                files |= folder.write(self.staging, {f"{where}/{name}": data for name, data in made.items()})
        solved = [record.solved(question) for record, question in zip(paper.questions, questions)]
        minutes = round(sum(question.minutes for question in questions), 1)
        return Printed(msgspec.structs.replace(paper, questions=solved, minutes=minutes), files, changed)
