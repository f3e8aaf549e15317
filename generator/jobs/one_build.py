"""One build in one folder: its seed, its papers, and landing what they print."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import msgspec

from .. import limits
from ..errors import InputError, suggestion
from ..exam import folder, manifest
from ..exam.folder import Folder
from ..exam.issuing import Issuer
from ..exam.manifest import Manifest, Paper
from ..exam.plan import Plan
from ..exam.workers import each, reported
from ..grading import sheet as responses
from ..reading.convert import as_json
from ..reading.files import place_of
from ..reading.rosters import read_roster
from ..reading.scalars import choice
from ..reading.sheets import as_csv
from ..render.formats import PAGE_FORMATS
from . import outputs
from .outputs import FORMATS

SAFE_SEED = 12  # characters
_SPARE_SHEETS = (f"blank-{responses.CSV}", f"blank-{responses.XLSX}")
Source = str | os.PathLike[str]


@dataclass
class Options:
    """The keyword arguments of `build` and `sheet`; each is the command's option of that name."""

    out: Source | None = None
    seed: str | None = None
    variants: int | None = None
    roster: Source | None = None
    formats: str | Sequence[str] | None = None
    only: Sequence[str] = ()
    reroll: Sequence[str] = ()
    paper_size: str | None = None
    large_print: bool = False
    workers: int = 1
    progress: Callable[[str, int, int], None] | None = None  # the stage, and how many papers of how many


@dataclass
class Built:
    folder: Path
    papers: list[str] = field(default_factory=list)
    minutes: float = 0  # the longest paper's estimate
    files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def variant_name(n: int) -> str:
    """A to Z, then AA."""
    return (variant_name(n // 26 - 1) if n >= 26 else "") + ascii_uppercase[n % 26]


class Build:
    def __init__(self, options: Options, name: str) -> None:
        self.options = options
        typed = options.formats.split(",") if isinstance(options.formats, str) else options.formats or PAGE_FORMATS
        self.formats = list(dict.fromkeys(choice(name.strip(), FORMATS, "format") for name in typed if name.strip()))
        if not self.formats:
            raise InputError(f"--format is empty; choose from {', '.join(FORMATS)}")
        if options.variants is not None and options.roster is not None:
            raise InputError("--variants and --roster both say how many papers there are; give one")
        if options.variants is not None and not 1 <= options.variants <= limits.PAPERS:
            raise InputError(f"--variants must be from 1 to {limits.PAPERS:,}")
        self.folder = Folder(Path(options.out or Path("output", name)))
        self.built = Built(self.folder.path)

    def fresh(self, plan: Plan) -> Built:
        options = self.options
        if options.seed is not None and plan.seed is not None:
            raise InputError("the seed is set both here and by --seed; remove one", place_of(plan.seed))
        if options.only:
            raise InputError("--only reprints from a manifest; name the folder's manifest.json instead of the exam")
        with self.folder.locked():
            old = self.folder.manifest()
            seed = self._seed(plan.seed if options.seed is None else str(options.seed), old)
            before = {paper.name: paper.questions for paper in old.papers} if old and old.seed == seed else {}
            papers = self._recipients(old)
            issuer, rerolls = Issuer(plan, seed), self._rerolls(plan, papers, before)
            for slot in plan.slots if len(papers) > 1 else ():  # once here, and not once in each worker
                issuer.target(slot)
            jobs = [(paper.name, before.get(paper.name, ()), rerolls[paper.name]) for paper in papers]
            questions = dict(zip((paper.name for paper in papers), self._each("Drawing", issuer.paper, jobs)))
            issuer.make_unique(questions, before)
            for paper in papers:
                paper.questions = questions[paper.name]
                paper.code = manifest.code(seed, paper.name, paper.questions)
            head = Manifest(
                seed=seed, cover=as_json(plan.cover), sections=plan.sections, images=plan.banks.images, papers=[]
            )
            return self._print(head, papers, plan.templates, old, self._practice(plan, seed, papers))

    def reprint(self, path: Path) -> Built:
        options = self.options
        if options.seed or options.variants or options.roster or options.reroll:
            raise InputError("a manifest is reprinted as it is; to change its papers, build the exam file")
        if {*self.formats} & {*outputs.PRACTICE}:
            raise InputError("practice pages and decks are made from the exam file, not from a manifest; build that")
        stored = manifest.load(path)
        if options.only:
            if self.folder.path.resolve() == path.resolve().parent:
                raise InputError("--only would leave out this folder's other papers; name another --out")
            names = {name: paper for paper in stored.papers for name in (paper.student, paper.name) if name}
            asked = [options.only] if isinstance(options.only, str) else options.only
            stored.papers = list(
                {(paper := names[choice(name, names, "paper")]).name: paper for name in asked}.values()
            )
        templates = (path.parent / stored.templates).resolve() if stored.templates else None
        if templates and not templates.is_dir():
            self.built.warnings.append(f"The templates in {templates} are gone, so the bundled ones were used.")
            templates = None
        with self.folder.locked():
            return self._print(
                msgspec.structs.replace(stored, papers=[]), stored.papers, templates, self.folder.manifest(), {}
            )

    def _seed(self, asked: str | None, old: Manifest | None) -> str:
        if asked is None and old:
            return old.seed
        if asked is None or asked == "new":
            return secrets.token_hex(16)
        if len(asked) < SAFE_SEED:
            self.built.warnings.append("The seed is short: students could guess it, and build the key themselves.")
        return str(asked)

    def _recipients(self, old: Manifest | None) -> list[Paper]:
        """Papers with no questions yet: those asked for, or else those already in the folder."""
        if self.options.roster is not None:
            students, skipped = read_roster(Path(self.options.roster))
            self.built.notes += [
                f"Skipped in the roster: {'; '.join(skipped[:20])}{'; ...' * (len(skipped) > 20)}"
            ] * bool(skipped)
            students.sort(key=lambda own: (own.row.get("last", own.name).casefold(), own.name, own.id))
            return [
                Paper(name=own.id, student=own.name, roster=own.row, code="", minutes=0, questions=[])
                for own in students
            ]
        if self.options.variants is None and old:
            return [msgspec.structs.replace(paper, questions=[]) for paper in old.papers]
        return [
            Paper(name=variant_name(n), code="", minutes=0, questions=[]) for n in range(self.options.variants or 1)
        ]

    def _rerolls(self, plan: Plan, papers: list[Paper], before: Mapping[str, Any]) -> dict[str, list[str]]:
        """For each paper, the ids to draw again. `--reroll` takes an id or a number, after `PAPER:` for one paper."""
        found: dict[str, list[str]] = {paper.name: [] for paper in papers}
        ids = {str(n): slot.id for n, slot in enumerate(plan.slots, 1)} | {slot.id: slot.id for slot in plan.slots}
        for asked in [self.options.reroll] if isinstance(self.options.reroll, str) else self.options.reroll:
            name, _, question = ("", "", asked) if asked in ids else asked.rpartition(":")
            if not before:
                raise InputError("there is nothing to reroll in this folder with this seed; build first")
            if question not in ids:
                raise InputError(f"--reroll: there is no question `{question}`; {suggestion(question, ids.values())}")
            for paper in [choice(name, found, "paper")] if name else found:
                found[paper].append(ids[question])
        return found

    def _each(self, stage: str, job: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> list[Any]:
        return reported(stage, each(job, arguments, self.options.workers), len(arguments), self.options.progress)

    def _practice(self, plan: Plan, seed: str, papers: list[Paper]) -> dict[str, bytes]:
        if not {*self.formats} & {*outputs.PRACTICE}:
            return {}
        from ..practice import deck, material, page

        safe = material.material(plan, seed, papers)
        makers = {"practice": lambda: page.page(safe, self.options.workers), "anki": lambda: deck.deck(safe)}
        return {file: makers[name]() for name, file in outputs.PRACTICE.items() if name in self.formats}

    def _response_sheets(
        self, papers: list[Paper], printed: list[outputs.Printed]
    ) -> tuple[dict[str, bytes], tuple[str, ...]]:
        """Blank sheets; and the names of those that someone has filled in, which stay as they are."""
        table = responses.blank(papers, (column for own in printed for column in own.columns))
        sheets = {responses.CSV: as_csv(table)} | (
            {responses.XLSX: responses.workbook(table)} if papers[0].student else {}
        )
        filled = tuple(name for name in (responses.CSV, responses.XLSX, *_SPARE_SHEETS) if self.folder.is_edited(name))
        self.built.notes += [f"Left alone, since it has been filled in: {', '.join(filled)}"] * bool(filled)
        named = {f"blank-{name}" if name in filled else name: data for name, data in sheets.items()}
        return {name: data for name, data in named.items() if name not in filled}, filled

    def _print(
        self, head: Manifest, papers: list[Paper], templates: Path | None, old: Manifest | None, extra: dict[str, bytes]
    ) -> Built:
        options, built, staging = self.options, self.built, self.folder.staging
        if options.paper_size:
            head.cover["paper_size"] = choice(options.paper_size, ("letter", "a4"), "paper size")
        head.cover["large_print"] |= options.large_print
        head.templates = os.path.relpath(templates, self.folder.path.resolve()) if templates else None
        several = len(papers) > 1
        formats = self.formats + [outputs.MARKING] * (several and options.formats is None)
        jobs = [(paper, several and n < outputs.REVIEWED) for n, paper in enumerate(papers)]
        printed = self._each("Printing", outputs.Printer(head, formats, templates, staging), jobs)
        new = msgspec.structs.replace(head, papers=[own.paper for own in printed])
        sheets, filled = self._response_sheets(new.papers, printed)
        extra |= sheets | outputs.exports(new, printed) | {manifest.NAME: new.encoded()}
        if several:
            extra["review.html"] = outputs.review(new, printed)
        if several and papers[0].student and "pdf" in formats:
            extra["print.pdf"] = outputs.for_the_printer(new.papers, staging)
        files = {name: own for paper in printed for name, own in paper.files.items()} | folder.write(staging, extra)
        built.warnings += [message for own in printed for message in own.changed]
        built.notes += self.folder.land(files, old is not None and not {*old.drawn()} <= {*new.drawn()}, filled)
        built.papers, built.files = [paper.name for paper in new.papers], [built.folder / name for name in files]
        built.minutes = max(paper.minutes for paper in new.papers)
        if built.minutes > (head.cover.get("minutes") or built.minutes):
            built.warnings.append(
                f"The estimate is {built.minutes:.0f} minutes, and {head.cover['minutes']} are allowed."
            )
        return built
