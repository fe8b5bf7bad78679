"""This algorithm maps a soil property from samples and covariates, with its uncertainty and a report."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from ..base import Algorithm
from ..parameters import covariates, grid, helpers, model, samples, validation, variogram
from ..parameters.parcels import PARCEL_FIELD
from ..run import Run
from ..steps import maps, saved_models, scores
from ..steps.compositions import COMPOSITIONS
from ..steps.depth_series import PROFILE_POINT
from ..steps.studies import fit_and_map
from ..steps.surveying import field_names


class Map(Algorithm):
    ID = "map"
    GROUP = "map"
    TITLE = tr("Map a soil property")
    HELP = (
        tr("Maps a measured property from samples and covariate rasters, with its uncertainty and an accuracy report."),
        tr(
            "Start here. Choose the samples, the measured property and the covariates, and run. A trend on the "
            "covariates is fitted together with the variogram of what it leaves, and those residuals are kriged."
        ),
        tr(
            "With validation, the report says how well the map predicts unseen samples, compared with plain kriging "
            "and the mean."
        ),
        tr("If you measured something related at more places, such as EC, give it as a helper (advanced parameters)."),
        tr("If you have no data yet, run “Load the example data” first."),
    )
    TAGS = tr("soil, kriging, regression kriging, interpolation, prediction, machine learning, digital soil mapping")
    PARAMETERS = (
        *samples.PARAMETERS,
        *covariates.PARAMETERS,
        model.METHOD,
        grid.MASK,
        PARCEL_FIELD,
        *grid.PARAMETERS[1:],
        *helpers.PARAMETERS,
        *model.TUNING,
        COMPOSITIONS,
        variogram.VARIOGRAM,
        *variogram.PARAMETERS,
        *validation.PARAMETERS,
        *maps.OPTIONS,
        PROFILE_POINT,
        *maps.OUTPUTS,
        *scores.OUTPUTS,
        replace(saved_models.OUTPUT_MODEL, offered=True),
        maps.OUTPUT_FOLDER,
    )
    NUMBERS = scores.NUMBERS

    def displayName(self) -> str:
        return tr("{tool} (start here)").format(tool=self.TITLE)

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run))
        fit_and_map(run, lambda _: settings)
