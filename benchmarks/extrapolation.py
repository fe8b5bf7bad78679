"""How well intervals and scores hold where a simulated survey has no samples. Usage: extrapolation.py [seeds]"""

from __future__ import annotations

import sys
from functools import partial

import numpy as np

import checkout

sys.path.append(str(checkout.ROOT / "tests" / "support"))

from unsampled import coverage, hilltops, next_door, passes, without_doubt

from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.validation.matched_folds import automatic_folds
from hybrid_kriging.core.validation.study import Validation, run_study
from planted import rmse

CASES = {
    "hilltops": hilltops,
    "hilltops, lognormal": partial(hilltops, shape=lambda values: np.exp(values / 4)),
    "steep regional trend": next_door,
    "gentle regional trend": partial(next_door, rise=2.0),
    "no regional trend": partial(next_door, rise=0.0),
}


def beyond(samples, truth):
    """Give the coverage without and with the doubt, and the ratio of their SDs."""
    model = fit(samples, Settings())
    plain, wide = (each.predict(truth.positions, truth.covariates) for each in (without_doubt(model), model))
    return coverage(plain, truth), coverage(wide, truth), wide.sd().mean() / plain.sd().mean()


def between_passes(samples, read, soil):
    """Give the reported and the true RMSEs, and the coverage of readings and of the soil without and with the doubt."""
    splits = automatic_folds(samples.positions, read.positions, 10, 1, 0, samples.values)
    study = run_study(samples, Settings(), Validation(splits))
    held = [
        coverage(model.predict(truth.positions, truth.covariates, PredictOptions(uncertainty)), truth)
        for truth, uncertainty in ((read, "sample"), (soil, "surface"))
        for model in (without_doubt(study.model), study.model)
    ]
    return study.held_out.scores.rmse, rmse(study.model, read), rmse(study.model, soil), *held


def main(seeds: str = "20") -> None:
    print(f"Means over {seeds} seeds. Coverage of the 90% intervals without and with the doubt")
    for name, case in CASES.items():
        found = np.mean([beyond(*case(seed)) for seed in range(int(seeds))], axis=0)
        print("{:22} {:.0%} {:.0%}, SD times {:.2f}".format(name, *found), flush=True)
    found = np.array([between_passes(*passes(seed, readings=20)) for seed in range(int(seeds))])
    text = "passes: RMSE reported {:.2f}, of new readings {:.2f}, of the soil {:.2f}; "
    print((text + "readings {:.0%} {:.0%}, soil {:.0%} {:.0%}").format(*found.mean(axis=0)))
    print(f"Reported within 20% of the readings' RMSE in {np.sum(np.abs(found[:, 0] / found[:, 1] - 1) < 0.2)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
