import json
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.fitting import fit
from hybrid_kriging.core.formats.model_file import ModelFile, load_models, read_record, save_models, write_record
from hybrid_kriging.core.formats.variogram_file import VariogramFile, load_variograms, save_variograms
from hybrid_kriging.core.model.methods import METHODS
from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Covariate
from hybrid_kriging.core.variogram.models import Variogram
from planted import survey

SAMPLES = survey(60)
SAMPLES.covariates[:, 2] = np.arange(60) % 3
SAMPLES = replace(
    SAMPLES, columns=(*SAMPLES.columns[:2], Covariate("soil", "categorical"), Covariate("aspect", "angle"))
)


def answers(model):
    prediction = model.predict(SAMPLES.positions + 5, SAMPLES.covariates)
    return [prediction.mean(), prediction.sd(), *prediction.interval(80)]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "m.hkm"
    save_models(path, ModelFile([fit(SAMPLES, Settings())]))
    return path


@pytest.mark.parametrize(("fitting", "selection", "transform"), [("joint", "none", "log"), ("two-step", "pca", "auto")])
@pytest.mark.parametrize("method", METHODS)
def test_every_method_comes_back_the_same(method, fitting, selection, transform, tmp_path):
    if METHODS[method].needs:
        pytest.importorskip("sklearn")
    model = fit(SAMPLES, Settings(method, fitting, selection, transform))
    save_models(tmp_path / "m.hkm", ModelFile([model]))
    (loaded,) = load_models(tmp_path / "m.hkm").models
    np.testing.assert_allclose(answers(loaded), answers(model), rtol=1e-6)
    assert loaded.settings == model.settings


def rewritten(path, target, change):
    with np.load(path) as archive:
        arrays = dict(archive)
    header = json.loads(arrays["header"].tobytes())
    change(header, arrays)
    with open(target, "wb") as file:
        np.savez(file, **{**arrays, "header": np.frombuffer(json.dumps(header).encode(), np.uint8)})
    return target


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda header, _: header.update(version=99), "newer release"),
        (lambda header, _: header.update(format="other"), "not a Hybrid Kriging model"),
        (lambda header, _: header["content"]["models"][0].update(type="os.system"), "checksum"),
        (lambda header, _: header["content"]["models"][0].update(limits=[0, 1]), "checksum"),
        (lambda _, arrays: arrays.update(array1=arrays["array1"] * (1 + 1e-12)), "checksum"),
        (lambda _, arrays: arrays.update(array0=np.array([print], dtype=object)), "damaged"),
    ],
)
def test_a_changed_file_is_refused(saved, tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        load_models(rewritten(saved, tmp_path / "m.hkm", change))


def entries(record):
    """Yield each container of a record with each of its keys."""
    for key in list(record) if isinstance(record, dict) else range(len(record)):
        yield record, key
        if isinstance(record[key], (dict, list)):
            yield from entries(record[key])


@settings(max_examples=150)
@given(data=st.data())
@pytest.mark.slow
def test_nonsense_under_a_valid_checksum_is_refused_or_predicts_numbers(saved, data):
    record, path = read_record(saved), saved.with_name("nonsense.hkm")
    places = list(entries(record))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    nonsense = [None, -1, 99, 1e300, float("nan"), "text", [], [5], np.zeros(2), np.zeros((2, 2))]
    container[key] = nonsense[data.draw(st.integers(0, len(nonsense) - 1))]
    write_record(path, record)
    try:
        (model,) = load_models(path).models
    except InputError:
        return
    assert np.isfinite(answers(model)).all()


@pytest.mark.parametrize("change", [{"type": "os.system"}, {"colours": [0, 1]}])
def test_content_from_a_later_release_asks_for_an_update(saved, tmp_path, change):
    record = read_record(saved)
    record["models"][0]["samples"].update(change)
    write_record(tmp_path / "m.hkm", record)
    with pytest.raises(InputError, match="Update the plugin"):
        load_models(tmp_path / "m.hkm")


def test_a_file_still_opens_when_subdomains_are_retuned(saved, monkeypatch):
    before = answers(load_models(saved).models[0])
    monkeypatch.setattr("hybrid_kriging.core.formats.schema.GLOBAL_UP_TO", 10)
    (model,) = load_models(saved).models
    assert model.hybrid.kriging.in_subdomains
    np.testing.assert_allclose(answers(model), before, atol=0.01 * SAMPLES.values.std())


def test_a_file_that_could_not_be_opened_is_not_written(tmp_path):
    with pytest.raises(InputError, match="cannot hold"):
        save_models(tmp_path / "m.hkm", ModelFile([]))
    assert not (tmp_path / "m.hkm").exists()


def test_a_pickle_is_never_opened(tmp_path):
    class Trap:
        def __reduce__(self):
            return (tmp_path / "sprung").touch, ()

    (tmp_path / "m.hkm").write_bytes(pickle.dumps(Trap()))
    with pytest.raises(InputError, match="not a Hybrid Kriging model"):
        load_models(tmp_path / "m.hkm")
    assert not (tmp_path / "sprung").exists()


def damaged(content, place, cut, byte):
    at = int(place * len(content))
    return content[:at] if cut else content[:at] + bytes([byte]) + content[at + 1 :]


DAMAGE = {"place": st.floats(0, 0.999), "cut": st.booleans(), "byte": st.integers(0, 255)}


@settings(max_examples=60)
@given(**DAMAGE)
def test_a_damaged_model_is_refused_or_unharmed(saved, place, cut, byte):
    path = saved.with_name("damaged.hkm")
    path.write_bytes(damaged(saved.read_bytes(), place, cut, byte))
    try:
        (model,) = load_models(path).models
    except InputError:
        return
    np.testing.assert_array_equal(answers(model), answers(load_models(saved).models[0]))


@settings(max_examples=200)
@given(**DAMAGE)
def test_a_damaged_variogram_file_is_refused_or_valid(saved, place, cut, byte):
    path = saved.with_name("v.json")
    save_variograms(path, VariogramFile({"z": Variogram("spherical", 1.5, 2.5, 300.0)}))
    path.write_bytes(damaged(path.read_bytes(), place, cut, byte))
    try:
        variogram = load_variograms(path).of("z")
    except InputError:
        return
    assert 0 < variogram.semivariance(np.array([10.0]))[0] <= variogram.sill


def test_a_version_1_file_opens_although_its_settings_are_now_refused(tmp_path):
    stored = Path(__file__).parents[2] / "formats" / "version1" / "regression.hkm"
    with np.load(stored) as members:
        arrays = dict(members)
    header = json.loads(arrays["header"].tobytes())
    header["models"][0]["settings"].update(mean=3.0, neurons=5000)
    header["models"][0]["settings"]["variogram"].update(nugget=-1, ratio=7)
    with open(tmp_path / "old.hkm", "wb") as file:
        np.savez(file, **arrays | {"header": np.frombuffer(json.dumps(header).encode(), dtype=np.uint8)})
    ours, original = (load_models(path).models[0] for path in (tmp_path / "old.hkm", stored))
    places = original.samples.positions, original.samples.covariates
    np.testing.assert_array_equal(ours.predict(*places).mean(), original.predict(*places).mean())
