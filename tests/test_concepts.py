"""The bundled concept bank."""

import random
from collections import Counter

import pytest
from helpers import asked, rendered

from generator.exam import banks
from generator.exam.images import Images
from generator.problems.registry import TOPICS

every_topic = pytest.mark.parametrize("topic", TOPICS)


@every_topic
def test_every_question_prints_and_its_key_earns_full_marks(topic):
    questions = [asked(found.dealt(random.Random(seed))) for found in banks.bundled(topic) for seed in range(2)]
    for question in questions:
        assert question.grade(question.key_entries()).points == pytest.approx(12 if question.boxes else 0)
    assert rendered(questions[::2], "pdf").startswith(b"%PDF")


@every_topic
def test_all_text_is_valid_and_every_answer_is_explained(topic):
    for found in banks.bundled(topic):
        source = Images().taken_in(found.source)
        assert found.topic == topic
        assert source.explanation or getattr(source, "rubric", None), found.id
        if found.type.name in ("choice", "multi"):
            assert all(getattr(option, "why", "") for option in source.wrong), found.id
            assert len(source.wrong) + len(source.right) >= 4, found.id


@every_topic
def test_each_topic_has_enough_choice_questions(topic):
    assert sum(found.type.name == "choice" for found in banks.bundled(topic)) >= 15


@every_topic
def test_the_longest_or_shortest_option_or_one_letter_does_not_pay(topic):
    wins, count = Counter(), 0
    for found in banks.bundled(topic):
        for seed in range(40 if found.type.name == "choice" else 0):
            given = found.dealt(random.Random(f"{found.id} {seed}")).given
            lengths = [len(option) for option in given.options]
            own = lengths["ABCD".index(given.right)]
            wins["longest"] += (own == max(lengths)) / lengths.count(own)
            wins["shortest"] += (own == min(lengths)) / lengths.count(own)
            wins[given.right] += 1
            count += 1
    assert {rule: round(won / count, 2) for rule, won in wins.items() if won / count > 0.32} == {}


def test_ids_are_unique_and_true_and_false_are_about_even():
    everything = [found for topic in TOPICS for found in banks.bundled(topic)]
    assert [name for name, count in Counter(found.id for found in everything).items() if count > 1] == []
    statements = [found for found in everything if found.type.name == "true-false"]
    truths = [
        found.dealt(random.Random(f"{found.id} {seed}")).given.right for found in statements for seed in range(20)
    ]
    assert 0.4 < sum(truths) / len(truths) < 0.6


def test_questions_kept_apart_exist():
    everything = [found for topic in TOPICS for found in banks.bundled(topic)]
    assert {name for found in everything for name in found.source.apart} <= {found.id for found in everything}
