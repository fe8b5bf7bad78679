"""These parameters fix parts of the variogram."""

from __future__ import annotations

from ...core.common.translation import tr
from ...core.model import settings
from ...core.variogram.given import ALLOWED, Given
from ...core.variogram.models import FAMILIES
from ..run import Run
from .inputs import File
from .values import Choice, Integer, OptionalNumber

VARIOGRAM = File(
    "VARIOGRAM",
    tr("Variogram file"),
    tr("From the variogram window or “Fit a variogram”. It also sets the transform. If empty, a variogram is fitted."),
    optional=True,
    advanced=True,
    filter=tr("JSON files") + " (*.json)",
)
VARIOGRAM_MODEL = Choice(
    "VARIOGRAM_MODEL",
    tr("Variogram: model"),
    tr("Automatic is exponential unless another model fits clearly better."),
    advanced=True,
    options={"auto": tr("Automatic"), **{code: family.label for code, family in FAMILIES.items()}},
)
NUGGET = OptionalNumber(
    "NUGGET",
    tr("Variogram: nugget"),
    tr("The variance of the noise, on the scale of the transform. Fitted if empty."),
    advanced=True,
    least=ALLOWED["nugget"].least,
)
PSILL = OptionalNumber(
    "PSILL",
    tr("Variogram: partial sill"),
    tr("The total sill less the nugget, on the scale of the transform. Fitted if empty."),
    advanced=True,
    least=ALLOWED["psill"].least,
)
RANGE = OptionalNumber(
    "RANGE",
    tr("Variogram: practical range (m)"),
    tr("The distance at which correlation has fallen to 5%, or to 0 for the spherical model. Fitted if empty."),
    advanced=True,
    least=ALLOWED["range"].least,
    decimals=3,
)
ANISOTROPY_ANGLE = OptionalNumber(
    "ANISOTROPY_ANGLE",
    tr("Variogram: direction of the longest range (°)"),
    tr("Clockwise from north. If empty, it is fitted with the range, where the samples show a direction."),
    advanced=True,
    least=-360,
    most=360,
    decimals=1,
)
ANISOTROPY_RATIO = OptionalNumber(
    "ANISOTROPY_RATIO",
    tr("Variogram: shortest range over longest"),
    tr("1 makes all directions alike. If empty, it is fitted with the range, where the samples show a direction."),
    advanced=True,
    least=ALLOWED["ratio"].least + 0.001,  # The bound itself is not allowed, and this is the dialog's next number.
    most=ALLOWED["ratio"].most,
    decimals=3,
)
NEIGHBOURS = Integer(
    "NEIGHBOURS",
    tr("Variogram: nearest samples to krige from"),
    tr("0 is automatic, and is both quicker and more accurate. Give a number only to match other software."),
    advanced=True,
    default=0,
    least=settings.ALLOWED["neighbours"].least,
    most=settings.ALLOWED["neighbours"].most,
)
OF_THE_MODEL = (VARIOGRAM_MODEL, NUGGET, PSILL, RANGE, ANISOTROPY_ANGLE, ANISOTROPY_RATIO)
PARAMETERS = (*OF_THE_MODEL, NEIGHBOURS)


def read_given(run: Run) -> Given:
    family = None if run[VARIOGRAM_MODEL] == "auto" else run[VARIOGRAM_MODEL]
    return Given(family, run[NUGGET], run[PSILL], run[RANGE], run[ANISOTROPY_ANGLE], run[ANISOTROPY_RATIO])
