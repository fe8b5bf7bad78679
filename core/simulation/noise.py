"""Noise that depends only on a seed and a key is the same whichever tile or thread asks for it."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array

_BITS = 14
"""Each realisation draws 2¹⁴ numbers, which keys share with random signs. More would no longer fit the cache."""
_STEPS_A_METRE = 97.3129
"""Positions are rounded to about a centimetre. An odd step keeps the centres of cells off the points of rounding."""


class Noise:
    """It gives every key a standard normal number in each realisation."""

    def __init__(self, seed: int, realisations: range) -> None:
        drawn = [np.random.default_rng([seed, each]).standard_normal(2**_BITS, np.float32) for each in realisations]
        self._pool = np.ascontiguousarray(np.hstack([drawn, np.negative(drawn)]).T)
        self._salt = _mixed(np.array([seed], dtype=np.uint64))

    @property
    def count(self) -> int:
        return int(self._pool.shape[1])

    def of(self, keys: Array, stream: tuple[int, ...]) -> Array:
        """Return (m, realisations) numbers for m whole keys. Different streams are independent."""
        salt = self._salt
        for number in stream:
            salt = _mixed(salt + np.uint64(number + 1))
        return self._pool.take((_mixed(keys.astype(np.uint64) + salt) >> np.uint64(63 - _BITS)).astype(np.intp), axis=0)

    def at(self, positions: Array, stream: tuple[int, ...]) -> Array:
        east, north = np.floor(positions[:, :2].T * _STEPS_A_METRE + 0.371).astype(np.int64)
        return self.of((east << 32) + north, stream)


def _mixed(keys: Array) -> Array:
    """Scatter neighbouring keys over all 64 bits, with the constants of the SplitMix generator."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return keys ^ (keys >> np.uint64(31))
