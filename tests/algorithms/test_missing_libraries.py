import pytest

from surveys import MEUSE, run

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

    def launch(libraries, *arguments):
        blocked = "".join(f"sys.modules[{library!r}] = None\n" for library in libraries)
        (tmp_path / "startup.py").write_text(f"import sys\n{blocked}")
        return qgis_process(*arguments, f"OUTPUT={tmp_path / 'm.tif'}", PYQGIS_STARTUP=str(tmp_path / "startup.py"))

    return launch


def test_the_default_needs_no_optional_library(without, tmp_path):
    finished = without(["sklearn", "threadpoolctl", "matplotlib"], *MAP, f"OUTPUT_REPORT={tmp_path / 'r.html'}")
    assert finished.returncode == 0, finished.stderr
    assert (tmp_path / "m.tif").exists()
    assert "<svg" in (tmp_path / "r.html").read_text(encoding="utf-8").replace("image/svg", "<svg")


@pytest.mark.slow
def test_a_run_says_how_to_install_what_it_lacks(without, tmp_path):
    finished = without(["scipy"], *MAP, f"OUTPUT_REPORT={tmp_path / 'r.html'}")
    assert "needs the Python library scipy" in finished.stderr
    assert "install" in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.slow
def test_a_perceptron_needs_scikit_learn_to_be_fitted_but_not_to_predict(without, tmp_path):
    refused = without(["sklearn"], *MAP, "METHOD=MLP-OK")
    assert "needs the Python library scikit-learn" in refused.stderr
    assert "Fitting" not in refused.stdout
    inputs = {"INPUT": MEUSE / "samples.gpkg", "FIELD": "om", "COVARIATES": MEUSE / "dist.tif"}
    run("fit", **inputs, METHOD="MLP-OK", VALIDATION="none", OUTPUT_MODEL=tmp_path / "m.hkm")
    applied = without(["sklearn"], "run", "hybridkriging:predict", "--", f"MODEL={tmp_path / 'm.hkm'}", MAP[-1])
    assert applied.returncode == 0, applied.stderr
