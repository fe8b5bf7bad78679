"""This step saves models, and reads a saved model together with the covariate and grid parameters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.formats.model_file import ModelFile, save_models
from ...core.model.classifier import not_amounts
from ...core.validation.applicability import applicability
from ...core.validation.study import Study
from ...geo.mapping.applied_models import AppliedModels, apply_models, open_models
from ...geo.rasters.model_covariates import needed_columns, parse_renames
from ...geo.rasters.surveyed_area import area_note
from ..parameters import covariates, grid
from ..parameters.latest_model import ModelIn
from ..parameters.origins import is_temporary
from ..parameters.outputs import FileOut
from ..parameters.values import Choice, Text
from ..run import Run
from .surveying import StudyArea

_FILTER = tr("Hybrid Kriging models") + " (*.hkm)"
OUTPUT_MODEL = FileOut(
    "OUTPUT_MODEL",
    tr("Model"),
    tr("The fitted model, to apply later. It holds the places and values of the samples and of any helpers."),
    optional=True,
    offered=False,
    filter=_FILTER,
)
MODEL = ModelIn(
    "MODEL",
    tr("Model"),
    tr(
        "A file saved by “Map a soil property”, “Fit a model” or “Krige”. The dialog offers the latest. It finds its "
        "own covariates and area, so give only those that are to differ."
    ),
    filter=_FILTER,
)
FIELD = Text("FIELD", tr("Property"), tr("Needed only where the model file has several properties."), optional=True)
COVARIATE_MAP = Text(
    "COVARIATE_MAP",
    tr("Covariates: pairing"),
    tr("For rasters with other names than the model's: ndvi=ndvi_2024, with commas between pairs."),
    optional=True,
    advanced=True,
)
RESIDUALS = Choice(
    "RESIDUALS",
    tr("Residuals"),
    tr("Omit them for another year, when the samples no longer describe the soil. The uncertainty is then larger."),
    options={"krige": tr("Krige and add them"), "omit": tr("Omit them: the trend alone")},
)
PARAMETERS = (MODEL, *(replace(each, advanced=True) for each in covariates.PARAMETERS), COVARIATE_MAP, RESIDUALS)


def kriges(run: Run) -> bool:
    """Tell whether the kriged residuals are added to the trend. They are, where the algorithm offers no choice."""
    return run.get(RESIDUALS, "krige") == "krige"


def applied_at(run: Run, study_area: StudyArea, studies: Sequence[Study]) -> AppliedModels:
    """Put freshly fitted models on the grid on which they were fitted."""
    applicable = [applicability(each.model, each.splits, each.samples.rows, run.progress.quiet()) for each in studies]
    return AppliedModels(ModelFile([study.scored_model for study in studies], applicable), study_area.reader)


def write_model(run: Run, applied: AppliedModels) -> None:
    if path := run.get(OUTPUT_MODEL, ""):
        destination = run.destination(OUTPUT_MODEL)
        save_models(path, applied.to_save(destination))
        passing = [each.column.name for each in applied.reader.sources if is_temporary(each.path)]
        if passing and not is_temporary(destination):
            line = tr("These covariates are temporary, so the model will not find them after QGIS closes: {names}.")
            run.log(line.format(names=", ".join(passing)))


def read_model(run: Run, progress: Progress, field: str | None = None, takes_classes: bool = False) -> AppliedModels:
    """Read all the file's models, or only that of the property ``field``, which may be empty if there is just one."""
    content = open_models(run[MODEL], progress)
    if content.models[0].classifier and not takes_classes:
        raise not_amounts(content.models[0].field)
    if field is not None:
        number = field_number([model.field for model in content.models], field)
        one = slice(number, number + 1)
        content = replace(content, models=content.models[one], applicability=content.applicability[one])
    return on_grid(run, content, progress)


def on_grid(run: Run, content: ModelFile, progress: Progress) -> AppliedModels:
    """Give the models the run's covariates and grid."""
    renames, needed = parse_renames(run.get(COVARIATE_MAP, "")), needed_columns(content.models)
    sources = covariates.read_sources(run, [str(renames.get(each.name, each.name)) for each in needed])
    if content.inputs and run.get(covariates.POLYGON_COVARIATE, None) is not None:
        content = replace(content, inputs=replace(content.inputs, columns=()))  # Given polygons win, or are refused.
    resampling = run.get(covariates.RESAMPLING, "auto")
    request = grid.read_request(run)
    applied = apply_models(content, sources, request, renames, resampling, progress, run.log)
    if applied.reader.mask and not request.mask and run.has(grid.EXTENT):
        own = tr("The area is that of the model's own map. To map other ground, give MASK or EXTENT.")
        is_own = content.inputs and (content.inputs.mask or content.inputs.mask_band)
        cells = applied.models[0].samples.extraction
        is_surveyed = not is_own or (cells and cells.outlines)
        run.log(area_note(applied.reader.mask, applied.reader.grid) if is_surveyed else own)
    run.protect(applied.reader.paths)
    run.properties = [model.field for model in applied.models]
    return applied


def field_number(fields: Sequence[str], wanted: str) -> int:
    if wanted in fields:
        return fields.index(wanted)
    if not wanted and len(fields) == 1:
        return 0
    cause = (
        tr("The model has no property “{field}”.")
        if wanted
        else tr("The model has several properties, and FIELD is empty.")
    )
    raise InputError(cause.format(field=wanted), tr("Choose from: {fields}.").format(fields=", ".join(fields)))
