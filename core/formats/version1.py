"""This step upgrades the records of a version 1 model file to those of version 2. It knows none of the classes."""

from __future__ import annotations

from typing import Any

import numpy as np

Record = dict[str, Any]
_KINDS = {
    "error-law": "error-distribution",
    "error-spread": "variance-model",
    "placed-trend": "spatial-trend",
    "metric": "projection",
}
_KEYS = {"level": "offset", "law": "distribution", "spread": "variance_model", "level_summary": "prediction_summary"}
_POSSIBLE: dict[str, dict[str, tuple[float, float]]] = {
    "settings": {"neurons": (0, 2000), "neighbours": (0, 1000)},
    "given-variogram": {"nugget": (0, np.inf), "psill": (0, np.inf), "ratio": (1e-300, 1)},
}


def upgrade(header: Record) -> Record:
    """Give the ``file`` record. What version 1 kept once in its ``setting`` now belongs to each model's samples."""
    models, setting = _upgraded(header["models"]), _upgraded(header["setting"])
    if setting is None:
        return {"type": "file", "models": models, "applicability": []}
    grid = setting["grid"]
    extraction = {
        "type": "extraction",
        "corner": [grid["left"], grid["top"]],
        "cell": [grid["cell_width"], grid["cell_height"]],
        "shape": [grid["rows"], grid["columns"]],
        "grid_was_chosen": setting["grid_was_chosen"],
        "resampling": setting["resampling"],
        "digests": [],  # Version 1 hashed single samples, which could be read back from a raster's metadata.
    }
    for number, model in enumerate(models):
        unit = setting["units"][number] if setting.get("units") else ""
        model["samples"].update(unit=unit, projection=setting["metric"], extraction=extraction)
    return {"type": "file", "models": models, "applicability": setting["applicability"]}


def _upgraded(value: Any) -> Any:
    if isinstance(value, list):
        return [_upgraded(item) for item in value]
    if not isinstance(value, dict):
        return value
    record = {_KEYS.get(key, key): _upgraded(item) for key, item in value.items()}
    kind = record["type"] = _KINDS.get(record["type"], record["type"])
    if kind == "settings" and record.pop("given_trend"):
        raise ValueError("settings.given_trend")  # No algorithm saved such a model.
    # The library took settings that are now refused. Dropping them changes nothing that was fitted.
    for key, (least, most) in _POSSIBLE.get(kind, {}).items():
        if record[key] is not None and not least <= record[key] <= most:
            record[key] = 0 if kind == "settings" else None
    if kind == "settings" and record["method"] != "SK":
        record["mean"] = None
    if kind == "kriging":
        del record["patched"]
        structure = record.pop("variogram") | {"type": "structure"}
        record["covariance"] = {"type": "covariance", "nugget": structure.pop("nugget"), "structures": [structure]}
    if kind == "ranking":
        record.update(_ranking(record["middle"].astype(float), record["width"].astype(float), record.pop("table")))
    if kind == "forest":
        columns = len(record["binning"]["edges"]) + record["binning"]["rulers"].shape[1]
        record["trees"] = _trees(record.pop("groves"), columns)
    return record


def _ranking(middle: Any, width: Any, table: Any) -> Record:
    """Take every entry of the old lookup table as a knot."""
    squeezed = np.linspace(-1, 1, table.shape[1])
    values = middle[:, None] + width[:, None] * squeezed / np.maximum(1 - np.abs(squeezed), 1e-9)
    return {"middle": middle, "width": width, "knots": [np.array(pair) for pair in zip(values, table)]}


def _trees(groves: list[Record], columns: int) -> Record:
    """Replay the packed splits, each of which moved some cells from a leaf to a new one, to get plain trees."""
    sizes, nodes = [], []
    for grove in groves:
        count, values, splits = grove["values"].shape[1], grove["values"].ravel().tolist(), grove["splits"].T
        for root in range(count):
            tree, node_of = [[-1, -1, 0, 0, values[root]]], {root: 0}
            for old, test, new in splits[splits[:, 0] % count == root].tolist():
                tree[node_of[old]] = [len(tree), len(tree) + 1, test % columns, test // columns, 0.0]
                node_of[old], node_of[new] = len(tree), len(tree) + 1
                tree += [[-1, -1, 0, 0, values[old]], [-1, -1, 0, 0, values[new]]]
            sizes.append(len(tree))
            nodes += tree
    *links, value = np.array(nodes).T
    entries = {key: each.astype(np.int32) for key, each in zip(("left", "right", "column", "threshold"), links)}
    return {"type": "trees", "sizes": np.array(sizes), "value": value, **entries}
