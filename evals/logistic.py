"""A bounded logistic regression in which an example has several rows, and the strongest speaks for it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

Numbers = NDArray[np.float64]
Bounds = tuple[float | None, float | None]


def fit_strongest(
    table: Any,
    lengths: Sequence[int],
    wanted: Numbers,
    counts: Numbers,
    bounds: Sequence[Bounds],
    *,
    sharpness: float = 1,
    freedom: float = 1,
    bars: Numbers | float = 0,
    steps: int = 15_000,
) -> Numbers:
    """A weight for each column of `table`, dense or sparse, in which each example has `lengths` rows in turn.

    `counts` weighs the examples, `bars` is taken off their log odds, and `freedom` is the variance of the prior.
    """
    starts, owners = np.cumsum([0, *lengths[:-1]]), np.repeat(np.arange(len(lengths)), lengths)

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        each = sharpness * (table @ weights)
        strongest = np.logaddexp.reduceat(each, starts)
        odds = strongest / sharpness - bars
        errors = counts * (np.exp(-np.logaddexp(0, -odds)) - wanted)
        total = counts @ (np.logaddexp(0, odds) - wanted * odds) + weights @ weights / freedom / 2
        return float(total), table.T @ (errors[owners] * np.exp(each - strongest[owners])) + weights / freedom

    found = minimize(
        loss, np.zeros(len(bounds)), jac=True, bounds=bounds, method="L-BFGS-B", options={"maxiter": steps}
    )
    return np.asarray(found.x)
