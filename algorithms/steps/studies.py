"""This step fits and validates a model of each soil property, maps it, and reports on it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ...core.common.progress import Progress
from ...core.common.thread_pool import meanwhile
from ...core.common.translation import tr
from ...core.model.settings import Settings
from ...core.samples.composition import grouped
from ...core.samples.samples import Samples
from ...core.validation.composition_study import study_group
from ...core.validation.study import Study, Validation
from ...geo.mapping.class_maps import class_legend
from ...geo.outputs.summary import Written
from ...report.helpers import helper_outcome
from ...report.mapping import MappedProperty, map_page, verdict_line
from ..parameters.grid import CELL_SIZE, TARGET_CRS, TEMPLATE
from ..parameters.outputs import REPORT
from ..run import Run
from .compositions import read_compositions
from .depth_series import mapped_series
from .given_variogram import with_given_variogram
from .helpers import offer_helpers
from .input_warnings import check_inputs
from .maps import (
    LEVEL,
    OUTPUT,
    OUTPUT_APPLICABILITY,
    OUTPUT_ENTROPY,
    OUTPUT_SD,
    check_map_formats,
    uncertainty_kind,
    write_maps,
)
from .parcels import parcel_results
from .pictures import ground, picture, pictures
from .raw_tracks import warn_of_raw_track
from .sample_account import dropped
from .saved_models import applied_at, write_model
from .scores import write_class_scores, write_scores
from .splits import read_splits
from .surveying import StudyArea, checked_samples, field_names, read_study_area
from .uneven_samples import warn_of_uneven_samples


def fit_and_map(run: Run, settings: Callable[[str], Settings], as_classes: bool = False) -> None:
    """Do the whole run. ``settings`` gives the settings for a soil property from its name."""
    fields = field_names(run)
    first = settings(fields[0])
    study_area = read_study_area(run, run.progress.part(0, 0.05), [first.method], first.textbook, as_classes)
    check_map_formats(run, fields, class_legend(study_area.survey.samples(fields[0])))
    fitted = 0.05 + 0.85 * 2e6 / (2e6 + study_area.reader.grid.cells)
    studies = study_fields(run, study_area, settings, run.progress.part(0.05, fitted))
    with meanwhile([study.work_ahead for study in studies if run[REPORT]], run.progress):
        applied = applied_at(run, study_area, studies)
        write_model(run, applied)
        maps = write_maps(run, applied, run.progress.part(fitted, 0.95))
    if not as_classes:
        warn_of_uneven_samples(run, applied, maps.rasters[OUTPUT.key])
    report_studies(run, study_area, studies, maps.rasters, maps.extrapolation)


def study_fields(
    run: Run, study_area: StudyArea, settings: Callable[[str], Settings], progress: Progress
) -> list[Study]:
    survey, studies = study_area.survey, list[Study]()
    grid_was_chosen = bool(run[TEMPLATE] or run[CELL_SIZE] or run[TARGET_CRS])
    every = [
        survey.samples_to_map(checked_samples(run, study_area, field), study_area.reader, grid_was_chosen)
        for field in survey.fields
    ]
    every = offer_helpers(run, study_area, every, settings(survey.fields[0]))
    chosen = {samples.field: with_given_variogram(run, samples, settings(samples.field)) for samples in every}
    for samples in every:  # All are checked first, so that a refusal of the last wastes no fit.
        check_inputs(study_area, samples, chosen[samples.field], progress)
        warn_of_raw_track(run, samples)
    compositions = read_compositions(run, every, settings(survey.fields[0]))
    for composition, group in grouped(every, compositions):
        validations = [each for samples in group if (each := _validation(run, study_area, samples))]
        part = progress.part(len(studies) / len(every), (len(studies) + len(group)) / len(every))
        studies += study_group(composition, group, [chosen[each.field] for each in group], validations, part)
        for model in (study.model for study in studies[-len(group) :]):
            for use in model.helpers:
                run.log(helper_outcome(use, model.field))
            for note in model.notes:
                progress.say(f"{model.field}: {note}" if len(every) > 1 else note)
    studies.sort(key=lambda study: survey.fields.index(study.model.field))
    if survey.classes:
        write_class_scores(run, studies[0].held_out, studies[0].class_names, study_area.tested)
    else:
        write_scores(run, {study.model.field: study.held_out for study in studies if study.held_out}, study_area.tested)
    return studies


def _validation(run: Run, study_area: StudyArea, samples: Samples) -> Validation | None:
    run.log(tr("Fitting {field} to {count} samples…").format(field=samples.field, count=len(samples)))
    splits = read_splits(run, study_area, samples)
    return Validation(splits, run.get(LEVEL, Validation.level), baselines=bool(run[REPORT])) if splits else None


def report_studies(
    run: Run,
    study_area: StudyArea,
    studies: Sequence[Study],
    written: Mapping[str, Written],
    extrapolation: Mapping[str, Sequence[str]] | None = None,
) -> None:
    for study in studies:
        run.log(verdict_line(study, run.units.get(study.model.field, "")))
    survey, paths = study_area.survey, [run[each] for each in (OUTPUT, OUTPUT_SD) if each.key in written]
    parcels = parcel_results(run, study_area.reader, studies, paths)
    if not run[REPORT]:
        return
    models = [study.scored_model for study in studies]
    means, sds = (pictures(written.get(output.key), models) for output in (OUTPUT, OUTPUT_SD))
    series = mapped_series(run, study_area, models, written[OUTPUT.key], means) if OUTPUT.key in written else []
    results = [
        MappedProperty(
            study,
            survey.xy[study.samples.rows],
            dropped(survey, study.model.field),
            means[band],
            sds[band],
            uncertainty_kind(run),
            study_area.tested.xy[study.held_out.rows] if study.held_out else None,
            tested_ids=study_area.tested.points.ids[study.held_out.rows] if study.held_out else None,
            extrapolation=extrapolation[study.model.field] if extrapolation else (),
            applicability=picture(written.get(OUTPUT_APPLICABILITY.key), band),
            gross_xy=survey.xy[survey.screening(study.model.field).gross.rows],
            parcels=parcels[band] if parcels else None,
            entropy=picture(written.get(OUTPUT_ENTROPY.key), band),
            legend=class_legend(study.samples),
        )
        for band, study in enumerate(studies)
    ]
    run.report(
        map_page(results, ground(study_area.reader.grid, survey.projection), run.info(survey.points.name), series)
    )
