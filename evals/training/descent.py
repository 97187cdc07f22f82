"""Fits a small network. scikit-learn's cannot weigh each output of each row apart, which partial labels need."""

import numpy as np

from aftermeet_agents.meeting.builtin.networks import Network, Table, sigmoid

BATCH = 256
RATE = 0.004
DROPOUT = 0.15


def fit_network(
    rows: Table, targets: Table, weights: Table, *, width: int, steps: int, decay: float, copies: int = 3
) -> Network:
    """The mean of several fits, which is itself one wider network."""
    fits = [_fit(rows, targets, weights, width, steps, decay, seed) for seed in range(copies)]
    return Network(
        hidden=np.hstack([fit.hidden for fit in fits]),
        hidden_bias=np.hstack([fit.hidden_bias for fit in fits]),
        output=np.vstack([fit.output for fit in fits]) / np.float32(copies),
        output_bias=np.mean([fit.output_bias for fit in fits], axis=0),
    )


def _fit(rows: Table, targets: Table, weights: Table, width: int, steps: int, decay: float, seed: int) -> Network:
    """AdamW on cross-entropy. Rows are drawn in proportion to their weight."""
    random = np.random.default_rng(seed)
    mean, heaviest = rows.mean(axis=0), weights.max(axis=1)
    prior = np.clip((targets * weights).sum(axis=0) / weights.sum(axis=0), 0.001, 0.999)
    values = [
        (random.normal(size=(rows.shape[1], width)) / rows.shape[1] ** 0.5).astype(np.float32),
        np.zeros(width, np.float32),
        (random.normal(size=(width, targets.shape[1])) / width).astype(np.float32),
        np.log(prior / (1 - prior)).astype(np.float32),
    ]
    first, second = ([np.zeros_like(value) for value in values] for _ in range(2))
    draws = random.choice(len(rows), (steps, BATCH), p=heaviest.astype(float) / heaviest.astype(float).sum())
    for step, batch in enumerate(draws, 1):
        inputs = rows[batch] - mean
        keep = (random.random((BATCH, width), np.float32) > DROPOUT) / np.float32(1 - DROPOUT)
        hidden = np.maximum(inputs @ values[0] + values[1], 0) * keep
        error = (
            (sigmoid(hidden @ values[2] + values[3]) - targets[batch]) * weights[batch] / heaviest[batch, None] / BATCH
        )
        back = error @ values[2].T * keep * (hidden > 0)
        rate = RATE * (1 - step / steps)
        for at, slope in enumerate((inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0))):
            first[at] += 0.1 * (slope - first[at])
            second[at] += 0.01 * (slope**2 - second[at])
            values[at] -= rate * first[at] / (1 - 0.9**step) / (np.sqrt(second[at] / (1 - 0.99**step)) + 1e-8)
            values[at] *= 1 - rate * decay * (values[at].ndim == 2)
    return Network(values[0], values[1] - mean @ values[0], values[2], values[3])
