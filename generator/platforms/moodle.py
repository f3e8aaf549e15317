"""Moodle XML: a category of variants for each question. A problem is a cloze question, with its real table to fill."""

import base64
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from ..exam.manifest import Manifest
from ..problems.fixed import FixedKey
from ..problems.model import Part
from ..problems.question import Question
from ..render import finishing, measure, tree
from ..render.posing import Posed, Style
from ..working import Kind
from .cloze import Cloze, MoodleHtml, literal
from .slots import decimal, on_screen, pools

# The only grades that Moodle imports, in per cent.
_GRADES = (
    100, 90, 83.33333, 80, 75, 70, 66.66667, 60, 50, 40, 33.33333, 30, 25, 20, 16.66667, 14.28571, 12.5, 11.11111,
    10, 5,
)  # fmt: skip
_NAME = "\ue000"  # stands for a question's name until its pool is known


def _field(
    tag: str, make: Callable[[MoodleHtml], str], writer: MoodleHtml | None = None, more: str = "", inside: str = ""
) -> str:
    """An HTML field with its pictures, which belong to the one field that shows them."""
    writer = writer or MoodleHtml()
    text = make(writer)
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(data).decode()}</file>'
        for name, data in writer.files.items()
    )
    return f'<{tag}{more} format="html"><text>{escape(text, False)}</text>{files}{inside}</{tag}>'


def _blocks(tag: str, blocks: tree.Blocks, more: str = "", inside: str = "") -> str:
    return _field(tag, lambda html: html.blocks(blocks), more=more, inside=inside)


def _question(kind: str, points: float, text: str, feedback: tree.Blocks, body: str = "") -> str:
    return (
        f'<question type="{kind}"><name><text>{_NAME}</text></name>{text}{_blocks("generalfeedback", feedback)}'
        f"<defaultgrade>{points:g}</defaultgrade><penalty>0</penalty>{body}</question>\n"
    )


def _answer(grade: float, text: str, inside: str = "") -> str:
    return f'<answer fraction="{grade}"><text>{escape(text, False)}</text>{inside}</answer>'


@cache
def shares(count: int) -> tuple[float, ...] | None:
    """Grades that Moodle accepts, as even as they can be, that sum to 100; there are none for more than 20."""
    for high, low in sorted(((a, b) for a in _GRADES for b in _GRADES if a >= b), key=lambda pair: pair[0] - pair[1]):
        for n in range(count + 1):
            if abs(n * high + (count - n) * low - 100) < 0.001:
                return (high,) * n + (low,) * (count - n)
    return None


def _cloze(posed: Posed) -> str:
    question = posed.question
    parts = [(part, ask) for part, ask in zip(question.parts, posed.asks) if part.answers]
    text = posed.statement
    solution: tree.Blocks = ()
    for letter, (part, ask) in zip(ascii_lowercase, parts):
        text += finishing.lettered(letter, ask, len(parts))
        worked = finishing.filled(posed, finishing.answers_only(ask)) + posed.solution(part)
        solution += finishing.lettered(letter, worked, len(parts))
    points = sum(map(question.box_points, question.boxes))
    return _question("cloze", points, _field("questiontext", lambda html: html.blocks(text), Cloze(posed)), solution)


def _essay(posed: Posed, part: Part, ask: tree.Blocks, points: float) -> str:
    model = posed.solution(part)
    text = _blocks("questiontext", finishing.blank(posed, posed.statement + ask))
    return _question(
        "essay", points, text, model, "<responseformat>editor</responseformat>" + _blocks("graderinfo", model)
    )


def _native(posed: Posed) -> str | None:
    """A bank question as Moodle's own kind of the same name, where there is one."""
    question, given = posed.question, posed.question.problem.given
    kind, step = question.problem.type.name, next(iter(question.problem.steps.values()), None)
    if step is None or question.choices:
        return None
    body = ""
    if kind in ("choice", "multi"):
        if not (ups := list(shares(len(given.right)) or ())):
            return None
        wrong = len(given.options) - len(given.right)
        down = -min((grade for grade in _GRADES if grade * wrong >= 99.99), default=100) if kind == "multi" else 0
        body = f"<single>{str(kind == 'choice').lower()}</single><shuffleanswers>false</shuffleanswers>"
        for letter, option, why in zip(ascii_uppercase, given.options, [*given.reasons, *[""] * len(given.options)]):
            grade = ups.pop() if letter in given.right else down
            body += _blocks(
                "answer", posed.prose(option), f' fraction="{grade}"', _blocks("feedback", posed.prose(why))
            )
    elif kind == "true-false":
        body = "".join(_answer(100 * (text == step.value), text) for text in ("true", "false"))
    elif kind == "match":
        partners = [measure.prose(posed.prose(text)) for text in given.options]
        pairs = [(item, partners[ascii_uppercase.index(letter)]) for item, letter in zip(given.items, given.right)]
        for item, partner in pairs + [("", own) for own in partners if own not in dict(pairs).values()]:
            answer = f"<answer><text>{escape(escape(partner, False), False)}</text></answer>"
            body += _blocks("subquestion", posed.prose(item), inside=answer)
    elif kind == "short" and step.kind is Kind.NUMBER:
        own = FixedKey(question, decimals_only=True).box(step.name).right[0]
        body = _answer(100, decimal(own.centre), f"<tolerance>{decimal(own.margin)}</tolerance>")
    elif kind == "short":
        body = "<usecase>0</usecase>" + "".join(_answer(100, literal(text)) for text in given.right)
    else:
        return None
    names = {"choice": "multichoice", "multi": "multichoice", "true-false": "truefalse", "match": "matching"}
    name = names.get(kind, "numerical" if step.kind is Kind.NUMBER else "shortanswer")
    return _question(
        name, question.points, _blocks("questiontext", posed.prose(given.prompt)), posed.prose(given.explanation), body
    )


def variant(question: Question, style: Style) -> dict[str, str]:
    """A question's XML, by the suffix of its category: "" for the question, and a name for each written part."""
    posed = on_screen(question, style)
    question = posed.question
    made = {"": (question.from_bank and _native(posed)) or _cloze(posed)} if question.boxes else {}
    for part, ask, points in zip(question.parts, posed.asks, question.part_points):
        if not part.answers:
            made[f" {part.id} (written)" if made or len(question.parts) > 1 else ""] = _essay(posed, part, ask, points)
    return made


def _name(text: str) -> str:
    return escape(text.replace("/", "//").replace("<", "‹").replace(">", "›")[:200], False)


def package(manifest: Manifest, variants: Sequence[Sequence[Any]]) -> bytes:
    # Importing adds and never updates, so each build gets a category of its own.
    root = f"$course$/top/{_name(manifest.cover['title'])} {manifest.digest()[:6]}"
    xml = ['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for pool in pools(manifest):
        for suffix in dict.fromkeys(suffix for p, n in pool.variants for suffix in variants[p][n]):
            title = _name(pool.title + suffix) + f" (draw {pool.draws})" * (pool.draws > 1)
            xml.append(f'<question type="category"><category><text>{root}/{title}</text></category></question>\n')
            own = [variants[p][n][suffix] for p, n in pool.variants if suffix in variants[p][n]]
            xml += [text.replace(_NAME, f"{_name(pool.title + suffix)} v{v:02}", 1) for v, text in enumerate(own, 1)]
    return "".join([*xml, "</quiz>\n"]).encode()
