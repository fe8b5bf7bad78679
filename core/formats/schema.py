"""The schema lists everything that a model file holds, which is the statistical content of its models.

The names here are the file format, and never change. Whatever only makes prediction quicker is left out, and is made
again after loading. To extend the format, add a kind of record, or an ``optional`` entry to an existing kind.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

import numpy as np

from ..common.limits import LARGEST_MAGNITUDE, LONGEST_SIDE
from ..covariates.design_matrix import Term
from ..covariates.encoding import Classes, Encoder
from ..covariates.pca import Components
from ..covariates.ranking import Ranking
from ..covariates.selection import SELECTIONS, Selection
from ..fitting.two_step import Bounded
from ..kriging.system import GLOBAL_UP_TO, Kriging
from ..kriging.value_sets import ValueSets
from ..model.classifier import ClassHybrid, Classifier
from ..model.compositions import linked, with_other_parts
from ..model.helpers import HelperSurface, HelperUse, HelperWeights
from ..model.hybrid import Hybrid
from ..model.methods import METHODS
from ..model.model import Accuracy, ClassAccuracy, Model
from ..model.settings import Settings
from ..samples.composition import Composition
from ..samples.extraction import Extraction
from ..samples.helpers import Helper
from ..samples.observations import Observations
from ..samples.projection import Projection
from ..samples.samples import Covariate, Kind, Samples
from ..trend.basis import Basis, Hidden
from ..trend.cross_fitting import Average
from ..trend.elm import TanhLayer
from ..trend.forest import Binning, Forest
from ..trend.linear import Linear
from ..trend.network import Network, SigmoidLayer
from ..trend.packed_trees import Trees
from ..trend.rbf import GaussianLayer
from ..trend.spatial_trend import SpatialTrend
from ..uncertainty.class_link import ClassLink
from ..uncertainty.doubt import Doubt, PassDrift, RegionalTrend
from ..uncertainty.error_distribution import ErrorDistribution
from ..uncertainty.transforms import Identity, Logarithm, SquareRoot
from ..uncertainty.variance_model import VarianceModel
from ..validation.applicability import Applicability, Axis
from ..variogram.given import Given
from ..variogram.models import FAMILIES, Structure, Variogram
from .model_inputs import MOST_CHECKED_CELLS, WRAPPERS, ModelInputs, StoredBand, StoredColumn, StoredShapes
from .records import (
    Entry,
    RecordKind,
    Schema,
    UnknownContent,
    array,
    instance,
    list_of,
    number,
    one_of,
    optional,
    whole,
)


@dataclass(frozen=True)
class ModelFile:
    """This is the content of a model file."""

    models: Sequence[Model]
    """There is one model for each soil property."""
    applicability: Sequence[Applicability] = ()
    """Each model has an area of applicability, with the threshold from its folds. The library saves none."""
    inputs: ModelInputs | None = None
    """These lead back to the covariates and the mask of the fit. The library saves none."""


@dataclass(frozen=True)
class _Structure:
    """A covariance is a nugget plus the sum of such structures."""

    family: str
    psill: float
    range: float
    angle: float
    ratio: float


def _structures(variogram: Variogram) -> list[_Structure]:
    return [_Structure(**vars(each), angle=variogram.angle, ratio=variogram.ratio) for each in variogram.structures]


def _variogram(nugget: float, structures: Sequence[_Structure]) -> Variogram:
    angle, ratio = structures[0].angle, structures[0].ratio
    if len(structures) > 2 or (structures[-1].angle, structures[-1].ratio) != (angle, ratio):
        raise UnknownContent("covariance.structures")
    return Variogram.of(nugget, [Structure(each.family, each.psill, each.range) for each in structures], angle, ratio)


def _kriging(covariance: Variogram, **entries: Any) -> Kriging:
    return Kriging(variogram=covariance, in_subdomains=len(entries["noise"]) > GLOBAL_UP_TO, **entries)


def _alike(*arrays: Any) -> bool:
    """Tell whether all of these that are not None are of one length, which is not 0."""
    return {len(each) for each in arrays if each is not None} == {len(arrays[0]) or None}


def _is_weighed(stack: Model | Classifier) -> bool:
    return _alike(stack.parts, stack.weights) and bool(np.isclose(sum(stack.weights), 1))


def _kind(of: type, /, **entries: Entry) -> RecordKind:
    return RecordKind(of, entries)


TEXT, FLAG, NUMBER, COUNT = instance(str), instance(bool), number(), whole()
NOT_NEGATIVE, POSITIVE, BOUND = number(0), number(1e-100), number(-np.inf, np.inf)
SIZE, COORDINATE = number(1 / LARGEST_MAGNITUDE, LARGEST_MAGNITUDE), number(-LARGEST_MAGNITUDE, LARGEST_MAGNITUDE)
VECTOR, MATRIX, INDICES, VARIANCES = array(1), array(2), array(1, "iu"), array(1, least=0)
RING = Entry(lambda a: MATRIX.accepts(a) and a.shape[1] == 2 and len(a) > 3 and (a[0] == a[-1]).all())
TREND, LAYER = Entry(lambda value: value.predict), Entry(lambda value: value.activate)
COVARIATES, COVARIATE_KIND = list_of(instance(Covariate)), one_of(*get_args(Kind))

# fmt: off
_SAMPLES = {
    "samples": RecordKind(
        Samples,
        {
            "positions": MATRIX, "values": VECTOR, "covariates": MATRIX, "columns": COVARIATES, "rows": INDICES,
            "field": TEXT, "unit": optional(TEXT), "projection": optional(instance(Projection)),
            "extraction": optional(instance(Extraction)), "errors": optional(VARIANCES),
            "bounds": optional(Entry(lambda b: b.shape[1:] == (2,) and (b[:, 0] <= b[:, 1]).all())),
            "helpers": optional(list_of(instance(Helper))), "classes": optional(list_of(TEXT)),
        },
        is_consistent=lambda s: _alike(s.values, s.positions, s.covariates, s.rows, s.bounds, s.errors)
        and s.covariates.shape[1] == len(s.columns)
        and s.positions.shape[1] in ((3,) if s.projection.origin else (2,) if s.projection.crs else (2, 3)),
    ),
    "helper": _kind(Helper, samples=instance(Samples), is_dense=FLAG, is_asked_for=FLAG),
    "covariate": _kind(
        Covariate, name=instance(str, int), kind=COVARIATE_KIND, signature=TEXT,
        labels=optional(Entry(lambda names: len(names) > 0 and list_of(TEXT).accepts(names))),
        is_parcel=replace(optional(FLAG), get=lambda column: column.is_parcel or None),
    ),
    "projection": _kind(Projection, crs=TEXT, metres_per_unit=SIZE, origin=optional(list_of(number(-360, 360), 2))),
    "extraction": _kind(
        Extraction, corner=list_of(COORDINATE, 2), cell=list_of(SIZE, 2), shape=list_of(whole(1, LONGEST_SIDE), 2),
        grid_was_chosen=FLAG, resampling=one_of("auto", "nearest", "bilinear"), digests=list_of(TEXT),
        outlines=optional(Entry(lambda rings: len(rings) > 0 and list_of(RING).accepts(rings))),
    ),
}
_COVARIATES = {
    "selection": _kind(
        Selection, kind=one_of(*SELECTIONS), columns=COVARIATES, passed=list_of(COUNT), components=instance(Components)
    ),
    "principal-components": _kind(Components, terms=list_of(instance(Term)), centre=VECTOR, weights=MATRIX),
    "covariate-term": _kind(Term, column=COUNT, part=TEXT, code=NUMBER),
    "encoder": _kind(
        Encoder, numbers=INDICES, angles=INDICES, low=VECTOR, high=VECTOR, centre=VECTOR, scale=VECTOR,
        classes=list_of(instance(Classes)),
    ),
    "class-encoding": _kind(Classes, column=COUNT, codes=VECTOR, table=MATRIX),
    "ranking": _kind(Ranking, middle=VECTOR, width=VECTOR, knots=list_of(MATRIX)),
}
_TRENDS = {
    "basis": _kind(
        Basis, constant=FLAG, scales=list_of(NUMBER), input_groups=list_of(COUNT), hidden=optional(instance(Hidden))
    ),
    "hidden-features": _kind(Hidden, ranking=instance(Ranking), layer=LAYER, directions=MATRIX, centre=VECTOR),
    "tanh-layer": _kind(TanhLayer, weights=MATRIX, bias=VECTOR),
    "sigmoid-layer": _kind(SigmoidLayer, weights=MATRIX, bias=VECTOR),
    "gaussian-layer": _kind(GaussianLayer, centres=MATRIX, sigma=POSITIVE),
    "network": _kind(Network, layer=LAYER, weights=VECTOR, bias=NUMBER),
    "linear-trend": _kind(Linear, weights=VECTOR, bias=NUMBER),
    "bounded-trend": _kind(Bounded, regressor=TREND, low=BOUND, high=BOUND),
    "averaged-trend": _kind(Average, members=list_of(TREND)),
    "spatial-trend": _kind(SpatialTrend, regressor=TREND, origin=VECTOR, scale=POSITIVE),
    "forest": _kind(Forest, binning=instance(Binning), trees=instance(Trees)),
    "binning": _kind(Binning, edges=MATRIX, rulers=array(3)),
    "trees": RecordKind(
        Trees,
        {
            "sizes": INDICES, "left": INDICES, "right": INDICES, "column": INDICES, "threshold": INDICES,
            "value": Entry(lambda values: VECTOR.accepts(values) or MATRIX.accepts(values)),
        },
        is_consistent=Trees.are_well_formed,
    ),
}
_KRIGING = {
    "kriging": RecordKind(
        Kriging,
        {
            "data": instance(Observations), "covariance": replace(instance(Variogram), get=lambda k: k.variogram),
            "precision": Entry(lambda values: (values >= 0).all()), "noise": VARIANCES, "neighbours": COUNT,
            "excess": optional(VECTOR),
        },
        _kriging,
        lambda k: _alike(k.noise, k.data.values, k.excess) and k.neighbours < len(k.noise) and k.variogram.sill > 0,
    ),
    "observations": RecordKind(
        Observations,
        {"positions": MATRIX, "values": VECTOR, "counts": array(1, least=1), "scatter": VARIANCES, "drift": MATRIX},
        lambda **entries: Observations(**entries, extra_variance=np.zeros(len(entries["values"]))),
        lambda o: _alike(o.values, o.positions, o.counts, o.scatter, o.drift),
    ),
    "covariance": RecordKind(
        Variogram,
        {"nugget": NOT_NEGATIVE, "structures": replace(list_of(instance(_Structure)), get=_structures)},
        _variogram,
    ),
    "structure": _kind(
        _Structure, family=one_of(*FAMILIES), psill=NOT_NEGATIVE, range=POSITIVE, angle=NUMBER, ratio=POSITIVE
    ),
}
_UNCERTAINTY = {
    "identity": _kind(Identity),
    "square-root": _kind(SquareRoot),
    "logarithm": _kind(Logarithm, shift=NUMBER),
    "error-distribution": _kind(ErrorDistribution, points=VECTOR, width=POSITIVE),
    "variance-model": _kind(VarianceModel, weights=VECTOR, prediction_summary=VECTOR),
    "doubt": RecordKind(
        Doubt,
        {"slopes": MATRIX, "regional": optional(instance(RegionalTrend)), "drift": optional(instance(PassDrift))},
        is_consistent=lambda d: d.slopes.shape[1] == 2,
    ),
    "pass-drift": RecordKind(
        PassDrift, {"variance": NOT_NEGATIVE, "across": VECTOR}, is_consistent=lambda d: len(d.across) == 2
    ),
    "regional-trend": RecordKind(
        RegionalTrend, {"gradient": VECTOR, "low": NUMBER, "high": NUMBER},
        is_consistent=lambda t: len(t.gradient) == 2 and t.low <= t.high,
    ),
    "applicability": _kind(
        Applicability, axes=list_of(instance(Axis)), points=MATRIX, reach=POSITIVE, threshold=POSITIVE
    ),
    "applicability-axis": _kind(Axis, column=COUNT, kind=COVARIATE_KIND, weight=NUMBER, centre=NUMBER, codes=VECTOR),
}
_INPUTS = {
    "inputs": RecordKind(
        ModelInputs,
        {
            "bands": list_of(instance(StoredBand)), "mask": optional(instance(StoredShapes)),
            "mask_band": optional(instance(StoredBand)), "all_touched": FLAG,
            "polygons": optional(instance(StoredShapes)), "columns": list_of(instance(StoredColumn)),
            "parcels": optional(instance(StoredColumn)),
        },
        is_consistent=lambda i: all(len(each.values) == len(i.polygons.sizes) for each in i.columns)
        and (i.parcels is None or len(i.parcels.values) == len(i.mask.sizes)),
    ),
    "stored-band": RecordKind(
        StoredBand,
        {
            "name": TEXT, "places": list_of(TEXT), "wrapper": one_of(*WRAPPERS), "inner": TEXT, "band": whole(1),
            "crs": TEXT, "nodata": list_of(list_of(BOUND, 2)), "windows": list_of(list_of(COUNT, 4)), "digest": TEXT,
        },
        is_consistent=lambda b: b.places and sum(w * h for _, _, w, h in b.windows) <= MOST_CHECKED_CELLS
        and (b.wrapper or not b.inner),
    ),
    "stored-shapes": RecordKind(
        StoredShapes, {"crs": TEXT, "wkb": array(1, "u"), "sizes": array(1, "i", 1)},
        is_consistent=lambda s: s.sizes.sum() == s.wkb.nbytes,
    ),
    "stored-column": _kind(
        StoredColumn, column=instance(Covariate), values=Entry(lambda a: a.ndim == 1 and a.dtype.kind == "f")
    ),
}
_MODELS = {
    "file": RecordKind(
        ModelFile,
        {
            "models": replace(list_of(instance(Model)), get=lambda file: with_other_parts(file.models)),
            "applicability": list_of(instance(Applicability)), "inputs": optional(instance(ModelInputs)),
        },
        lambda models, **others: ModelFile(linked(models), **others),
        is_consistent=lambda file: _alike(file.models, file.applicability or file.models)
        and (len(file.models) == 1 or not any(each.classifier for each in file.models)),
    ),
    "model": RecordKind(
        Model,
        {
            "samples": instance(Samples), "settings": instance(Settings), "selection": instance(Selection),
            "encoder": instance(Encoder), "parts": list_of(instance(Hybrid)), "weights": list_of(number(0, 1)),
            "limits": list_of(BOUND, 2), "notes": list_of(TEXT), "helpers": optional(list_of(instance(HelperUse))),
            "composition": optional(instance(Composition)),
            "accuracy": optional(instance(Accuracy)),
            "classifier": optional(instance(Classifier)), "class_accuracy": optional(instance(ClassAccuracy)),
        },
        is_consistent=lambda m: _is_weighed(m.classifier or m)
        and (_alike(m.samples.classes or (), m.classifier.link.biases) if m.classifier else not m.samples.classes)
        and m.limits[0] <= m.limits[1] and all(len(each.helper_weights) == len(m.helper_surfaces) for each in m.parts),
    ),
    "composition": _kind(Composition, fields=list_of(TEXT), total=POSITIVE),
    "hybrid": _kind(
        Hybrid, transform=instance(Identity, SquareRoot, Logarithm), offset=NUMBER, basis=instance(Basis),
        kriging=instance(Kriging), regressor=optional(TREND), distribution=instance(ErrorDistribution),
        variance_model=optional(instance(VarianceModel)), ceiling=BOUND, measurement_variance=optional(NOT_NEGATIVE),
        doubt=optional(instance(Doubt)),
        helper_weights=optional(list_of(instance(HelperWeights))),
    ),
    "accuracy": _kind(Accuracy, rmse=NOT_NEGATIVE, r2=NUMBER, r2_in_parcels=optional(NUMBER)),
    "helper-use": _kind(
        HelperUse, name=TEXT, places=COUNT, gain=NUMBER, gain_at_sites=NUMBER, surface=optional(instance(HelperSurface))
    ),
    "helper-surface": RecordKind(
        HelperSurface,
        {
            "encoder": instance(Encoder), "basis": instance(Basis), "kriging": instance(Kriging),
            "deviations": optional(VECTOR),
        },
        is_consistent=lambda h: _alike(h.kriging.noise, h.deviations),
    ),
    "helper-weights": _kind(
        HelperWeights, surface=NUMBER, deviation=NUMBER, measured_share=number(0, 1), absorbed=NOT_NEGATIVE
    ),
    "settings": _kind(
        Settings, method=one_of(*METHODS), fitting=TEXT, selection=TEXT, transform=TEXT, neurons=NUMBER,
        variogram=instance(Given), neighbours=NUMBER, mean=optional(NUMBER), lower_limit=optional(BOUND),
        upper_limit=optional(BOUND), textbook=instance(int), seed=NUMBER, outliers=optional(TEXT),
        shift=optional(NOT_NEGATIVE),
    ),
    "given-variogram": _kind(
        Given, family=optional(TEXT), nugget=optional(NUMBER), psill=optional(NUMBER), range=optional(NUMBER),
        angle=optional(NUMBER), ratio=optional(NUMBER), short=optional(instance(Structure)),
        structures=optional(NUMBER), lag_width=optional(NUMBER), cutoff=optional(NUMBER),
    ),
    "given-structure": _kind(Structure, family=one_of(*FAMILIES), psill=NOT_NEGATIVE, range=POSITIVE),
}
_CLASSES = {
    "classifier": _kind(
        Classifier, parts=list_of(instance(ClassHybrid)), weights=list_of(number(0, 1)), link=instance(ClassLink),
        tested_variance=POSITIVE,
    ),
    "class-hybrid": _kind(
        ClassHybrid, basis=instance(Basis), sets=instance(ValueSets), forest=optional(instance(SpatialTrend))
    ),
    "value-sets": _kind(ValueSets, kriging=instance(Kriging), values=MATRIX),
    "class-link": _kind(ClassLink, shares=array(1, least=1e-12), powers=VECTOR, slope=NUMBER, biases=VECTOR),
    "class-accuracy": _kind(ClassAccuracy, accuracy=number(0, 1), brier=NOT_NEGATIVE),
}
# fmt: on
SCHEMA = Schema(_SAMPLES | _COVARIATES | _TRENDS | _KRIGING | _UNCERTAINTY | _INPUTS | _MODELS | _CLASSES)
