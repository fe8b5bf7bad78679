"""Horizons as people keep them: in two tables, with ranges of depth, and with values below a limit."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer

from hybrid_kriging.geo.tables.numbers import Column, to_bounds
from surveys import NORTH, WEST, Log, read_table, run, write_layer

KEYS = {"ID_FIELD": "pit", "TOP_FIELD": "top", "BOTTOM_FIELD": "base", "FIELD": "soc"}
RANGES = {"TOP_FIELD": "depth", "BOTTOM_FIELD": "depth"}
XY = np.array([[WEST + 200.0 * i, NORTH] for i in range(4)])


def table(path, *lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def pit(folder, **columns):
    count = len(columns["soc"])
    return write_layer(folder / "pit.gpkg", XY[[0] * count], pit=["A"] * count, **columns)


def depths(folder, source, log=None, **more):
    given = KEYS | {"METHOD": "mean", "DEPTHS": "0,30", "OUTPUT": folder / "out.gpkg"} | more
    return read_table(run("depths", log, INPUT=source, **given)["OUTPUT"])


def positions(path):
    return [list(each.geometry().asPoint()) for each in QgsVectorLayer(str(path), "points").getFeatures()]


def test_sites_are_matched_whatever_the_spelling_and_strays_are_named(tmp_path):
    rows = ["pit,top,base,soc", "007,0,30,4", " b 2,0,10,9", "B2,10,30,3", "lost,0,30,1", "a1,0,30,2", ",0,30,8"]
    sites = write_layer(tmp_path / "sites.gpkg", XY, site=["A1", "B2", "7.0", "a1"])
    got = depths(tmp_path, table(tmp_path / "h.csv", *rows), log := Log(), SITES=sites, SITE_ID_FIELD="site")
    assert got["soc_0_30"].tolist() == [4, 5, 2]
    assert positions(tmp_path / "out.gpkg") == XY[[2, 1, 3]].tolist()
    assert "no position in SITES, left out: 1 (lost)" in log.text
    assert "no horizons, left out: 1 (A1)" in log.text
    assert "no profile id, left out: 1" in log.text


def test_a_stock_from_two_plain_tables(tmp_path):
    layers = table(tmp_path / "h.csv", "pit;depth;soc", "1;0-12,5;20", "1;12,5-30;8,4", "2;0-30;10")
    sites = table(tmp_path / "s.csv", "Latitude,Pit,Longitude", "29°30'S,2,53.5W", "-29.25,1,-53.75", ",3,")
    output = tmp_path / "out.gpkg"
    run(
        "stock", INPUT=layers, SITES=sites, **KEYS | RANGES, CARBON_UNIT=1, BULK_DENSITY=1, DEPTHS="0,30", OUTPUT=output
    )
    assert read_table(output)["stock_0_30"] == pytest.approx([25 + 14.7, 30])
    assert positions(output) == [[-53.75, -29.25], [-53.5, -29.5]]


@pytest.mark.parametrize(
    ("sites", "message"),
    [
        (["pit,lon,lat", "1,5,50", "1,5.1,50"], "same id is at places far apart: 1"),
        (["pit,lon,lat", "Q,5,50"], r"horizons \(1\) is among those of SITES \(Q\)"),
        (["name,lon,lat", "1,5,50"], "SITE_ID_FIELD.*name, lon, lat"),
        (["pit,x,y", "1,500000,5600000"], "no columns of longitude and latitude.*importsamples"),
        (None, "give that as SITES"),
    ],
)
def test_positions_that_cannot_be_found_are_refused(tmp_path, sites, message):
    layers = table(tmp_path / "h.csv", "pit,top,base,soc", "1,0,30,4")
    with pytest.raises(QgsProcessingException, match=message):
        depths(tmp_path, layers, SITES=sites and table(tmp_path / "s.csv", *sites))


def test_ids_in_another_encoding_are_not_taken_for_each_other(tmp_path):
    (tmp_path / "h.csv").write_bytes("pit,lon,lat,top,base,soc\nPé,5,50,0,30,1\nPè,5,50,0,30,3\n".encode("cp1252"))
    with pytest.raises(QgsProcessingException, match="letters that could not be read"):
        depths(tmp_path, tmp_path / "h.csv")


def test_the_workflow_takes_two_tables(tmp_path):
    random = np.random.default_rng(0)
    sites = write_layer(tmp_path / "s.gpkg", XY[0] + 500 * random.random((30, 2)), site=range(30))
    rows = (f"{i:03},0-30 cm,{value:.1f}" for i, value in enumerate(random.normal(10, 0.3, 30)))
    corners = ", ".join(f"{WEST + x} {NORTH + y}" for x, y in [(0, 0), (500, 0), (500, 500), (0, 500), (0, 0)])
    given = {"INPUT": table(tmp_path / "h.csv", "pit,depth,soc", *rows), "SITES": sites, "SITE_ID_FIELD": "site"}
    given |= {"ZONES": write_layer(tmp_path / "z.gpkg", [f"POLYGON (({corners}))"]), "CELL_SIZE": 50}
    given |= dict.fromkeys(("stock:profiles", "map:prediction"), "TEMPORARY_OUTPUT")
    given["zonal:parcels"] = tmp_path / "tonnes.gpkg"
    run("carbonstock", **given, **KEYS | RANGES, CARBON_UNIT=1, BULK_DENSITY="1")
    assert read_table(tmp_path / "tonnes.gpkg")["total"] == pytest.approx([25 * 30], rel=0.02)


@pytest.mark.parametrize("plain", [False, True])
def test_rows_take_the_position_of_their_profile(tmp_path, plain):
    rows = [("A", 0, 10, 9, 5), ("A", 10, 30, 3, ""), ("B", 15, 30, 2, ""), ("B", 0, 15, 4, 6), ("C", 0, 30, 1, "")]
    rows += [("A", 0, 20, 6, 7), ("A", 20, 30, 3, "")]
    if plain:
        lines = (",".join(map(str, [*row, row[4] and 50])) for row in rows)
        source = table(tmp_path / "h.csv", "pit,top,base,soc,lon,lat", *lines)
    else:
        shapes = [f"POINT ({row[4]} 50)" if row[4] else None for row in rows]
        source = write_layer(tmp_path / "h.gpkg", shapes, 4326, **dict(zip(("pit", "top", "base", "soc"), zip(*rows))))
    got = depths(tmp_path, source, log := Log())
    assert dict(zip(map(tuple, positions(tmp_path / "out.gpkg")), got["soc_0_30"])) == {
        (5, 50): 5,
        (6, 50): 3,
        (7, 50): 5,
    }
    assert "no position, left out: 1" in log.text


@pytest.mark.parametrize(
    "written",
    [
        ("0-20", "20-30"),
        ("0 \u2013 20 cm", "20cm\u201430cm"),
        ("0\u22120,2 m", "0,2 a 0,3m"),
        ("0\uff5e20厘米", "(200 to 300 mm)"),
        ("00-20", "20+"),
        ("0--20", ">20 cm"),
        ("0-20", "20-30+"),
    ],
)
def test_ranges_of_depth(tmp_path, written):
    source = pit(tmp_path, depth=["+4-0", *written, "NA"], soc=[400, 9, 3, 50])
    assert depths(tmp_path, source, **RANGES)["soc_0_30"] == pytest.approx([7])


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("base", ["+", "20+", "30+", ">20"])
def test_an_open_end_in_the_bottom_column(tmp_path, base, imported):
    lines = ["pit,lon,lat,top,base,soc", "A,5,50,0,10,9", "A,5,50,10,20,9", f"A,5,50,20,{base},3"]
    source = table(tmp_path / "h.csv", *lines)
    if imported:
        source = run("importsamples", INPUT=source, OUTPUT=tmp_path / "h.gpkg")["OUTPUT"]
    assert depths(tmp_path, source)["soc_0_30"] == pytest.approx([7])


@pytest.mark.parametrize("cell", ["Oct-20", "20-out", "05. Okt", "2024/10/20", "20.10.2024", "45585", "10月20日", "20"])
def test_a_range_that_became_a_date_is_explained(tmp_path, cell):
    with pytest.raises(QgsProcessingException, match="not a range" if cell == "20" else r"a date \(feature 2\)"):
        depths(tmp_path, pit(tmp_path, depth=["0-10", cell], soc=[9, 3]), **RANGES)


@pytest.mark.parametrize(
    ("litter", "soil"),
    [
        ([(9, 6), (6, 2), (2, 0)], [(0, 10), (10, 30)]),
        ([(9, 5), (4, 0)], [(0, 5), (5, 30)]),
        ([(55, 40), (40, 0)], [(0, 10), (10, 30)]),
        ([(5, 0)], [(0, 5), (20, 5), (30, 20)]),
    ],
)
def test_litter_counted_upwards_is_told_from_swapped_depths(tmp_path, litter, soil):
    top, base = zip(*litter, *soil)
    source = pit(tmp_path, top=top, base=base, soc=[400] * len(litter) + [20] * len(soil))
    got = depths(tmp_path, source, DEPTHS=f"-{top[0]},0,30")
    assert [got[f"soc_m{top[0]}_0"], got["soc_0_30"]] == [400, 20]


CENSORED = [("<0.6", "<0.3", "<0.3"), ("3", "<0.6", "<0.6"), (">24", "3", "2"), ("6", "3", "<0.2"), ("<1", "", "2")]


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize("method", ["mean", "spline"])
def test_a_mean_of_censored_horizons_keeps_its_bounds(tmp_path, imported, method):
    lines = (
        f"P{i},{5 + i / 100},50,{depth},{value}"
        for i, values in enumerate(CENSORED)
        for depth, value in zip(("0-10", "10-30", "30-60"), values)
    )
    source = table(tmp_path / "h.csv", "pit,lon,lat,depth,soc", *lines)
    if imported:
        source = run("importsamples", INPUT=source, OUTPUT=tmp_path / "h.gpkg")["OUTPUT"]
    got = depths(tmp_path, source, **RANGES, METHOD=method, DEPTHS="0,30,60")
    top, sub = (
        to_bounds(Column(name, got[name].tolist(), got["fid"], as_written=got[name + "_text"].tolist()))
        for name in ("soc_0_30", "soc_30_60")
    )
    # The spline bridges the last profile's gap, with 20 cm between (0 + 2) / 2 and (1 + 2) / 2.
    bridged = (2 / 3, 4 / 3) if method == "spline" else (-np.inf, 1)
    np.testing.assert_allclose(top[[0, 1, 2, 4]], [(-np.inf, 0.4), (1, 1.4), (10, np.inf), bridged])
    np.testing.assert_allclose(sub[[0, 1, 3]], [(-np.inf, 0.3), (-np.inf, 0.6), (-np.inf, 0.2)])
    assert top[3, 0] == top[3, 1] == pytest.approx(4, rel=0.02)


@pytest.mark.parametrize("chained", [False, True])
def test_a_stock_takes_half_of_a_detection_limit_and_says_so(tmp_path, chained):
    given = {"INPUT": pit(tmp_path, top=[0, 10], base=[10, 30], soc=["12", "<2"]), **KEYS}
    if chained:
        given = {"INPUT": run("depths", **given, DEPTHS="0,30", OUTPUT=tmp_path / "p.gpkg")["OUTPUT"], "FIELD": "soc"}
    log, output = Log(), tmp_path / "out.gpkg"
    run("stock", log, **given, CARBON_UNIT=1, BULK_DENSITY=1, DEPTHS="0,30", OUTPUT=output)
    assert read_table(output)["stock_0_30"] == pytest.approx([12 + 2])
    assert "not exact: 1. The stock uses half of a detection limit" in log.text


def test_the_bounds_of_means_reach_the_map(tmp_path):
    xy = np.repeat(XY[0] + 500 * np.random.default_rng(0).random((30, 2)), 2, axis=0)
    values = [text for i in range(30) for text in ("<1" if i < 3 else str(2 + i / 10), "<1" if i < 8 else "2")]
    source = write_layer(tmp_path / "h.gpkg", xy, pit=np.arange(60) // 2, depth=["0-10", "10-30"] * 30, soc=values)
    depths(tmp_path, source, **RANGES)
    run("map", log := Log(), INPUT=tmp_path / "out.gpkg", FIELD="soc_0_30", CELL_SIZE=100, OUTPUT=tmp_path / "m.tif")
    assert "below a detection limit: 3" in log.text
    assert "between two limits: 5" in log.text
