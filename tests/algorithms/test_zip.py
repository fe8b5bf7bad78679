"""The plugin as users get it. Like ``make zip``, this sees only what is committed."""

import configparser
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import numpy as np
import pytest

from surveys import read_raster

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    if not (ROOT / ".git").exists():
        pytest.skip("The ZIP is made from a git checkout.")
    path = tmp_path_factory.mktemp("dist") / "plugin.zip"
    subprocess.run(["make", "zip", f"ZIP={path}"], cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(path) as opened:
        yield opened


def test_the_layout_suits_the_plugin_repository(archive):
    paths = [Path(name) for name in archive.namelist()]
    assert {path.parts[0] for path in paths} == {"hybrid_kriging"}
    assert {"LICENSE", "metadata.txt", "__init__.py"} <= {path.name for path in paths if len(path.parts) == 2}
    assert not [path for path in paths if {"tests", "tools"} & set(path.parts) or path.name.startswith(".")]
    assert not [each.filename for each in archive.infolist() if not each.is_dir() and each.external_attr >> 16 & 0o111]


def test_it_is_small_and_holds_only_source_and_data(archive):
    assert Path(archive.filename).stat().st_size < 25_000_000
    files = [Path(each.filename) for each in archive.infolist() if not each.is_dir()]
    kinds = {
        ".py",
        ".txt",
        ".md",
        ".html",
        ".css",
        ".svg",
        ".png",
        ".model3",
        ".qm",
        ".gpkg",
        ".tif",
        ".csv",
        ".geojson",
    }
    assert [path.name for path in files if path.suffix not in kinds] == ["LICENSE"]


def test_it_holds_the_manual_that_help_opens(archive):
    assert {f"hybrid_kriging/docs/{name}" for name in ("glossary.md", "images/qgis.png")} <= set(archive.namelist())


def test_each_language_ships_compiled(archive):
    shipped = {Path(name).stem for name in archive.namelist() if name.endswith(".qm")}
    assert shipped == {path.stem for path in ROOT.glob("i18n/*.ts")}


def test_the_metadata_suits_the_plugin_repository(archive):
    parser = configparser.ConfigParser()
    parser.read_string(archive.read("hybrid_kriging/metadata.txt").decode())
    metadata = dict(parser["general"])  # Fails on a bare %, as an upload would.
    assert all(metadata[key] for key in ("name", "description", "version", "author", "email", "license"))
    assert all(metadata[key].startswith("https://") for key in ("homepage", "repository", "tracker"))
    assert (metadata["qgisminimumversion"], metadata["qgismaximumversion"]) == ("3.22", "4.99")
    assert "supportsqt6" not in metadata
    assert all(library in metadata["about"] for library in ("scipy", "matplotlib", "scikit-learn"))
    assert f"hybrid_kriging/{metadata['icon']}" in archive.namelist()


@pytest.mark.slow
def test_it_maps_in_an_empty_profile_without_scikit_learn(archive, tmp_path):
    plugins, absent = tmp_path / "profiles" / "default" / "python" / "plugins", tmp_path / "absent"
    archive.extractall(plugins)
    absent.mkdir()
    for module in ("sklearn", "threadpoolctl"):
        (absent / f"{module}.py").write_text("raise ModuleNotFoundError(__name__, name=__name__)")
    # Debian 12's wrapper passes an option that the program rejects.
    wrapper = Path(shutil.which("qgis_process"))
    program = shutil.which(f"{wrapper}.bin") or wrapper
    environment = os.environ | {
        "PATH": os.pathsep.join([str(wrapper.parent), os.environ["PATH"]]),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(absent), os.environ.get("PYTHONPATH")])),
        "QGIS_CUSTOM_CONFIG_PATH": str(tmp_path),
        "QGIS_PLUGINPATH": "",
    }

    def qgis_process(*arguments):
        done = subprocess.run(
            [program, *arguments],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    data = plugins / "hybrid_kriging" / "examples" / "meuse"
    inputs = [f"INPUT={data}/samples.gpkg", "FIELD=om", f"COVARIATES={data}/dist.tif", f"CATEGORICAL={data}/ffreq.tif"]
    outputs = [f"OUTPUT={tmp_path}/om.tif", f"OUTPUT_REPORT={tmp_path}/report.html"]
    qgis_process("plugins", "enable", "hybrid_kriging")
    results = json.loads(qgis_process("run", "hybridkriging:map", "--json", "--", *inputs, *outputs))["results"]

    assert results["R2"] > 0.4
    mapped = read_raster(results["OUTPUT"])
    assert np.array_equal(np.isnan(mapped), np.isnan(read_raster(data / "dist.tif")))
    assert 5 < np.nanmean(mapped) < 9
    assert "<img" in Path(results["OUTPUT_REPORT"]).read_text(encoding="utf-8")
