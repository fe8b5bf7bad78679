"""This step finds, for each polygon of a rate map, the values that its rate follows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.uncertainty.stated_shape import StatedShape
from ...geo.mapping.rate_polygons import NO_ZONE
from ...geo.outputs.map_facts import read_facts
from ...geo.rasters.grid_choice import GridRequest, choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import RasterSource
from ...geo.tables.numbers import Column, to_numbers
from ..layers.features import find_fields
from ..parameters.inputs import Rasters
from ..parameters.values import OptionalNumber, Text
from ..run import Run
from .map_bands import chosen_bands, distinct_bands, lack_of_skill
from .parcel_areas import PARCEL
from .rate_layout import ZONES, RateLayout
from .rate_rules import VALUE, ZONE, formula_columns

INPUT = Rasters(
    "INPUT",
    tr("Maps"),
    tr("Rasters that the rates follow. Each polygon takes their means. Zones can do without, as they have columns."),
    optional=True,
    several=True,
)
FIELD = Text(
    "FIELD",
    tr("Band or column that the rates follow"),
    tr("The table looks it up, and a formula calls it value. By default the first band, or else the column zone."),
    optional=True,
)
INPUT_SD = Rasters(
    "INPUT_SD",
    tr("Cautious rate: standard deviation of the map"),
    tr("It is needed for a quantile."),
    optional=True,
    advanced=True,
)
QUANTILE = OptionalNumber(
    "QUANTILE",
    tr("Cautious rate: quantile to follow in place of the mean (%)"),
    tr("For pH, 20 gives more lime where the map is unsure, and 80 gives less."),
    advanced=True,
    least=1,
    most=99,
    decimals=1,
)


@dataclass(frozen=True)
class RateInputs:
    """These are the bands and columns that the rates follow."""

    needed: Sequence[str]
    """The table or the formula needs the bands and columns with these names."""
    field: str
    """This band or column is the value. It is empty where zones have none, and the rule needs none."""
    bands: Sequence[RasterSource]
    sd: RasterSource | None


def read_inputs(run: Run) -> RateInputs:
    zones, bands = run[ZONES], distinct_bands(run[INPUT]) if run[INPUT] else []
    if zones is None and not bands:
        raise InputError(tr("There is nothing for the rates to follow."), tr("Give a map, or zones."))
    names, columns = [band.column.name for band in bands], [] if zones is None else zones.fields().names()
    needed, field = formula_columns(run, [VALUE, PARCEL, *columns, *names]), run[FIELD]
    if not field and VALUE not in needed:
        field = next((name for name in names if name in needed), "")
    lower = field.casefold()
    if bands and (lower in map(str.casefold, names) or lower not in map(str.casefold, columns)):
        field = chosen_bands(bands, field)[0].column.name
    elif zones is not None and (field or VALUE in needed or ZONE in columns):
        field = find_fields([field or (VALUE if VALUE in columns else ZONE)], zones.fields())[0]
    used = [band for band in bands if band.column.name in (field, *needed)]
    if used and all(read_facts(band.path, band.band).is_sd for band in used):
        cause = tr("{path} holds a standard deviation, and not the map itself.").format(path=used[0].path)
        raise InputError(cause, tr("Give the prediction as INPUT."))
    for lack in filter(None, map(lack_of_skill, used)):
        run.progress.say(" ".join([lack, tr("One rate for each parcel would do as well.")]))
    if (run[QUANTILE] is None) != (not run[INPUT_SD]) or (run[INPUT_SD] and field not in names):
        cause = tr("A quantile needs the map, its standard deviation and a percentage.")
        raise InputError(cause, tr("Give INPUT, INPUT_SD and QUANTILE, or leave the last two empty."))
    return RateInputs(needed, field, used, _sd_of(bands[names.index(field)], run[INPUT_SD]) if run[INPUT_SD] else None)


def _sd_of(band: RasterSource, sds: Sequence[RasterSource]) -> RasterSource:
    """Find a map's SD, and refuse a raster that says it is something else."""
    own = read_facts(band.path, band.band)
    sd = chosen_bands(sds, (own.name or band.column.name) if len(sds) > 1 else "")[0]
    facts = read_facts(sd.path, sd.band)
    if facts.method and (not facts.is_sd or (own.method and own.name != facts.name)):
        cause = tr("{path} is not the standard deviation of {name}.").format(path=sd.path, name=band.column.name)
        raise InputError(cause, tr("Give as INPUT_SD the standard deviation that was made with the map."))
    return sd


def read_values(run: Run, inputs: RateInputs, layout: RateLayout, progress: Progress) -> dict[str, list[Any]]:
    """Give each polygon's bands and columns, with None where it has none. A band goes before a column of its name."""
    columns: dict[str, list[Any]] = {VALUE: [None] * len(layout.shapes)}
    if zones := layout.zones:
        indices = [index for part in layout.parts for index, _ in part.patches]
        own = {name: each for name, each in zones.table.columns.items() if name in (inputs.field, *inputs.needed)}
        if inputs.field in own:
            numbers = to_numbers(Column(inputs.field, own[inputs.field], zones.ids), progress.quiet())
            own[inputs.field] = [None if np.isnan(each) else each for each in numbers.tolist()]
        columns |= {name: [None if i == NO_ZONE else each[i] for i in indices] for name, each in own.items()}
    if inputs.bands:
        columns |= _means(run, inputs, layout, progress)
    return columns | {PARCEL: layout.parcels.tolist(), VALUE: columns[inputs.field or VALUE]}


def _means(run: Run, inputs: RateInputs, layout: RateLayout, progress: Progress) -> dict[str, list[Any]]:
    sources, parts = [*inputs.bands, *filter(None, [inputs.sd])], []
    names = [band.column.name for band in inputs.bands]
    with GridReader(choose_grid(GridRequest(), sources, progress=progress), sources) as reader:
        for done, part in enumerate(layout.parts):
            progress.advance(done / len(layout.parts))
            parts.append(part.means(reader, progress.quiet()))
    means = np.vstack(parts)
    if (sd := inputs.sd) and (quantile := run[QUANTILE]):
        followed = means[:, names.index(inputs.field)]
        shape = StatedShape.read(read_facts(sd.path, sd.band).items, followed)
        followed[:] = shape.quantile(followed, means[:, -1], quantile / 100)
    # A raster stores 6.1 as 6.0999999, which would fall in the row of the table below 6.1.
    return {
        name: [None if np.isnan(v) else float(f"{v:.6g}") for v in own.tolist()] for name, own in zip(names, means.T)
    }
