import numpy as np
import pytest
from qgis.core import QgsProcessingContext, QgsProcessingException

from surveys import NORTH, WEST, read_table, run, write_layer

NAN = np.nan
KEYS = {"ID_FIELD": "pit", "TOP_FIELD": "top", "BOTTOM_FIELD": "bottom"}
AMOUNTS = {"FIELD": "soc", "BULK_DENSITY_FIELD": "bd", "COARSE_FIELD": "st", "CARBON_UNIT": 1}
# Top, bottom, carbon, bulk density and stones.
ARABLE = [(0, 20, 22.0, 1.25, 0.02), (20, 30, 11.0, 1.45, 0.05), (30, 60, 4.0, 1.55, 0.1)]
FOREST = [(0, 4, 120.0, 0.55, 0.0), (4, 15, 35.0, 1.05, 0.1), (15, 30, 12.0, 1.35, 0.3), (30, 60, 4.0, 1.5, 0.4)]
PEATY = [(0, 10, 400.0, 0.2, 0.0), (10, 30, 20.0, 1.4, 0.0), (30, 60, 5.0, 1.5, None)]


def by_hand(rows, depth):
    return sum(c * bd * (1 - (st or 0)) * (bottom - top) / 10 for top, bottom, c, bd, st in rows if bottom <= depth)


def horizons(folder, profiles, xy=None, **more):
    pit = np.repeat(np.arange(len(profiles)), [len(rows) for rows in profiles])
    columns = dict(zip(("top", "bottom", "soc", "bd", "st"), zip(*(row for rows in profiles for row in rows))))
    xy = np.array([[WEST + 100 * i, NORTH] for i in range(len(profiles))]) if xy is None else xy
    more = {name: np.array(values, dtype=object)[pit] for name, values in more.items()}
    return {"INPUT": write_layer(folder / "in.gpkg", xy[pit], pit=pit, **columns, **more), **KEYS}


def stock(context=None, **given):
    given = AMOUNTS | {"DEPTHS": "0,30", "OUTPUT": "TEMPORARY_OUTPUT"} | given
    results = run("stock", context=context, **given)
    return read_table(results["OUTPUT"])[results["TOTAL_FIELD"]].astype(float)


def depths(given, output, **more):
    return run("depths", **given, FIELD=["soc", "bd", "st"], DEPTHS="0,30,60", OUTPUT=output, **more)["OUTPUT"]


@pytest.mark.parametrize("route", ["horizons", "p.gpkg", "p.shp", "p.geojson", "p.csv", "memory"])
@pytest.mark.parametrize("limits", ["0,30", "0,30,60"])
def test_every_route_gives_the_sum_over_horizons(tmp_path, route, limits):
    given = horizons(tmp_path, [ARABLE, FOREST, PEATY])
    if route != "horizons":
        given = {"INPUT": depths(given, "TEMPORARY_OUTPUT" if route == "memory" else tmp_path / route)}
    if route == "p.csv":
        given = {"INPUT": run("importsamples", **given, CRS="EPSG:32631", OUTPUT=tmp_path / "i.gpkg")["OUTPUT"]}
    expected = [by_hand(rows, int(limits[-2:])) for rows in (ARABLE, FOREST, PEATY)]
    assert by_hand(PEATY, 30) == 136
    np.testing.assert_allclose(stock(QgsProcessingContext(), **given, DEPTHS=limits), expected, rtol=1e-6)


@pytest.mark.parametrize("chained", [False, True])
def test_typed_densities_apply_by_interval(tmp_path, chained):
    given = horizons(tmp_path, [[(0, 10, 30.0, 1.0, 0.0), (10, 60, 10.0, 1.0, 0.5)]])
    given = {"INPUT": depths(given, tmp_path / "p.gpkg")} if chained else given
    got = stock(**given, DEPTHS="0,30,60", BULK_DENSITY_FIELD=None, BULK_DENSITY="1.2,1.5")
    assert got == pytest.approx([1.2 * (30 + 10) + 1.5 * 15])


@pytest.mark.parametrize("change", ["no record", "edited", "damaged"])
def test_means_without_their_horizons_are_refused(tmp_path, change):
    table = read_table(depths(horizons(tmp_path, [ARABLE, PEATY]), tmp_path / "p.gpkg"))
    columns = {name: values for name, values in table.items() if name != "fid"}
    if change == "no record":
        del columns["hk_layers"]
    else:
        columns |= (
            {"bd_0_30": [1.1, 0.9]} if change == "edited" else {"hk_layers": [str(table["hk_layers"][0]), "0.9,{"]}
        )
    layer = write_layer(tmp_path / "means.gpkg", np.array([[WEST, NORTH]] * 2), **columns)
    with pytest.raises(QgsProcessingException, match="horizons themselves as INPUT, with ID_FIELD"):
        stock(INPUT=layer)
    typed = stock(INPUT=layer, BULK_DENSITY_FIELD=None, BULK_DENSITY="1", COARSE_FIELD=None)
    np.testing.assert_allclose(typed, [55, 440], rtol=0.03)
    assert stock(INPUT=layer, WHOLE_INTERVALS=True)[1] == pytest.approx(
        3 * columns["soc_0_30"][1] * columns["bd_0_30"][1]
    )


def test_means_of_two_equal_layers_are_told_from_measured_values(tmp_path):
    upper, lower = np.random.default_rng(0).uniform([[20], [5]], [[60], [15]], (2, 30)).round(1)
    xy, rest = np.array([[WEST, NORTH]] * 30), {"bd_0_30": [1.0] * 30, "st": [0.0] * 30}
    assert stock(INPUT=write_layer(tmp_path / "a.gpkg", xy, soc_0_30=upper, **rest)) == pytest.approx(3 * upper)
    with pytest.raises(QgsProcessingException, match="look like means"):
        stock(INPUT=write_layer(tmp_path / "b.gpkg", xy, soc_0_30=((upper + lower) / 2).round(2), **rest))


def test_intervals_sampled_as_a_whole_need_no_horizons(tmp_path):
    columns = {"soc_0_30": [20.5, 10.0], "soc_30_60": [5.0, None], "bd_0_30": [1.2, 4 / 3], "bd_30_60": [1.5, None]}
    layer = write_layer(tmp_path / "in.gpkg", np.array([[WEST, NORTH]] * 2), pit=[1, 2], **columns, st=[None, 0.5])
    assert stock(INPUT=layer, DEPTHS="0,30,60", SHORT_PROFILES="rock") == pytest.approx([73.8 + 22.5, 20])


@pytest.mark.parametrize(
    ("rows", "limits", "expected"),
    [
        ([(0, 20, 20.0, 1.0, 0.0), (20, 50, 10.0, 1.5, 0.0)], "0,30", 40 + 15),
        ([(0, 10, 400.0, 0.2, 0.0), (20, 30, 20.0, 1.4, 0.0)], "0,30", 80 + 54 + 28),
        ([(0, 12, 400.0, 0.2, 0.0), (10, 30, 20.0, 1.4, 0.0)], "0,30", 80 + 10.8 + 50.4),
        ([(0, 10, 400.0, 0.2, 0.0), (10, 28, 20.0, 1.4, 0.0)], "0,30", 136),
        ([(0, 30, 20.0, None, None), (5, 10, None, 1.2, None), (15, 40, None, None, 0.5)], "0,30", 36 + 18),
        ([(-4, 0, 450.0, 0.1, 0.0), *PEATY], "0,30", 136),
        ([(-4, 0, 450.0, 0.1, 0.0), *PEATY], "-10,0,30", 18 + 136),
        (PEATY, "-10,0,30", 136),
        ([(0, 10, 20.0, 1.0, 0.0), (10, 30, 0.0, None, None)], "0,30", 20),
    ],
    ids=["straddle", "gap", "overlap", "nearly", "cores", "litter out", "litter in", "no litter", "zero"],
)
def test_awkward_horizons(tmp_path, rows, limits, expected):
    assert stock(**horizons(tmp_path, [rows]), DEPTHS=limits) == pytest.approx([expected])


def test_peat_with_no_density_is_not_weighed_as_loam(tmp_path):
    got = stock(**horizons(tmp_path, [[(0, 10, 400.0, None, 0.0), PEATY[1]], [(0, 30, 20.0, None, 0.0)]]))
    assert 0.15 < (got[0] - 56) / 400 < 0.35
    assert np.isnan(got[1])


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ({"SHORT_PROFILES": "rock"}, [136, 80, 80]),
        ({"SHORT_PROFILES": "omit"}, [136, NAN, NAN]),
        ({"ROCK_FIELD": "rock"}, [136, 80, NAN]),
        ({}, "2 of 3 profiles end above 30 cm.*SHORT_PROFILES.*ROCK_FIELD"),
        ({"ROCK_FIELD": "soc"}, "neither yes nor no"),
        ({"SHORT_PROFILES": "rock", "DEPTH_UNIT": "mm", "DEPTHS": "0,100"}, [13.6 + 2.25, 8, 8]),
        ({"TOP_FIELD": None}, "one column as TOP_FIELD"),
    ],
)
def test_short_profiles(tmp_path, said, expected):
    profiles = [PEATY, [PEATY[0], (10, 40, None, None, None)], PEATY[:1]]
    given = horizons(tmp_path, profiles, rock=["no", " Yes", None]) | said
    if isinstance(expected, str):
        with pytest.raises(QgsProcessingException, match=expected):
            stock(**given)
    else:
        np.testing.assert_allclose(stock(**given), expected)


def test_no_carbon_at_all_is_refused(tmp_path):
    with pytest.raises(QgsProcessingException, match="No profile"):
        stock(**horizons(tmp_path, [[(0, 30, "NA", 1.2, 0.0)]]))


def test_metres_are_not_taken_for_thin_soil_on_rock(tmp_path):
    with pytest.raises(QgsProcessingException, match="Check DEPTH_UNIT"):
        stock(**horizons(tmp_path, [[(0.0, 0.3, 20.0, 1.2, 0.0)]]), SHORT_PROFILES="rock")


@pytest.mark.parametrize(
    ("soil", "said"),
    [(ARABLE, {"SHORT_PROFILES": 1}), (FOREST, {"ROCK_FIELD": "rock"}), (PEATY, {"SHORT_PROFILES": 1})],
)
def test_tonnes_where_three_tenths_of_the_ground_is_shallow(tmp_path, soil, said):
    xy = np.mgrid[50:1000:100, 50:1000:100].reshape(2, -1).T * [1.0, -1.0] + [WEST, NORTH]
    shallow, richness = xy[:, 0] < WEST + 300, np.random.default_rng(0).normal(1, 0.05, len(xy))
    profiles = [
        [(top, bottom, c * rich, bd, st) for top, bottom, c, bd, st in soil if bottom <= (20 if thin else 60)]
        for thin, rich in zip(shallow, richness)
    ]
    given = horizons(tmp_path, profiles, xy, rock=shallow.astype(int).tolist()) | workflow(tmp_path)
    with pytest.raises(QgsProcessingException):
        run("carbonstock", **given)
    run("carbonstock", **given, **said)
    thin, deep = by_hand(soil, 20), by_hand(soil, 60)
    np.testing.assert_allclose(read_table(tmp_path / "t.gpkg")["total"], [30 * thin + 20 * deep, 50 * deep], rtol=0.03)


@pytest.mark.parametrize("said", [{"SHORT_PROFILES": 1}, {"ROCK_FIELD": "rock"}])
def test_a_survey_that_is_all_on_rock(tmp_path, said):
    rng = np.random.default_rng(0)
    xy = rng.uniform(0, 1000, (40, 2)) * [1, -1] + [WEST, NORTH]
    profiles = [[(0, 20, carbon, 1.0, 0.0)] for carbon in rng.normal(20, 1, 40).tolist()]
    outputs = workflow(tmp_path) | {"zonal:total": tmp_path / "all.gpkg"}
    run("carbonstock", **horizons(tmp_path, profiles, xy, rock=[1] * 40), **outputs, **said)
    np.testing.assert_allclose(read_table(tmp_path / "all.gpkg")["total"], 4000, rtol=0.03)
    np.testing.assert_allclose(read_table(tmp_path / "t.gpkg")["total"], 2000, rtol=0.03)


def workflow(folder):
    corners = [(0, 0), (500, 0), (500, 1000), (0, 1000), (0, 0)]
    rings = [", ".join(f"{WEST + east + x} {NORTH - y}" for x, y in corners) for east in (0, 500)]
    zones = write_layer(folder / "zones.gpkg", [f"POLYGON (({ring}))" for ring in rings])
    outputs = {
        "stock:profiles": folder / "p.gpkg",
        "map:prediction": folder / "m.tif",
        "zonal:parcels": folder / "t.gpkg",
    }
    return AMOUNTS | outputs | {"ZONES": zones, "DEPTHS": "0,60", "CELL_SIZE": 25}
