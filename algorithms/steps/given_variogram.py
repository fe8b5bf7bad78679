"""This step settles the variogram that the user gives, in a file or as numbers, and the scale that it is on."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.fitting.checks import check
from ...core.fitting.given_scale import rival_scales
from ...core.formats.variogram_file import load_variograms
from ...core.model.methods import METHODS
from ...core.model.settings import Settings
from ...core.samples.samples import Samples
from ...core.uncertainty.transforms import candidates
from ...core.variogram.given import Given
from ...report.methods import scale_name
from ..parameters.variogram import VARIOGRAM
from ..run import Run
from .surveying import field_names


def with_given_variogram(run: Run, samples: Samples, settings: Settings) -> Settings:
    """Give a property's settings with the variogram of the file, or with the scale of the sills that were typed."""
    if not METHODS[settings.method].kriges:
        return settings
    if run.get(VARIOGRAM, ""):
        settings = _from_file(run, samples, settings)
        check(samples, settings)
        return settings
    check(samples, settings)
    scales = rival_scales(samples, settings, run.progress.quiet())
    if scales is None:
        return settings
    names = {key: scale_name(samples.field, getattr(scales, key)) for key in ("stated", "automatic")}
    if scales.is_automatic:
        note = tr("The given sills suit {automatic}, and not {stated}. They are used on the scale of {automatic}.")
        run.progress.say(note.format(**names))
        return settings.on_scale(scales.automatic)
    note = tr(
        "The given sills are used on the scale of {stated}. Without them, the fit would choose {automatic}. "
        "If they are on another scale, choose its transform."
    )
    run.progress.say(note.format(**names))
    return settings


def _from_file(run: Run, samples: Samples, settings: Settings) -> Settings:
    content, field, alone = load_variograms(run[VARIOGRAM]), samples.field, len(field_names(run)) == 1
    code, shift = content.transform_of(field, alone), content.shift_of(field, alone)
    unset = ("auto", "none") if settings.textbook else ("auto",)
    if settings.variogram != Given() or settings.transform not in (*unset, code):
        raise InputError(
            tr("A variogram file sets the whole variogram, and the transform that it was fitted with."),
            tr("Leave the other variogram parameters and the transform at their defaults, or give no file."),
        )
    has_trend = bool(samples.trend_columns or (samples.columns and METHODS[settings.method].learner))
    if content.of_residuals != has_trend:
        run.progress.say(
            tr("The variogram is of residuals from a trend, but {method} has no trend here.").format(
                method=settings.method
            )
            if content.of_residuals
            else tr("The variogram is of the property itself, but residuals from a trend are kriged with it.")
        )
    if (
        alone
        and len(content.variograms) == 1
        and (name := next(iter(content.variograms))).casefold() != field.casefold()
    ):
        run.progress.say(tr("The variogram was fitted to {name}, not to {field}.").format(name=name, field=field))
    if code != "none":
        scale = scale_name(field, candidates(code, samples.values, field, shift)[0])
        note = tr("{field} is kriged with the transform of its variogram: {transform}.")
        run.progress.say(note.format(field=field, transform=scale))
    return replace(settings, variogram=Given.of(content.of(field, alone)), transform=code, shift=shift)
