"""Exports, graded by independent readers."""

import html
import re
import zipfile
from pathlib import Path

import platform_readers as readers
import pytest
from helpers import AWKWARD, asked, awkward_questions, drawn

import generator
from generator.platforms import canvas, canvas_items, moodle, slots
from generator.problems.fixed import FixedKey
from generator.problems.model import LEVELS
from generator.problems.registry import problem_type, type_names
from generator.render import answers, tree
from generator.render.posing import Style
from generator.render.writers.embedded import Embedded
from generator.working import Kind
from generator.working.judging import written

every_draw = pytest.mark.parametrize(("name", "level"), [(name, level) for name in type_names() for level in LEVELS])


def typed(step, power=0):
    """What a student types who has this step's value and rounds it as asked."""
    if step.kind is not Kind.NUMBER:
        return written(step)
    value = step.precision.round(step.value.value)
    return f"{float(value * 10**power):.10g}".replace("e-0", "e-")


def picked(step, labels):
    """The option of a multiple choice that shows this step's value."""
    shown = Embedded().inlines(answers.typed(step, written(step)))

    def bare(text):
        return re.sub(r"</?p>|</?span[^>]*>|\s", "", html.unescape(html.unescape(text)))

    return next((label for label in labels if bare(label) == bare(shown)), "")


def cloze_gaps(question):
    xml = moodle.variant(question, Style())[""].replace("\ue000", "")
    return readers.gaps(readers.ElementTree.fromstring(xml).findtext("questiontext/text"))


def canvas_item(xml):
    return readers.Item(readers.ElementTree.fromstring(xml.replace("\ue000", "").replace("\ue001", "1")))


def students(question):
    """The steps of a student who is right, and of one who makes each mistake."""
    problem = question.problem
    return {None: problem.steps} | {name: problem.variation(name).steps for name in problem.mistakes}


@every_draw
def test_moodle_gives_the_key_full_marks_and_each_mistake_less(name, level):
    posed = slots.on_screen(asked(drawn(name, level)), Style())
    xml = moodle.variant(posed.question, Style())[""].replace("\ue000", "name")
    [[cloze]] = readers.moodle(f'<quiz><question type="category"/>{xml}</quiz>').values()
    gaps = readers.gaps(cloze.findtext("questiontext/text"))
    placed = [node.name for node in tree.walk(posed.statement + sum(posed.asks, ())) if getattr(node, "name", "")]
    order = [step.name for box in placed for step in posed.question.boxes[box]]
    assert len(gaps) == len(order)
    for mistake, steps in students(posed.question).items():
        marks = []
        for gap, own in zip(gaps, order):
            labels = [html.unescape(answer) for _, answer, _ in gap.alternatives]
            marks.append(
                gap.mark(
                    "" if own not in steps else picked(steps[own], labels) if gap.kind == "MCV" else typed(steps[own])
                )
            )
        score = sum(gap.weight * mark for gap, (mark, _) in zip(gaps, marks)) / sum(gap.weight for gap in gaps)
        assert (score == 1) == (mistake is None), mistake


@every_draw
def test_canvas_gives_the_key_full_marks_and_each_mistake_less(name, level):
    posed = slots.on_screen(asked(drawn(name, level)), Style())
    question, writer = posed.question, canvas_items.ItemWriter(posed)
    asked_steps = []
    for part, items in zip(question.parts, canvas.variant(question, Style()).parts):
        for steps, xml in zip(writer.telling(question.scored(part))[1][: items.needed], items.xml):
            asked_steps.append((steps, canvas_item(xml)))
    for mistake, steps in students(question).items():
        marks = []
        for own, item in asked_steps:
            mine = [steps[step.name] for step in own if step.name in steps]
            power = re.search(r"multiplied by.*?10\^\{(\d+)\}", item.stem)
            if own[0].kind is Kind.DECISION:
                marks.append(item.mark([step.value for step in mine]))
            elif mine:
                marks.append(
                    item.mark(
                        picked(mine[0], item.menus[0]) if item.menus else typed(mine[0], int(power[1]) if power else 0)
                    )
                )
        assert (marks == [1] * len(asked_steps)) == (mistake is None), mistake


def test_a_tiny_key_is_scaled_for_canvas_and_zero_is_wrong():
    given = {"start": {"N": 0.001}, "transition": {"N": {"N": 1}}, "emission": {"N": {"a": 0.00027}}, "sentence": "a"}
    [xml] = canvas.variant(asked(problem_type("viterbi").problem(given)), Style()).parts[0].xml
    item = canvas_item(xml)
    assert "10^{7}" in item.stem and "0.00027" in item.stem
    assert [item.mark(text) for text in ("2.7", "2.71", "0", "0.00000027", "2.8")] == [1, 1, 0, 0, 0]


def test_a_moodle_gap_names_the_mistake():
    question = asked(problem_type("cosine").problem({"vectors": {"a": [3, 4], "b": [4, 3]}}))
    assert cloze_gaps(question)[-1].mark("0.96") == (1, "")
    assert "add the two lengths" in cloze_gaps(question)[-1].mark("2.4")[1]


def test_a_moodle_gap_names_the_mistake_behind_a_move():
    # Move 3 is LEFT-ARC. At move 4, b may not yet go to ROOT, since c still needs it.
    question = asked(problem_type("arc-standard").problem({"sentence": "a b c", "heads": [2, 0, 2]}))
    gaps = cloze_gaps(question)
    assert [gap.mark("RIGHT-ARC")[0] for gap in gaps] == [0, 0, 0, 0, 1, 1]
    causes = [gap.mark("RIGHT-ARC")[1] for gap in gaps]
    assert "swap" in causes[2] and "before" in causes[3]


def test_both_of_two_best_paths_are_listed():
    even = {"N": 0.5, "V": 0.5}
    given = {
        "start": even,
        "transition": {"N": even, "V": even},
        "emission": {"N": {"a": 0.5, "b": 0.5}, "V": {"a": 0.5}},
        "sentence": "a b",
    }
    assert FixedKey(asked(problem_type("viterbi").problem(given))).box("path").right == [("N", "N"), ("V", "N")]


def test_awkward_tokens_survive_in_gaps():
    question = awkward_questions()[1]
    moves = [step.value for step in question.boxes["transitions"]]
    assert [gap.mark(move)[0] for gap, move in zip(cloze_gaps(question), moves, strict=True)] == [1] * 2 * len(AWKWARD)


@pytest.mark.parametrize("count", range(1, 21))
def test_a_select_all_has_only_grades_that_moodle_accepts(count):
    grades = moodle.shares(count)
    assert len(grades) == count and sum(grades) == pytest.approx(100, abs=0.001)
    assert all(any(abs(grade - own) < 0.001 for own in readers.MOODLE_GRADES) for grade in grades)


def test_a_whole_exam_has_a_pool_of_variants_for_each_question(here):
    generator.build(variants=4, formats="moodle,canvas", out="out")
    categories, groups = (
        readers.moodle(Path("out/moodle.xml").read_bytes()),
        readers.canvas(Path("out/canvas.zip").read_bytes()),
    )
    [problems] = [own for name, own in categories.items() if name.endswith("viterbi")]
    assert len({own.findtext("questiontext/text") for own in problems}) == 4
    pools = [
        {own.findtext("questiontext/text") for own in pool if own.get("type") == "multichoice"}
        for pool in categories.values()
    ]
    assert sum(map(len, pools)) == len(set().union(*pools)) > 8
    assert all("Transitions" in item.stem for title, items in groups.items() if "viterbi" in title for item in items)
    archive = zipfile.ZipFile("out/canvas.zip")
    quiz = archive.read(archive.namelist()[1]).decode()
    points = re.findall(r"<selection_number>(\d+)<.*?<points_per_item>([\d.]+)", quiz)
    assert sum(int(count) * float(each) for count, each in points) == pytest.approx(100, abs=0.02)


def test_a_gaps_own_delimiters_may_be_in_its_answer():
    words = ["a~b", "R&", "}", "#", "a*b"]
    question = asked(problem_type("ngram").problem({"corpus": [words], "queries": ["R& }"], "contrast": ["a~b", "}"]}))
    gap = cloze_gaps(question)[-1]
    assert (gap.mark("a~b }")[0], gap.mark("a")[0]) == (1, 0)
