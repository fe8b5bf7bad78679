"""These functions write and read model files."""

from __future__ import annotations

from pathlib import Path

from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.formats.model_file import ModelFile, load_models, save_models
from ..core.model.model import Model


def save(path: str | Path, *models: Model) -> None:
    """Write one file with these models, one for each property."""
    if wrong := [each for each in models if not isinstance(each, Model)]:
        raise InputError.of_value("models", type(wrong[0]).__name__, tr("Give one or more models as they were fitted."))
    save_models(path, ModelFile(models))


def load(path: str | Path) -> list[Model]:
    """Read the file's models, one for each property."""
    return list(load_models(path).models)
