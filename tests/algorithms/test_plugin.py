import runpy
import shutil
from pathlib import Path

import pytest
from qgis.PyQt.QtCore import QLocale

from hybrid_kriging.algorithms.workflow import bundled_workflows
from hybrid_kriging.core.common.translation import set_translator, tr
from hybrid_kriging.plugin import load_translation

FOLDER = Path(__file__).parent


@pytest.fixture
def restore_english():
    yield
    set_translator(str)


@pytest.mark.usefixtures("restore_english")
@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("pt", "R² de {n} amostras"),
        ("pt_PT", "R² de {n} amostras"),
        ("pt_BR", "R² de {n} amostras"),
        ("de", "R² of {n} samples"),
    ],
)
def test_strings_follow_the_locale(locale, expected):
    load_translation(FOLDER / "translation", locale)
    assert tr("R² of {n} samples") == expected
    assert tr("Not in the catalogue") == "Not in the catalogue"


@pytest.mark.usefixtures("restore_english")
@pytest.mark.parametrize(
    ("locale", "system", "translated"),
    [
        ("zh-Hans", "zh_TW", True),
        ("zh_CN", "en_US", True),
        ("zh", "zh_CN", True),
        ("zh-Hant", "zh_CN", False),
        ("zh", "zh_TW", False),
        ("zh", "zh_HK", False),
    ],
)
def test_only_simplified_chinese_gets_the_chinese_catalogue(tmp_path, locale, system, translated):
    shutil.copy(FOLDER / "translation" / "hybrid_kriging_pt.qm", tmp_path / "hybrid_kriging_zh.qm")
    before = QLocale()
    QLocale.setDefault(QLocale(system))
    load_translation(tmp_path, locale)
    QLocale.setDefault(before)
    assert (tr("R² of {n} samples") != "R² of {n} samples") == translated


@pytest.mark.usefixtures("restore_english", "qgis_app")
def test_workflows_translate_just_what_the_catalogues_gather():
    asked = set()
    set_translator(lambda text: asked.add(text) or text.upper())
    workflows = bundled_workflows()
    gathered = runpy.run_path(str(FOLDER.parents[1] / "tools" / "catalogues.py"))["source_texts"]()
    assert {text for text, path in gathered.items() if path.suffix == ".model3"} <= asked <= {"", *gathered}
    assert all(each.displayName().isupper() and each.shortDescription().isupper() for each in workflows)
    assert all(parameter.description().isupper() for each in workflows for parameter in each.parameterDefinitions())


def test_the_tests_have_a_profile_of_their_own(qgis_app):
    assert Path(qgis_app.qgisSettingsDirPath()).parents[1].name.startswith("qgis-profile-")


def test_qgis_process_loads_the_provider(qgis_process):
    result = qgis_process("list")
    assert "hybridkriging:map" in result.stdout, result.stderr
