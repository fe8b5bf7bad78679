import os
from contextlib import suppress
from pathlib import Path

import pytest

from hybrid_kriging.algorithms.data.outputs.files import check_outputs, staged
from hybrid_kriging.core.errors import Cancelled, InputError


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


@pytest.fixture
def older(tmp_path):
    for name in ("a.tif", "a.tif.ovr"):
        (tmp_path / name).write_text("old")
    return str(tmp_path / "a.tif")


def test_outputs_arrive_with_their_companions_and_without_stale_sidecars(tmp_path, older):
    with staged([older]) as drafts:
        Path(drafts[older]).write_text("new")
        Path(drafts[older]).with_suffix(".qml").write_text("style")
        assert Path(older).read_text() == "old"
    assert contents(tmp_path) == {"a.tif": "new", "a.qml": "style"}


def test_cancelling_changes_nothing(tmp_path, older):
    with suppress(Cancelled), staged([older]) as drafts:
        Path(drafts[older]).write_text("new")
        raise Cancelled
    assert contents(tmp_path) == {"a.tif": "old", "a.tif.ovr": "old"}


def test_one_failed_move_undoes_the_others(tmp_path, older):
    def run():
        with staged([older, str(tmp_path / "b.tif")]) as drafts:
            for draft in drafts.values():
                Path(draft).write_text("new")
            (tmp_path / "b.tif").mkdir()

    with pytest.raises(InputError, match=r"b\.tif"):
        run()
    assert contents(tmp_path) == {"a.tif": "old", "a.tif.ovr": "old", "b.tif": False}


def test_bad_destinations_are_refused(tmp_path, older):
    new = str(tmp_path / "folder" / "new.tif")
    check_outputs([new, older, ""], [])
    with pytest.raises(InputError, match="also an input"):
        check_outputs([older], [os.path.join(tmp_path, ".", "a.tif")])
    with pytest.raises(InputError, match="Two outputs"):
        check_outputs([new, new], [])
    with pytest.raises(InputError, match="cannot be written"):
        check_outputs([os.path.join(older, "b.tif")], [])
    assert len(contents(tmp_path)) == 2
