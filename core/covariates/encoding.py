"""This module turns covariates, angles and classes among them, into numbers that can be averaged and fitted."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples, commonest_first

ANGLE_PARTS = ("sine", "cosine")
FEWEST_IN_CLASS = 3  # Smaller classes are pooled: their own effect would be mostly noise.
MOST_CLASSES = 40  # A covariate's rarer classes are pooled, which gives up detail for a smaller, faster fit.
MOST_PARCELS = 300  # The parcels with the fewest samples share a level. Each level slows every cell's SD.


@dataclass(frozen=True)
class Encoder:
    """An encoder makes a trend's inputs: standardised numbers, then sines and cosines, then class indicators."""

    numbers: Array  # These are the indices of the covariates that are plain numbers.
    angles: Array
    low: Array
    """Numbers are clipped to the sampled range, so that a trend cannot run away."""
    high: Array
    centre: Array
    scale: Array
    classes: tuple[Classes, ...]

    @property
    def sources(self) -> Array:
        """Return the index of the covariate behind each input."""
        indicators = [np.full(each.table.shape[1], each.column) for each in self.classes]
        return np.concatenate([self.numbers, self.angles, self.angles, *indicators]).astype(np.intp)

    @property
    def continuous(self) -> int:
        """Count the inputs that come before the class indicators."""
        return len(self.centre)

    def encode(self, covariates: Array, clip: bool = True) -> Array:
        """Return the (m, inputs) table in single precision, which is what rasters hold."""
        inputs = np.empty((len(covariates), len(self.sources)), dtype=np.float32, order="F")
        for i, values in enumerate(_continuous(covariates, self.numbers, self.angles)):
            inputs[:, i] = values - self.centre[i]
        block = inputs[:, : self.continuous]
        if clip:
            low, high = (np.array([self.low, self.high]) - self.centre).astype(np.float32)
            np.clip(block, low, high, out=block)
        block /= self.scale.astype(np.float32)
        start = self.continuous
        for each in self.classes:
            stop = start + each.table.shape[1]
            inputs[:, start:stop] = each.table.astype(np.float32)[each.rows(covariates)]
            start = stop
        return inputs

    def overshoots(self, covariates: Array) -> list[tuple[Array, Array]]:
        """Give the rows that ``encode`` cannot follow, and by how much, for each number and then each set of classes.

        A number's overshoot is in its SDs, and counts for at most its sampled range. An unsampled class has 1.
        """
        found = []
        for column, low, high, scale in zip(self.numbers, self.low, self.high, self.scale):
            values = covariates[:, column]
            rows = np.flatnonzero((values < low) | (values > high))
            past = values[rows].astype(float)
            found.append((rows, np.clip(past - np.clip(past, low, high), low - high, high - low) / scale))
        for each in self.classes:
            rows = np.flatnonzero(each.rows(covariates) == len(each.codes))
            found.append((rows, np.ones(len(rows))))
        return found


@dataclass(frozen=True)
class Classes:
    column: int
    codes: Array  # These are the sampled codes, sorted.
    table: Array
    """Each code has a row of centred indicators. A last row of zeros gives any other code the average effect."""

    def rows(self, covariates: Array) -> Array:
        codes = covariates[:, self.column]
        rows = np.searchsorted(self.codes, codes).clip(max=len(self.codes) - 1)
        return np.where(self.codes[rows] == codes, rows, len(self.codes))


def learn_encoder(samples: Samples) -> Encoder:
    """Learn to encode the covariates in order of name and parcels last, leaving out constant and repeated ones."""
    x = samples.covariates.astype(float)
    kept: dict[str, list[int]] = {"numeric": [], "angle": [], "categorical": []}
    for i in sorted(range(len(samples.columns)), key=lambda i: (samples.columns[i].is_parcel, samples.columns[i].name)):
        alike = kept[samples.columns[i].kind]
        rounding = 0.0 if samples.columns[i].kind == "categorical" else 1e-7 * np.abs(x[:, i]).max()
        if np.ptp(x[:, i]) > rounding and not any(np.array_equal(x[:, i], x[:, j]) for j in alike):
            alike.append(i)
    numbers, angles = (np.array(kept[kind], dtype=np.intp) for kind in ("numeric", "angle"))
    values = np.array(_continuous(x, numbers, angles)).reshape(-1, len(x))
    scale = values.std(axis=1)
    scale[len(numbers) :] = np.sqrt(0.5)  # Sine and cosine share a scale, so that no direction is favoured.
    classes = (_learn_classes(i, x[:, i], samples.columns[i].is_parcel) for i in kept["categorical"])
    useful = tuple(each for each in classes if each.table.shape[1] > 1)
    return Encoder(numbers, angles, values.min(axis=1), values.max(axis=1), values.mean(axis=1), scale, useful)


def angle_part(degrees: Array, part: str) -> Array:
    """Return the sine or the cosine, which stand for an angle so that 359° lies next to 1°."""
    return np.sin(np.radians(degrees)) if part == "sine" else np.cos(np.radians(degrees))


def expand(values: Array, kind: str, codes: Array) -> Array:
    """Turn one covariate into columns: itself, an angle's sine and cosine, or an indicator for each class code."""
    if kind == "angle":
        return np.column_stack([angle_part(values, part) for part in ANGLE_PARTS])
    return (values[:, None] == codes.astype(values.dtype) if kind == "categorical" else values[:, None]).astype(float)


def _continuous(covariates: Array, numbers: Array, angles: Array) -> list[Array]:
    parts = [angle_part(covariates[:, i], part) for part in ANGLE_PARTS for i in angles]
    return [covariates[:, i] for i in numbers] + parts


def _learn_classes(column: int, values: Array, is_parcel: bool) -> Classes:
    most, fewest = (MOST_PARCELS, 1) if is_parcel else (MOST_CLASSES, FEWEST_IN_CLASS)
    codes, counts = np.unique(values, return_counts=True)
    common = np.intersect1d(commonest_first(values)[:most], codes[counts >= fewest])
    table = expand(codes, "categorical", common)
    if len(common) < len(codes):
        table = np.column_stack([table, 1 - table.sum(axis=1)])
    table -= counts @ table / len(values)
    # So that a covariate's indicators together vary as much as one standardised number.
    table /= np.sqrt(counts @ (table**2).sum(axis=1) / len(values)) or 1.0
    return Classes(column, codes, np.vstack([table, np.zeros(table.shape[1])]))
