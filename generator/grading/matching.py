"""Which issued paper each row of a response sheet answers."""

import re
from pathlib import Path

from ..errors import InputError, Place, suggestion
from ..exam import manifest
from ..exam.folder import EARLIER
from ..exam.manifest import Manifest, Paper
from .marks import Sitting
from .sheet import Response


def _bare(code: str) -> str:
    return re.sub(r"[\W_]", "", code).upper()


class Papers:
    """The folder's papers; those in earlier/ are opened only if a code is not among them."""

    def __init__(self, folder: Path) -> None:
        if not (folder / manifest.NAME).is_file():
            raise InputError(
                f"there is no {manifest.NAME} here; name the folder that `build` wrote", Place(str(folder))
            )
        self.current = manifest.load(folder / manifest.NAME)
        self.unopened = sorted(folder.glob(f"{EARLIER}/*/{manifest.NAME}"), key=lambda path: path.parent.name.zfill(9))
        self.replaced = bool(self.unopened)
        self.by_code: dict[str, tuple[Paper, Manifest]] = {}
        self.by_name = {paper.name.casefold(): paper for paper in self.current.papers}
        self._index(self.current)

    def _index(self, found: Manifest) -> None:
        for paper in found.papers:
            self.by_code.setdefault(_bare(paper.code), (paper, found))

    def sitting(self, row: Response) -> Sitting:
        while self.unopened and (not row.code or _bare(row.code) not in self.by_code):
            self._index(manifest.load(self.unopened.pop()))
        paper, source = self._coded(row) if row.code else self._named(row)
        return Sitting(row, paper, source.images)

    def _coded(self, row: Response) -> tuple[Paper, Manifest]:
        if _bare(row.code) not in self.by_code:
            codes = [paper.code for paper in self.current.papers]
            raise InputError(
                f"no paper here has the code `{row.code}`: it is mistyped, or is for another exam; "
                f"{suggestion(row.code.upper(), codes, 3)}",
                row.place,
            )
        paper, source = self.by_code[_bare(row.code)]
        # A spreadsheet may have dropped an id's zeros or shortened it, so only another paper's name is a conflict.
        if row.paper and self.by_name.get(row.paper.casefold(), paper).name != paper.name:
            raise InputError(
                f"the code `{row.code}` is that of paper {paper.name}, not {row.paper}; mend one", row.place
            )
        return paper, source

    def _named(self, row: Response) -> tuple[Paper, Manifest]:
        paper = self.by_name.get(row.paper.casefold())
        if paper is None:
            names = [own.name for own in self.current.papers]
            raise InputError(
                f"there is no paper `{row.paper}` here; give its code, or {suggestion(row.paper, names, 5)}", row.place
            )
        if self.replaced and len(codes := [own.code for own, _ in self.by_code.values() if own.name == paper.name]) > 1:
            raise InputError(
                f"paper {paper.name} was issued in several forms ({', '.join(codes)}); "
                "give the code on the student's copy",
                row.place,
            )
        return paper, self.current

    def sittings(self, rows: list[Response]) -> list[Sitting]:
        seen: dict[str, Sitting] = {}
        for sitting in map(self.sitting, rows):
            if (first := seen.setdefault(sitting.identity.casefold(), sitting)) is not sitting:
                remedy = "keep one, or tell the students apart in the `Student` column"
                raise InputError(
                    f"{sitting.student} also has line {first.response.place.line}; {remedy}", sitting.response.place
                )
        return list(seen.values())
