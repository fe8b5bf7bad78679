"""The estimator offers the plugin's models to scikit-learn. No other module of the library needs scikit-learn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils import check_array, check_random_state, check_X_y
from sklearn.utils.validation import check_is_fitted

from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.model.settings import SEED, Settings
from ..core.variogram.given import Given
from .arrays import numbers
from .helpers import Helpers
from .modelling import fit, make_samples, predict, predict_options
from .tables import XY, Table, class_codes, class_labels, holds_classes, missing_values

_UNSAMPLED_CLASS = -1e30


class HybridKrigingRegressor(RegressorMixin, BaseEstimator):
    """Predict a soil property as a trend on covariates plus kriged residuals.

    ``X`` is an array, a DataFrame or a GeoDataFrame of points. Every column but the coordinates is a covariate.

    Parameters
    ----------
    coordinates : pair of str or int, default=("x", "y")
        These name or number the columns of easting and northing. In an array, the default means the first two columns.
        A GeoDataFrame's geometry takes their place.
    crs : int, str or pyproj.CRS, default=None
        This is the CRS of the coordinates. By default it is the GeoDataFrame's. Without one, coordinates are metres.
    categorical : sequence of str or int, default=()
        These columns hold class codes. Categorical and text columns of a DataFrame need not be listed.
    angles : sequence of str or int, default=()
        These columns hold directions in degrees, such as aspect.
    method : str, default="ELM-OK"
        This is the code of a method, such as "ELM-OK", "RF-OK" or "OK".
    fitting : {"joint", "two-step"}, default="joint"
        The trend and the variogram are fitted together, or one after the other.
    selection : {"none", "correlation", "stepwise", "pca", "stepwise-pca"}, default="none"
        The covariates are selected in this way.
    target_transform : {"auto", "none", "sqrt", "log"}, default="auto"
        The model is fitted on this scale. Predictions are always in the unit of ``y``.
    neurons : int, default=0
        A network has this many hidden nodes, and 0 is automatic.
    variogram : Given, default=None
        These parts of the variogram are fixed, and the rest is fitted.
    neighbours : int, default=0
        Each place is kriged from only this many nearest samples, and 0 is automatic.
    mean : float, default=None
        Simple kriging takes this mean, or by default that of the samples.
    lower_limit, upper_limit : float, default=None
        Predictions stay between these. By default the lower limit is 0 where no sample is negative.
    textbook : bool, default=False
        If this is true, errors are taken as normal with the kriging variance, and there is no limit by default.
    outliers : {"auto", "keep"}, default="auto"
        Gross errors are set aside with a warning, or kept.
    uncertainty : {"sample", "surface"}, default="sample"
        The SD is that of a new sample, or that of the soil without the noise of sampling.
    random_state : int, RandomState or None, default=1
        The same data and the same number give the same model.

    Attributes
    ----------
    model_ : Model
        This is the fitted model, which ``predict``, ``area_means`` and ``save`` of the library take.
    variogram_ : Variogram
        This is the variogram of the residuals, on the transformed scale.
    notes_ : tuple of str
        These sentences say what you should know about the fit.
    categories_ : dict
        For each column of classes, this gives the code that each class has in ``model_``.
    n_features_in_ : int
        ``X`` had this many columns, apart from a geometry.
    feature_names_in_ : ndarray of str
        These are the names of those columns. The attribute is absent if they had none.
    """

    def __init__(
        self,
        coordinates: Sequence[str | int] = XY,
        *,
        crs: Any = None,
        categorical: Sequence[str | int] = (),
        angles: Sequence[str | int] = (),
        method: str = Settings.method,
        fitting: str = Settings.fitting,
        selection: str = Settings.selection,
        target_transform: str = Settings.transform,  # To scikit-learn, an attribute "transform" means a transformer.
        neurons: int = Settings.neurons,
        variogram: Given | None = None,
        neighbours: int = Settings.neighbours,
        mean: float | None = None,
        lower_limit: float | None = None,
        upper_limit: float | None = None,
        textbook: bool = Settings.textbook,
        outliers: str = Settings.outliers,
        uncertainty: str = "sample",
        random_state: Any = SEED,
    ) -> None:
        self.coordinates = coordinates
        self.crs = crs
        self.categorical = categorical
        self.angles = angles
        self.method = method
        self.fitting = fitting
        self.selection = selection
        self.target_transform = target_transform
        self.neurons = neurons
        self.variogram = variogram
        self.neighbours = neighbours
        self.mean = mean
        self.lower_limit = lower_limit
        self.upper_limit = upper_limit
        self.textbook = textbook
        self.outliers = outliers
        self.uncertainty = uncertainty
        self.random_state = random_state

    def fit(
        self, X: Any, y: Any, below: Any = None, above: Any = None, errors: Any = None, helpers: Helpers = ()
    ) -> HybridKrigingRegressor:
        """Fit the model to the values ``y`` that were measured at the rows of ``X``. Nothing may be missing.

        Where ``below`` or ``above`` is true, ``y`` is a limit that the value lies beyond. ``errors`` are SDs.
        ``helpers`` are samples of related properties, from ``make_samples``. They have rows of their own.
        """
        settings = self._settings()
        predict_options(self.uncertainty)
        table = _table(X, fewest_columns=2)
        table.require_metres(self.coordinates, self.crs)
        xy, crs = table.places(self.coordinates, self.crs)
        name = getattr(y, "name", None)
        xy, y = check_X_y(xy, y, y_numeric=True, ensure_min_samples=2)
        placing, listed = table.coordinate_names(self.coordinates), table.names(self.categorical)
        columns = {key: column for key, column in table.columns.items() if key not in placing}
        categories = {
            key: class_codes(class_labels(key, column))
            for key, column in columns.items()
            if key in listed or holds_classes(column)
        }
        covariates, angles = _covariates(columns, categories), table.names(self.angles)
        samples = make_samples(
            xy,
            y,
            covariates,
            list(categories),
            angles,
            crs=crs,
            name=str(name or "value"),
            below=below,
            above=above,
            errors=errors,
        )
        self.model_ = fit(samples, settings, helpers=helpers)
        self.variogram_, self.notes_, self.categories_ = self.model_.variogram, self.model_.notes, categories
        self.n_features_in_ = len(table.columns)
        self._placing = placing if table.points is None else self.coordinates
        if table.has_names:
            self.feature_names_in_ = np.array(list(table.columns), dtype=object)
        elif hasattr(self, "feature_names_in_"):
            del self.feature_names_in_
        return self

    def predict(self, X: Any, return_std: bool = False) -> Array | tuple[Array, Array]:
        """Predict at the rows of ``X``, and with ``return_std`` also give each prediction's standard deviation."""
        check_is_fitted(self, "model_")
        table = self._as_fitted(_table(X, fewest_columns=1))
        crs = self.model_.samples.projection.crs or None
        xy, found = table.places(self._placing, crs)
        if crs is None and found is not None and found.is_geographic:
            cause = tr("These points are in degrees, but the model was fitted on metres without a CRS.")
            raise InputError(cause, tr("Fit it again with the CRS of the samples."))
        used = {self.model_.columns[index].name for index in self.model_.used}
        columns = {name: column for name, column in table.columns.items() if name in used}
        prediction = predict(self.model_, xy, _covariates(columns, self.categories_), self.uncertainty)
        return (prediction.mean(), prediction.sd()) if return_std else prediction.mean()

    def _settings(self) -> Settings:
        seed = self.random_state
        if seed is None or isinstance(seed, np.random.RandomState):
            seed = check_random_state(seed).randint(2**31 - 1)
        shared = {name: value for name, value in self.get_params().items() if hasattr(Settings, name)}
        given = Given() if self.variogram is None else self.variogram
        return Settings(**shared, transform=self.target_transform, variogram=given, seed=seed)

    def _as_fitted(self, table: Table) -> Table:
        """Match the columns with those of the fit: by name where both have names, and else by their order."""
        was_named = hasattr(self, "feature_names_in_")
        if table.has_names and was_named:
            return table
        if len(table.columns) != self.n_features_in_:
            # scikit-learn's tools look for these words, so they are not translated.
            cause = (
                f"X has {len(table.columns)} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input."
            )
            raise InputError(cause, tr("Give the columns that the model was fitted on."))
        names = self.feature_names_in_ if was_named else [f"x{index}" for index in range(self.n_features_in_)]
        return Table(dict(zip(names, table.columns.values())), True, table.points)


def _table(X: Any, fewest_columns: int) -> Table:
    return Table.of(X if hasattr(X, "columns") else check_array(X, ensure_min_features=fewest_columns))


def _covariates(columns: dict[str, Any], categories: dict[str, dict[str, float]]) -> dict[str, Array]:
    """Turn the columns into numbers. A class that had no sample gets the average effect."""
    covariates = {}
    for name, column in columns.items():
        if name in categories:
            covariates[name] = np.array(
                [categories[name].get(each, _UNSAMPLED_CLASS) for each in class_labels(name, column)]
            )
        else:
            covariates[name] = numbers(name, column)
            if not np.isfinite(covariates[name]).all():
                raise missing_values(name)
    return covariates
