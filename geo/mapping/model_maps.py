"""These are the rasters that can be made from fitted models, and the function that writes them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...core.simulation.realisations import Realisations
from ...core.uncertainty.stated_shape import StatedShape
from ..outputs.legend import Legend
from ..outputs.summary import Written
from ..outputs.writer import RasterOutput
from ..rasters.sources import band_metadata
from ..release import version
from ..space.grid import Window
from . import mapper
from .applied_models import AppliedModels
from .extrapolation import Extrapolation
from .sketcher import Sketcher
from .tiles import Tiling, write_and_gather


@dataclass(frozen=True)
class Quantity:
    """A quantity is what a raster shows of each soil property, such as the mean or an interval."""

    reading: mapper.Reading
    metadata: Mapping[str, str] = field(default_factory=dict)
    suffixes: tuple[str, ...] = ("",)
    """Each property has a band for each suffix, which is added to the property's name."""
    uncertainty: str | None = None
    """This is ``sample`` or ``surface`` where the quantity needs the uncertainty."""
    has_unit: bool = True
    legend: Legend = ()
    """A quantity whose values are the codes of classes has a legend."""
    names_property: bool = True
    """If this is false, the suffixes alone name the bands."""

    def raster(self, path: str, properties: Sequence[str]) -> RasterOutput:
        bands = [name * self.names_property + suffix for name in properties for suffix in self.suffixes]
        return RasterOutput(path, bands, self.metadata, "Byte" if self.legend else "Float32", legend=self.legend)


MEAN, TREND, KRIGED = Quantity(mapper.mean), Quantity(mapper.trend), Quantity(mapper.kriged)
APPLICABILITY = Quantity(mapper.applicability, {"THRESHOLD": "1"}, has_unit=False)


def sd(uncertainty: str, of_residual: bool = False) -> Quantity:
    """``of_residual`` says that the trend was made elsewhere, so that its error is not included."""
    about = uncertainty + (", of the residual alone" if of_residual else "")
    return Quantity(mapper.sd, {"UNCERTAINTY": about}, uncertainty=uncertainty)


def interval(level: float, uncertainty: str, of_residual: bool = False) -> Quantity:
    metadata = {**sd(uncertainty, of_residual).metadata, "LEVEL": f"{level:g}"}
    return Quantity(partial(mapper.interval, level=level), metadata, ("_lower", "_upper"), uncertainty)


def probability(threshold: float, direction: str, uncertainty: str) -> Quantity:
    """``direction`` is ``above`` or ``below``."""
    reading = partial(mapper.probability, threshold=threshold, above=direction == "above")
    metadata = {"THRESHOLD": repr(threshold), "DIRECTION": direction, "UNCERTAINTY": uncertainty}
    return Quantity(reading, metadata, uncertainty=uncertainty, has_unit=False)


def realisations(applied: AppliedModels, count: int, seed: int, uncertainty: str, progress: Progress) -> Quantity:
    """Give a band for each realisation of the first model."""
    grid = applied.reader.grid
    middle = applied.projection.lattice(grid, Window(grid.rows // 2, grid.columns // 2, 1, 1), np.ones((1, 1), bool))
    corners = middle.locate(np.array([0.0, 0.0, 1.0]), np.array([0.0, 1.0, 0.0]))
    side = float(np.linalg.norm(corners[1:] - corners[0], axis=1).min())
    reading = partial(
        mapper.realised, realisations=Realisations(applied.models[0], range(count), side, seed, uncertainty, progress)
    )
    suffixes = tuple(f"_{number + 1}" for number in range(count))
    return Quantity(reading, {"UNCERTAINTY": uncertainty, "SEED": str(seed)}, suffixes, uncertainty)


def write_model_maps(
    applied: AppliedModels,
    targets: Sequence[tuple[str, Quantity]],
    residuals: bool,
    progress: Progress,
    scheduler: str = "",
    log: Callable[[str], object] = bool,
) -> tuple[list[Written], dict[str, list[str]]]:
    """Write each quantity to its path, which the caller stages. Also say for each property where it is extrapolated."""
    models, reader, quantities = applied.models, applied.reader, [quantity for _, quantity in targets]
    log(tr("Mapping {columns} × {rows} cells…").format(columns=reader.grid.columns, rows=reader.grid.rows))
    options = PredictOptions(next((each.uncertainty for each in quantities if each.uncertainty), None), residuals)
    readings = [quantity.reading for quantity in quantities]
    place = reader.columns, reader.grid, applied.projection
    work = Sketcher(mapper.Mapper(models, applied.applicability, *place, options, readings, progress.quiet()))
    totals: list[Extrapolation] = []
    sums: list[Array] = []

    def gather(finding: tuple[list[Extrapolation], Array]) -> None:
        found, squares = finding
        sums[:] = [sum(sums, squares)]
        totals[:] = [total + part for total, part in zip(totals, found)] or found

    tiling = Tiling(reader, [_raster(path, quantity, applied, residuals) for path, quantity in targets], work)
    written, sentences = write_and_gather(tiling, gather, progress, scheduler, lambda: work.marks(sums[0])), {}
    for model, applicability, total in zip(models, applied.applicability, totals):
        findings = total.findings(model.field, applicability.on_ground)
        for line, warns in findings:
            (progress.say if warns else log)(line)
        sentences[model.field] = [line for line, _ in findings]
    return written, sentences


def _raster(path: str, quantity: Quantity, applied: AppliedModels, residuals: bool) -> RasterOutput:
    facts = [_facts(model, quantity, residuals) for model in applied.models]
    marks = [
        own | band_metadata(fingerprint=each)
        for own, each in zip(facts, applied.fingerprints)
        for _ in quantity.suffixes
    ]
    for mark, applicability in zip(marks, applied.applicability if quantity is APPLICABILITY else ()):
        mark["INDEX_THRESHOLD"] = f"{applicability.threshold:.6g}"
        if applicability.on_ground:
            mark["THRESHOLD_METRES"] = f"{applicability.reach:.6g}"
    units = [model.samples.unit for model in applied.models for _ in quantity.suffixes if quantity.has_unit]
    shared = {key: value for key, value in facts[0].items() if all(each.get(key) == value for each in facts)}
    metadata = {**quantity.metadata, **shared, "DATE": date.today().isoformat(), "PLUGIN_VERSION": version()}
    raster = quantity.raster(path, [model.field for model in applied.models])
    return replace(raster, metadata=metadata, band_metadata=marks, units=units)


def _facts(model: Model, quantity: Quantity, residuals: bool) -> dict[str, str]:
    """Say how a band was made. The scores are those of the whole model, so a map of one of its parts has none."""
    facts = {"METHOD": model.settings.method, "SAMPLES": str(len(model.samples))}
    if quantity.has_unit and model.samples.unit:
        facts["UNITS"] = model.samples.unit
    if (scores := model.accuracy or model.class_accuracy) and residuals and quantity not in (TREND, KRIGED):
        facts |= {name.upper(): f"{value:.6g}" for name, value in vars(scores).items() if value is not None}
    if quantity.reading is mapper.sd:
        facts |= StatedShape(model.hybrid.transform, model.hybrid.distribution, model.limits).items
    return facts
