"""Fits the logistic regressions that weigh a sentence by its words."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from aftermeet_agents.meeting.builtin.networks import Lexicon, Table
from aftermeet_agents.meeting.builtin.roles import COLUMNS, TASK
from evals.training.examples import FOLDS, JUDGED, Example

STRENGTH = 0.35
"""scikit-learn's C."""
LEAST_WEIGHT = 0.01
SAMPLED = 0.25
"""The share of a recording's unmarked sentences that is read, each weighing that much more."""


def fit_lexicon(examples: Sequence[Example], language: str, held_out: dict[str, Table]) -> Lexicon:
    """Also fills `held_out` with each sentence's logits from a fit that never saw its meeting."""
    places = [
        (example, sentence.index)
        for example in examples
        for sentence in example.talk.sentences
        if sentence.language == language
    ]
    supervision = {example.name: example.supervision() for example in examples}
    targets, weights = (np.array([supervision[example.name][side][at] for example, at in places]) for side in (0, 1))
    weights *= np.array([example.novelty for example, _ in places], np.float32)[:, None]
    plain = (
        (targets.max(axis=1) == 0) & (weights[:, TASK] < JUDGED) & [example.written is None for example, _ in places]
    )
    weights[plain] *= (np.random.default_rng(0).random(plain.sum()) < SAMPLED)[:, None] / SAMPLED

    features = [example.observed[at].features for example, at in places]
    every_key = np.fromiter((key for each in features for key in each), np.uint32)
    values = np.fromiter((value for each in features for value in each.values()), np.float32)
    keys, columns = np.unique(every_key, return_inverse=True)
    matrix = csr_matrix((values, columns, np.cumsum([0, *map(len, features)])))
    kept = (matrix[(weights.max(axis=1) > 0) & [example.novelty == 1 for example, _ in places]] > 0).sum(axis=0).A1 >= 2
    keys, matrix = keys[kept], matrix[:, kept]

    folds = np.array([example.fold for example, _ in places])
    logits = np.zeros_like(targets)
    for fold in range(FOLDS):
        coefficients, bias = _fit(matrix, targets, weights * (folds != fold)[:, None])
        logits[folds == fold] = matrix[folds == fold] @ coefficients + bias
    for (example, at), row in zip(places, logits, strict=True):
        held_out[example.name][at] = row

    coefficients, bias = _fit(matrix, targets, weights)
    useful = np.abs(coefficients).max(axis=1) >= LEAST_WEIGHT
    scale = np.abs(coefficients).max(axis=0) / 127
    return Lexicon(keys[useful], np.round(coefficients[useful] / scale).astype(np.int8), scale, bias)


def _fit(matrix: csr_matrix, targets: Table, weights: Table) -> tuple[Table, Table]:
    coefficients, bias = np.zeros((matrix.shape[1], COLUMNS), np.float32), np.zeros(COLUMNS, np.float32)
    for place in range(COLUMNS):
        rows = weights[:, place] > 0
        model = LogisticRegression(
            C=STRENGTH, solver="liblinear", dual=True, intercept_scaling=3, tol=0.05, random_state=0
        )
        model.fit(matrix[rows], targets[rows, place], sample_weight=weights[rows, place])
        coefficients[:, place], bias[place] = model.coef_[0], model.intercept_[0]
    return coefficients, bias
