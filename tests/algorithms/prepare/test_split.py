import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer

from surveys import read_table, run, write_layer


def split(folder, source, **parameters):
    paths = {"OUTPUT_TRAIN": folder / "train.gpkg", "OUTPUT_TEST": folder / "test.gpkg"}
    results = run("split", INPUT=source, **paths, **parameters)
    return [read_table(results[key]) for key in paths]


def test_is_the_split_of_holdout_validation(tmp_path, farm):
    train, test = split(tmp_path, farm.samples, SEED=7)
    assert len(test["fid"]) == 45
    assert sorted([*train["fid"], *test["fid"]]) == list(range(1, 151))
    outputs = {"OUTPUT": tmp_path / "map.tif", "OUTPUT_POINTS": tmp_path / "held.gpkg"}
    run("map", INPUT=farm.samples, FIELD="carbon", METHOD="OK", VALIDATION="holdout", SEED=7, CELL_SIZE=100, **outputs)
    assert set(read_table(outputs["OUTPUT_POINTS"])["source_id"]) == set(test["fid"])


def test_places_and_groups_stay_together_in_any_order(tmp_path, farm):
    # Each run of four samples is chained by a group, a place and another group.
    number = np.arange(80)
    xy, group = farm.xy[number - (number % 4 == 2)], np.array([f"g{i // 2}" for i in number])
    drawn = []
    for name, order in (("a", number), ("b", np.random.default_rng(0).permutation(80))):
        source = write_layer(tmp_path / f"{name}.gpkg", xy[order], number=number[order], farm=group[order])
        drawn.append(np.sort(split(tmp_path, source, GROUP_FIELD="farm")[1]["number"]))
    assert np.array_equal(*drawn)
    assert len(drawn[0]) == 24
    assert set(np.bincount(drawn[0] // 4)) == {0, 4}


def test_keeps_heights_and_the_types_of_columns_that_come_out_empty(tmp_path):
    shapes = [f"POINT Z ({i} 1 {i + 5})" for i in range(10)]
    columns = {name: [value] + [None] * 9 for name, value in {"code": "007", "count": 3, "ph": 6.5}.items()}
    split(tmp_path, write_layer(tmp_path / "in.gpkg", shapes, **columns))
    for name in ("train", "test"):
        layer = QgsVectorLayer(str(tmp_path / f"{name}.gpkg"))
        assert [layer.fields().field(each).typeName() for each in columns] == ["String", "Integer", "Real"]
        points = [feature.geometry().vertexAt(0) for feature in layer.getFeatures()]
        assert points
        assert all(point.z() == point.x() + 5 for point in points)


def test_one_group_is_refused(tmp_path, farm):
    with pytest.raises(QgsProcessingException, match="cannot be split"):
        split(tmp_path, write_layer(tmp_path / "in.gpkg", farm.xy[:9], farm=["a"] * 9), GROUP_FIELD="farm")
