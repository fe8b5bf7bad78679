from pathlib import Path

import pytest

from hybrid_kriging.core.text import set_translator, tr
from hybrid_kriging.plugin import load_translation

FOLDER = Path(__file__).parent


@pytest.fixture
def restore_english():
    yield
    set_translator(str)


@pytest.mark.usefixtures("restore_english")
@pytest.mark.parametrize(
    ("locale", "expected"),
    [("pt", "R² de {n} amostras"), ("pt_BR", "R² de {n} amostras"), ("de", "R² of {n} samples")],
)
def test_strings_follow_the_locale(locale, expected):
    load_translation(FOLDER / "translation", locale)
    assert tr("R² of {n} samples") == expected
    assert tr("Not in the catalogue") == "Not in the catalogue"


def test_the_tests_have_a_profile_of_their_own(qgis_app):
    assert Path(qgis_app.qgisSettingsDirPath()).parents[1].name.startswith("qgis-profile-")


def test_qgis_process_loads_the_provider(qgis_process):
    result = qgis_process("list")
    assert "hybridkriging:map" in result.stdout, result.stderr
