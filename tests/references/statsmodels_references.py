"""Writes statistics_statsmodels.csv from statistics_samples.csv. It needs statsmodels."""

from pathlib import Path

import numpy as np
from statsmodels.api import OLS, add_constant
from statsmodels.stats.diagnostic import lilliefors
from statsmodels.stats.stattools import durbin_watson

HERE = Path(__file__).parent
table = np.genfromtxt(HERE / "statistics_samples.csv", delimiter=",", names=True)
residuals = OLS(table["y"], add_constant(np.column_stack([table["a"], table["b"]]))).fit().resid
found = {
    "durbin_watson": [durbin_watson(residuals)],
    "lilliefors_tail": [lilliefors(x, pvalmethod="approx")[1] for x in (table["f"], np.r_[table["a"], table["f"]])],
}
lines = [",".join([name, *(f"{value:.10g}" for value in values)]) for name, values in found.items()]
(HERE / "statistics_statsmodels.csv").write_text("\n".join(lines) + "\n")
