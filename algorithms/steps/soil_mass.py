"""This step puts a survey's stocks on the soil masses of an earlier survey, or on masses that the user typed."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsProcessingFeatureSource

from ...core.change.site_means import at_same_sites
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.profiles.equivalent_mass import FEWEST_REVISITS, on_equivalent_mass, reference_masses
from ...geo.space.metric_projection import MetricProjection
from ...geo.tables.numbers import to_numbers
from ..layers.features import find_fields, read_points
from ..parameters.depths import DEPTHS, depth_names, split_name
from ..parameters.stock import BULK_DENSITY_FIELD, EARLIER, SOIL_MASS
from ..run import Run
from .stock_factors import both_given, check_count
from .stocks import Stocks

MASS, FIXED = "mass", "fixed"
"""These stems name the columns of mineral fine earth, and the stock at fixed depth beside one on a reference mass."""
_MASSES_PER_CM = (0.1, 270.0)
"""These are the possible t/ha of mineral soil in one cm, from moss peat to rock."""


def with_equivalent_mass(run: Run, stocks: Stocks) -> Stocks:
    """Return the stocks as they are if no reference is given."""
    if run[EARLIER] is None and not run[SOIL_MASS]:
        return stocks
    _check(run)
    reference = _typed(run, stocks) if run[SOIL_MASS] else _of_earlier(run, stocks)
    held = on_equivalent_mass(stocks.columns, np.array(run[DEPTHS]), stocks.held, stocks.mass, reference)
    before, deep_enough = stocks.held.sum(axis=1), np.isfinite(held).all(axis=1)
    one_layer = (np.bincount(stocks.columns.carbon.profile, minlength=len(held)) == 1) & ~stocks.columns.on_rock
    held[one_layer] = np.nan
    after = held.sum(axis=1)
    known = np.isfinite(after)
    if not known.any() and np.isfinite(before).any():
        cause = tr("No profile was sampled in two layers or more, and deep enough to reach the reference soil mass.")
        raise InputError(cause, tr("Give deeper layers too, or leave EARLIER and SOIL_MASS empty for a fixed depth."))
    for which, note in (
        (
            ~deep_enough,
            tr("Profiles left out, as they have too little soil to reach the reference mass: {count} ({ids})."),
        ),
        (
            one_layer,
            tr("Profiles left out, as in a single layer compaction looks like a loss of carbon: {count} ({ids})."),
        ),
    ):
        if len(numbers := np.flatnonzero(which & np.isfinite(before))):
            run.progress.say(note.format(count=len(numbers), ids=stocks.profiles.listed(numbers)))
    if known.any():
        note = tr(
            "The mean stock is {equivalent:.1f} t C/ha on the reference soil mass, and {fixed:.1f} at fixed depth."
        )
        run.log(note.format(equivalent=after[known].mean(), fixed=before[known].mean()))
    return replace(stocks, held=held, mass=np.where(np.isnan(held), np.nan, reference))


def fixed_depth_caution(later: QgsProcessingFeatureSource, field: str) -> str:
    """Give a warning if a later survey's stocks have a measured soil mass, and were not put on a reference mass."""
    stems = {split_name(name.lower())[0] for name in later.fields().names()}
    if split_name(field.lower())[0] == "stock" and MASS in stems and FIXED not in stems:
        note = tr(
            "{field} is a stock to a fixed depth, so compaction looks like a gain. Work out the later stocks again "
            "with hybridkriging:stock, and give the earlier ones as EARLIER."
        )
        return note.format(field=field)
    return ""


def _check(run: Run) -> None:
    if run[EARLIER] is not None and run[SOIL_MASS]:
        raise both_given(EARLIER.key, SOIL_MASS.key)
    if not run[BULK_DENSITY_FIELD]:
        cause = tr("An equivalent soil mass needs the measured bulk density of each survey.")
        raise InputError(cause, tr("Give BULK_DENSITY_FIELD, or leave EARLIER and SOIL_MASS empty."))
    if run[DEPTHS][0] > 0:
        raise InputError(tr("Soil mass is counted from the surface."), tr("Begin DEPTHS with 0."))


def _typed(run: Run, stocks: Stocks) -> Array:
    check_count(SOIL_MASS.key, len(run[SOIL_MASS]), len(run[DEPTHS]) - 1, shared=False)
    for mass, thickness in zip(run[SOIL_MASS], np.diff(run[DEPTHS])):
        if not _MASSES_PER_CM[0] <= mass / thickness <= _MASSES_PER_CM[1]:
            remedy = tr("Give t/ha for each interval: 30 cm of mineral soil weigh about 4000.")
            raise InputError.of_value(SOIL_MASS.key, f"{mass:g}", remedy)
    return np.broadcast_to(run[SOIL_MASS], stocks.mass.shape)


def _of_earlier(run: Run, stocks: Stocks) -> Array:
    source = run[EARLIER]
    names = depth_names(MASS, run[DEPTHS])
    if missing := [name for name in names if source.fields().lookupField(name) < 0]:
        cause = tr("EARLIER has no column “{field}”.").format(field=missing[0])
        remedy = tr("Give this algorithm's output for the earlier survey, with the same DEPTHS and BULK_DENSITY_FIELD.")
        raise InputError(cause, remedy)
    names = find_fields(names, source.fields())
    points = read_points(source, names, run.progress.quiet())
    masses = np.column_stack([to_numbers(points.column(name)) for name in names])
    if (masses < 0).any() or not (masses > 0).any():
        raise InputError(tr("The soil masses in EARLIER are empty or negative."), tr("Work out its stocks again."))
    projection = MetricProjection.choose(points.crs, points.xy)
    positions = projection.positions(points.xy, points.crs), projection.positions(stocks.profiles.xy, stocks.crs)
    revisited = at_same_sites(masses, *(np.nan_to_num(each) for each in positions))
    count = np.isfinite(revisited[:, 0]).sum()
    note = tr("Revisited profiles, which take their own earlier soil mass: {count} of {total}.")
    run.log(note.format(count=count, total=len(revisited)))
    if count < min(FEWEST_REVISITS, len(revisited)):
        note = tr(
            "Few sites were revisited, so compaction is judged from the median soil masses of the two surveys. If "
            "they sampled different kinds of soil, give the same SOIL_MASS for both instead."
        )
        run.progress.say(note)
    elif count < len(revisited):
        run.log(tr("The other profiles are corrected for the typical compaction between the two surveys."))
    return reference_masses(stocks.columns, np.array(run[DEPTHS]), stocks.mass, masses, revisited)
