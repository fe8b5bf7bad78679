"""Fits 100,000 samples and predicts 10,000 others with their SD, beside GPBoost's Vecchia model."""

from __future__ import annotations

import time

import gpboost
import numpy as np

import checkout  # noqa: F401
import hybrid_kriging as hk
import jobs

JOB, TESTED = jobs.Job("vecchia", 110_000, 1_000), 10_000


def ours(positions: np.ndarray, values: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    prediction = hk.predict(hk.fit(hk.make_samples(positions, values), hk.Settings("OK")), targets)
    return prediction.mean(), prediction.sd()


def theirs(positions: np.ndarray, values: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Use GPBoost's defaults, with the true kind of covariance."""
    model = gpboost.GPModel(gp_coords=positions, cov_function="exponential", gp_approx="vecchia")
    model.fit(values, X=np.ones(len(values)))
    found = model.predict(gp_coords_pred=targets, X_pred=np.ones(len(targets)), predict_var=True)
    return found["mu"], np.sqrt(found["var"])


def main() -> None:
    jobs.write_inputs(JOB)
    positions, values = map(np.ascontiguousarray, jobs.read_samples(JOB))  # GPBoost misreads other arrays.
    print(f"\nfitting {JOB.samples - TESTED:,} samples, and predicting {TESTED:,} others")
    for name, method in (("ours", ours), ("GPBoost, Vecchia", theirs)):
        start = time.perf_counter()
        mean, _ = method(positions[TESTED:], values[TESTED:], positions[:TESTED])
        seconds, rmse = time.perf_counter() - start, np.sqrt(np.mean((mean - values[:TESTED]) ** 2))
        print(f"  {name:36}{seconds:9.2f} s, RMSE {rmse:.4f}", flush=True)


if __name__ == "__main__":
    main()
