import importlib.util
import sys
from pathlib import Path

import pytest


@pytest.fixture
def reference(monkeypatch):
    spec = importlib.util.spec_from_file_location("reference", Path(__file__).parents[2] / "tools" / "reference.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    return module


def test_the_page_matches_the_code(reference, provider):
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(provider), "Run: make docs"


def test_a_shared_parameter_is_described_once(reference, provider):
    assert reference.page(provider).count(provider.algorithm("map").parameterDefinition("SEED").help()) == 1
