"""This algorithm turns maps or zones into a rate map for a spreader, sprayer or drill."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsFields, QgsProcessing

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.tables.numbers import few_ids
from ...report.digits import number
from ..base import Algorithm
from ..layers.categories import Categories, Graduated, ordered_colours
from ..layers.tables import FeatureTable, make_field
from ..parameters import grid
from ..parameters.outputs import TableOut
from ..parameters.values import OptionalNumber
from ..run import Run
from ..steps import rate_layout, rate_rules, rate_values
from ..steps.parcel_areas import PARCEL, PARCEL_FIELD
from ..steps.rate_layout import RateLayout
from ..steps.rate_rules import VALUE

MASK = replace(
    grid.MASK, label=tr("Parcels"), help=tr("The rate map covers them exactly. Zones need none, but a grid does.")
)
DEFAULT_RATE = OptionalNumber(
    "DEFAULT_RATE",
    tr("Rate where the map has no value"),
    tr("By default the mean rate of the rest of the parcel."),
    advanced=True,
    least=0,
    decimals=3,
)
OUTPUT = TableOut(
    "OUTPUT",
    tr("Rate map"),
    tr("Polygons in WGS 84, with rate, parcel, area_ha, total and value. For a terminal, end the name in .shp."),
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)
OUTPUT_TOTALS = TableOut(
    "OUTPUT_TOTALS",
    tr("Totals"),
    tr("A row for each parcel, with area_ha, total, mean_rate, min_rate and max_rate."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVector,
)
NUMBERS = {"TOTAL": tr("Total of the product"), "AREA": tr("Area (ha)")}
_DECIMALS = {"rate": 3, "area_ha": 6, "total": 6, VALUE: 6}
_DIGITS = 18
_MOST_CATEGORIES = 10


class Prescription(Algorithm):
    ID = "prescription"
    GROUP = "workflows"
    TITLE = tr("Rate map (prescription)")
    HELP = (
        tr("Turns maps or zones into polygons with a rate each, for the terminal of a spreader, sprayer or drill."),
        tr(
            "Give zones, or give the parcels and the machine's width for a grid along the direction of work. Each "
            "polygon gets its rate from your table or formula. The plugin supplies no agronomic rates."
        ),
        tr("Rates are per hectare, in any unit. The total of the product for each parcel is in the same unit."),
    )
    TAGS = tr("prescription, variable rate, application map, lime, fertiliser, seed, terminal, shapefile")
    PARAMETERS = (
        *(rate_values.INPUT, rate_layout.ZONES, rate_values.FIELD, MASK, PARCEL_FIELD),
        *rate_layout.GRID,
        *rate_rules.PARAMETERS,
        *(rate_values.INPUT_SD, rate_values.QUANTILE, DEFAULT_RATE, OUTPUT, OUTPUT_TOTALS),
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        inputs = rate_values.read_inputs(run)
        layout = rate_layout.lay_out_rates(run, run.progress.part(0, 0.5))
        columns = rate_values.read_values(run, inputs, layout, run.progress.part(0.5, 0.9))
        if values := [each for each in columns[VALUE] if each is not None]:
            line = tr("The value is {name}, which runs from {low:g} to {high:g}.")
            run.log(line.format(name=inputs.field, low=min(values), high=max(values)))
        needed = {name: columns[name] for name in inputs.needed}
        wanted = rate_rules.wanted_rates(run, inputs.field, needed, len(layout.shapes))
        hectares = layout.hectares.round(_DECIMALS["area_ha"])
        parcels = {name: np.flatnonzero(layout.parcels == name) for name in dict.fromkeys(layout.parcels.tolist())}
        rates = _complete(run, wanted, hectares, parcels).round(_DECIMALS["rate"])
        _write_map(run, layout, rates, hectares, columns[VALUE])
        _write_totals(
            run, rates, hectares, {name: rows for name, rows in parcels.items() if np.isfinite(rates[rows[0]])}
        )


def _complete(run: Run, wanted: Array, hectares: Array, parcels: Mapping[str, Array]) -> Array:
    """Hold the rates within their limits, and fill the gaps. A parcel with no value at all keeps NaN."""
    rates, gaps = rate_rules.within_limits(run, wanted), np.isnan(wanted)
    if gaps.all():
        cause = tr("No polygon of the rate map has a value to take its rate from.")
        raise InputError(cause, tr("Check that the maps or zones cover the parcels, and each layer's CRS."))
    if (rates != wanted)[~gaps].any():
        line = tr("Raised to the minimum rate: {raised} ha. Cut to the maximum rate: {cut} ha.")
        run.log(line.format(raised=number(hectares[rates > wanted].sum()), cut=number(hectares[rates < wanted].sum())))
    default, left_out = run[DEFAULT_RATE], []
    for name, rows in parcels.items():
        known, missing = rows[~gaps[rows]], rows[gaps[rows]]
        if len(missing) and default is None and not len(known):
            left_out.append(name)
        elif len(missing):
            rate = np.average(rates[known], weights=hectares[known] + 1e-12) if default is None else default
            rates[missing] = rate_rules.within_limits(run, np.array(rate))
            note = tr("{parcel}: {area} ha have no value, and get a rate of {rate}.")
            run.progress.say(
                note.format(parcel=name, area=number(hectares[missing].sum()), rate=number(rates[missing[0]]))
            )
    if left_out:
        run.progress.say(
            tr("Parcels left out, as they have no value anywhere: {names}.").format(names=few_ids(left_out))
        )
    return rates


def _write_map(run: Run, layout: RateLayout, rates: Array, hectares: Array, values: Sequence[Any]) -> None:
    kept = np.flatnonzero(~np.isnan(rates))
    every = {"rate": rates, PARCEL: layout.parcels, "area_ha": hectares, "total": rates * hectares}
    columns, fields = (
        {name: each[kept] for name, each in (every | {VALUE: np.array(values, float)}).items()},
        QgsFields(),
    )
    for name in columns:
        field = make_field(name, "float" if name in _DECIMALS else "str")
        if name in _DECIMALS:
            field.setLength(_DIGITS)
            field.setPrecision(_DECIMALS[name])
        else:
            field.setLength(max(len(each.encode()) for each in set(layout.parcels.tolist())))
        fields.append(field)
    run.table(OUTPUT, FeatureTable(columns, None, [layout.shapes[row] for row in kept], layout.crs, fields))
    levels = np.unique(rates[kept]).tolist()
    if len(levels) > _MOST_CATEGORIES:
        run.categories[OUTPUT.key] = Graduated("", rates[kept], "rate")
    else:
        classes = tuple((rate, f"{rate:g}", colour) for rate, colour in zip(levels, ordered_colours(len(levels))))
        run.categories[OUTPUT.key] = Categories("rate", classes)
    if not run[OUTPUT].lower().endswith(".shp"):
        run.log(tr("Terminals read shapefiles. To get one, end the rate map's name in .shp."))


def _write_totals(run: Run, rates: Array, hectares: Array, parcels: Mapping[str, Array]) -> None:
    areas = np.array([hectares[rows].sum() for rows in parcels.values()])
    totals = np.array([rates[rows] @ hectares[rows] for rows in parcels.values()])
    ends = {"min_rate": np.min, "max_rate": np.max}
    columns = {"area_ha": areas, "total": totals, "mean_rate": totals / np.maximum(areas, 1e-12)}
    columns |= {name: [end(rates[rows]) for rows in parcels.values()] for name, end in ends.items()}
    rounded = {name: np.round(each, _DECIMALS.get(name, _DECIMALS["rate"])) for name, each in columns.items()}
    run.table(OUTPUT_TOTALS, FeatureTable({PARCEL: list(parcels), **rounded}))
    line = tr("{parcel}: a total of {total:,.2f} on {area:,.2f} ha.")
    for name, total, area in zip(parcels, totals, areas):
        run.log(line.format(parcel=name, total=total, area=area))
    run.number("TOTAL", totals.sum())
    run.number("AREA", areas.sum())
