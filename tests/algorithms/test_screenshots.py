import runpy
from pathlib import Path
from unittest.mock import Mock

TOOL = Path(__file__).parents[2] / "tools" / "screenshots.py"


def test_the_tour_opens_only_models_in_the_designer(provider, monkeypatch, tmp_path):
    """The rate map is listed among the workflows, but it is no model."""
    tour, designer = runpy.run_path(str(TOOL))["tour"], Mock()
    monkeypatch.setattr("processing.modeler.ModelerDialog.ModelerDialog", designer)
    for name in ("open_dialog", "snap"):
        monkeypatch.setitem(tour.__globals__, name, Mock())
    tour([provider.algorithm(name) for name in ("prescription", "elmok")], str(tmp_path))
    assert [call.args[0].name() for call in designer.create.call_args_list] == ["elmok"]
