import pytest

from surveys import MEUSE

MAP = [
    "run",
    "hybridkriging:map",
    "--",
    f"INPUT={MEUSE / 'samples.gpkg'}",
    "FIELD=om",
    f"COVARIATES={MEUSE / 'dist.tif'}",
]


@pytest.fixture
def without(tmp_path, qgis_process):
    """qgis_process in a QGIS that lacks these libraries."""

    def run(libraries, *arguments):
        blocked = "".join(f"sys.modules[{library!r}] = None\n" for library in libraries)
        (tmp_path / "startup.py").write_text(f"import sys\n{blocked}")
        return qgis_process(*arguments, f"OUTPUT={tmp_path / 'm.tif'}", PYQGIS_STARTUP=str(tmp_path / "startup.py"))

    return run


def test_the_default_needs_no_optional_library(without, tmp_path):
    finished = without(["sklearn", "threadpoolctl", "matplotlib"], *MAP)
    assert finished.returncode == 0, finished.stderr
    assert (tmp_path / "m.tif").exists()


@pytest.mark.parametrize("library", ["scipy", "matplotlib"])
def test_a_run_says_how_to_install_what_it_lacks(without, tmp_path, library):
    finished = without([library], *MAP, f"OUTPUT_REPORT={tmp_path / 'r.html'}")
    assert f"needs the Python library {library}" in finished.stderr
    assert "install" in finished.stderr
    assert "Traceback" not in finished.stderr
