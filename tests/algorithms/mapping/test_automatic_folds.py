import numpy as np
import pytest

from surveys import NORTH, SIDE, WEST, Log, read_table, run, write_layer, write_raster


@pytest.mark.parametrize("limit", ["", "MASK", "MASK_RASTER", "COVARIATES"])
def test_folds_suit_the_cells_that_are_mapped(farm, tmp_path, limit):
    """The samples are even within one corner of the grid."""
    random = np.random.default_rng(0)
    xy = np.array([WEST, NORTH]) + random.random((60, 2)) * np.array([400, -400])
    layer = write_layer(tmp_path / "corner.gpkg", xy, z=random.normal(size=60))
    corner = np.full((SIDE, SIDE), np.nan, dtype=np.float32)
    corner[:40, :40] = 1 + random.random((40, 40))
    ring = ", ".join(f"{WEST + x} {NORTH - y}" for x, y in [(0, 0), (400, 0), (400, 400), (0, 400), (0, 0)])
    raster = write_raster(tmp_path / "corner.tif", corner)
    limits = {"MASK": write_layer(tmp_path / "mask.gpkg", [f"POLYGON (({ring}))"]), "MASK_RASTER": raster}
    inputs = {"INPUT": layer, "FIELD": "z", "METHOD": "MLR", "TEMPLATE": raster, "COVARIATES": [farm.raster("wet")]}
    inputs.update({limit: limits.get(limit, [raster])} if limit else {})
    log, page = Log(), tmp_path / "report.html"
    run("fit", log, **inputs, OUTPUT_MODEL=tmp_path / "m.hkm", OUTPUT_REPORT=page)
    for text in (log.text, page.read_text("utf-8")):
        assert ("10 random folds" if limit else "10 spatial folds") in text
    assert "Map of the folds" in page.read_text("utf-8")


def test_blocks_are_shown_in_a_comparison_and_hold_out_every_sample(farm, tmp_path):
    common, page = {**farm.inputs, "VALIDATION": "blocks", "FOLDS": 4}, tmp_path / "report.html"
    run("compare", **common, METHODS="MLR", OUTPUT=tmp_path / "scores.gpkg", OUTPUT_REPORT=page)
    assert all(text in page.read_text("utf-8") for text in ("4 folds of square blocks", "Map of the folds"))
    run("fit", **common, METHOD="MLR", OUTPUT_MODEL=tmp_path / "m.hkm", OUTPUT_POINTS=tmp_path / "held.gpkg")
    folds = read_table(tmp_path / "held.gpkg")["fold"]
    assert (len(folds), len(set(folds))) == (150, 4)
