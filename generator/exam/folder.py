"""The output folder. A build lands whole or not at all, and destroys nothing that cannot be made again."""

import hashlib
import json
import os
import re
import shutil
import unicodedata
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import InputError
from . import manifest

EARLIER = "earlier"
_WORK = ".midterm"  # the lock, the list of what the last build wrote, and a build on its way in
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def file_stem(name: str) -> str:
    """A name that is safe on every file system. If it had to be changed, a digest keeps it unique."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^A-Za-z0-9]+", "-", plain).strip("-")[:60]
    if safe == name.replace(" ", "-") and "-" not in name and not _RESERVED.fullmatch(safe):
        return safe
    return f"{safe or 'paper'}_{hashlib.sha256(name.encode()).hexdigest()[:6]}"


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def write(root: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """Writes files under a folder, and returns their checksums."""
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return {name: checksum(data) for name, data in files.items()}


class Folder:
    def __init__(self, path: Path, ours: tuple[str, ...] = ("papers", "keys")) -> None:
        """`ours` are the folders in it that hold nothing but what is written here."""
        self.path, self.ours = path, ours
        self.work = path / _WORK
        self._ready = self.work / "ready"
        # Each build has its own, since a killed build's workers may write a last file after the next has begun.
        self.staging = self.work / f"staging-{uuid.uuid4().hex}"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Waits for any other build here. A build that fails leaves nothing behind, not even a new folder."""
        from filelock import FileLock

        created = [path for path in (self.work, self.path, *self.path.parents) if not path.exists()]
        try:
            self.work.mkdir(parents=True, exist_ok=True)
            with FileLock(self.work / "lock"):
                self._finish()
                for stale in self.work.glob("staging-*"):
                    shutil.rmtree(stale, ignore_errors=True)
                self.staging.mkdir(parents=True)
                try:
                    yield
                finally:
                    shutil.rmtree(self.staging, ignore_errors=True)
                    if created and not (self.work / "files.json").exists() and not self._ready.exists():
                        with suppress(OSError):
                            (self.work / "lock").unlink()
        except OSError as error:
            raise InputError(
                f"cannot write to {self.path} ({error.strerror}); free some space, or use another --out"
            ) from error
        finally:
            for path in created:
                with suppress(OSError):
                    path.rmdir()

    def manifest(self) -> manifest.Manifest | None:
        return manifest.load(self.path / manifest.NAME) if (self.path / manifest.NAME).exists() else None

    def _written(self) -> dict[str, str]:
        try:
            return dict(json.loads((self.work / "files.json").read_bytes()))
        except (FileNotFoundError, ValueError):  # then every file counts as someone's own, and is kept
            return {}

    def is_edited(self, name: str) -> bool:
        path = self.path / name
        return path.is_file() and self._written().get(name) != checksum(path.read_bytes())

    def land(self, files: dict[str, str], keep_manifest: bool, leave: tuple[str, ...] = ()) -> list[str]:
        """Replaces the last build by the staged one, leaving the files in `leave` alone. Returns messages."""
        written = self._written()
        tops = sorted({*self.ours, *(name.split("/")[0] for name in (*written, *files))} - {*leave})
        present = [
            path for top in tops for path in (self.path / top, *sorted((self.path / top).rglob("*"))) if path.is_file()
        ]
        sums = {path.relative_to(self.path).as_posix(): checksum(path.read_bytes()) for path in present}
        precious = [name for name, own in sums.items() if own not in (written.get(name), files.get(name))]
        if keep_manifest and manifest.NAME in sums and manifest.NAME not in precious:
            precious.append(manifest.NAME)
        messages = []
        if precious:
            taken = [int(path.name) for path in (self.path / EARLIER).glob("[0-9]*") if path.name.isdigit()]
            shelf = Path(EARLIER, str(max(taken, default=0) + 1))
            for name in precious:
                (self.staging / shelf / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(self.path / name, self.staging / shelf / name)
            named = ", ".join(precious[:5]) + ", ..." * (len(precious) > 5)
            messages.append(f"Moved to {self.path / shelf}, since this build could not make them again: {named}")
        (self.staging / "files.json").write_text(
            json.dumps(files | {name: written[name] for name in leave if name in written})
        )
        (self.staging / "replace.json").write_text(json.dumps(tops))
        self.staging.rename(self._ready)  # from here on the build has happened, and the next one would finish it
        self._finish()
        return messages

    def _finish(self) -> None:
        """Moves a ready build into place. It takes only renames, and can be run again if it is cut short."""
        ready, old = self._ready, self._ready / "old"
        if (ready / "replace.json").exists():
            for shelf in (ready / EARLIER).glob("*"):
                (self.path / EARLIER).mkdir(exist_ok=True)
                shelf.rename(self.path / EARLIER / shelf.name)
            tops = json.loads((ready / "replace.json").read_text())
            old.mkdir(exist_ok=True)
            if not (ready / "cleared").exists():
                for top in tops:  # all the old goes before any of the new comes, so the two never mix
                    if os.path.lexists(self.path / top):
                        (self.path / top).rename(old / top)
                (ready / "cleared").mkdir()
            for source, target in [*((top, self.path / top) for top in tops), ("files.json", self.work / "files.json")]:
                if (ready / source).exists():
                    (ready / source).replace(target)
            (ready / "replace.json").unlink()
        shutil.rmtree(ready, ignore_errors=True)
