import zipfile

import pytest
from osgeo import ogr
from qgis.core import QgsProcessingException

from surveys import Log, run

CLEAN = "id,lon,lat,om\n007,-53.5,-29.25,1.5\n008,-53.75,-29.5,12.25\n"
POINTS = [(-53.5, -29.25), (-53.75, -29.5)]


@pytest.fixture
def read(tmp_path):
    def read(source, **parameters):
        if isinstance(source, (str, bytes)):
            (tmp_path / "lab.csv").write_bytes(source.encode() if isinstance(source, str) else source)
            source = tmp_path / "lab.csv"
        log = Log()
        layer = run("importsamples", log, INPUT=source, OUTPUT="memory:", **parameters)["OUTPUT"]
        features = list(layer.getFeatures())
        table = {
            name: [None if str(f[name]) == "NULL" else f[name] for f in features] for name in layer.fields().names()
        }
        return [tuple(f.geometry().asPoint()) for f in features], table, log.text

    return read


def workbook(path, **sheets):
    book = ogr.GetDriverByName(path.suffix[1:].upper()).CreateDataSource(str(path))
    for name, (header, *rows) in sheets.items():
        layer = book.CreateLayer(name)
        for title, value in zip(header, rows[0]):
            layer.CreateField(
                ogr.FieldDefn(
                    title, ogr.OFTDate if title == "day" else ogr.OFTString if isinstance(value, str) else ogr.OFTReal
                )
            )
        for row in rows:
            feature = ogr.Feature(layer.GetLayerDefn())
            for at, value in enumerate(row):
                feature.SetField(at, value)
            layer.CreateFeature(feature)
    return path


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        "Soil report; 2024, spring\n\n" + CLEAN.replace("lon,lat", " GPS Longitude , LAT (°)"),
        CLEAN.replace("om\n", "om\n,WGS84,WGS84,%\n") + "Total,-107.25,-58.75,13.75\nAnalysed on 3 May, 2024\n",
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("1.5", "1.5%").replace("12.25", "12.25 %"),
        "id,lon,lat,om\n007,53°30'W,29°15'00\"S,1.5\n008,W 53.75,-29 30 0,12.25\n",
        CLEAN.replace("-", "").replace("lon,lat", "Longitude (W),Latitude (°S)"),
        "id,lon,ew,lat,ns,om\n007,53.5,W,29.25,S,1.5\n008,53.75,W,29.5,S,12.25\n",
    ],
)
def test_forms_of_one_table(read, text):
    points, table, _ = read(text)
    assert (points, table["id"], table["om"]) == (POINTS, ["007", "008"], [1.5, 12.25])


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_workbook(read, tmp_path, suffix):
    rows = [["id", "lon", "lat", "om", "day"], *(["007", *xy, 1.234, "2024/03/01"] for xy in POINTS)]
    path = workbook(tmp_path / f"a.{suffix}", notes=[["about"], ["soil"]], lab=rows)
    points, table, log = read(path)
    assert (points, table["id"][0], table["om"][0], table["day"][0]) == (POINTS, "007", 1.234, "2024-03-01")
    assert "Sheet: lab" in log
    path = workbook(tmp_path / f"b.{suffix}", old=rows, new=rows[:2])
    with pytest.raises(QgsProcessingException, match=r"old, new.*SHEET"):
        read(path)
    assert read(path, SHEET="NEW")[0] == POINTS[:1]


def test_odd_cells_lose_nothing(read):
    _, table, log = read('lon,lat,p,P,,k,day\n1,2,3,<0.5,a,"1,234",01/02/2024\n1,3,lost,-9999,b,7\n1,4,5,2,c,8,\n')
    assert (table["p"], table["p_text"]) == ([3, None, 5], ["3", "lost", "5"])
    assert (table["P_2"], table["column_5"]) == ([0.25, None, 2], ["a", "b", "c"])
    assert (table["k"][0], table["day"][0]) == ("1,234", "01/02/2024")
    for said in ("“lost”, left empty: 1 (lines 3)", "“1,234” (line 2)", "shorter"):
        assert said in log


def test_other_columns_settle_the_decimal_mark(read):
    assert read("lon;lat;density\n1,5;2,5;1,234\n")[1]["density"] == [1.234]


def test_crs_chooses_between_pairs(read):
    text = "lon,lat,Easting,Northing\n3,50.5,500000,5600000\n"
    assert (read(text)[0], read(text, CRS="EPSG:32631")[0]) == ([(3, 50.5)], [(500000, 5600000)])


def test_encoding(read):
    data = "lon,lat,site\n1,2,São João\n".encode("cp1252")
    with pytest.raises(QgsProcessingException, match="ENCODING"):
        read(data)
    assert read(data, ENCODING="cp1252")[1]["site"] == ["São João"]


@pytest.mark.parametrize(
    ("text", "parameters", "message"),
    [
        ("", {}, "empty"),
        ("lon,lat\n", {}, "No row under"),
        ("a,b\n1,2\n", {}, "X_FIELD.*a, b"),
        ("x,y\n1,2\n", {}, "CRS is missing"),
        (CLEAN, {"ENCODING": "klingon"}, "ENCODING"),
        (CLEAN, {"X_FIELD": "LAT", "Y_FIELD": "lon"}, "swapped"),
        (CLEAN, {"CRS": "EPSG:32722"}, "look like degrees"),
        (CLEAN.replace("1.5", "1,5"), {}, "Line 2 has 5 cells"),
        (CLEAN.replace("1.5", '"1.5'), {}, "Line 2.*quotation"),
        (CLEAN.replace("-29.5", "-295"), {}, r"-295 \(line 3\)"),
        (CLEAN.replace("-53.5", "53°30'S"), {}, r"53°30'S” \(line 2\)"),
        (CLEAN.replace("-53.5", "53°75'W"), {}, "53°75'W"),
        ("x,y\n5600000,500000\n", {"CRS": "EPSG:32631"}, "fit when swapped"),
        ("x,y\n500000,5600000\n", {"CRS": "EPSG:4326"}, "UTM"),
        ("x;y\n1,5;2.125\n", {"CRS": "EPSG:3857"}, "2.125.*decimals or thousands"),
        pytest.param("lon,lat" + ",a" * 2000, {}, "limit", id="wide"),
    ],
)
def test_refusals(read, text, parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        read(text, **parameters)


@pytest.mark.parametrize(("size", "message"), [(30_000_000, "past the limit"), (10, "could not be read")])
def test_bloated_or_damaged_workbook(read, tmp_path, size, message):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * size)
    with pytest.raises(QgsProcessingException, match=message):
        read(tmp_path / "a.xlsx")


def test_a_site_named_like_a_total_is_kept(read):
    assert len(read("state,lon,lat\nSD,-100,44\nSD,-101,45\n")[0]) == 2


def test_percent_cells_are_pointed_out(read, tmp_path):
    plain = workbook(tmp_path / "a.xlsx", lab=[["lon", "lat", "day"], [1, 2, "2020/02/29"]])
    assert "percent" not in read(plain)[2]
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(tmp_path / "percent.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</cellXfs>", b'<xf numFmtId="9"/></cellXfs>'))
    _, table, log = read(tmp_path / "percent.xlsx")
    assert table["day"] == ["2020-02-29"]
    assert "12% is 0.12" in log
