"""This algorithm works out the carbon stock of each profile."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsFields, QgsProcessingOutputString

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.profiles.stock import UNITS
from ..base import Algorithm
from ..layers.tables import FeatureTable, make_field
from ..parameters.depths import DEPTH_UNIT, DEPTHS, MIN_COVERAGE, SITE_ID_FIELD, SITES, check_names_fit, depth_names
from ..parameters.outputs import TableOut
from ..parameters.stock import (
    BULK_DENSITY,
    BULK_DENSITY_FIELD,
    CARBON_UNIT,
    COARSE_FIELD,
    COARSE_FRACTION,
    EARLIER,
    FIELD,
    HORIZON_FIELDS,
    INPUT,
    ROCK_FIELD,
    SHORT_PROFILES,
    SOIL_MASS,
    WHOLE_INTERVALS,
)
from ..run import Run
from ..steps.soil_mass import FIXED, MASS, with_equivalent_mass
from ..steps.stocks import Stocks, from_horizons, from_profiles

_DENSEST_CARBON = 120
"""Peats hold about 50 kg of carbon per m³, so a survey's median above this points to a wrong unit."""
_MANY_SHORT = 0.05
"""Leaving out this share of the profiles, if they are shallow soils, raises a total by about 3%."""

OUTPUT = TableOut(
    "OUTPUT",
    tr("Carbon stocks"),
    tr("The profiles, with t C/ha in columns such as stock_0_30, and t/ha of mineral soil in mass_0_30."),
)


class Stock(Algorithm):
    ID = "stock"
    GROUP = "prepare"
    TITLE = tr("Carbon stock of each profile")
    HELP = (
        tr("Works out tonnes of carbon per hectare for each profile, by depth interval and summed."),
        tr(
            "Give horizons, with their profile id, top and bottom. If every profile was sampled at the same depths, "
            "you can give a column for each depth instead."
        ),
        tr(
            "A horizon's stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, "
            "over 10. Below rock it is 0. Map the sum, then total it over parcels."
        ),
        tr("To measure a change, give the earlier survey's stocks too. Both then refer to an equivalent soil mass."),
    )
    TAGS = tr("carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration, equivalent soil mass")
    PARAMETERS = (
        *(INPUT, *HORIZON_FIELDS, DEPTH_UNIT, FIELD, SITES, SITE_ID_FIELD, DEPTHS, CARBON_UNIT),
        *(BULK_DENSITY_FIELD, BULK_DENSITY, COARSE_FIELD, COARSE_FRACTION),
        *(SHORT_PROFILES, ROCK_FIELD, EARLIER, SOIL_MASS, MIN_COVERAGE, WHOLE_INTERVALS, OUTPUT),
    )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputString("TOTAL_FIELD", tr("Name of the summed column")))

    def execute(self, run: Run) -> None:
        depths, unit = run[DEPTHS], run[CARBON_UNIT]
        names, (total,) = depth_names("stock", depths), depth_names("stock", [depths[0], depths[-1]])
        check_names_fit([*names, total], run[OUTPUT])
        if unit not in UNITS:
            raise InputError(tr("CARBON_UNIT is missing."), tr("Choose from: {codes}.").format(codes=", ".join(UNITS)))
        if run[BULK_DENSITY_FIELD] == [] and run[BULK_DENSITY] == []:
            raise InputError(tr("A stock needs the bulk density."), tr("Give BULK_DENSITY_FIELD or BULK_DENSITY."))
        by_horizon = run[SITES] is not None or any(run[each] for each in HORIZON_FIELDS)
        fixed = from_horizons(run) if by_horizon else from_profiles(run)
        _ask_about_short(run, fixed)
        stocks = with_equivalent_mass(run, fixed)
        _review(run, stocks)
        columns = dict(zip(names, stocks.held.T)) | {total: stocks.held.sum(axis=1)}
        if run[BULK_DENSITY_FIELD]:
            columns |= dict(zip(depth_names(MASS, depths), stocks.mass.T))
        if stocks is not fixed:
            columns[depth_names(FIXED, [depths[0], depths[-1]])[0]] = fixed.held.sum(axis=1)
        run.table(OUTPUT, _extended(stocks.table, columns, run))
        run.results["TOTAL_FIELD"] = total


def _ask_about_short(run: Run, stocks: Stocks) -> None:
    short, total = np.flatnonzero(stocks.short), (stocks.short | np.isfinite(stocks.held).all(axis=1)).sum()
    many = len(short) > max(1, _MANY_SHORT * total) or 0 < len(short) == total
    if many and run[SHORT_PROFILES] == "ask" and not run[ROCK_FIELD]:
        cause = tr("{count} of {total} profiles end above {depth:g} cm ({ids}). Do they end on rock?")
        remedy = tr(
            "If they do, set SHORT_PROFILES to 1 (rock). If the soil goes deeper, set it to 2 (omit), or choose "
            "shallower DEPTHS. If only some do, mark those in a column and give it as ROCK_FIELD."
        )
        ids = stocks.profiles.listed(short)
        raise InputError(cause.format(count=len(short), total=total, depth=run[DEPTHS][-1], ids=ids), remedy)


def _review(run: Run, stocks: Stocks) -> None:
    held = stocks.held
    if np.isnan(held).all():
        cause = tr("No profile of layer “{layer}” has all that a stock needs at any depth.")
        remedy = tr("Check DEPTHS, and the columns for carbon and bulk density.")
        raise InputError(cause.format(layer=run[INPUT].sourceName()), remedy)
    lacking = np.isnan(held).any(axis=1)
    if lacking.any():
        note = tr("Profiles that lack a value at some depth, and so a summed stock: {count} ({ids}).")
        run.progress.say(note.format(count=lacking.sum(), ids=stocks.profiles.listed(np.flatnonzero(lacking))))
    if not lacking.all():
        note = tr("The median stock is {stock:.1f} t C/ha (profiles: {count}).")
        run.log(note.format(count=(~lacking).sum(), stock=np.median(held[~lacking].sum(axis=1))))
    if (typical := np.nanmedian(10 * held / np.diff(run[DEPTHS]))) > _DENSEST_CARBON:
        note = tr("These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.")
        run.progress.say(note.format(density=typical))


def _extended(table: FeatureTable, new: dict[str, Array], run: Run) -> FeatureTable:
    if table.fields is None:
        return replace(table, columns={**table.columns, **new})
    fields, columns = QgsFields(), {}
    for field in table.fields:
        if field.name().lower() in new:
            run.progress.say(tr("Column “{field}” is replaced in the output.").format(field=field.name()))
        else:
            fields.append(field)
            columns[field.name()] = table.columns[field.name()]
    for name in new:
        fields.append(make_field(name, "float"))
    return replace(table, columns=columns | new, fields=fields)
