"""hybridkriging:stock"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsFields, QgsProcessingOutputString

from ...core.arrays import Array
from ...core.errors import InputError
from ...core.soil.stock import BULK_DENSITIES, UNITS, carbon_gkg, stocks
from ...core.text import tr
from ..base import Algorithm
from ..data.outputs.copies import copy_features
from ..data.outputs.tables import Table, make_field
from ..data.samples.features import find_fields, read_points
from ..data.samples.points import Points
from ..data.tables.numbers import Column, few_ids, to_numbers
from ..parameters import samples
from ..parameters.depths import DEPTHS, Numbers, check_names_fit, depth_names
from ..parameters.outputs import TableOut
from ..parameters.values import Choice, Fields
from ..run import Run

_DEPTH_ENDING = re.compile(r"_m?[\dp]+_m?[\dp]+$")
_DENSEST_CARBON = 120
"""In kg/m³. Peats hold about 50, so a survey's median above this points to a wrong unit."""

INPUT = replace(samples.INPUT, label=tr("Profiles"), help=tr("A point for each profile, with a field for each depth."))
FIELD = replace(
    samples.FIELD,
    label=tr("Carbon fields"),
    help=tr("One for each interval, from the top down. In a script, soc stands for soc_0_30, soc_30_60 and so on."),
)
CARBON_UNIT = Choice(
    "CARBON_UNIT",
    tr("What the carbon fields hold"),
    tr("There is no default, since a wrong unit is wrong tenfold. Organic matter is 1.724 times carbon."),
    options={
        "unset": tr("Choose a unit"),  # The dialog shows the first option, even where there is no default.
        "carbon-gkg": tr("Organic carbon, g/kg"),
        "carbon-percent": tr("Organic carbon, %"),
        "matter-gkg": tr("Organic matter, g/kg"),
        "matter-percent": tr("Organic matter, %"),
    },
)
BULK_DENSITY_FIELD = Fields(
    "BULK_DENSITY_FIELD",
    tr("Bulk density fields (g/cm³)"),
    tr("Of the fine earth: one for each interval, or one for all."),
    optional=True,
    several=True,
)
BULK_DENSITY = Numbers(
    "BULK_DENSITY",
    tr("Or bulk density as numbers (g/cm³)"),
    tr("One for each interval, such as 1.2,1.4,1.5, or one for all."),
    optional=True,
)
COARSE_FIELD = Fields(
    "COARSE_FIELD",
    tr("Coarse fraction fields (0 to 1)"),
    tr("The share of the volume that is stones: one for each interval, or one for all."),
    optional=True,
    several=True,
)
COARSE_FRACTION = Numbers(
    "COARSE_FRACTION",
    tr("Or coarse fraction as numbers (0 to 1)"),
    tr("One for each interval, or one for all. With neither fields nor numbers, there are no stones."),
    optional=True,
)
OUTPUT = TableOut("OUTPUT", tr("Carbon stocks"), tr("The profiles, with t C/ha in fields such as stock_0_30."))


class Stock(Algorithm):
    ID = "stock"
    GROUP = "prepare"
    TITLE = tr("Carbon stock of each profile")
    HELP = (
        tr("Works out tonnes of carbon per hectare for each profile, by depth interval and summed."),
        tr("Use it after “Horizons to standard depths”, and before mapping."),
        tr(
            "The stock is carbon (g/kg) times bulk density, thickness (cm) and the share that is not stones, over 10. "
            "The sum is empty where any interval is. Map the sum, then total it over parcels."
        ),
    )
    TAGS = tr("carbon, stock, SOC, organic matter, bulk density, tonnes, hectare, sequestration")
    PARAMETERS = (
        *(INPUT, FIELD, DEPTHS, CARBON_UNIT),
        *(BULK_DENSITY_FIELD, BULK_DENSITY, COARSE_FIELD, COARSE_FRACTION, OUTPUT),
    )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputString("TOTAL_FIELD", tr("Name of the summed field")))

    def execute(self, run: Run) -> None:
        depths, unit = run[DEPTHS], run[CARBON_UNIT]
        names, (total,) = depth_names("stock", depths), depth_names("stock", [depths[0], depths[-1]])
        check_names_fit([*names, total], run[OUTPUT])
        if unit not in UNITS:
            raise InputError(tr("CARBON_UNIT is missing."), tr("Choose from: {codes}.").format(codes=", ".join(UNITS)))
        if run[BULK_DENSITY_FIELD] == [] and run[BULK_DENSITY] == []:
            raise InputError(tr("A stock needs the bulk density."), tr("Give BULK_DENSITY_FIELD or BULK_DENSITY."))
        fields = {each: _by_depth(run, each) for each in (FIELD, BULK_DENSITY_FIELD, COARSE_FIELD)}
        points = read_points(run[INPUT], [name for each in fields.values() for name in each], run.progress.part(0, 0.5))

        def amounts(key: Fields, numbers: Numbers | None, limits: tuple[float, float], remedy: str) -> Array:
            if numbers and run[numbers] and fields[key]:
                cause = tr("Both {first} and {second} are given.").format(first=key.key, second=numbers.key)
                raise InputError(cause, tr("Give just one."))
            if numbers and not fields[key]:
                return _typed(run, numbers, limits, remedy)
            return np.column_stack([_measured(run, points, field, limits, remedy) for field in fields[key]])

        remedy = tr("Check CARBON_UNIT, or correct the value.")
        carbon = carbon_gkg(amounts(FIELD, None, (0, UNITS[unit][0]), remedy), unit)
        remedy = tr("Give bulk density in g/cm³: divide kg/m³ by 1000, and leave unknown values empty.")
        density = amounts(BULK_DENSITY_FIELD, BULK_DENSITY, BULK_DENSITIES, remedy)
        coarse = amounts(COARSE_FIELD, COARSE_FRACTION, (0, 1), tr("Give a fraction: divide a percentage by 100."))
        held = stocks(carbon, density, np.diff(depths), coarse)
        _review(run, points, held, carbon * density)
        columns = dict(zip(names, held.T)) | {total: held.sum(axis=1)}
        run.table(OUTPUT, _extended(copy_features(run[INPUT], points.ids, run.progress), columns, run))
        run.results["TOTAL_FIELD"] = total


def _by_depth(run: Run, parameter: Fields) -> list[str]:
    """The fields from the top down. Names that state their depths are held to them."""
    source: Any = run[INPUT]
    given, known, depths = run[parameter], source.fields(), run[DEPTHS]
    if len(given) == 1 and known.lookupField(given[0]) < 0 <= known.lookupField(depth_names(given[0], depths)[0]):
        given = depth_names(given[0], depths)
    fields, wanted = find_fields(given, known), depth_names("", depths)
    if fields:
        _check_count(parameter.key, len(fields), len(wanted), shared=parameter is not FIELD)
    endings = [match[0] for match in map(_DEPTH_ENDING.search, fields) if match]
    if len(endings) < len(wanted):
        return fields
    if set(endings) != set(wanted):
        cause = tr("The names {fields} state other depths than DEPTHS.").format(fields=", ".join(fields))
        raise InputError(cause, tr("Give the DEPTHS that these fields were made for, or rename the fields."))
    return [fields[endings.index(ending)] for ending in wanted]


def _check_count(key: str, count: int, intervals: int, shared: bool = True) -> None:
    if count != intervals and not (shared and count == 1):
        cause = tr("The number of values in {key} is {count}, but that of intervals in DEPTHS is {intervals}.")
        raise InputError(cause.format(key=key, count=count, intervals=intervals), tr("Give one for each interval."))


def _typed(run: Run, parameter: Numbers, limits: tuple[float, float], remedy: str) -> Array:
    values = run[parameter] or [0.0]
    for value in values:
        if not limits[0] <= value <= limits[1]:
            cause = tr("{key} holds {value:g}, outside the possible {least:g} to {most:g}.")
            raise InputError(cause.format(key=parameter.key, value=value, least=limits[0], most=limits[1]), remedy)
    _check_count(parameter.key, len(values), len(run[DEPTHS]) - 1)
    return np.array(values)


def _measured(run: Run, points: Points, field: str, limits: tuple[float, float], remedy: str) -> Array:
    values = to_numbers(Column(field, points.columns[field], points.ids), run.progress)
    wrong = (values < limits[0]) | (values > limits[1])
    if wrong.any():
        cause = tr("Field “{field}” holds {value:g}, outside the possible {least:g} to {most:g} (features {ids}).")
        ids = few_ids(points.ids[wrong])
        raise InputError(
            cause.format(field=field, value=values[wrong][0], least=limits[0], most=limits[1], ids=ids), remedy
        )
    return values


def _review(run: Run, points: Points, held: Array, carbon_density: Array) -> None:
    if np.isnan(held).all():
        cause = tr("No profile of layer “{layer}” has all that a stock needs at any depth.").format(layer=points.name)
        raise InputError(cause, tr("Check the fields for carbon, bulk density and coarse fraction."))
    lacking = np.isnan(held).any(axis=1)
    if lacking.any():
        note = tr("Profiles that lack a value at some depth, and so a summed stock: {count} (features {ids}).")
        run.progress.say(note.format(count=lacking.sum(), ids=few_ids(points.ids[lacking])))
    if not lacking.all():
        note = tr("The median stock is {stock:.1f} t C/ha (profiles: {count}).")
        run.log(note.format(count=(~lacking).sum(), stock=np.median(held[~lacking].sum(axis=1))))
    if (typical := np.nanmedian(carbon_density)) > _DENSEST_CARBON:
        note = tr("These soils would hold {density:.0f} kg of carbon per m³, more than peat. Check CARBON_UNIT.")
        run.progress.say(note.format(density=typical))


def _extended(table: Table, new: dict[str, Array], run: Run) -> Table:
    fields, columns = QgsFields(), {}
    for field in table.fields or ():
        if field.name().lower() in new:
            run.progress.say(tr("Field “{field}” is replaced in the output.").format(field=field.name()))
        else:
            fields.append(field)
            columns[field.name()] = table.columns[field.name()]
    for name in new:
        fields.append(make_field(name, "float"))
    return replace(table, columns=columns | new, fields=fields)
