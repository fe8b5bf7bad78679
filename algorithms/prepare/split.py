"""This algorithm splits samples into a training set and a test set."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import places
from ...core.validation.folds import draw_share
from ...core.validation.groups import joined_groups
from ...geo.samples.points import Points
from ...geo.space.metric_projection import MetricProjection
from ..base import Algorithm
from ..layers.features import copy_features, read_points
from ..parameters import validation
from ..parameters.model import SEED
from ..parameters.outputs import TableOut
from ..parameters.samples import INPUT
from ..parameters.values import Fields
from ..run import Run

_NOTABLE_MISS = 5
"""The share drawn may miss that asked for by this many percentage points without a note."""

TEST_PERCENT = replace(
    validation.TEST_PERCENT, label=tr("Share for testing (%)"), help=tr("The rest is for training."), advanced=False
)
GROUP_FIELD = Fields(
    "GROUP_FIELD",
    tr("Column of groups to keep together"),
    tr("Such as a profile or a farm. A sample with no value is in no group."),
    optional=True,
)
OUTPUT_TRAIN = TableOut("OUTPUT_TRAIN", tr("Training samples"), tr("The samples to fit a model to."))
OUTPUT_TEST = TableOut("OUTPUT_TEST", tr("Test samples"), tr("The samples to score it on."))


class Split(Algorithm):
    ID = "split"
    GROUP = "prepare"
    TITLE = tr("Split samples for training and testing")
    HELP = (
        tr("Draws a random share of the samples for testing, and leaves the rest for training."),
        tr("Use it to test several tools on the same samples. “Map a soil property” validates without it."),
        tr("Samples at one place stay together, and so do those of one group. Groups that share a place go together."),
        tr(
            "Without groups, it is the split of holdout validation with the same seed, if that uses every sample and "
            "maps in the samples' CRS."
        ),
    )
    TAGS = tr("split, holdout, training, test, calibration, validation, random")
    PARAMETERS = (INPUT, TEST_PERCENT, GROUP_FIELD, SEED, OUTPUT_TRAIN, OUTPUT_TEST)

    def execute(self, run: Run) -> None:
        points = read_points(run[INPUT], run[GROUP_FIELD], run.progress.part(0, 0.5))
        tested = draw_share(_groups(points), run[TEST_PERCENT], np.random.default_rng(run[SEED]))
        share = 100 * tested.mean()
        run.log(
            tr("{train} samples for training, {test} for testing.").format(train=(~tested).sum(), test=tested.sum())
        )
        if abs(share - run[TEST_PERCENT]) > _NOTABLE_MISS:
            note = tr(
                "Places and groups are drawn whole, so {share:.0f}% of the samples are for testing, not {asked:g}%."
            )
            run.progress.say(note.format(share=share, asked=run[TEST_PERCENT]))
        for output, which in ((OUTPUT_TRAIN, ~tested), (OUTPUT_TEST, tested)):
            run.table(output, copy_features(run[INPUT], points.ids[which], run.progress))


def _groups(points: Points) -> Array:
    # Places are numbered by their positions in metres, as they are for holdout validation.
    positions = MetricProjection.choose(points.crs, points.xy).positions(points.xy, points.crs)
    groups = places(positions if np.isfinite(positions).all() else points.xy)
    for values in points.columns.values():
        groups = joined_groups(groups, ["" if value is None else str(value).strip() for value in values])
    if not groups.any():
        cause = tr("Layer “{layer}” cannot be split: all its samples are at one place or in one group.")
        raise InputError(cause.format(layer=points.name), tr("Check the coordinates, or choose another GROUP_FIELD."))
    return groups
