"""This module sums the carbon stocks of soil layers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from ..common.arrays import Array
from .equivalent_mass import Columns
from .layers import Layers, Slices, sliced
from .spline import steps

_MATTER_PER_CARBON = 1.724
UNITS = {
    "carbon-gkg": (1000.0, 1.0),
    "carbon-percent": (100.0, 1.0),
    "matter-gkg": (1000.0, 1 / _MATTER_PER_CARBON),
    "matter-percent": (100.0, 1 / _MATTER_PER_CARBON),
}
"""Each unit has the value that stands for the soil's whole mass, and the share of carbon in what was measured."""
BULK_DENSITIES = (0.02, 2.7)  # Possible values, in g/cm³, run from moss peat to solid rock.
_DENSEST_SOIL = 2.2  # Anything denser, in g/cm³, is taken for rock. A lower limit would leave out compact till.
_PURE_MATTER, _PURE_MINERAL = 0.224, 1.64  # These are the g/cm³ in the mixing model of Adams (1973).
_LEAST_MINERAL = 0.02  # Even moss peat has this share of ash. With none, peat would have no mass to count by.
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Horizons:
    """Horizons come in any order, may overlap, and have NaN for what was not measured."""

    carbon: Layers  # The values are in g/kg.
    density: Array
    coarse: Array


@dataclass(frozen=True)
class ProfileStocks:
    held: Array  # The stocks are (profiles, intervals) in t C/ha, with NaN where one is not known.
    mass: Array  # This is the mineral fine earth that holds them, in t/ha.
    columns: Columns
    short: Array  # This marks the profiles that lack a stock because they end too soon.
    overlapping: Array  # The profiles with these numbers have horizons that overlap.
    bridged: Array  # These profiles have a gap between horizons.
    borrowing: Array  # In these profiles, a horizon's bulk density comes from another depth.
    extended: Array  # In these profiles, the first or last horizon was continued to an interval's limit.


def carbon_gkg(values: Array, unit: str) -> Array:
    whole, share = UNITS[unit]
    return values * (1000 / whole * share)


def stocks(carbon: Array, density: Array, thickness: Array, coarse: Array) -> Array:
    """Return t C/ha from g/kg of carbon, g/cm³ of fine earth, cm of thickness and the stones' share of the volume."""
    return carbon * density * thickness * (1 - coarse) / 10


def mineral_masses(carbon: Array, density: Array, thickness: Array, coarse: Array) -> Array:
    """Return the t/ha of fine earth without its organic matter, from what ``stocks`` takes. Rock has none."""
    share = np.maximum(1 - carbon * _MATTER_PER_CARBON / 1000, _LEAST_MINERAL)
    rock = (coarse == 1) | ((carbon == 0) & ~(density < _DENSEST_SOIL))
    return np.where(rock, 0, stocks(1000 * share, density, thickness, coarse))


def horizon_stocks(horizons: Horizons, depths: Sequence[float], on_rock: Array, coverage: float) -> ProfileStocks:
    """Sum the horizons, each taken as uniform. ``on_rock`` marks the profiles that have no soil below them.

    A gap takes the mean stock per cm of the horizons on either side. An interval has a stock if no more than 1 -
    ``coverage`` of it is soil above or below all that was measured.
    """
    rows, count = horizons.carbon, len(on_rock)
    slices = sliced(rows)
    carbon, density, coarse = (each[slices.layer] for each in (rows.value, horizons.density, horizons.coarse))
    measured = slices.means(density)
    density = np.where(np.isnan(density), _densities(slices, measured, slices.means(carbon))[slices.slice], density)
    coarse = np.where(np.isnan(coarse), np.nan_to_num(slices.means(coarse))[slices.slice], coarse)
    per_cm = slices.means(np.where((carbon == 0) | (coarse == 1), 0, stocks(carbon, density, np.ones(1), coarse)))
    known = slices.holding(per_cm).take(np.isfinite(per_cm))
    mineral = slices.means(mineral_masses(carbon, density, np.ones(1), coarse))[np.isfinite(per_cm)]
    filled, masses = _without_gaps(known), _without_gaps(known.holding(mineral))

    first, last = _end(known, count, 1), _end(known, count, -1)
    surface, floor = np.zeros(count), last.bottom.copy()
    np.minimum.at(surface, rows.profile, rows.top)
    soil = measured < _DENSEST_SOIL
    np.maximum.at(floor, slices.profile[soil], slices.bottom[soil])
    floor[~on_rock] = np.inf
    held, mass = np.empty((2, count, len(depths) - 1))
    sums = [(held, filled, first, last), (mass, masses, _end(masses, count, 1), _end(masses, count, -1))]
    short, extended = np.zeros((2, count), dtype=bool)
    for column, (top, bottom) in enumerate(zip(depths, depths[1:])):
        above = np.clip(first.top, top, bottom) - np.clip(surface, top, bottom)
        below = np.clip(floor, top, bottom) - np.clip(last.bottom, top, bottom)
        allowed = (1 - coverage + _ROUNDING) * (bottom - top)
        enough = (above + below <= allowed) & np.isfinite(first.value)
        for result, layers, upper, lower in sums:
            total = steps(layers).integrals(top, bottom, count)[0] + above * upper.value + below * lower.value
            result[:, column] = np.where(enough, total, np.nan)
        short |= (below > allowed) & np.isfinite(first.value)
        extended |= enough & (above + below > 0)

    def among(layers: Layers) -> Array:
        return np.unique(layers.profile[(layers.bottom > depths[0]) & (layers.top < depths[-1])])

    every = slices.holding(per_cm)
    overlapping = among(every.take(np.bincount(slices.slice, np.isfinite(carbon)) > 1))
    borrowing = among(every.take(np.isnan(measured) & (per_cm > 0)))
    columns = Columns(filled, masses.value, floor < depths[-1])
    bridged = among(known.bridges())
    return ProfileStocks(held, mass, columns, short, overlapping, bridged, borrowing, np.flatnonzero(extended))


def _without_gaps(layers: Layers) -> Layers:
    joined = Layers(*(np.r_[own, gap] for own, gap in zip(astuple(layers), astuple(layers.bridges()))))
    return joined.take(np.lexsort((joined.top, joined.profile)))


def _end(layers: Layers, profiles: int, direction: int) -> Layers:
    """Return each profile's first layer, or its last if the direction is -1. The value is NaN if it has none."""
    numbers, rows = np.unique(layers.profile[::direction], return_index=True)
    end = Layers(np.arange(profiles), np.zeros(profiles), np.zeros(profiles), np.full(profiles, np.nan))
    for target, source in ((end.top, layers.top), (end.bottom, layers.bottom), (end.value, layers.value)):
        target[numbers] = source[::direction][rows]
    return end


def _densities(slices: Slices, density: Array, carbon: Array) -> Array:
    """A slice with no bulk density takes the nearest, scaled for its carbon, so that peat is not weighed as loam."""
    matter = np.minimum(_nearest(slices, carbon) * _MATTER_PER_CARBON / 1000, 1)
    expected = 1 / (matter / _PURE_MATTER + (1 - matter) / _PURE_MINERAL)
    borrowed = _nearest(slices, np.where(density < _DENSEST_SOIL, density / expected, np.nan)) * expected
    return np.where(np.isnan(density), np.minimum(borrowed, _DENSEST_SOIL), density)


def _nearest(slices: Slices, values: Array) -> Array:
    """Replace each NaN by the nearest value in its profile. Litter and soil do not stand for each other."""
    index, known = np.arange(len(values)), np.isfinite(values)
    upper = np.maximum.accumulate(np.where(known, index, 0))
    lower = np.minimum.accumulate(np.where(known, index, len(values) - 1)[::-1])[::-1]
    sides = np.array([upper, lower])
    group = 2 * slices.profile + (slices.top >= 0)
    distance = np.array([slices.top - slices.bottom[upper], slices.top[lower] - slices.bottom])
    distance[~known[sides] | (group[sides] != group)] = np.inf
    return np.where(np.isfinite(distance.min(axis=0)), values[sides[distance.argmin(axis=0), index]], np.nan)
