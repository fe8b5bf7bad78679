"""This algorithm maps texture classes from a saved model of clay, silt and sand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.model.classifier import not_amounts
from ...core.samples.separates import named_separates, without_clay
from ...core.texture.model import TextureModel
from ...core.texture.systems import SYSTEMS
from ...geo.mapping.applied_models import open_models
from ...geo.mapping.texture import write_texture
from ...geo.outputs.writer import RasterOutput
from ...geo.space.cell_areas import grid_projection
from ...report.figures.maps import MapPicture
from ...report.texture import MappedTexture, texture_page
from ..base import Algorithm
from ..layers.styling import Style
from ..parameters import grid
from ..parameters.outputs import REPORT, RasterOut
from ..parameters.values import Choice, Text
from ..run import Run
from ..steps import saved_models
from ..steps.pictures import ground, picture

MODEL = replace(
    saved_models.MODEL, help=tr("A model of clay, silt and sand, saved by one run of “Map a soil property”.")
)
SYSTEM = Choice(
    "SYSTEM",
    tr("System of classes"),
    tr("Both take clay as finer than 0.002 mm, and silt as 0.002 to 0.05 mm."),
    options={code: system.label for code, system in SYSTEMS.items()},
)
PARTS = Text(
    "PARTS",
    tr("Names of clay, silt and sand"),
    tr("Needed only if they are not found by name. List them in that order with commas, three for each depth."),
    optional=True,
)
OUTPUT = RasterOut(
    "OUTPUT", tr("Texture class"), tr("The class of the predicted clay, silt and sand, a band for each depth.")
)
OUTPUT_PROBABILITY = RasterOut(
    "OUTPUT_PROBABILITY",
    tr("Probability of the class"),
    tr("The probability that a new sample is of the mapped class."),
    optional=True,
)


class Texture(Algorithm):
    ID = "texture"
    GROUP = "decide"
    TITLE = tr("Texture classes")
    HELP = (
        tr("Maps the texture class and its probability, from a saved model of clay, silt and sand."),
        tr("Map the three in one run of “Map a soil property” first, and save the model. It may hold several depths."),
        tr("The report shows the texture triangle, the hectares of each class, and how often the class is right."),
    )
    TAGS = tr("texture, USDA, triangle, clay, silt, sand, loam, particle size")
    PARAMETERS = (
        MODEL,
        SYSTEM,
        PARTS,
        *saved_models.PARAMETERS[1:],
        *grid.PARAMETERS,
        OUTPUT,
        OUTPUT_PROBABILITY,
        REPORT,
    )

    def execute(self, run: Run) -> None:
        content, system = open_models(run[MODEL], run.progress.part(0, 0.05)), SYSTEMS[run[SYSTEM]]
        if content.models[0].classifier:
            raise not_amounts(content.models[0].field)
        depths = _separates(run[PARTS], [model.field for model in content.models])
        needed = replace(content, models=[content.models[i] for each in depths for i in each], applicability=())
        applied = saved_models.on_grid(run, needed, run.progress.part(0.05, 0.05))
        triples = [applied.models[first : first + 3] for first in range(0, len(applied.models), 3)]
        textures = [TextureModel.of(parts, system, run.progress.quiet()) for parts in triples]
        names = [without_clay(parts[0].field, "texture") if len(triples) > 1 else "texture" for parts in triples]
        run.properties = names
        outputs = [RasterOutput(run[OUTPUT], names, {"SYSTEM": run[SYSTEM]}, "Byte", legend=system.legend)]
        run.style(OUTPUT, [Style(name, "classes", classes=system.legend) for name in names])
        if run[OUTPUT_PROBABILITY]:
            outputs.append(RasterOutput(run[OUTPUT_PROBABILITY], names, {"SYSTEM": run[SYSTEM]}))
            title = tr("{field}: probability of the class")
            run.style(OUTPUT_PROBABILITY, [Style(title.format(field=name), "probability") for name in names])
        kriges = saved_models.kriges(run)
        (classes, *others), tallies = write_texture(applied, textures, outputs, kriges, run.progress.part(0.1, 0.95))
        results = []
        for band, (name, texture, tally) in enumerate(zip(names, textures, tallies)):
            fields, tested = [each.field for each in texture.parts], texture.classified(texture.left_out)
            shown = MapPicture(classes.bands[band].preview, classes.preview_grid.bounds)
            maps = shown, picture(next(iter(others), None), band), tally.hectares, tally.cells
            samples = texture.measured, system.classify(texture.measured), tested.codes
            results.append(MappedTexture(name, fields, *maps, *samples))
            run.log(f"{', '.join(fields)}: {results[-1].verdict.headline}")
        if not kriges:
            run.progress.say(
                tr("The share of right classes is that of the whole model. The trend alone is right less often.")
            )
        if run[REPORT]:
            cells = applied.reader.grid
            run.report(texture_page(results, system, ground(cells, grid_projection(cells)), run.info()))


def _separates(typed: str, fields: Sequence[str]) -> list[tuple[int, ...]]:
    """Give the numbers of clay, silt and sand for each depth."""
    names = [name.strip() for name in typed.replace(";", ",").split(",") if name.strip()]
    numbers = [saved_models.field_number(fields, name) for name in names]
    found = list(zip(numbers[::3], numbers[1::3], numbers[2::3])) if names else named_separates(fields)
    if not found or len(numbers) % 3 or len(set(numbers)) < len(numbers):
        cause = tr("It is not clear which are clay, silt and sand. The model has: {fields}.")
        remedy = tr("Map all three in one run. If their names differ, list them in PARTS in that order.")
        raise InputError(cause.format(fields=", ".join(fields)), remedy)
    return list(found)
