"""Measures what comes of a variogram that is typed again or tuned by hand, and how well the band of the lags works.

tools/python benchmarks/given_variogram.py
"""

from __future__ import annotations

import sys
from dataclasses import replace

import numpy as np

from checkout import ROOT

sys.path.append(str(ROOT / "tests" / "support"))
SURVEYS = 100


def meuse() -> None:
    import hybrid_kriging as hk
    from hybrid_kriging.core.common.progress import SILENT
    from hybrid_kriging.core.fitting.given_scale import rival_scales
    from hybrid_kriging.core.validation.tuning import Tuning

    folder = ROOT / "examples" / "meuse"
    print("| Property | Scale | Coverage: automatic, retyped | RMSE: automatic, retyped | RMSE: window, refitted |")
    for field in ("zinc", "copper", "om"):
        samples = hk.read_samples(folder / "samples.gpkg", field, [folder / "dist.tif"])
        tuning = Tuning.fitted(samples, hk.Settings(), SILENT)
        fitted = tuning.start.variogram
        rounded = (float(f"{each:.3g}") for each in (fitted.nugget, fitted.psill, fitted.range))
        typed = hk.Settings(variogram=hk.Given(fitted.family, *rounded, fitted.angle, fitted.ratio))
        scales = rival_scales(samples, typed, SILENT)
        typed = typed.on_scale(scales.automatic) if scales and scales.is_automatic else typed
        first, again = (hk.validate(samples, each).scores for each in (hk.Settings(), typed))
        given = replace(tuning.settings, variogram=hk.Given.of(fitted))
        shown, refitted = tuning.attempt(fitted, None, SILENT).scores, hk.validate(samples, given, len(samples)).scores
        print(
            f"| {field} | {tuning.settings.transform} | {first.picp:.0%}, {again.picp:.0%} | "
            f"{first.rmse:.4g}, {again.rmse:.4g} | {shown.rmse:.4g}, {refitted.rmse:.4g} |"
        )


def alarms() -> None:
    import hybrid_kriging as hk
    from hybrid_kriging.core.validation.study import run_study
    from planted import field

    cases = {
        "fitted": hk.Given("exponential", ratio=1.0),
        "the true one": hk.Given("exponential", 0.2, 1.0, 400.0),
        "half the nugget, twice the range": hk.Given("exponential", 0.1, 1.0, 800.0),
        "twice the sills": hk.Given("exponential", 0.4, 2.0, 400.0),
    }
    print("\n| Variogram | Surveys whose lags differ by more than chance |")
    for name, given in cases.items():
        count = 0
        for seed in range(SURVEYS):
            random = np.random.default_rng(seed)
            xy = random.random((150, 2)) * 1000
            samples = hk.make_samples(xy, field(random, xy, 1.0, 400.0) + random.normal(0, 0.2**0.5, len(xy)))
            count += not run_study(samples, hk.Settings("OK", variogram=given)).lag_band.is_chance
        print(f"| {name} | {count / SURVEYS:.0%} |")


if __name__ == "__main__":
    meuse()
    alarms()
