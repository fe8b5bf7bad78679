"""A simulated harvester drives up and down a parcel, and its yield monitor makes the usual mistakes."""

from dataclasses import dataclass

import numpy as np

POOR_PATCH, POOR_RADIUS = (30.0, 20.0), 25.0


@dataclass(frozen=True)
class Faults:
    delay: int = 4  # This and the ramps are in readings.
    start: int = 4
    end: int = 2
    drift: float = 0.3
    spikes: float = 0.01
    dropouts: float = 0.02
    overlap: bool = True
    turns: bool = True  # Otherwise the monitor logs nothing between passes.


NO_FAULTS = Faults(0, 0, 0, 0, 0, 0, False, False)


@dataclass(frozen=True)
class Track:
    xy: np.ndarray
    values: np.ndarray
    seconds: np.ndarray
    number: np.ndarray  # This is the pass that each value came from, or -1 for a turn.
    origin: np.ndarray  # This is the place that each value came from.
    fault: np.ndarray  # This names what spoils each value, and is empty for a good one.


def waves(seed, reach=40.0):
    """Make a surface of variance 1 whose covariance is about exponential, so that it is rough at short distances."""
    random = np.random.default_rng([seed, 1])
    numbers = random.normal(size=(2, 300)) / np.abs(random.normal(size=300)) / reach
    phases = random.uniform(0, 2 * np.pi, 300)
    return lambda xy: np.concatenate(
        [np.cos(part @ numbers + phases).sum(axis=1) / 150**0.5 for part in np.array_split(xy, 1 + len(xy) // 5000)]
    )


def crop(seed, loss=0.6):
    """Make a yield of about 8 t/ha, with a poor patch that loses this share."""
    pattern = waves(seed, 80.0)

    def tonnes(xy):
        poor = 1 / (1 + (np.linalg.norm(xy - POOR_PATCH, axis=1) / POOR_RADIUS) ** 8)
        return (8 + 1.1 * pattern(xy)) * (1 - np.minimum(loss * poor, 1))

    return tonnes


def placed(along, across, heading=0.0, curve=0.0):
    """Turn distances along and across the passes into positions. The passes swing ``curve`` metres to each side."""
    ground = (across + curve * np.sin(along / 60) + 1j * along) * np.exp(-1j * np.radians(heading))
    return np.column_stack([ground.real, ground.imag])


def harvest(truth, seed, faults=Faults(), *, heading=0.0, curve=0.0, count=24, length=300, width=9, step=2, noise=0.5):
    """Drive ``count`` passes around (0, 0). One seed gives the same noise on the passes, whatever the faults."""
    random = np.random.default_rng([seed, 2])
    straight = np.arange(step / 2, length, step) - length / 2
    arc = np.arange(step / 2, np.pi * width / 2, step) / (width / 2)
    lines = (np.arange(count) - (count - 1) / 2) * width
    if faults.overlap:  # The last pass goes back over stubble.
        lines = np.r_[lines, lines[-2] + 0.2 * width]
    errors = noise * np.random.default_rng([seed, 3]).normal(size=(len(lines), len(straight)))
    rank, parts = np.arange(len(straight)), []
    filling, emptying = (rank + 0.5) / (faults.start + 0.5), (rank[::-1] + 0.5) / (faults.end + 0.5)
    for number, line in enumerate(lines):
        way = -1 if number % 2 else 1
        xy = placed(way * straight, line, heading, curve)
        share = np.minimum(np.minimum(filling, emptying), 1) * (0.2 if number == count else 1)
        fault = np.select([number == count, filling < 1, emptying < 1], ["overlap", "start", "end"], "")
        tonnes = truth(xy)
        values = share * (tonnes + (faults.drift * random.normal() + errors[number]) * (tonnes > 0))
        parts.append((xy, values, np.full(len(xy), number), fault))
        turn = placed(way * (length + width * np.sin(arc)) / 2, line + width / 2 * (1 - np.cos(arc)), heading, curve)
        parts.append((turn, random.exponential(0.5, len(arc)), np.full(len(arc), -1), np.full(len(arc), "turn")))
    xy, values, number, fault = (np.concatenate(each) for each in zip(*parts))

    is_good = fault == ""
    spikes = is_good & (random.random(len(xy)) < faults.spikes)
    values[spikes], fault[spikes] = values[spikes] * random.uniform(1.8, 4, spikes.sum()), "spike"
    dropouts = is_good & (np.convolve(random.random(len(xy)) < faults.dropouts / 3, np.ones(3), "same") > 0)
    values[dropouts], fault[dropouts] = 0, "zero"

    logged = np.flatnonzero((number >= 0) | faults.turns)
    source = (logged - faults.delay) % len(xy)  # The first readings wrap round to the last turn.
    fixes = xy + 0.1 * random.normal(size=xy.shape)
    return Track(fixes[logged], np.maximum(values[source], 0), 1.0 * logged, number[source], xy[source], fault[source])
