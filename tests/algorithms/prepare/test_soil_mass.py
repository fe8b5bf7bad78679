import numpy as np
import pytest
from compaction import CARBON, sampled
from qgis.core import QgsProcessingException
from scipy.interpolate import PchipInterpolator

from surveys import NORTH, WEST, Log, read_table, run, write_layer

LAYERS = [0, 10, 20, 30, 40]
COLUMNS = {"FIELD": "soc", "BULK_DENSITY_FIELD": "bd", "COARSE_FIELD": "st", "CARBON_UNIT": 1, "DEPTHS": "0,30"}
SITES = np.array([WEST, NORTH]) + np.arange(20)[:, None] * [300, 0]


def stock(path, profiles, xy=SITES, log=None, **given):
    pit = np.repeat(np.arange(len(profiles)), [len(rows) for rows in profiles])
    columns = dict(zip(("top", "bottom", "soc", "bd", "st"), zip(*(row for rows in profiles for row in rows))))
    horizons = write_layer(path.with_suffix(".in.gpkg"), xy[pit], pit=pit, **columns)
    keys = {"INPUT": horizons, "ID_FIELD": "pit", "TOP_FIELD": "top", "BOTTOM_FIELD": "bottom"}
    table = read_table(run("stock", log, **keys, **COLUMNS | given, OUTPUT=path)["OUTPUT"])
    return {name: values.astype(float) for name, values in table.items()}


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    path = tmp_path_factory.mktemp("earlier") / "stocks.gpkg"
    return path, stock(path, [sampled(soil, LAYERS)[0] for soil in CARBON])


@pytest.mark.parametrize("revisited", [True, False])
@pytest.mark.parametrize(("denser", "loss"), [(0.1, 0), (0.2, 0), (-0.1, 0), (0.15, 0.1)])
def test_compaction_is_no_change_and_a_loss_under_it_is_found(tmp_path, earlier, denser, loss, revisited):
    profiles, truths = zip(*(sampled(soil, LAYERS, denser, loss) for soil in reversed(CARBON)))
    xy, before = SITES[3::-1] + np.array([2, 3 if revisited else 5000]), earlier[1]["stock_0_30"][::-1]
    np.testing.assert_allclose(truths, before * (1 - loss))
    assert (np.abs(stock(tmp_path / "fixed.gpkg", profiles)["stock_0_30"] / truths - 1) > 0.025).all()
    found = stock(tmp_path / "later.gpkg", profiles, xy, EARLIER=earlier[0])
    np.testing.assert_allclose(found["stock_0_30"], truths, rtol=0.02)
    if revisited:
        np.testing.assert_allclose(found["mass_0_30"], earlier[1]["mass_0_30"][::-1])


def test_new_sites_take_the_compaction_of_the_revisited_ones(tmp_path):
    """All the new sites are on peat, so the median masses of the two surveys say nothing about compaction."""
    stock(tmp_path / "a.gpkg", [sampled("forest", LAYERS)[0]] * 10)
    profiles, truths = zip(*(sampled(soil, LAYERS, 0.2) for soil in ["forest"] * 10 + ["deep peat"] * 10))
    found = stock(tmp_path / "b.gpkg", profiles, EARLIER=tmp_path / "a.gpkg")
    np.testing.assert_allclose(found["stock_0_30"], truths, rtol=0.005)


def test_an_unchanged_profile_keeps_its_stock_where_layers_cross_the_limits(tmp_path):
    profiles, depths = [sampled(soil, [0, 7, 22, 45, 80])[0] for soil in CARBON], {"DEPTHS": "0,30,60"}
    before = stock(tmp_path / "a.gpkg", profiles, **depths)
    after = stock(tmp_path / "b.gpkg", profiles, EARLIER=tmp_path / "a.gpkg", **depths)
    for name, values in before.items():
        np.testing.assert_allclose(after[name], values)


def test_typed_masses_follow_a_monotone_cubic_for_horizons_and_for_columns(tmp_path):
    rows = sampled("forest", LAYERS)[0]
    _, _, carbon, density, stones = np.array(rows).T
    earth = 1000 * density * (1 - stones)
    mineral = earth * (1 - 1.724 * carbon / 1000)
    curve = PchipInterpolator(np.r_[0, np.cumsum(mineral)], np.r_[0, np.cumsum(earth * carbon / 1000)])
    given = {"DEPTHS": "0,10,20,30,40", "SOIL_MASS": "900,900,900,900"}
    names = [f"{top}_{top + 10}" for top in LAYERS[:-1]]
    factors = {"soc": carbon.round(3), "bd": density, "st": stones}
    columns = {f"{stem}_{name}": [value] for stem, each in factors.items() for name, value in zip(names, each)}
    wide = write_layer(tmp_path / "wide.gpkg", SITES[:1], **columns)
    by_columns = read_table(run("stock", INPUT=wide, **COLUMNS | given, OUTPUT=tmp_path / "w.gpkg")["OUTPUT"])
    for table in (stock(tmp_path / "a.gpkg", [rows], **given), by_columns):
        found = np.cumsum([table[f"stock_{name}"][0] for name in names])
        np.testing.assert_allclose(found[:2], curve([900, 1800]), rtol=1e-4)
    assert stock(tmp_path / "b.gpkg", [rows])["mass_0_30"] == pytest.approx([mineral[:3].sum()])


def test_rock_short_profiles_and_single_layers(tmp_path):
    """Each cm holds 2 t of carbon in 100 t of fine earth. The stones of the second profile take half of the room."""
    profiles = [[(top, top + 10, 20.0, 1.0, stones) for top in (0, 10, 20)] for stones in (0.0, 0.5)]
    profiles += [profiles[0][:2], [(0, 30, 20.0, 1.0, 0.0)], [(0, 5, 0.0, None, 0.0)]]
    log, mass = Log(), 3300 * (1 - 0.02 * 1.724)
    found = stock(tmp_path / "a.gpkg", profiles, log=log, SOIL_MASS=str(mass), SHORT_PROFILES="rock")
    np.testing.assert_allclose(found["stock_0_30"], [66, np.nan, 40, np.nan, 0])
    assert "reach the reference mass: 1 (1)" in log.text
    assert "loss of carbon: 1 (3)" in log.text


def test_mapchange_finds_the_loss_that_compaction_hides_at_a_fixed_depth(tmp_path):
    random = np.random.default_rng(0)
    xy = np.array([WEST, NORTH]) + random.random((40, 2)) * 1000

    def survey(denser, loss):
        rows = np.array([sampled("deep peat", LAYERS, each, loss)[0] for each in denser])
        rows[:, :, 2] *= random.normal(1, 0.01, (40, 4))
        return rows.tolist()

    before = stock(tmp_path / "a.gpkg", survey(np.zeros(40), 0), xy)["stock_0_30"].mean()
    later, found = survey(random.uniform(0.1, 0.2, 40), 0.05), []
    for name, given in (("fixed", {}), ("equivalent", {"EARLIER": tmp_path / "a.gpkg"})):
        stock(tmp_path / f"{name}.gpkg", later, xy, **given)
        surveys, log = {"INPUT": tmp_path / "a.gpkg", "LATER_INPUT": tmp_path / f"{name}.gpkg"}, Log()
        options = {"FIELD": "stock_0_30", "LATER_FIELD": "stock_0_30", "CELL_SIZE": 100, "OUTPUT": tmp_path / "c.tif"}
        found.append(run("mapchange", log, **surveys, **options)["MEAN_CHANGE"] / before)
        assert ("compaction looks like a gain" in log.text) == (name == "fixed")
    assert found[0] > 0.05
    assert found[1] == pytest.approx(-0.05, abs=0.01)


def test_mistakes_are_refused(tmp_path, earlier):
    for layers, mistake, words in [
        (LAYERS, {"EARLIER": earlier[0], "DEPTHS": "0,20"}, "no column “mass_0_20”"),
        (LAYERS, {"EARLIER": earlier[0], "SOIL_MASS": "4000"}, "Both"),
        (LAYERS, {"SOIL_MASS": "4000", "BULK_DENSITY_FIELD": None, "BULK_DENSITY": "1.3"}, "measured bulk density"),
        (LAYERS, {"SOIL_MASS": "4000", "DEPTHS": "10,30"}, "from the surface"),
        (LAYERS, {"SOIL_MASS": "4000000"}, "t/ha"),
        (LAYERS, {"SOIL_MASS": "8000"}, "deep enough"),
        ([0, 30], {"EARLIER": earlier[0]}, "two layers"),
    ]:
        with pytest.raises(QgsProcessingException, match=words):
            stock(tmp_path / "a.gpkg", [sampled("arable", layers)[0]], **mistake)
