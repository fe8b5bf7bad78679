"""This module puts the layers of a run into one named group, below the samples and with only the main result shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any

from qgis.core import (
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsLayerTreeNode,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingParameters,
    QgsProject,
    QgsRasterLayer,
    QgsSettings,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt import sip

from ...core.common.translation import tr

SAMPLES = "SAMPLES"
"""An output with this key is placed as the samples are."""
_SAMPLE_KEYS = ("INPUT", "LATER_INPUT", "EXISTING")
_MOST_POINTS_ON_TOP = 2_000
"""More points than this, such as a sensor's, would hide the map."""
_MOST_NAMED = 4
_OURS = "hybridkriging/group"
_POINTS, _SHAPES, _RASTER, _TABLE = range(4)
_STEPS = count()
_WAITING: list[_Placement] = []
"""QGIS owns each placement, but forgets its Python half unless something here refers to it."""


class Loading:
    """This is made before a run or a workflow, and afterwards arranges the layers that it has added for loading."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self.name: str = getattr(algorithm, "TITLE", algorithm.displayName())
        self._earlier = set(context.layersToLoadOnCompletion())
        self._outputs = [each.name() for each in algorithm.outputDefinitions()]
        sources = [each for each in algorithm.parameterDefinitions() if each.name() in _SAMPLE_KEYS]
        given = [each for each in sources if each.type() == "source" and context.project()]
        layers = [QgsProcessingParameters.parameterAsVectorLayer(each, parameters, context) for each in given]
        self._samples = [layer.id() for layer in layers if _are_samples(layer)]

    def title(self, properties: Sequence[str]) -> str:
        names = [*properties[: _MOST_NAMED - 1], "…"] if len(properties) > _MOST_NAMED else properties
        return tr("{fields} ({tool})").format(fields=", ".join(names), tool=self.name) if names else self.name

    def arrange(self, context: QgsProcessingContext, properties: Sequence[str] = ()) -> None:
        """Call this from `postProcessAlgorithm`. A workflow takes over its steps' layers and properties."""
        _WAITING[:] = [each for each in _WAITING if not sip.isdeleted(each)]
        step, placements = next(_STEPS), []
        for key in set(context.layersToLoadOnCompletion()) - self._earlier:
            details = context.layerToLoadOnCompletionDetails(key)
            if details.postProcessor() is None:
                output = [*self._outputs, details.outputName].index(details.outputName)
                _WAITING.append(placement := _Placement((-step, output), properties, details))
                details.setPostProcessor(placement)
            if isinstance(placement := details.postProcessor(), _Placement):
                placements.append(placement)
        placements.sort(key=lambda each: each.order)
        properties = next((each.properties for each in placements if each.properties), ())
        group = _Group(self.title(properties), self._samples)
        for placement in placements:
            placement.group = group


class _Placement(QgsProcessingLayerPostProcessorInterface):
    def __init__(
        self, order: tuple[int, int], properties: Sequence[str], details: QgsProcessingContext.LayerDetails
    ) -> None:
        super().__init__()
        self.order, self.properties, self.group = order, properties, _Group("", [])
        self._project, self._is_samples = details.project, details.outputName == SAMPLES
        self._parents = (QgsSettings().value("Processing/Configuration/RESULTS_GROUP_NAME"), _group_name(details))

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        root = self._project.layerTreeRoot()
        if (node := root.findLayer(layer.id())) is None:
            return
        if self._is_samples:
            _move(node, root, 0)
            return
        # The user may have told Processing to keep results in a group of their own.
        parent = node.parent() if node.parent().name() and node.parent().name() in self._parents else root
        self.group.add(node, self.order, parent, self._project)


@dataclass
class _Group:
    title: str
    samples: Sequence[str]
    """These are layers' ids."""
    ranks: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Each layer that has arrived has a kind of shape and then its place among the results."""
    node: QgsLayerTreeGroup | None = None

    def add(
        self, node: QgsLayerTreeLayer, order: tuple[int, int], parent: QgsLayerTreeGroup, project: QgsProject
    ) -> None:
        """Take in one more layer. They arrive in any order, and none knows whether it is the last."""
        layer = node.layer()
        bands = layer.renderer().usesBands() if isinstance(layer, QgsRasterLayer) and layer.renderer() else []
        rank = self.ranks[layer.id()] = (_shape(layer), *order, *bands)
        if self.node is None:
            for earlier in parent.children():
                earlier.setExpanded(earlier.isExpanded() and not earlier.customProperty(_OURS))
            self.node = parent.insertGroup(0, _unused(self.title, project.layerTreeRoot()))
            self.node.setCustomProperty(_OURS, "results")
        above = [each for each in self.node.findLayerIds() if self.ranks.get(each, ()) <= rank]
        if bands and layer.renderer().type() in ("singlebandpseudocolor", "paletted"):
            # In place of "Band 1: om (Gray)".
            QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, 0, layer.bandName(bands[0]).partition(": ")[2] or " ")
        _move(node, self.node, len(above))
        main = min(self.ranks, key=self._importance)
        for member in self.node.findLayers():
            if member.layerId() in self.ranks:
                member.setItemVisibilityChecked(member.layerId() == main)
                _expand(member, member.layerId() == main)
        _expand(self.node, True)
        if main == layer.id() and rank[0] in (_SHAPES, _RASTER):
            self._raise_samples(self.node, project.layerTreeRoot())

    def _importance(self, identifier: str) -> tuple[int, ...]:
        """A map comes before points, and points come before a table."""
        shape, *place = self.ranks[identifier]
        return shape == _TABLE, shape == _POINTS, *place

    def _raise_samples(self, group: QgsLayerTreeGroup, root: QgsLayerTreeGroup) -> None:
        """Put on top the samples of this run, and the points that were on top before it."""
        others = [each for each in root.children() if each is not group]
        on_top = [each.layerId() for each in takewhile(_shows_samples, others)]
        for node in filter(None, map(root.findLayer, reversed(list(dict.fromkeys([*on_top, *self.samples]))))):
            if (parent := node.parent()) is root or parent.customProperty(_OURS):
                _move(node, root, 0)
                if not parent.children():
                    parent.parent().removeChildNode(parent)
            elif node.isVisible():  # The user's own group is left as it is.
                root.insertChildNode(0, node.clone())


def _expand(node: QgsLayerTreeNode, expanded: bool) -> None:
    """The panel follows only a change, and may not agree with a node that was empty or has moved."""
    node.setExpanded(not expanded)
    node.setExpanded(expanded)


def _move(node: QgsLayerTreeLayer, parent: QgsLayerTreeGroup, index: int) -> None:
    """The copy comes first, because QGIS removes from the project a layer that has left the tree."""
    parent.insertChildNode(index, node.clone())
    node.parent().removeChildNode(node)


def _shape(layer: QgsMapLayer) -> int:
    if not isinstance(layer, QgsVectorLayer):
        return _RASTER
    if not layer.isSpatial():
        return _TABLE
    return _POINTS if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry else _SHAPES


def _are_samples(layer: QgsMapLayer | None) -> bool:
    return layer is not None and _shape(layer) == _POINTS and layer.featureCount() <= _MOST_POINTS_ON_TOP


def _shows_samples(node: QgsLayerTreeNode) -> bool:
    return isinstance(node, QgsLayerTreeLayer) and _are_samples(node.layer())


def _group_name(details: QgsProcessingContext.LayerDetails) -> str:
    return str(getattr(details, "groupName", ""))  # From QGIS 3.32.


def _unused(title: str, root: QgsLayerTreeGroup) -> str:
    titles = (f"{title} {number}" if number > 1 else title for number in count(1))
    return next(each for each in titles if root.findGroup(each) is None)
