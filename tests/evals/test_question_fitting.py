import numpy as np
import pytest

from aftermeet.knowledge.weighing import Signs
from evals.question_fitting import MIX, Example, Remembering, bar_for, fit, rates
from evals.questions import Labelled


def example(answerable, *signs, length=30):
    asked = Labelled(library="rules", question="x" * length, answerable=answerable, kind="plain")
    return Example(asked, signs, [False] * len(signs))


def test_one_answering_clause_among_others_makes_a_question_answerable():
    good, poor = Signs(logit=4), Signs(logit=-4)
    examples = [example(True, poor, good), example(True, good), example(False, poor, poor, poor), example(False, poor)]
    weights = np.array(fit(examples * 10, ["logit"]))
    assert weights @ good > 1
    assert weights @ poor < -1


def test_length_earns_no_weight_because_long_questions_happen_to_be_answerable():
    short = [example(at < 5, Signs(length=3), length=20) for at in range(50)]
    long = [example(at >= 5, Signs(length=4.5), length=90) for at in range(50)]
    assert fit(short + long, ["length"]).length == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(("paraphrases", "expected"), [((2.1, 5.1), (0.895, 0.945)), ((0, 3), (0.58, 0.9))])
def test_the_bar_passes_both_aims_if_it_can_and_else_keeps_refusing(paraphrases, expected):
    kinds = np.repeat(list(MIX), 100)
    ranges = {"plain": (8, 9), "paraphrase": paraphrases, "near": (0, 3), "far": (-3, -2)}
    scores = np.concatenate([np.linspace(*ranges[kind], 100) for kind in MIX])
    assert rates(kinds, scores > bar_for(kinds, scores)) == pytest.approx(expected, abs=0.01)


def test_a_pair_is_read_once_by_each_model():
    read = []

    class Counting:
        def logits(self, pairs):
            read.extend(pairs)
            return [len(passage) for _, passage in pairs]

        def opinions(self, pairs):
            return [(-1.0, 0.5, 0.2) for _ in pairs]

    judge = Remembering(Counting(), {})
    assert judge.logits([("Why?", "So."), ("Why?", "So.")]) == [3, 3]
    assert judge.logits([("Why?", "Because."), ("Why?", "So.")]) == [8, 3]
    assert (len(read), judge.opinions([("Why?", "So.")])) == (2, [(-1.0, 0.5, 0.2)])
