import zipfile

import pytest
from osgeo import ogr
from qgis.core import QgsProcessingException, QgsVectorLayer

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
        "# " + CLEAN.replace(",", "   ").replace("\n", " \n  "),
        "Survey of 2024\n4\nid\nlon deg\nlat deg\nom\n\n007 -53.5 -29.25 1.5\n008\t-53.75  -29.5 12.25\n",
        CLEAN.replace("lon,lat", "WGS_SITE_LONG,WGS_SITE_LAT"),
        CLEAN.replace("lon,lat", "siteLongitude,siteLatitude"),
        CLEAN.replace("lon,lat", "采样点经度,采样点纬度"),
        CLEAN.replace("lon,lat", "경도,위도"),
        CLEAN.replace("-", "").replace("lon,lat", "Longitud oeste,Latitud sur"),
        CLEAN.replace("-", "").replace("lon,lat", "西经,南纬"),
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


def on_computer(monkeypatch, code_page):
    monkeypatch.setattr("hybrid_kriging.geo.tables.encoding.own_code_page", lambda: code_page)


def test_a_foreign_code_page_must_be_named(read, monkeypatch):
    on_computer(monkeypatch, "utf-8")
    data = "lon,lat,site\n1,2,São João\n".encode("cp1252")
    with pytest.raises(QgsProcessingException, match="ENCODING"):
        read(data)
    assert read(data, ENCODING="cp1252")[1]["site"] == ["São João"]


@pytest.mark.parametrize(("own", "site"), [("cp1252", "São João"), ("cp936", "水稻土"), ("cp1251", "Чернозём")])
@pytest.mark.parametrize("plain_rows", [0, 5000])
def test_unicode_and_the_own_code_page_are_found(read, monkeypatch, own, site, plain_rows):
    on_computer(monkeypatch, own)
    text = "lon,lat,site\n" + "1.25,2.25,meadow\n" * plain_rows + f"1,2,{site}\n"
    for encoding in (own, "utf-8", "utf-8-sig", "utf-16"):
        _, table, log = read(text.encode(encoding))
        assert (table["site"][-1], "code page" in log) == (site, encoding == own)


def test_odd_letters_in_unicode_are_not_taken_for_the_code_page(read, monkeypatch):
    on_computer(monkeypatch, "cp936")
    assert "ÁÉÍÓÚ" in read("lon,lat,ÁÉÍÓÚ\n1,2,3\n")[1]


@pytest.mark.parametrize(
    "text",
    [
        "  -53.5  -29.25   1.5\n -53.75  -29.5  12.25 \n",
        "-53,5;-29,25;1,5\n-53,75;-29,5;12,25\n",
        "Survey of 2024\n-53.5,-29.25,1.5\n-53.75,-29.5,12.25\n",
        "X1\tY1\tcolumn_3\n-53.5\t-29.25\t1.5\n-53.75\t-29.5\t12.25\n",
    ],
)
def test_columns_by_number(read, text):
    points, table, _ = read(text, X_FIELD="1", Y_FIELD="2", CRS="EPSG:4326")
    assert (points, table["column_3"]) == (POINTS, [1.5, 12.25])


@pytest.mark.parametrize("crs", [None, "EPSG:32631"])
def test_distances_within_a_plot_have_no_crs(tmp_path, crs):
    (tmp_path / "plot.csv").write_text("x,y,om\n2.5,2.5,1\n27.5,2.5,2\n2.5,17.25,3\n")
    log = Log()
    path = run("importsamples", log, INPUT=tmp_path / "plot.csv", CRS=crs, OUTPUT=tmp_path / "plot.gpkg")["OUTPUT"]
    layer = QgsVectorLayer(path)
    assert [tuple(f.geometry().asPoint()) for f in layer.getFeatures()] == [(2.5, 2.5), (27.5, 2.5), (2.5, 17.25)]
    assert not layer.crs().isGeographic()
    assert not layer.crs().authid()
    assert "no CRS" in log.text
    assert not run("importsamples", INPUT=tmp_path / "plot.csv", CRS=crs, OUTPUT="memory:")["OUTPUT"].crs().isValid()


@pytest.mark.parametrize(
    ("header", "rows", "longitudes"),
    [
        ("Longitud,Latitud", "3°30'O,40 N", [-3.5]),
        ("Längengrad,Breitengrad", "9°30'O,50 N", [9.5]),
        ("lon,lat", "1°30'O,47 N\n2°E,47 N", [-1.5, 2]),
        ("lon,lat", "1°30'O,47 N\n2°W,47 N", [1.5, -2]),
        ("Longitude,Latitude", "53°30'O,29 S", [-53.5]),
        ("Longitud (O),Latitud", "3.5,40", [-3.5]),
        ("Longitud,EO,Latitud", "3.5,O,40", [-3.5]),
    ],
)
def test_the_letter_o(read, header, rows, longitudes):
    assert [x for x, _ in read(f"{header}\n{rows}\n")[0]] == longitudes


@pytest.mark.parametrize("repeated", [True, False], ids=["named", "merged"])
def test_deeper_rows_take_the_position_of_their_profile(read, repeated):
    a, b, c = "ABC" if repeated else ("", "", "")
    points, table, log = read(
        f"pit,lon,lat,top,bottom\nA,1,2,0,10\n{a},,,10,40\n{a},NA,-,40,90\nB,,,0,10\n{b},,,10,30\n"
        f"C,3,4,0,20\n{c},,,20,50\n{c},,,50,80\n"
    )
    assert (points, table["pit"]) == ([(1, 2)] * 3 + [(3, 4)] * 3, list("AAACCC"))
    assert "left out: 2 (lines 5, 6)" in log


@pytest.mark.parametrize("last", ["depth", "clay"])
def test_a_sample_whose_position_was_lost_does_not_borrow_one(read, last):
    text = f"id,farm,lon,lat,pH,{last}\n1,A,1,2,5.5,20\n2,A,,,5.5,20\n3,A,3,4,6.1,20\n4,B,5,6,7.2,20\n"
    assert read(text)[1]["id"] == [1, 3, 4]


@pytest.mark.parametrize("header", ["pit;top;bottom;om", "kuoppa;ylä;ala;om"])
def test_horizons_without_coordinates_become_a_table(tmp_path, header):
    (tmp_path / "h.csv").write_text(
        f"Report\n{header}\n;cm;cm;%\nA;0;10;3,5\nA;10;40;1,5\nB;0;25;4\nB;25;60;2\n", "utf-8"
    )
    log = Log()
    layer = QgsVectorLayer(run("importsamples", log, INPUT=tmp_path / "h.csv", OUTPUT=tmp_path / "h.gpkg")["OUTPUT"])
    assert (layer.isSpatial(), [feature["om"] for feature in layer.getFeatures()]) == (False, [3.5, 1.5, 4, 2])
    assert "SITES" in log.text


def test_the_1904_date_system_is_pointed_out(read, tmp_path):
    plain = workbook(tmp_path / "a.xlsx", lab=[["lon", "lat", "day"], [1, 2, "2020/02/29"]])
    assert "1904" not in read(plain)[2]
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(tmp_path / "mac.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"<sheets>", b'<workbookPr date1904="1"/><sheets>'))
    assert "1904 date system" in read(tmp_path / "mac.xlsx")[2]


@pytest.mark.parametrize(
    ("text", "parameters", "message"),
    [
        ("", {}, "empty"),
        ("lon,lat\n", {}, "No row under"),
        ("a,b\n1,2\n", {}, "X_FIELD.*a, b"),
        ("x,y\n11.251,52.503\n11.253,52.501\n", {}, "CRS is missing"),
        ("1.5 2.5 3\n", {}, "by number"),
        ("lon lat om pH\n1 2 3 4\n1 3 5\n", {}, "Line 3 has 3 cells.*NA"),
        ("lon,lat\n9°30'O,50 N\n", {}, "west.*or east"),
        ("a_lon,a_lat,b_lon,b_lat\n1,2,3,4\n", {}, "Several columns"),
        ("long term yield,lat flow\n1,2\n", {}, "X_FIELD"),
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
