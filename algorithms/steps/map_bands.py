"""This step chooses bands among rasters, and tells which of them are maps with no skill."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.common.errors import InputError
from ...core.common.limits import MOST_BANDS
from ...core.common.translation import tr
from ...core.validation.grading import beats_parcel_means, beats_the_mean
from ...geo.rasters.sources import RasterSource, distinct_names
from ...report.digits import fixed


def distinct_bands(sources: Sequence[RasterSource]) -> list[RasterSource]:
    bands = distinct_names(list({(source.path, source.band): source for source in sources}.values()))
    if not 0 < len(bands) <= MOST_BANDS:
        cause = tr("The rasters have {count:,} bands.").format(count=len(bands))
        raise InputError(cause, tr("Give from 1 to {limit:,}.").format(limit=MOST_BANDS))
    return bands


def chosen_bands(bands: Sequence[RasterSource], choice: str) -> list[RasterSource]:
    """Find bands by their names or numbers, with commas between. The numbers run on from raster to raster."""
    known = {str(number): band for number, band in enumerate(bands, start=1)}
    known |= {band.column.name.casefold(): band for band in bands} | {band.column.name: band for band in bands}
    chosen = []
    for word in [choice] if choice in known else filter(None, map(str.strip, choice.split(","))):
        if (band := known.get(word) or known.get(word.casefold())) is None:
            listed = ", ".join(f"{number} ({each.column.name})" for number, each in enumerate(bands, start=1))
            cause = tr("The rasters have no band “{name}”.").format(name=word)
            raise InputError(cause, tr("Choose from: {fields}.").format(fields=listed))
        chosen.append(band)
    return list(dict.fromkeys(chosen)) or list(bands)


def lack_of_skill(band: RasterSource) -> str:
    """Say why a map's pattern cannot be relied on. The text is empty if it can, or if the map was not validated."""
    if band.r2 is not None and not beats_the_mean(band.r2):
        text, r2 = tr("The map of {name} predicts no better than the mean (R² {r2})."), band.r2
    elif band.r2_in_parcels is not None and not beats_parcel_means(band.r2_in_parcels):
        text = tr("The map of {name} is little or no better than one mean for each parcel (R² {r2} inside them).")
        r2 = band.r2_in_parcels
    else:
        return ""
    return text.format(name=band.column.name, r2=fixed(r2))
