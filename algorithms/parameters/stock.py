"""This module declares the parameters that a carbon stock is worked out from."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from . import depths, samples
from .inputs import Features
from .values import Choice, Fields, Numbers, Switch

INPUT = replace(
    depths.INPUT,
    label=tr("Horizons or profiles"),
    help=tr("A row for each horizon, or a point for each profile with a column for each depth."),
)
ID_FIELD, TOP_FIELD, BOTTOM_FIELD = HORIZON_FIELDS = (
    replace(depths.ID_FIELD, optional=True, help=tr("For horizons: the same for all layers of a profile.")),
    replace(depths.TOP_FIELD, optional=True),
    replace(depths.BOTTOM_FIELD, optional=True),
)
FIELD = replace(
    samples.FIELD,
    label=tr("Carbon columns"),
    help=tr(
        "One for horizons. For profiles, one for each interval, from the top down. In a script, soc stands for "
        "soc_0_30, soc_30_60 and so on."
    ),
)
CARBON_UNIT = Choice(
    "CARBON_UNIT",
    tr("What the carbon columns hold"),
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
    tr("Bulk density columns (g/cm³)"),
    tr("Of the fine earth: one column, or for profiles one for each interval."),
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
    tr("Coarse fraction columns (0 to 1)"),
    tr("The share of the volume that is stones: one column, or for profiles one for each interval. Empty means none."),
    optional=True,
    several=True,
)
COARSE_FRACTION = Numbers(
    "COARSE_FRACTION",
    tr("Or coarse fraction as numbers (0 to 1)"),
    tr("One for each interval, or one for all. With neither columns nor numbers, there are no stones."),
    optional=True,
)
SHORT_PROFILES = Choice(
    "SHORT_PROFILES",
    tr("Profiles that end above the last depth"),
    tr(
        "Below rock the stock is 0. If shallow soils are left out, they are mapped as if they were deep, and totals "
        "are too high."
    ),
    options={
        "ask": tr("Stop and ask if there are many"),
        "rock": tr("They end on rock"),
        "omit": tr("The soil goes deeper: leave them out"),
    },
)
ROCK_FIELD = Fields(
    "ROCK_FIELD",
    tr("Or a column that says which end on rock"),
    tr("Yes or 1 in any row of a profile that ends on rock. Other short profiles are left out."),
    optional=True,
)
EARLIER = Features(
    "EARLIER",
    tr("For a repeat survey: the stocks of the earlier survey"),
    tr(
        "This algorithm's output for that survey. The new stocks are then for the same mass of soil, so that "
        "compaction does not look like a gain of carbon."
    ),
    optional=True,
)
SOIL_MASS = Numbers(
    "SOIL_MASS",
    tr("Or a reference soil mass (t/ha)"),
    tr("The mineral fine earth of each interval, such as 4000 for 30 cm. Give the same for every survey."),
    optional=True,
    advanced=True,
)
WHOLE_INTERVALS = Switch(
    "WHOLE_INTERVALS",
    tr("Profiles: each interval was sampled as a whole"),
    tr("Confirms that columns such as soc_0_30 were measured so, and are not means of thinner horizons."),
    advanced=True,
)
