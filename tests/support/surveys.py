"""Small surveys on disk, and a way to run the algorithms on them as users do."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr
from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsVectorLayer

from planted import field

WEST, NORTH, CELL, SIDE, EPSG = 500_000.0, 5_600_000.0, 10.0, 100, 32631
TRANSFORM = (WEST, CELL, 0, NORTH, 0, -CELL)
MEUSE = Path(__file__).parents[2] / "examples" / "meuse"


def reference(epsg):
    result = osr.SpatialReference()
    result.ImportFromEPSG(epsg)
    result.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return result


def project(xy, to, source=EPSG):
    return np.array(osr.CoordinateTransformation(reference(source), reference(to)).TransformPoints(xy.tolist()))[:, :2]


def write_raster(path, values, transform=TRANSFORM, epsg=EPSG, nodata=None, names=()):
    values = np.array(values, ndmin=3)
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype.type)
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], kind)
    dataset.SetGeoTransform(transform)
    if epsg:
        dataset.SetSpatialRef(reference(epsg))
    for number, band in enumerate(values):
        target = dataset.GetRasterBand(number + 1)
        if nodata is not None:
            target.SetNoDataValue(nodata)
        if names:
            target.SetDescription(names[number])
        target.WriteArray(band)
    dataset.FlushCache()
    return str(path)


def write_layer(path, shapes, epsg=EPSG, **columns):
    """``shapes`` are (n, 2) points, or WKT with None for no geometry."""
    shapes = [f"POINT ({x!r} {y!r})" for x, y in shapes.tolist()] if isinstance(shapes, np.ndarray) else shapes
    columns = {name: np.asarray(values, dtype=object).tolist() for name, values in columns.items()}
    geometries = [ogr.CreateGeometryFromWkt(shape) if shape else None for shape in shapes]
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    kind = next(geometry for geometry in geometries if geometry).GetGeometryType()
    layer = dataset.CreateLayer(Path(path).stem, reference(epsg) if epsg else None, kind)
    for name, values in columns.items():
        first = next(value for value in values if value is not None)
        layer.CreateField(ogr.FieldDefn(name, {str: ogr.OFTString, int: ogr.OFTInteger}.get(type(first), ogr.OFTReal)))
    layer.StartTransaction()
    for geometry, *values in zip(geometries, *columns.values()):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(geometry)
        for index, value in enumerate(values):
            if value is not None:
                feature.SetField(index, value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)


def polygon(*rings):
    """WKT from (n, 2) corners: the outline, and then any holes."""
    texts = (", ".join(f"{x!r} {y!r}" for x, y in [*ring.tolist(), ring[0].tolist()]) for ring in rings)
    return "POLYGON ((" + "), (".join(texts) + "))"


def read_raster(path):
    """(bands, rows, columns), with NaN for nodata."""
    dataset = gdal.Open(str(path))
    values = np.array(dataset.ReadAsArray(), dtype=float, ndmin=3)
    return np.where(values == dataset.GetRasterBand(1).GetNoDataValue(), np.nan, values)


def band_names(path):
    dataset = gdal.Open(str(path))
    return [dataset.GetRasterBand(number + 1).GetDescription() for number in range(dataset.RasterCount)]


def read_table(source):
    """Each column as an array, from a path or a layer."""
    layer = QgsVectorLayer(str(source), "table") if isinstance(source, (str, Path)) else source
    rows = [[None if str(value) == "NULL" else value for value in each.attributes()] for each in layer.getFeatures()]
    return {name: np.array(column) for name, column in zip(layer.fields().names(), zip(*rows))}


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines = []

    def pushInfo(self, text):
        self.lines.append(text)

    pushWarning = pushInfo

    @property
    def text(self):
        return "\n".join(self.lines)


def run(algorithm, log=None, context=None, **parameters):
    import processing

    plain = {key: str(value) if isinstance(value, Path) else value for key, value in parameters.items()}
    return processing.run(
        f"hybridkriging:{algorithm}", plain, feedback=log or Log(), context=context or QgsProcessingContext()
    )


@dataclass(frozen=True)
class Farm:
    """A square km with three numeric covariates, of which ``noise`` is idle, one of classes, and a known truth."""

    folder: Path
    xy: np.ndarray
    values: np.ndarray
    truth: np.ndarray
    """The trend at every cell."""
    grids: dict

    @property
    def samples(self):
        return str(self.folder / "samples.gpkg")

    def raster(self, name):
        return str(self.folder / f"{name}.tif")

    @property
    def covariates(self):
        return {
            "COVARIATES": [self.raster(name) for name in ("wet", "height", "noise")],
            "CATEGORICAL": [self.raster("soil")],
        }

    @property
    def inputs(self):
        return {"INPUT": self.samples, "FIELD": "carbon", **self.covariates}


def make_farm(folder, count=150, seed=0):
    random = np.random.default_rng(seed)
    rows, columns = np.mgrid[:SIDE, :SIDE] / SIDE
    grids = {
        "wet": (np.sin(17 * columns + 5 * rows) + np.cos(23 * rows)).astype(np.float32),
        "height": (200 + 20 * np.sin(11 * rows - 19 * columns)).astype(np.float32),
        "noise": random.normal(size=(SIDE, SIDE)).astype(np.float32),
        "soil": np.array([1, 5, 14], dtype=np.uint8)[((7 * rows).astype(int) + (5 * columns).astype(int)) % 3],
    }
    for name, grid in grids.items():
        write_raster(folder / f"{name}.tif", grid)
    truth = 20 + 3 * np.tanh(2 * grids["wet"]) + ((grids["height"] - 200) / 10) ** 2 + 3 * (grids["soil"] == 5)
    cells = random.random((count, 2)) * SIDE
    xy = np.array([WEST, NORTH]) + cells * np.array([CELL, -CELL])
    trend = truth[cells[:, 1].astype(int), cells[:, 0].astype(int)]
    values = np.round(trend + field(random, xy, 1.0, 400.0) + 0.3 * random.normal(size=count), 3)
    clay = [None if i % 10 == 0 else 60 - value for i, value in enumerate(values.tolist())]
    write_layer(folder / "samples.gpkg", xy, carbon=values, clay=clay, fold=[i % 3 + 1 for i in range(count)])
    return Farm(folder, xy, values, truth, grids)
