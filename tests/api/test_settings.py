import json

import numpy as np
import pytest

import hybrid_kriging as hk
from hybrid_kriging.core.formats.variogram_file import VariogramFile, load_variograms, save_variograms
from hybrid_kriging.core.variogram.models import Variogram

IMPOSSIBLE = {
    hk.Given: {
        "family": ["round", 3],
        "nugget": [-1, "1"],
        "psill": [np.inf],
        "range": [0],
        "angle": [np.nan],
        "ratio": [0, 7],
    },
    hk.Settings: {
        "method": ["kriging", ["OK"]],
        "fitting": ["both"],
        "selection": [None],
        "neurons": [-3, 2.5, 10**6],
        "neighbours": [-1],
        "seed": [-1, None],
        "lower_limit": [np.nan, np.inf],
        "upper_limit": ["100"],
        "variogram": ["spherical"],
        "textbook": ["no"],
    },
    hk.MatchedFolds: {"n_splits": [1], "repeats": [0], "seed": [-1]},
}


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [(kind, name, value) for kind, names in IMPOSSIBLE.items() for name, values in names.items() for value in values],
)
def test_an_impossible_value_is_refused_at_once_by_name(kind, name, value):
    with pytest.raises(hk.InputError, match=f"^{name} cannot be"):
        kind(**{name: value})


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hk.Given(nugget=0, psill=0), "both 0"),
        (lambda: hk.Settings("OK", mean=3), "only simple kriging"),
        (lambda: hk.Settings(lower_limit=5, upper_limit=5), "leave no room"),
    ],
)
def test_values_that_contradict_each_other_are_refused(make, message):
    with pytest.raises(hk.InputError, match=message):
        make()


def test_numbers_from_numpy_are_numbers():
    given = hk.Given(nugget=np.float32(0.5), ratio=np.int64(1))
    assert hk.Settings(neurons=np.int64(5), variogram=given) == hk.Settings(
        neurons=5, variogram=hk.Given(nugget=0.5, ratio=1)
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file["variograms"][0].update(anisotropy_ratio=7), r"^v.json cannot be read.*ratio cannot be “7"),
        (lambda file: file["variograms"][0].update(model=None), r"^v.json cannot be read.*family cannot be"),
        (lambda file: file.update(version=99), r"^The variogram file v.json .* Update the plugin.$"),
    ],
)
def test_a_variogram_file_passes_the_same_checks(tmp_path, change, message):
    path = tmp_path / "v.json"
    save_variograms(path, VariogramFile({"z": Variogram("spherical", 1, 2, 300)}))
    document = json.loads(path.read_text(encoding="utf-8"))
    change(document)
    path.write_text(json.dumps(document), encoding="utf-8")
    with pytest.raises(hk.InputError, match=message):
        load_variograms(path)
