"""This module grades held-out scores against the baselines and against the level of the intervals."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

from ..statistics.scores import Scores
from .held_out import HeldOut

_TIE = 0.02
"""RMSEs closer than this share are called the same: another draw of folds could swap them."""
LARGE_SHARE = 0.25
"""Where more of a map than this is extrapolation, the user is warned."""
_GAIN_IN_PARCELS = 0.05
"""A map whose RMSE is not this share below that of the parcels' means adds nothing worth acting on."""
_WEAK_R2 = 0.2
_FEW = 0.03

Skill = Literal["none", "weak", "broad", "acceptable", "accurate"]
"""These are the usual classes of RPD, with the poor one split by what such a map is still good for."""


@dataclass(frozen=True)
class Evidence:
    scores: Scores
    level: float
    """This is the level of the intervals, in percent."""
    tested: int
    """This many different samples were tested, however often each was held out."""
    plain_kriging: Scores | None = None
    plain_mean: Scores | None = None
    unit: str = ""
    at_limits: bool = False
    """Samples pile up at a limit, where an interval can hardly miss them. High coverage then shows no fault."""
    untested_share: float | None = None
    """The scores do not speak for this share of the map. It is None where there is no map to compare with."""
    is_kriging: bool = False
    """The method is itself ordinary kriging, and differs from the baseline only in its settings."""

    @classmethod
    def of(cls, held_out: HeldOut, kriging: HeldOut | None, mean: HeldOut | None, unit: str = "") -> Evidence:
        """Gather the evidence from the held-out predictions of a model and of its two baselines."""
        plain_kriging, plain_mean = (each.scores if each else None for each in (kriging, mean))
        tested = len(set(held_out.rows.tolist()))
        return cls(held_out.scores, held_out.level, tested, plain_kriging, plain_mean, unit, piles_at_limits(held_out))

    @property
    def skill(self) -> Skill:
        scores = self.scores
        if not beats_the_mean(scores.r2) or (self.plain_mean is not None and standing(scores, self.plain_mean) < 1):
            return "none"
        return _skill(scores.r2, scores.rpd if scores.rmse else math.inf)

    @property
    def interval_miss(self) -> int:
        """This is -1 where the intervals hold too few samples, 1 where too many, and 0 within what chance allows."""
        promised = self.level / 100
        allowance = max(0.03, 2 * math.sqrt(promised * (1 - promised) / self.tested))
        excess = self.scores.picp - promised
        return int(excess > allowance) - int(excess < -allowance)

    @property
    def has_flaw(self) -> bool:
        kriging = self.plain_kriging
        is_too_bold = self.interval_miss < 0 or (self.untested_share or 0.0) > LARGE_SHARE
        return is_too_bold or (kriging is not None and standing(self.scores, kriging) < 0)


def stated_skill(r2: float, samples: int) -> Skill:
    """Grade a map from what its file says: the held-out R² and the number of samples."""
    if not beats_the_mean(r2):
        return "none"
    return _skill(r2, math.sqrt(samples / max(samples - 1, 1) / (1 - r2)) if r2 < 1 else math.inf)


def _skill(r2: float, rpd: float) -> Skill:
    return "accurate" if rpd >= 2 else "acceptable" if rpd > 1.4 else "broad" if r2 >= _WEAK_R2 else "weak"


def piles_at_limits(held_out: HeldOut) -> bool:
    """Tell whether more than a few samples are censored, or lie just where their interval was cut off."""
    observed = held_out.observed
    return bool(((held_out.side != 0) | (observed == held_out.lower) | (observed == held_out.upper)).mean() > _FEW)


def beats_the_mean(r2: float) -> bool:
    """Tell from a held-out R² alone whether the RMSE is below the samples' SD by more than a tie."""
    return r2 >= 1 - (1 - _TIE) ** 2


def beats_parcel_means(r2_in_parcels: float) -> bool:
    return r2_in_parcels > 1 - (1 - _GAIN_IN_PARCELS) ** 2


def gain(scores: Scores, baseline: Scores) -> float:
    """Return the share by which the RMSE is below the baseline's."""
    return 1 - scores.rmse / baseline.rmse if baseline.rmse else 0.0


def standing(scores: Scores, baseline: Scores) -> int:
    """Return 1 where the scores beat the baseline, -1 where they lose to it, and 0 for a tie."""
    share = gain(scores, baseline)
    return int(share >= _TIE) - int(share <= -_TIE)
