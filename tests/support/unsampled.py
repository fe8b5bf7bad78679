"""Simulated surveys that leave part of their map unsampled. Each gives the samples, and the truth at map cells."""

from dataclasses import replace

import numpy as np

from planted import as_samples, field, halves


def coverage(prediction, truth):
    lower, upper = prediction.interval(90)
    return np.mean((lower <= truth.values) & (truth.values <= upper))


def without_doubt(model):
    return replace(model, parts=tuple(replace(part, doubt=None) for part in model.parts))


def hilltops(seed, count=150, shape=lambda values: values):
    """The property is linear in elevation, and the highest 15% of the ground has no sample."""
    random = np.random.default_rng(seed)
    positions = 1000 * random.random((1000, 2))
    elevation = 200 + 30 * field(random, positions, reach=400.0, power=2)
    values = shape(0.1 * elevation + field(random, positions, 0.2, 200.0) + 0.3 * random.normal(size=1000))
    everywhere = as_samples(positions, values, np.column_stack([elevation, random.normal(size=1000)]))
    is_high = elevation > np.quantile(elevation, 0.85)
    return everywhere.take(np.flatnonzero(~is_high)[:count]), everywhere.take(is_high)


def next_door(seed, rise=8.0, reach=200.0, count=150):
    """A square km is sampled and the next one mapped. The property rises by ``rise`` in each km towards it."""
    random = np.random.default_rng(seed)
    positions = 1000 * random.random((count + 300, 2))
    positions[count:, 0] += 1000
    values = field(random, positions, reach=reach) + 0.3 * random.normal(size=count + 300)
    values += rise * positions[:, 0] / 1000
    return halves(as_samples(positions, 20 + values), count)


def passes(seed, drift=0.5, count=20, readings=100):
    """A sensor reads every 4 m along passes 20 m apart, each off by its own drift.

    The truths are at random cells: first as new passes would read them, and then without any drift or noise.
    """
    random = np.random.default_rng(seed)
    number, along = np.divmod(np.arange(count * readings), readings)
    along = np.where(number % 2, readings - 1 - along, along)
    tracks = np.column_stack([20.0 * number, 4.0 * along]) + 0.2 * random.normal(size=(len(number), 2))
    cells = random.random((1000, 2)) * tracks.max(axis=0)
    positions = np.vstack([tracks, cells])
    soil = 20 + np.cos(positions @ random.normal(0, 0.015, (2, 50)) + random.uniform(0, 7, 50)).sum(axis=1) / 5
    drifts = drift * np.r_[random.normal(size=count)[number], random.normal(size=len(cells))]
    samples, read = halves(as_samples(positions, soil + drifts + 0.15 * random.normal(size=len(soil))), len(tracks))
    return samples, read, as_samples(cells, soil[len(tracks) :])
