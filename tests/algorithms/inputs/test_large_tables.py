import tracemalloc
import zipfile

import pytest
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException

from surveys import run


def limit_cells(monkeypatch, most):
    monkeypatch.setattr("hybrid_kriging.geo.tables.sizes.MOST_TABLE_CELLS", most)


def imported(path, **parameters):
    return run("importsamples", INPUT=path, OUTPUT="memory:", **parameters)["OUTPUT"].featureCount()


def workbook(path, **lengths):
    book = ogr.GetDriverByName(path.suffix[1:].upper()).CreateDataSource(str(path))
    for name, length in lengths.items():
        sheet = book.CreateLayer(name)
        for field in ("lon", "lat", "om"):
            sheet.CreateField(ogr.FieldDefn(field, ogr.OFTReal))
        for row in range(length):
            feature = ogr.Feature(sheet.GetLayerDefn())
            for column in range(3):
                feature.SetField(column, 10 + row / 100)
            sheet.CreateFeature(feature)
    return path


@pytest.mark.parametrize(
    ("header", "row", "count"),
    [("lon,lat" + ",a" * 498, "11,52" + "," * 498 + "\n", 100_001), ("lon,lat", "11,52,", 5_000_000)],
    ids=["long", "one line"],
)
def test_text_past_the_limit_is_refused_without_being_kept(tmp_path, header, row, count):
    (tmp_path / "lab.csv").write_text(f"{header}\n{row * count}")
    tracemalloc.start()
    try:
        with pytest.raises(QgsProcessingException, match="past the limit"):
            imported(tmp_path / "lab.csv")
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def test_line_breaks_within_quotes_do_not_count_as_rows(tmp_path, monkeypatch):
    (tmp_path / "lab.csv").write_text("lon,lat,note\n" + '11,52,"a\nb\nc"\n12,53,5" deep\n' * 2)
    limit_cells(monkeypatch, 15)
    assert imported(tmp_path / "lab.csv") == 4
    limit_cells(monkeypatch, 14)
    with pytest.raises(QgsProcessingException, match="past the limit"):
        imported(tmp_path / "lab.csv")


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_workbook_past_the_limit_is_refused_before_its_sheet_is_loaded(tmp_path, monkeypatch, ending):
    path = workbook(tmp_path / f"lab.{ending}", samples=99)
    limit_cells(monkeypatch, 300)
    assert imported(path) == 99
    limit_cells(monkeypatch, 290)
    monkeypatch.delattr(*((gdal, "OpenEx") if ending == "ods" else (ogr.Layer, "GetLayerDefn")))
    with pytest.raises(QgsProcessingException, match="past the limit"):
        imported(path)


def test_another_sheet_may_be_too_large(tmp_path, monkeypatch):
    limit_cells(monkeypatch, 100)
    assert imported(workbook(tmp_path / "lab.xlsx", sensor=99, samples=5), SHEET="samples") == 5


def test_repeated_rows_count(tmp_path, monkeypatch):
    with (
        zipfile.ZipFile(workbook(tmp_path / "a.ods", samples=2)) as old,
        zipfile.ZipFile(tmp_path / "b.ods", "w") as new,
    ):
        for name in old.namelist():
            row = b"<table:table-row"
            new.writestr(name, old.read(name).replace(row, row + b' table:number-rows-repeated="9000000"'))
    monkeypatch.delattr(gdal, "OpenEx")
    with pytest.raises(QgsProcessingException, match="past the limit"):
        imported(tmp_path / "b.ods")
