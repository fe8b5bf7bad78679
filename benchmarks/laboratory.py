"""Measures maps from untidy laboratory data against a planted truth. Usage: laboratory.py [SEEDS [CASE...]]

Each case is a square km with 120 samples, two covariates and a correlated residual. The truth is known at 900 places.
"""

from __future__ import annotations

import sys
import time
from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist

import checkout  # noqa: F401
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.model.hybrid import PredictOptions
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.bounds import stand_ins
from hybrid_kriging.core.samples.samples import Covariate, Samples
from hybrid_kriging.core.samples.screening import screen

COUNT, CELLS = 120, 900


class Soil:
    """Its ``normal`` values have an SD of about 1. The first places are the samples, and the others are the map."""

    def __init__(self, seed: int, nugget: float = 0.2, count: int = COUNT) -> None:
        self.random, self.count = np.random.default_rng(seed), count
        self.xy, self.x = self.random.random((count + CELLS, 2)) * 1000, self.random.normal(size=(count + CELLS, 2))
        root = np.linalg.cholesky(np.exp(-3 * cdist(self.xy, self.xy) / 450) + 1e-9 * np.eye(len(self.xy)))
        residual = np.sqrt(0.8 - nugget) * root @ self.random.normal(size=len(self.xy))
        self.normal = 0.45 * self.x[:, 0] + residual + np.sqrt(nugget) * self.random.normal(size=len(self.xy))

    def samples(self, values: np.ndarray) -> Samples:
        columns = Covariate("a"), Covariate("b")
        return Samples(self.xy, values, self.x, columns, np.arange(len(values))).take(np.arange(self.count))

    def mapped(self, samples: Samples, uncertainty: str = "sample", outliers: str = "auto"):
        model = fit(screen(samples, outliers).kept, Settings())
        return model, model.predict(self.xy[self.count :], self.x[self.count :], PredictOptions(uncertainty))

    def rmse(self, prediction, values: np.ndarray) -> float:
        return float(np.sqrt(np.mean((prediction.mean() - values[self.count :]) ** 2)))

    def coverage(self, prediction, values: np.ndarray) -> float:
        lower, upper = prediction.interval(90)
        return float(np.mean((lower <= values[self.count :]) & (values[self.count :] <= upper)))


def below(samples: Samples, limit: float, written: float) -> Samples:
    bounds = np.where((samples.values < limit)[:, None], [-np.inf, written], samples.all_bounds)
    return replace(samples, values=stand_ins(bounds), bounds=bounds)


def non_detects(seed: int, share: float = 0.2) -> dict[str, float]:
    soil = Soil(seed)
    values = np.exp(0.7 * soil.normal)
    clean, limit = soil.samples(values), float(np.quantile(values, share))
    censored = below(clean, limit, clean.values[clean.values >= limit].min())
    whole, ours, half, dropped = (
        soil.mapped(each)[1]
        for each in (
            clean,
            censored,
            replace(below(clean, limit, limit), bounds=None),
            clean.take(clean.values >= limit),
        )
    )
    return {
        "mean / that from all values": ours.mean().mean() / whole.mean().mean(),
        "the same if dropped": dropped.mean().mean() / whole.mean().mean(),
        "mean / true mean": ours.mean().mean() / values[COUNT:].mean(),
        "RMSE / that with half the true limit": soil.rmse(ours, values) / soil.rmse(half, values),
        "coverage": soil.coverage(ours, values),
    }


def zeros(seed: int) -> dict[str, float]:
    soil = Soil(seed)
    values = np.maximum(soil.normal - np.quantile(soil.normal, 0.62), 0) ** 1.5
    ours, present = soil.mapped(soil.samples(values))[1], values[COUNT:] > 0
    chance = 1 - ours.probability_below(0)
    return {
        "stated P(> 0) - true": chance.mean() - present.mean(),
        "Brier score / a constant's": np.mean((chance - present) ** 2) / present.var(),
        "mean - true mean, in true means": ours.mean().mean() / values[COUNT:].mean() - 1,
    }


def duplicates(seed: int) -> dict[str, float]:
    soil, found = Soil(seed, nugget=0.4), {}
    clean = soil.samples(10 + soil.normal)
    repeated = clean.take(np.r_[:COUNT, :12])
    measured = replace(repeated, values=repeated.values + np.r_[np.zeros(COUNT), soil.random.normal(0, 0.05, 12)])
    (first, before), *others = (soil.mapped(each, "surface") for each in (clean, measured, repeated))
    for name, (model, after) in zip(("lab duplicates", "repeated rows"), others):
        shares = [each.variogram.nugget / each.variogram.sill for each in (model, first)]
        found[f"{name}: change of the nugget's share"] = abs(shares[0] / shares[1] - 1)
        found[f"{name}: change of the surface SD"] = abs(after.sd().mean() / before.sd().mean() - 1)
    return found


def typos(seed: int) -> dict[str, float]:
    soil, found = Soil(seed), {}
    for name, values, factor in (("pH × 10", 6.2 + 0.6 * soil.normal, 10), ("× 100", np.exp(0.6 * soil.normal), 100)):
        clean = soil.samples(values)
        wrong = replace(clean, values=clean.values * np.r_[factor, np.ones(COUNT - 1)])
        without, ours = (soil.mapped(each)[1] for each in (clean.take(np.arange(1, COUNT)), wrong))
        kept, far = soil.mapped(wrong, outliers="keep")[1], cdist(soil.xy[:1], soil.xy[COUNT:])[0] > 500
        found[f"{name}: named"] = screen(wrong).gross.rows.tolist() == [0]
        found[f"{name}: RMSE / that without it"] = soil.rmse(ours, values) / soil.rmse(without, values)
        found[f"{name}: kept, SD far away / without"] = kept.sd()[far].mean() / without.sd()[far].mean()
    return found


def real_extremes(seed: int) -> dict[str, float]:
    soil = Soil(seed)
    distance = cdist(soil.xy[:1], soil.xy)[0]
    spot = np.exp(0.4 * soil.normal) * np.where(distance <= np.sort(distance[:COUNT])[2], 30, 1)
    cases = {"hot spot of three": spot, "lognormal, SD 1.5": np.exp(1.5 * soil.normal)}
    return {f"{name}: samples set aside": len(screen(soil.samples(each)).gross) for name, each in cases.items()}


def percentages(seed: int) -> dict[str, float]:
    soil = Soil(seed)
    values = np.clip(88 + 14 * soil.normal, 0, 100)
    ours = soil.mapped(soil.samples(values))[1]
    return {"highest mean": ours.mean().max(), "highest upper bound": ours.interval(90)[1].max()}


def stated_errors(seed: int) -> dict[str, float]:
    soil = Soil(seed, nugget=0.05)
    values, errors = 10 + soil.normal, np.tile([0.1, 1.0], COUNT // 2)
    noisy = replace(soil.samples(values), values=values[:COUNT] + errors * soil.random.normal(size=COUNT))
    ours, plain = (soil.mapped(each)[1] for each in (replace(noisy, errors=errors), noisy))
    return {"RMSE / that without the errors": soil.rmse(ours, values) / soil.rmse(plain, values)}


def cost(seed: int) -> dict[str, float]:
    found = {}
    for count in (120, 500):
        soil, seconds = Soil(seed, count=count), []
        clean = soil.samples(np.exp(0.7 * soil.normal))
        limit = float(np.quantile(clean.values, 0.4))
        for samples in (clean, below(clean, limit, limit)):
            start = time.process_time()
            fit(samples, Settings())
            seconds.append(time.process_time() - start)
        found[f"{count} samples: time with 40% non-detects / without"] = seconds[1] / seconds[0]
    return found


CASES = (non_detects, zeros, duplicates, typos, real_extremes, percentages, stated_errors, cost)

if __name__ == "__main__":
    for case in (each for each in CASES if each.__name__ in sys.argv[2:] or len(sys.argv) < 3):
        runs = [case(seed) for seed in range(int(sys.argv[1]) if len(sys.argv) > 1 else 30)]
        print(f"\n{case.__name__:56}    mean    least    most")
        for name in runs[0]:
            column = np.array([run[name] for run in runs], dtype=float)
            print(f"  {name:54}{column.mean():8.3f} {column.min():8.3f}{column.max():8.3f}", flush=True)
