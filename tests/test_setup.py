"""What the make targets do not install cannot be used, whatever else the machine has."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.mark.parametrize(
    ("test", "passes_in_ci"),
    [
        ("pytest.importorskip('absent')\ndef test(): pass", False),
        ("def test(): pytest.importorskip('absent')", False),
        ("@pytest.mark.skipif(True, reason='No font.')\ndef test(): pass", False),
        ("@pytest.mark.skipif(True, reason='Only Windows locks files.')\ndef test(): pass", True),
        ("@pytest.mark.xfail\ndef test(): raise ValueError", True),
    ],
)
def test_ci_fails_a_skip_unless_it_is_for_another_system(tmp_path, test, passes_in_ci):
    (tmp_path / "test_it.py").write_text(f"import pytest\n{test}\n")
    variables = {"CI": "true", "PYTHONPATH": str(ROOT / "tests" / "support"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "noskips"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert (done.returncode == 0) == passes_in_ci, done.stdout
    assert ("CI may skip only" in done.stdout) != passes_in_ci


# Only the make targets on Debian's QGIS set this, and they have installed the packages that are named here.
if os.environ.get("DEBIAN_PACKAGES"):

    def test_python_sees_the_named_debian_packages_and_their_dependencies_alone():
        folder = subprocess.check_output([ROOT / "tools" / "apt-isolate", "python3-scipy"], text=True).strip()
        script = "import scipy.linalg, numpy, importlib.util; print(importlib.util.find_spec('sklearn') is not None)"

        def sees_scikit_learn(path):
            return subprocess.check_output(["/usr/bin/python3", "-c", script], env={"PYTHONPATH": path}, text=True)

        assert (sees_scikit_learn(""), sees_scikit_learn(folder)) == ("True\n", "False\n")

    def test_the_tests_themselves_see_no_other_package():
        assert [path for path in sys.path if path.endswith("dist-packages")] == []
