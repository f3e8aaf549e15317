"""The output folder: a build lands whole or not at all, and destroys nothing."""

import errno
import json
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest
from helpers import COMMAND, EXAM, SEED, snapshot

import generator
from generator.exam import folder


def test_edited_files_are_kept_and_stale_ones_go(build):
    build(EXAM, "--variants", "3", formats="md,tex")
    Path("out/papers/B.tex").write_text("my edits")
    Path("out/notes.txt").write_text("mine")
    Path("out/responses.csv").write_text("filled")
    build(EXAM, "--variants", "2")
    assert sorted(path.name for path in Path("out/papers").glob("*.*")) == ["A.md", "B.md"]
    assert Path("out/earlier/1/papers/B.tex").read_text() == "my edits"
    assert len(json.loads(Path("out/earlier/1/manifest.json").read_bytes())["papers"]) == 3
    assert (Path("out/notes.txt").read_text(), Path("out/responses.csv").read_text()) == ("mine", "filled")


def test_a_full_disk_leaves_the_last_build_whole(build, here, monkeypatch):
    build()
    before, write = snapshot(here / "out"), Path.write_bytes

    def full(path, data):
        if path.name == "manifest.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "No space left" in build(EXAM, "--seed", "new", code=2)
    assert snapshot(here / "out") == before


def test_a_build_killed_halfway_leaves_the_last_one_whole(build, here):
    build()
    before = snapshot(here / "out")
    process = subprocess.Popen([*COMMAND, "build", "exam.yaml", "--out", "out", "--seed", "new", "--variants", "99"])
    while not any(Path("out/.midterm").glob("staging-*/keys")) and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(signal.SIGKILL)
    assert process.wait() == -signal.SIGKILL
    assert {k: v for k, v in snapshot(here / "out").items() if "staging" not in k} == before
    assert len(build()["papers"]) == 1


@pytest.mark.parametrize("renames", range(1, 10))
def test_a_build_cut_short_as_it_lands_is_finished_by_the_next(build, here, monkeypatch, renames):
    old = build()
    count = Counter()

    def dying(real):
        def rename(path, target):
            count["renames"] += 1
            if count["renames"] > renames:
                raise KeyboardInterrupt
            return real(path, target)

        return rename

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", dying(Path.rename))
        patch.setattr(Path, "replace", dying(Path.replace))
        generator.build("exam.yaml", out="out", seed=SEED, formats="md")
    with folder.Folder(here / "out").locked():
        new = json.loads(Path("out/manifest.json").read_bytes())
    assert new["seed"] == SEED and new["papers"][0]["code"] in Path("out/keys/A.md").read_text()
    assert json.loads(Path("out/earlier/1/manifest.json").read_bytes()) == old


def test_what_a_killed_builds_worker_still_writes_is_not_landed(here):
    killed, next_one = folder.Folder(here / "out"), folder.Folder(here / "out")
    with next_one.locked():
        files = folder.write(next_one.staging, {"keys/A.md": b"new"})
        folder.write(killed.staging, {"keys/A.md": b"old", "keys/B.md": b"old"})
        next_one.land(files, False)
    assert snapshot(here / "out" / "keys") == {"A.md": b"new"}
    with killed.locked():
        assert list(killed.work.glob("staging-*")) == [killed.staging]


def test_two_builds_at_once_do_not_mix(write):
    command = [*COMMAND, "build", write("e.yaml", EXAM), "--out=out", "--seed=new", "--variants=4", "--format=md"]
    assert [process.wait() for process in [subprocess.Popen(command), subprocess.Popen(command)]] == [0, 0]
    for paper in json.loads(Path("out/manifest.json").read_bytes())["papers"]:
        assert all(paper["code"] in Path(f"out/{side}/{paper['name']}.md").read_text() for side in ("papers", "keys"))
    assert Path("out/earlier/1/manifest.json").exists()


def test_a_damaged_or_newer_manifest_is_left_alone(build):
    build()
    for text, cause in (("{", "not a readable manifest"), ('{"format": 99}', "upgrade")):
        Path("out/manifest.json").write_text(text)
        assert cause in build(code=2) and Path("out/manifest.json").read_text() == text
