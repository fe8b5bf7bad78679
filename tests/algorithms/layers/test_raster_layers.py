import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorLayer,
)

from hybrid_kriging.algorithms.layers.rasters import crs_wkt, describe_layer, describe_layers, read_mask, source_path
from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.samples.samples import Covariate
from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.geo.space.grid import Grid

pytestmark = pytest.mark.usefixtures("qgis_app")

GRID = Grid("", 100, 200, 10, 10, 4, 1)


@pytest.fixture
def raster(tmp_path):
    def make(stem="NDRE.M", name="NDRE"):
        path = str(tmp_path / f"{stem}.tif")
        dataset = gdal.GetDriverByName("GTiff").Create(path, 4, 1, 1, gdal.GDT_Int16)
        dataset.SetGeoTransform(GRID.geotransform)
        dataset.SetProjection(QgsCoordinateReferenceSystem("EPSG:32632").toWkt())
        dataset.GetRasterBand(1).WriteArray(np.array([[0, 1, 2, 3]]))
        dataset.GetRasterBand(1).SetNoDataValue(3)
        del dataset
        return QgsRasterLayer(path, name)

    return make


def cells(layer):
    return GridReader(GRID, describe_layer(layer)).read(GRID.whole).values.ravel()


def test_what_was_set_in_qgis_counts(raster):
    layer = raster()
    assert describe_layer(layer)[0].column == Covariate("NDRE.M", "numeric")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:28992"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(1, 1)])
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, []))
    (source,) = describe_layer(layer)
    assert "Amersfoort" in source.crs
    assert source.column.kind == "categorical"
    np.testing.assert_array_equal(cells(layer), [0, np.nan, 2, np.nan])
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    np.testing.assert_array_equal(cells(layer), [0, np.nan, 2, 3])


def test_virtual_raster(raster):
    base = raster()
    term = QgsRasterDataProvider.VirtualRasterInputLayers()
    term.name, term.uri, term.provider = "a", base.source(), "gdal"
    recipe = QgsRasterDataProvider.VirtualRasterParameters()
    recipe.crs, recipe.extent, recipe.width, recipe.height = base.crs(), base.extent(), 4, 1
    recipe.formula, recipe.rInputLayers = '"a@1" / 2', [term]
    layer = QgsRasterLayer(QgsRasterDataProvider.encodeVirtualRasterProviderUri(recipe), "half", "virtualraster")
    np.testing.assert_array_equal(cells(layer), [0, 0.5, 1, np.nan])
    assert describe_layer(layer)[0].column.name == "half"


def test_names_of_temporary_outputs(raster):
    layers = [raster("OUTPUT", "Slope"), raster("OUTPUT", "OUTPUT")]
    assert [source.column.name for source in describe_layers(layers)] == ["Slope", "covariate_2"]


def test_custom_crs(qgis_app):
    custom = QgsCoordinateReferenceSystem.fromProj("+proj=laea +lat_0=12 +lon_0=34 +datum=WGS84 +units=m")
    lonlat = QgsCoordinateReferenceSystem("EPSG:4326")
    np.testing.assert_allclose(reproject(np.zeros((1, 2)), crs_wkt(custom), crs_wkt(lonlat)), [[34, 12]])
    assert crs_wkt(QgsCoordinateReferenceSystem()) == ""


def test_masks(raster):
    layer, context = QgsVectorLayer("Polygon?crs=EPSG:32632", "field", "memory"), QgsProcessingContext()
    assert read_mask(None, None) is None
    with pytest.raises(InputError, match="“field” has no polygons"):
        read_mask(QgsProcessingFeatureSource(layer, context), None)
    feature = QgsFeature()
    feature.setGeometry(QgsGeometry.fromWkt("Polygon ((90 180, 120 180, 120 210, 90 210, 90 180))"))
    layer.dataProvider().addFeatures([feature, QgsFeature()])
    mask = read_mask(QgsProcessingFeatureSource(layer, context), describe_layer(raster())[0])
    assert GridReader(GRID, [], mask).read(GRID.whole).inside.tolist() == [[False, True, False, False]]


def test_source_path(raster, tmp_path):
    assert source_path(raster()) == str(tmp_path / "NDRE.M.tif")
    (tmp_path / "a b.csv").write_text("x,y\n1,2\n")
    layer = QgsVectorLayer(f"{(tmp_path / 'a b.csv').as_uri()}?xField=x&yField=y", "a", "delimitedtext")
    assert source_path(layer) == str(tmp_path / "a b.csv")
    assert source_path(QgsVectorLayer("Point", "a", "memory")) is None
