"""What reports and rasters say of a real run: its units, its settings and its methods."""

from html import unescape

import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from hybrid_kriging.core.common import translation
from hybrid_kriging.report.page import Page
from surveys import Log, run


def units(path):
    dataset = gdal.Open(str(path))
    return [dataset.GetRasterBand(number + 1).GetUnitType() for number in range(dataset.RasterCount)]


def report(algorithm, folder, **parameters):
    run(algorithm, OUTPUT_REPORT=folder / "report.html", **parameters)
    return unescape((folder / "report.html").read_text(encoding="utf-8")).replace("\N{NO-BREAK SPACE}", " ")


def test_units_pass_from_the_fit_through_the_model_to_rasters_and_their_validation(farm, tmp_path):
    samples = {"INPUT": farm.samples, "FIELD": ["carbon", "clay"]}
    model, mean, bounds, area = (tmp_path / name for name in ("m.hkm", "m.tif", "i.tif", "a.tif"))
    html = report("fit", tmp_path, **samples, **farm.covariates, UNITS="g/kg, %", FOLDS=2, OUTPUT_MODEL=model)
    for words in ("carbon (g/kg)", "clay (%)", " g/kg</span>", "of 2 properties.", "The SD was scaled"):
        assert words in html
    run("predict", MODEL=model, **farm.covariates, OUTPUT=mean, OUTPUT_INTERVAL=bounds, OUTPUT_APPLICABILITY=area)
    assert (units(mean), units(bounds), units(area)) == (["g/kg", "%"], ["g/kg", "g/kg", "%", "%"], ["", ""])
    assert "clay (%)" in report("validate", tmp_path, **samples, PREDICTION=mean)
    log = Log()
    run("validate", log, **samples, PREDICTION=mean, UNITS="%")
    assert "carbon are in % and the map is in g/kg" in log.text
    assert "clay are in" not in log.text


def test_change_keeps_a_shared_unit_and_names_two_that_differ(farm, tmp_path):
    first, second, difference, log = tmp_path / "1.tif", tmp_path / "2.tif", tmp_path / "d.tif", Log()
    for path, unit in ((first, "g/kg"), (second, "%")):
        run("krige", INPUT=farm.samples, FIELD="carbon", UNITS=unit, CELL_SIZE=50, VALIDATION="none", OUTPUT=path)
    assert " g/kg</span>" in report("change", tmp_path, BEFORE=first, AFTER=first, OUTPUT=difference)
    assert units(difference) == ["g/kg"]
    run("change", log, BEFORE=first, AFTER=second, OUTPUT=difference)
    assert "is in g/kg and the later in %" in log.text
    assert units(difference) == [""]


def test_units_that_do_not_pair_with_the_fields_are_refused(farm, tmp_path):
    with pytest.raises(QgsProcessingException, match="UNITS lists 2 units"):
        run("fit", **farm.inputs, UNITS="%,g/kg", OUTPUT_MODEL=tmp_path / "m.hkm")


def test_a_report_tells_what_was_given_in_the_dialogs_words(farm, tmp_path):
    given = {"ANISOTROPY_ANGLE": 40, "ANISOTROPY_RATIO": 0.5, "NEIGHBOURS": 20, "CELL_SIZE": 50, "FOLDS": 2}
    html = report("krige", tmp_path, INPUT=farm.samples, FIELD="carbon", OUTPUT=tmp_path / "k.tif", **given)
    for words in ("its 20 nearest samples", "ranges were given", ">A new sample<", ">90<"):
        assert words in html
    assert "significant at 0.1%" not in html


def test_a_page_names_the_language_that_it_was_translated_into(monkeypatch):
    monkeypatch.setattr(translation, "_translate", lambda words: {"en": "es"}.get(words, words))
    assert '<html lang="es">' in Page("", "", []).html()
