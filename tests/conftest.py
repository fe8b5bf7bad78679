"""Makes the checkout importable as ``hybrid_kriging`` and keeps QGIS off the screen and out of the user's profile."""

import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parents[1]
HAS_QGIS = importlib.util.find_spec("qgis") is not None

_profile = tempfile.TemporaryDirectory(prefix="qgis-profile-")
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PROJ_NETWORK"] = "OFF"  # conda turns it on, and datum shifts would then download their grids.
# pytest-qgis keeps its profile in the checkout, joined with this name. An absolute path moves it out, so that runs and
# QGIS releases share no settings.
os.environ["PYTEST_XDIST_WORKER"] = _profile.name
pytest_plugins = ["noskips", *(["pytest_qgis.plugin"] if HAS_QGIS else [])]

# The checkout's folder may have any name.
_spec = importlib.util.spec_from_file_location("hybrid_kriging", ROOT / "__init__.py")
sys.modules[_spec.name] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[_spec.name])

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


class NeedsQgis(pytest.File):
    """Stands in for a folder whose modules cannot even be imported without QGIS."""

    def collect(self):
        pytest.skip("QGIS is not installed.")


def pytest_collect_directory(path, parent):
    if not HAS_QGIS and path == ROOT / "tests" / "algorithms":
        return NeedsQgis.from_parent(parent, path=path)
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    # In a parallel run, pytest-qgis takes the profile's name from here instead.
    if hasattr(config, "workerinput"):
        config.workerinput["workerid"] = _profile.name


def pytest_unconfigure():
    _profile.cleanup()


@pytest.fixture(scope="session")
def qgis_process(tmp_path_factory):
    """``qgis_process("run", "hybridkriging:map", "--", "FIELD=om", ...)`` gives the finished process, text captured."""
    environment = {**os.environ, "TMPDIR": str(tmp_path_factory.mktemp("qgis_process"))}

    def run(*arguments, **variables):
        command = [ROOT / "tools" / "qgis-process", *map(str, arguments)]
        return subprocess.run(
            command, capture_output=True, text=True, env=environment | variables, timeout=300, check=False
        )

    return run
