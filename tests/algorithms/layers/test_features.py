import pytest
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsVectorLayer,
)

from hybrid_kriging.algorithms.layers.features import find_fields, read_points
from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress

pytestmark = pytest.mark.usefixtures("qgis_app")


def layer_of(kind, shapes):
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:28992&field=OM:double&field=pH:string", "plots", "memory")
    for row, wkt in enumerate(shapes):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([row or None, str(row)])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        assert layer.dataProvider().addFeature(feature)
    return layer


def read(layer, fields=(), selected=False):
    context, said = QgsProcessingContext(), []
    context.temporaryLayerStore().addMapLayer(layer)
    source = QgsProcessingUtils.variantToSource(QgsProcessingFeatureSourceDefinition(layer.id(), selected), context)
    return read_points(source, fields, Progress(say=said.append)), " ".join(said)


@pytest.mark.parametrize(
    ("kind", "shapes"),
    [
        ("Point", ["Point (1 2)", "", "Point EMPTY", "Point (3 4)"]),
        ("PointZM", ["PointZM (1 2 7 8)", "", "", "PointZM (3 4 7 8)"]),
        ("MultiPointZ", ["MultiPointZ ((1 2 7))", "", "MultiPointZ EMPTY", "MultiPointZ ((3 4 7))"]),
    ],
)
def test_plain_points_and_rows_without_one(kind, shapes):
    points, said = read(layer_of(kind, shapes), ["om", "pH"])
    assert points.xy.tolist() == [[1, 2], [3, 4]]
    assert points.ids.tolist() == [1, 4]
    assert points.columns == {"OM": [None, 3], "pH": ["0", "3"]}
    assert points.columns["OM"][0] is None
    assert points.unplaced == 2
    assert "features 2, 3" in said
    assert "Amersfoort" in points.crs


def test_selection_and_filter():
    layer = layer_of("Point", [f"Point ({i} 0)" for i in range(5)])
    layer.setSubsetString("OM > 1")
    layer.selectByIds([1, 3, 5])
    assert read(layer, selected=True)[0].xy[:, 0].tolist() == [2, 4]


@pytest.mark.parametrize(
    ("kind", "shapes", "words"),
    [
        ("MultiPoint", ["MultiPoint ((1 2), (3 4))"], "Feature 1 .* not a single point"),
        ("Point", [], "decimal separator"),
        ("None", [""], "no geometry"),
        ("LineString", ["LineString (0 0, 1 1)"], "lines or polygons"),
    ],
)
def test_refusals(kind, shapes, words):
    with pytest.raises(InputError, match=words):
        read(layer_of(kind, shapes))


def test_find_fields():
    fields = QgsVectorLayer("None?field=OM:double&field=pH:double&field=a;b:double", "", "memory").fields()
    assert find_fields(["om, PH", "OM;ph", "a;b"], fields) == ["OM", "pH", "a;b"]
    with pytest.raises(InputError, match=r"“clay”.*OM, pH, a;b"):
        find_fields(["OM,clay"], fields)
