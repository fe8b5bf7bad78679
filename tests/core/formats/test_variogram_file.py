from hybrid_kriging.core.formats.variogram_file import VariogramFile
from hybrid_kriging.core.variogram.models import Variogram


def test_names_that_differ_only_in_case_keep_their_own_variograms():
    cobalt, monoxide = Variogram("spherical", 1, 2, 300), Variogram("exponential", 0, 5, 80)
    file = VariogramFile({"Co": cobalt, "CO": monoxide}, transforms={"CO": "log"})
    assert [file.of(name) for name in ("Co", "CO", "co")] == [cobalt, monoxide, cobalt]
    assert [file.transform_of(name) for name in ("Co", "CO")] == ["none", "log"]
