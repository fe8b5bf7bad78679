"""A composition is a set of properties that add up to a constant, as clay, silt and sand do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import optimize
from ..common.translation import tr
from .samples import Samples
from .separates import named_separates

_FEWEST_SAMPLES, _MOST_SAMPLES = 8, 1000
"""Fewer samples may add up by chance. More would only slow the search."""
_AGREEING = 0.8
"""This share of the samples must add up. The others may be mistyped, or hold stones or peat."""
_ROUNDING, _ESTIMATING = 0.015, 0.15
"""A sum may be off by the first share of the total. Parts that are named clay, silt and sand may be off by the second,
as estimates by hand are. Unrelated properties could meet that wider margin by chance."""
_CANCELLING = {True: 0.5, False: 0.01}
"""The sum must vary this much less than it would if the parts were unrelated. An odd total needs the clearer proof."""
_COST_OF_PART = 1.5
"""A further part must bring the sums this many times nearer the total, or any trace element would pass for one."""


@dataclass(frozen=True)
class Composition:
    fields: tuple[str, ...]
    total: float

    @property
    def note(self) -> str:
        text = tr("{parts} is about {total:g} at the samples, so the predictions are scaled to add up to it exactly.")
        return text.format(parts=" + ".join(self.fields), total=self.total)


def side_by_side(properties: Sequence[Samples]) -> Array:
    """Give a row for each row of the table and a column for each property, with NaN where it was not measured."""
    rows = np.unique(np.concatenate([each.rows for each in properties]))
    table = np.full((len(rows), len(properties)), np.nan)
    for column, each in zip(table.T, properties):
        column[np.searchsorted(rows, each.rows)] = each.values
    return table


def find_compositions(properties: Sequence[Samples]) -> list[Composition]:
    """Find the sets of properties, from one table, that add up to a constant. No property is in two of them."""
    amounts = [each for each in properties if len(each) and each.values.min() >= 0 and np.ptp(each.values)]
    if len(amounts) < 2:
        return []
    table, names = side_by_side(amounts), [each.field for each in amounts]
    separates = {tuple(sorted(each)) for each in named_separates(names)}
    found = []
    for parts in {*separates, *_candidates(table)}:
        for margin in (_ROUNDING, _ESTIMATING) if parts in separates else (_ROUNDING,):
            if adding := _adding_up(table[:, parts], margin):
                found.append((margin, (adding[1] + 1e-6) * _COST_OF_PART ** len(parts), parts, adding[0]))
    chosen: dict[tuple[int, ...], float] = {}
    for *_, parts, total in sorted(found, key=lambda each: (each[0], each[2] not in separates, each[1:])):
        if all(set(parts).isdisjoint(other) for other in chosen):
            chosen[parts] = total
    return [Composition(tuple(names[i] for i in parts), total) for parts, total in sorted(chosen.items())]


def grouped(
    properties: Sequence[Samples], compositions: Sequence[Composition]
) -> Iterator[tuple[Composition | None, list[Samples]]]:
    """Yield each composition with its parts, and each other property by itself."""
    for samples in properties:
        own = next((each for each in compositions if samples.field in each.fields), None)
        if own is None:
            yield None, [samples]
        elif samples.field == own.fields[0]:
            yield own, [each for each in properties if each.field in own.fields]


def _candidates(table: Array) -> Iterator[tuple[int, ...]]:
    """Yield all the columns, and for each column those that fall by about as much as it rises."""
    yield tuple(range(table.shape[1]))
    for own in range(table.shape[1]):
        rows = table[~np.isnan(table[:, own])]
        rows = rows[:: 1 + len(rows) // _MOST_SAMPLES]
        others = np.setdiff1d(np.flatnonzero(np.isfinite(rows).mean(axis=0) >= _AGREEING), [own])
        rows = rows[np.isfinite(rows[:, others]).all(axis=1)]
        if not len(others) or len(rows) < _FEWEST_SAMPLES:
            continue
        for _ in range(3):  # Each round drops the rows that add up worst.
            centred = rows - rows.mean(axis=0)
            weights = optimize.nnls(centred[:, others], -centred[:, own], maxiter=100 * len(others))[0]
            parts = sorted([own, *others[np.abs(weights - 1) < 0.5].tolist()])
            yield tuple(parts)
            yield from (tuple(each for each in parts if each != left) for left in parts)
            misses = np.abs(centred[:, others] @ weights + centred[:, own])
            rows = rows[misses <= np.quantile(misses, 0.9)]


def _adding_up(parts: Array, margin: float) -> tuple[float, float] | None:
    """Give the total and the share by which sums usually miss it, or None if the columns do not add up."""
    parts = parts[np.isfinite(parts).all(axis=1)]
    if len(parts) < _FEWEST_SAMPLES or parts.shape[1] < 2 or not (middle := float(np.median(parts.sum(axis=1)))):
        return None
    for total, is_round in ((10.0 ** round(np.log10(middle)), True), (float(f"{middle:.4g}"), False)):
        gaps = parts.sum(axis=1) / total - 1
        usual = np.abs(gaps) <= np.quantile(np.abs(gaps), _AGREEING)
        unrelated = np.sqrt(parts[usual].var(axis=0).sum()) / total
        # Sums that all fall short have a part that was not given, such as the silt of a sandy soil.
        low, high = np.quantile(gaps, [1 - _AGREEING, _AGREEING])
        is_centred = low <= _ROUNDING / 3 and high >= -_ROUNDING / 3
        if is_centred and np.abs(gaps[usual]).max() <= margin and gaps[usual].std() < _CANCELLING[is_round] * unrelated:
            return total, float(np.abs(gaps).clip(max=margin).mean())
    return None
