"""A planted farm of square parcels, whose soil runs on across their borders and whose management does not."""

import numpy as np

from hybrid_kriging.core.samples.samples import Covariate, Samples
from planted import waves

SIDE, ACROSS = 200.0, 5


def planted_farm(seed, step=1.0, sensor=False, parcels=20, each=8, tested=40, skewed=False):
    """Give the samples, and more to test on. The last covariate is the parcel. Levels have the SD ``step``."""
    random, count = np.random.default_rng(seed), parcels * each
    parcel = np.r_[np.repeat(np.arange(parcels), each), np.repeat(np.arange(parcels), tested)]
    xy = SIDE * (np.column_stack(np.divmod(parcel, ACROSS)) + random.random((len(parcel), 2)))
    ec, height = waves(random, xy, 1.0, 150.0), waves(random, xy, 1.0, 500.0)
    values = step * random.normal(size=parcels)[parcel] + waves(random, xy, 0.3, 300.0) + np.tanh(1.5 * ec) * 0.8
    values += 0.3 * random.normal(size=len(parcel))
    values = 20 * np.exp(0.5 * values) if skewed else 10 + values
    names = tuple(f"P{number + 1}" for number in range(parcels))
    columns = (Covariate("ec"), Covariate("height"), Covariate("parcel", "categorical", labels=names, is_parcel=True))
    every = Samples(xy, values, np.column_stack([ec, height, parcel + 1]), columns, np.arange(len(parcel)))
    every = every if sensor else every.keep([2])
    return every.take(np.arange(count)), every.take(np.arange(count, len(parcel)))
