"""The benchmark jobs and their seeded inputs, which are written to build/benchmarks."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, osr
from scipy import ndimage

EPSG = 32631
WEST, NORTH = 500_000.0, 5_010_000.0
EXTENT = 10_000.0
# The exponential variogram that the kriging jobs are given. The range is the practical range.
NUGGET, PSILL, RANGE = 0.2, 0.8, 3_000.0


@dataclass(frozen=True)
class Job:
    """Uniform random samples, with the field ``value``, in a square of ``side`` by ``side`` cells."""

    name: str
    samples: int
    side: int
    covariates: int = 0
    helpers: int = 0
    """A related property is known at so many places, of which the first are those of the samples."""

    @property
    def cell(self) -> float:
        return EXTENT / self.side

    @property
    def folder(self) -> Path:
        return Path(__file__).resolve().parents[1] / "build" / "benchmarks" / self.name

    @property
    def csv(self) -> Path:
        return self.folder / "samples.csv"

    @property
    def geopackage(self) -> Path:
        return self.folder / "samples.gpkg"

    @property
    def helper_csv(self) -> Path:
        return self.folder / "helper.csv"

    @property
    def helper_geopackage(self) -> Path:
        return self.folder / "helper.gpkg"

    @property
    def rasters(self) -> list[Path]:
        return [self.folder / f"covariate{number:02}.tif" for number in range(1, self.covariates + 1)]


STUDY = Job("study", 472, 582)
REGION = Job("region", 2_000, 2_000)
SENSOR = Job("sensor", 50_000, 1_000)
MILLION = Job("million", 1_000_000, 1_000)
COKRIGING = Job("cokriging", 472, 582, helpers=944)
FARM = Job("farm", 40, 500, helpers=20_000)
WHOLE = Job("whole", 472, 582, covariates=14)
TEN_MILLION = Job("ten-million", 472, 3_163, covariates=14)
HUNDRED_MILLION = Job("hundred-million", 472, 10_000, covariates=14)
_ROUGH_SIDE = 600


def write_inputs(job: Job) -> None:
    gdal.UseExceptions()
    if job.geopackage.exists():  # It is written last.
        return
    job.folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(0)
    east, south = random.uniform(0, EXTENT, (2, max(job.samples, job.helpers)))
    values = 20 + _residuals(east, south, random)
    if job.helpers:
        helper = 0.8 * values + 0.6 * random.normal(0, np.sqrt(NUGGET), len(east))
        write_points(np.column_stack([WEST + east, NORTH - south, helper]), job.helper_csv, job.helper_geopackage)
        east, south = east[: job.samples], south[: job.samples]
        values = values[: job.samples] + 0.3 * _residuals(east, south, random)

    if job.covariates:
        cells, sampled = ((south / job.cell).astype(int), (east / job.cell).astype(int)), []
        for path in job.rasters:
            grid = _covariate(job.side, random)
            _write_raster(path, grid, job.cell)
            sampled.append(grid[cells])
        a, b, c, d = sampled[:4]
        values += 1.5 * np.tanh(1.5 * a) + 0.5 * b**2 + 0.6 * a * c + 0.5 * d

    write_points(np.column_stack([WEST + east, NORTH - south, values]), job.csv, job.geopackage)


def write_points(table: np.ndarray, csv: Path | str, geopackage: Path | str, columns: str = "value") -> None:
    np.savetxt(csv, table, fmt="%.4f", delimiter=",", header=f"x,y,{columns}", comments="")
    options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "KEEP_GEOM_COLUMNS=NO", "AUTODETECT_TYPE=YES"]
    source = gdal.OpenEx(str(csv), gdal.OF_VECTOR, open_options=options)
    Path(geopackage).unlink(missing_ok=True)
    gdal.VectorTranslate(str(geopackage), source, format="GPKG", dstSRS=f"EPSG:{EPSG}", reproject=False)


def read_samples(job: Job) -> tuple[np.ndarray, np.ndarray]:
    """Positions and values."""
    table = np.loadtxt(job.csv, delimiter=",", skiprows=1)
    return table[:, :2], table[:, 2]


def _residuals(east: np.ndarray, south: np.ndarray, random: np.random.Generator, waves: int = 500) -> np.ndarray:
    """A sum of waves drawn from the exponential covariance's spectrum, a bivariate Cauchy distribution."""
    frequencies = random.normal(size=(waves, 2)) / np.abs(random.normal(size=(waves, 1))) * 3 / RANGE
    field = sum(np.cos(u * east + v * south + random.uniform(0, 2 * np.pi)) for u, v in frequencies)
    return np.sqrt(2 * PSILL / waves) * field + random.normal(0, np.sqrt(NUGGET), len(east))


def _covariate(side: int, random: np.random.Generator) -> np.ndarray:
    """A smooth pattern plus noise. For a large grid the pattern is enlarged."""
    rough = min(side, _ROUGH_SIDE)
    smooth = ndimage.gaussian_filter(random.normal(size=(rough, rough)), rough * random.uniform(0.01, 0.05))
    index = np.arange(side) * rough // side
    pattern = ((smooth - smooth.mean()) / smooth.std()).astype(np.float32)[index][:, index]
    return pattern + 0.2 * random.standard_normal(pattern.shape, np.float32)


def _write_raster(path: Path, grid: np.ndarray, cell: float) -> None:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(EPSG)
    options = ["TILED=YES", "COMPRESS=DEFLATE", "PREDICTOR=3", "ZLEVEL=1", "NUM_THREADS=ALL_CPUS"]
    raster = gdal.GetDriverByName("GTiff").Create(str(path), *grid.shape[::-1], 1, gdal.GDT_Float32, options)
    raster.SetGeoTransform((WEST, cell, 0, NORTH, 0, -cell))
    raster.SetSpatialRef(crs)
    raster.GetRasterBand(1).SetDescription(path.stem)
    raster.GetRasterBand(1).WriteArray(grid)
