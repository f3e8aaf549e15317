"""What users have stored opens in every later release. Never rewrite these files; add one for each new format."""

import gzip
import sqlite3
from pathlib import Path

import generator
from generator.practice.history import History, Round

STORED = Path(__file__).parent / "stored"


def test_a_manifest_of_format_1_with_every_type_reprints_with_the_same_answers(write):
    manifest = write("old/manifest.json", gzip.decompress((STORED / "manifest-1.json.gz").read_bytes()))
    assert generator.build(manifest, formats="md").warnings == []
    assert "Viterbi decoding" in Path("old/papers/A.md").read_text(encoding="utf-8")


def test_a_history_of_version_1_opens(here):
    with sqlite3.connect("h.sqlite") as db:
        db.executescript((STORED / "history-1.sql").read_text())
    assert History(here / "h.sqlite").rounds() == [Round(2.0, "cosine", "vectors", "cosine", 0.5, "no-root")]
