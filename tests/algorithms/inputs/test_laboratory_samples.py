"""Limits, stated errors, gross errors and mistaken columns go through the algorithms as users run them."""

import html
import re

import numpy as np
import pytest
from qgis.core import QgsProcessingException

import hybrid_kriging as hk
from surveys import EPSG, NORTH, WEST, Log, read_raster, read_table, run, write_layer, write_raster

RANDOM = np.random.default_rng(3)
XY = np.round(np.array([WEST, NORTH - 1000]) + 1000 * RANDOM.random((60, 2)), 1)
EAST = (XY[:, 0] - WEST) / 1000
NOISE = RANDOM.normal(size=60)
PH = np.round(5 + 2 * EAST + 0.15 * NOISE, 2)
CADMIUM = np.round(np.exp(3 * EAST + 0.2 * NOISE), 2)
TYPO = np.r_[PH[:6], 580, PH[7:]]
RAMP = np.tile(np.linspace(0, 1, 20, dtype=np.float32), (20, 1))


class Bench:
    def __init__(self, folder):
        self.folder, self.count = folder, 0
        self.grid = write_raster(folder / "east.tif", RAMP, (WEST, 50, 0, NORTH, 0, -50))

    def path(self, ending):
        self.count += 1
        return str(self.folder / f"file{self.count}{ending}")

    def layer(self, xy=XY, **columns):
        return write_layer(self.path(".gpkg"), xy, **columns)

    def run(self, name, layer, report=False, **parameters):
        self.log, endings = Log(), {"variogram": ".json", "compare": ".csv", "importance": ".csv", "describe": ".gpkg"}
        usual = {"INPUT": layer, "FIELD": "v", "TEMPLATE": self.grid, "FOLDS": 3, "METHOD": "OK"}
        usual |= {
            "OUTPUT": self.path(endings.get(name, ".tif")),
            "OUTPUT_REPORT": self.path(".html") if report else None,
        }
        self.results = run(name, self.log, **usual | parameters)
        if report:
            with open(self.results["OUTPUT_REPORT"], encoding="utf-8") as file:
                self.page = html.unescape(file.read())
        return self.results.get("OUTPUT")

    def map(self, layer, name="map", **parameters):
        return read_raster(self.run(name, layer, **parameters))

    @property
    def verdict(self):
        return re.search(r'class="verdict.*?</table>', self.page, re.DOTALL)[0]


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def censored(values, limit):
    return [f"<{limit}" if value < limit else str(value) for value in values.tolist()]


@pytest.mark.parametrize("name", ["map", "variogram", "compare", "importance", "select", "describe", "validate"])
def test_a_gross_error_is_named_in_every_verdict(bench, name):
    others = {"COVARIATES": [bench.grid], "PREDICTION": bench.grid, "METHOD": "MLR", "METHODS": ["MLR"]}
    bench.run(name, bench.layer(v=TYPO), report=True, **others)
    assert "feature 7 with 580" in bench.log.text
    assert "feature 7 with 580" in bench.verdict
    assert "Dropped: a gross error" in bench.page
    assert ("Red rings" in bench.page) == (name == "map")


def test_a_gross_error_and_copies_leave_the_map_as_it_is_without_them(bench):
    clean = bench.map(bench.layer(np.delete(XY, 6, axis=0), v=np.delete(PH, 6)))
    messy = bench.layer(np.r_[XY, XY[:3]], v=np.r_[TYPO, TYPO[:3]])
    np.testing.assert_allclose(bench.map(messy), clean, rtol=1e-4)
    assert "counted once: 3 (features 61, 62, 63)" in bench.log.text
    kept = bench.map(messy, OUTLIERS="keep", report=True)
    assert kept.max() > clean.max() + 1
    assert "kept as you asked: feature 7 with 580" in bench.verdict
    assert "Dropped: a gross error" not in bench.page


def test_limits_give_one_map_from_text_from_an_import_and_from_a_script(bench):
    texts = [*censored(CADMIUM, 3)[:-1], "90000"]
    table = bench.folder / "lab.csv"
    table.write_text("x,y,v\n" + "".join(f"{x},{y},{v}\n" for (x, y), v in zip(XY.tolist(), texts)))
    imported = run("importsamples", INPUT=table, CRS=f"EPSG:{EPSG}", OUTPUT=bench.path(".gpkg"))["OUTPUT"]
    direct = bench.map(bench.layer(v=texts), OUTPUT_POINTS=bench.path(".gpkg"), report=True)
    held, below = read_table(bench.results["OUTPUT_POINTS"]), CADMIUM[:-1] < 3
    np.testing.assert_array_equal(held["side"], -1 * below[held["source_id"] - 1])
    right = np.mean(held["predicted"][held["side"] < 0] <= 3)
    assert f"{below.sum()} of the tested samples are censored" in bench.page
    assert f"{right:.0%} were predicted on the right side" in bench.page
    assert "wider than they need" not in bench.page
    assert direct[0, :, :4].max() < 3  # Had the non-detects been dropped, the west would be above the limit.
    np.testing.assert_array_equal(bench.map(imported), direct)
    samples = hk.read_samples(imported, "v", template=bench.grid)
    np.testing.assert_array_equal(samples.sides, [*(-1 * below), 0])
    hk.map_rasters(hk.fit(samples), [], bench.folder / "script.tif", template=bench.grid)
    np.testing.assert_allclose(read_raster(bench.folder / "script.tif"), direct, rtol=1e-5)


def test_describe_estimates_what_is_below_the_limit(bench):
    random = np.random.default_rng(0)
    values = np.round(np.exp(2 + 0.3 * random.normal(size=400)), 3)
    layer = bench.layer(XY[0] + 100 * random.random((400, 2)), v=censored(values, 7))
    table = read_table(bench.run("describe", layer, report=True))
    assert table["mean"][0] == pytest.approx(values.mean(), rel=0.02)  # Half the limit would give 12% less.
    assert table["sd"][0] == pytest.approx(values.std(), rel=0.06)
    assert table["median"][0] == pytest.approx(np.median(values))
    assert (table["min"][0], table["ks_p"][0], table["n_below"][0]) == (None, None, (values < 7).sum())
    assert "< 7.00" in bench.page


def test_exceedance_at_zero_and_below_a_detection_limit(bench):
    def probability(values, threshold):
        model = bench.path(".hkm")
        bench.run("fit", bench.layer(v=values), OUTPUT_MODEL=model, VALIDATION="none")
        return bench.map(None, "exceedance", MODEL=model, THRESHOLD=threshold)[0]

    present = probability(np.maximum(PH - 6, 0), 0)
    assert present[:, :4].mean() < 0.1 < 0.9 < present[:, -4:].mean()
    assert present.mean() == pytest.approx(0.5, abs=0.08)
    assert probability(censored(CADMIUM, 3), 2).mean() == pytest.approx(1 - np.log(2) / 3, abs=0.08)
    assert "The threshold is beyond 3" in bench.log.text


def test_stated_errors_weigh_the_samples_of_each_property(bench):
    rough = np.arange(60) % 2 == 0
    values, errors = PH + rough * 1.0 * NOISE[::-1], [None, *np.where(rough, 1.0, 0.05)[1:].tolist()]
    layer = bench.layer(v=values, w=values, sd=errors, same=np.full(60, 0.05))
    tests = bench.layer(XY[:20] + 3, v=PH[:20], w=PH[:20], SD=np.full(20, 0.05))
    maps = bench.map(layer, FIELD=["v", "w"], ERROR_FIELD=["sd", "same"], TEST_POINTS=tests, report=True)
    weighed, alike = np.sqrt(((maps - (5 + 2 * RAMP)) ** 2).mean(axis=(1, 2)))
    assert weighed < 0.7 * alike
    assert "given the median of 0.05: 1 (features 1)" in bench.log.text
    assert "stated measurement error" in bench.page
    samples = hk.read_samples(layer, "v", error_column="SD", template=bench.grid)
    np.testing.assert_array_equal(samples.errors, [0.05, *errors[1:]])


def test_two_of_three_properties_may_share_a_column_of_errors(bench):
    layer = bench.layer(u=PH, v=PH + EAST, w=CADMIUM, fine=np.full(60, 0.05), rough=np.full(60, 0.2))
    bench.map(layer, FIELD=["u", "v", "w"], ERROR_FIELD=["fine", "fine", "rough"])
    for field, error in (("u", 0.05), ("v", 0.05), ("w", 0.2)):
        assert f"errors of {field} have a root mean square of {error}" in bench.log.text


@pytest.mark.parametrize(
    ("parameters", "said"),
    [
        ({"ERROR_FIELD": "signed"}, "cannot be a measurement error"),
        ({"ERROR_FIELD": "v"}, "both a measured property and a column of errors"),
        ({"ERROR_FIELD": ["signed", "w"]}, "lists 2 columns"),
        ({"FIELD": ["v", "w"], "UPPER_LIMIT": 10}, "samples of w are beyond them"),
        ({"FIELD": "soil"}, "hybridkriging:mapclasses"),
        ({"FIELD": "SoilType"}, "hybridkriging:mapclasses"),
    ],
)
def test_what_cannot_be_meant_is_refused(bench, parameters, said):
    third = (3 * EAST).astype(int)
    layer = bench.layer(v=PH, w=CADMIUM, signed=NOISE, soil=np.array([14, 1, 5])[third], SoilType=third)
    with pytest.raises(QgsProcessingException, match=said):
        bench.run("map", layer, **parameters)


def test_scores_are_mapped_with_a_caution_that_a_unit_ends(bench):
    layer = bench.layer(v=1 + (5 * EAST).astype(int))
    assert np.ptp(bench.map(layer, report=True)) > 3
    assert "class codes" in bench.verdict
    bench.map(layer, UNITS="score")
    assert "class codes" not in bench.log.text


def test_two_depths_are_told_from_laboratory_duplicates(bench):
    xy, deeper, again = np.r_[XY, XY], np.r_[PH, PH + 1], np.r_[PH, PH + 0.1 * NOISE[::-1]]
    with pytest.raises(QgsProcessingException, match=r"(?s)“Depth_cm”.*hybridkriging:depths"):
        bench.run("map", bench.layer(xy, v=deeper, Depth_cm=["0-20"] * 60 + ["20-40"] * 60))
    bench.run("map", bench.layer(xy, v=deeper), report=True)
    assert "horizons" in bench.verdict
    bench.run("map", bench.layer(xy, v=again, Depth_cm=["0-20"] * 120), report=True, TRANSFORM="none")
    assert "horizons" not in bench.log.text
    stated = float(re.search(r"laboratory error with an SD of ([\d.]+)", bench.page)[1])
    assert stated == pytest.approx(np.sqrt(np.mean((again[60:] - PH) ** 2) / 2), rel=0.02)


def test_limits_serve_several_properties_and_krige_counts_the_cells(bench):
    peaks = np.round(np.maximum(20 * np.sin(9 * EAST), 0), 2)
    layer, smooth = bench.layer(v=peaks, w=20 - peaks), {"VARIOGRAM_MODEL": "gaussian", "FIELD": ["v", "w"]}
    free = bench.map(layer, "krige", **smooth)
    negative = (free[0] < 0).sum()
    assert f"{negative} cells of v ({negative / 400:.1%}) are negative" in bench.log.text
    held = bench.map(layer, "krige", LOWER_LIMIT=0, UPPER_LIMIT=20, **smooth)
    assert (held.min(), held.max()) == (0, 20)
    assert f"{np.isin(held[1], (0, 20)).sum()} cells of w" in bench.log.text
