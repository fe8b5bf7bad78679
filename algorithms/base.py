"""This module holds what every algorithm has in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
)
from qgis.PyQt.QtGui import QIcon

from ..core.common.errors import Cancelled, InputError
from ..core.common.limits import MOST_BANDS
from ..core.common.translation import tr
from .help_pages import help_url
from .layers.categories import style_categories
from .layers.datum_shifts import shifts_at_hand
from .layers.open_files import refresh_files, release_files
from .layers.result_groups import Loading
from .layers.styling import style_output, title_layers
from .parameters.covariates import ANGLES, CATEGORICAL, COVARIATES
from .parameters.kind import Argument, Parameter
from .parameters.latest_model import remember_model
from .parameters.outputs import REPORT
from .parameters.values import Choices, Enumerated
from .report_names import name_report
from .resources import icon_path
from .run import Run

GROUPS = {
    "prepare": tr("Prepare"),
    "map": tr("Map"),
    "assess": tr("Assess"),
    "decide": tr("Decide"),
    "workflows": tr("Workflows"),
}


def group_name(key: str) -> str:
    """Number the groups in the order of work, since the toolbox sorts them by name."""
    return GROUPS[key] if key == "workflows" else f"{list(GROUPS).index(key) + 1} {GROUPS[key]}"


class Algorithm(QgsProcessingAlgorithm):
    """A subclass declares what it takes and gives, and does its work in ``execute``."""

    ID: ClassVar[str]
    GROUP: ClassVar[str]
    TITLE: ClassVar[str]
    HELP: ClassVar[Sequence[str]]
    """These are paragraphs, of which the first says in a sentence what the algorithm does."""
    TAGS: ClassVar[str]
    """These are words to search by, with commas between."""
    PARAMETERS: ClassVar[Sequence[Parameter[Any]]]
    NUMBERS: ClassVar[Mapping[str, str]] = {}
    """Each number output has a key and a label."""

    def execute(self, run: Run) -> None:
        """Do the algorithm's work, on whichever thread Processing chooses."""
        raise NotImplementedError

    def name(self) -> str:
        return self.ID

    def displayName(self) -> str:
        return self.TITLE

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return group_name(self.GROUP)

    def shortDescription(self) -> str:
        return self.HELP[0]

    def shortHelpString(self) -> str:
        return "\n".join(self.HELP)

    def helpUrl(self) -> str:
        return help_url(self)

    def tags(self) -> list[str]:
        return [tag.strip() for tag in self.TAGS.split(",")]

    def svgIconPath(self) -> str:
        return icon_path(self.GROUP)

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for parameter in self.PARAMETERS:
            self.addParameter(parameter.definition())
        for key, label in self.NUMBERS.items():
            self.addOutput(QgsProcessingOutputNumber(key, label))

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        # A blank cell of a batch means the default.
        numbered = {key: value for key, value in parameters.items() if not isinstance(value, str) or value}
        try:
            for parameter, argument in self._arguments(parameters, context):
                if isinstance(parameter, Enumerated):
                    numbers = parameter.numbers(argument.raw)
                    numbered[parameter.key] = numbers if isinstance(parameter, Choices) else numbers[0]
            accepted, message = super().checkParameterValues(numbered, context)
            if not accepted:
                Run(self.id(), self._arguments(parameters, context))  # Our own refusal says more, if there is one.
        except InputError as error:
            return False, str(error)
        return accepted, message

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        self._refusal = ""
        try:
            self._run = Run(self.id(), self._arguments(parameters, context))
            self._loading = Loading(self, parameters, context)
        except InputError as error:
            self._refusal = str(error)  # Raised here, its words would not reach a script.
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        results = {} if self._refusal else self._work(parameters, context, feedback)
        # The one place where a refusal becomes a Processing error. It is raised apart from its cause because QGIS
        # never frees a traceback, which would keep the run's arrays in memory and its files open.
        if self._refusal:
            release_files(parameters.values(), context)
            raise QgsProcessingException(self._refusal)
        return results

    def _work(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        run = self._run
        try:
            with run.working(feedback, context), shifts_at_hand(run.progress):
                for key in sorted(set(parameters) - {parameter.key for parameter in self.PARAMETERS}):
                    run.progress.say(tr("There is no parameter {key}, so it was not used.").format(key=key))
                _check_bands(run)
                self.execute(run)
        except Cancelled:
            run.log(tr("Cancelled. Earlier outputs are as they were."))
            run.styles.clear()
            run.categories.clear()
            context.setLayersToLoadOnCompletion({})
            return {}
        except InputError as error:
            self._refusal = str(error)
        except MemoryError:
            self._refusal = tr(
                "The computer ran out of memory. Close other programs, or use fewer samples, properties or threads."
            )
        finally:
            run.close()
        return run.results

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._refusal:
            return {}
        remember_model(self._run.results.get("OUTPUT_MODEL"))
        refresh_files(self._run.results.values(), context)
        if self._run.subject:
            title_layers(self._run.results.values(), self._run.titled, context)
        for path, styles in self._run.styles.items():
            style_output(path, styles, context)
        for key, categories in self._run.categories.items():
            if key in self._run.results:  # An optional table may have been skipped.
                style_categories(self._run.results[key], categories, context)
        first, *others = self._run.properties or [""]
        named = list(filter(None, [self._run.titled(first) if first else self._run.subject, *others]))
        self._loading.arrange(context, named)
        name_report(self._run.results.get(REPORT.key), self._loading.title(named))
        return {}

    def _arguments(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> list[tuple[Parameter[Any], Argument]]:
        return [(each, Argument(self.parameterDefinition(each.key), parameters, context)) for each in self.PARAMETERS]


def _check_bands(run: Run) -> None:
    count = len({(band.path, band.band) for kind in (COVARIATES, CATEGORICAL, ANGLES) for band in run.get(kind, [])})
    if count > MOST_BANDS:
        cause = tr("The covariates have {count:,} bands. The limit is {limit:,}.")
        raise InputError(cause.format(count=count, limit=MOST_BANDS), tr("Leave some out, or merge similar bands."))
