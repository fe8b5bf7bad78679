"""A small table, and what R and statsmodels make of it."""

from pathlib import Path

import numpy as np

from hybrid_kriging.core.samples.samples import Covariate, Samples

FOLDER = Path(__file__).parents[1] / "references"
TABLE = np.genfromtxt(FOLDER / "statistics_samples.csv", delimiter=",", names=True)
EXPECTED = {
    line.split(",")[0]: np.array(line.split(",")[1:], dtype=float)
    for name in ("statistics_r.csv", "statistics_statsmodels.csv")
    for line in (FOLDER / name).read_text().splitlines()
}


def samples_of(values, **covariates):
    kinds = {"soil": "categorical", "aspect": "angle"}
    columns = tuple(Covariate(name, kinds.get(name, "numeric")) for name in covariates)
    count = len(values)
    return Samples(np.zeros((count, 2)), values, np.column_stack(list(covariates.values())), columns, np.arange(count))


SAMPLES = samples_of(TABLE["y"], **{name: TABLE[name] for name in TABLE.dtype.names[:-1]})
