import matplotlib.font_manager
import numpy as np
import pytest
from fontTools.ttLib import TTFont
from qgis.PyQt.QtGui import QImage, QPainter
from qgis.PyQt.QtSvg import QSvgRenderer
from scipy import ndimage

from hybrid_kriging.core.variogram.empirical import EmpiricalVariogram
from hybrid_kriging.core.variogram.models import Variogram
from hybrid_kriging.report.figures.agreement import errors_by_prediction, histogram, one_to_one
from hybrid_kriging.report.figures.canvas import HALF, chart, finish
from hybrid_kriging.report.figures.classes import class_map
from hybrid_kriging.report.figures.lettering import lettering
from hybrid_kriging.report.figures.maps import Ground, MapPicture, raster_map, signed_dots_map
from hybrid_kriging.report.figures.semivariance import variogram_plot
from hybrid_kriging.report.figures.tracks import readings_map

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
NO_DOTS = np.empty((0, 2))


def pixels(image):
    """Qt draws the SVG, at twice its size."""
    drawing = QSvgRenderer(image.svg.encode())
    assert drawing.isValid()
    picture = QImage(drawing.defaultSize() * 2, QImage.Format.Format_RGBA8888)
    picture.fill(0)
    with QPainter(picture) as painter:
        drawing.render(painter)
    values = np.frombuffer(picture.constBits().asstring(picture.sizeInBytes()), np.uint8)
    return values.reshape(picture.height(), picture.width(), 4)[..., :3].astype(int)


def patch(image, colour):
    """The rows and columns of the largest patch of a colour."""
    labels, _ = ndimage.label(np.abs(pixels(image) - colour).sum(axis=2) < 6)
    return ndimage.find_objects(labels)[np.bincount(labels.ravel())[1:].argmax()]


def test_a_lon_lat_map_is_north_up_and_has_its_ground_shape():
    values = np.repeat([[1.0], [0.0]], 50, axis=0)
    image = raster_map(MapPicture(values, (10, 59.5, 11, 60.5)), Ground(geographic=True), "x", NO_DOTS)
    (north, columns), (south, _) = patch(image, (253, 231, 36)), patch(image, (68, 1, 84))
    assert north.start < south.start
    assert (columns.stop - columns.start) / (south.stop - north.start) == pytest.approx(0.5, abs=0.02)


def test_a_sample_is_drawn_on_its_cell_and_the_same_each_time():
    values = np.zeros((10, 20))
    values[1:4, 14:17] = 1
    images = [
        raster_map(MapPicture(values, (0, 0, 20, 10)), Ground(), "x", np.array([[15.5, 7.5], [-9, 5]])) for _ in "ab"
    ]
    assert images[0] == images[1]
    assert images[0].svg.count("<circle") == 1
    rows, columns = patch(images[0], (34, 40, 46))
    assert pixels(images[0])[rows.start - 5, columns.start - 5].tolist() == [253, 231, 36]


def test_ticks_stand_where_matplotlib_would_put_them():
    ours, theirs = (chart(HALF, "", "") for _ in "ab")
    for axes in ours, theirs:
        axes.set(xlim=(-13, 47), ylim=(905, 20))
    for axis in theirs.xaxis, theirs.yaxis:
        axis.set_major_formatter(lambda value, _: f"{value:g}".replace("-", "\N{MINUS SIGN}"))
    ink = [pixels(finish(axes)).max(axis=2) < 220 for axes in (ours, theirs)]
    for one, other in ink, ink[::-1]:
        assert ndimage.distance_transform_edt(~one)[other].max() <= 3


def test_classes_have_their_colours():
    picture = MapPicture(np.array([[1.0, 2.0]]).repeat(20, axis=1), (0, 0, 2, 1))
    image = class_map(picture, Ground(), [(1, "a", "#ddcc77"), (2, "b", "#117733")])
    (_, west), (_, east) = patch(image, (0xDD, 0xCC, 0x77)), patch(image, (0x11, 0x77, 0x33))
    assert west.start + 200 < west.stop <= east.start < east.stop - 200


def test_a_long_track_makes_a_light_figure():
    xy = np.column_stack([np.arange(20_000) % 200, np.arange(20_000) // 200]).astype(float)
    image = readings_map(xy, (xy[:, 0] > 100) * 1.0, xy, 1.0, "x", (0, 1))
    assert len(image.svg) < 300_000
    assert patch(image, (68, 1, 84))[1].start < patch(image, (253, 231, 36))[1].start


@pytest.mark.parametrize("name", ["有机质 (g/kg)", r"cost $\frac{ in $", "a\nb\U0010fffd", "x" * 500])
def test_any_name_is_drawn_without_complaint(name):
    before = dict.copy(matplotlib.rcParams)
    assert pixels(one_to_one(np.arange(5.0), np.arange(5.0), name)).std() > 0
    assert dict.copy(matplotlib.rcParams) == before


def test_chinese_is_kept_where_a_font_has_it(tmp_path, monkeypatch):
    manager, path = matplotlib.font_manager.fontManager, str(tmp_path / "chinese.ttf")
    latin = [font for font in manager.ttflist if font.name == "DejaVu Sans"]
    monkeypatch.setattr(manager, "ttflist", latin)
    assert lettering("全氮 pH", 8)[0] == "?? pH"
    with TTFont(manager.findfont("DejaVu Sans")) as font:
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap.update(dict.fromkeys(map(ord, "全氮"), "A"))
        font.save(path)
    manager.addfont(path)
    text, keywords = lettering("全氮 %", 8)
    assert (text, keywords["fontproperties"].get_file()) == ("全氮 %", path)


def test_one_outlier_in_a_million_samples_stays_visible():
    predicted = np.random.default_rng(1).uniform(0, 1, 1_000_000)
    measured = predicted.copy()
    plain = pixels(one_to_one(measured, predicted, "x"))
    measured[np.argmin(np.abs(predicted - 0.2))] = 0.9
    assert (pixels(one_to_one(measured, predicted, "x")) != plain).any()


@pytest.mark.parametrize("level", [0.0, 7.0])
def test_data_without_spread_are_drawn(level):
    same, nothing = np.full(4, level), np.empty(0)
    line = np.column_stack([np.arange(4.0), same])
    images = [
        one_to_one(same, same, "x"),
        histogram(same, "x"),
        errors_by_prediction(same, same, "x"),
        signed_dots_map(line, same, Ground(), "x"),
        raster_map(MapPicture(np.full((1, 900), level), (0, 0, 900, 1)), Ground(), "x", line),
        raster_map(MapPicture(np.full((2, 2), np.nan), (0, 0, 1, 1)), Ground(), "x", line),
        variogram_plot(EmpiricalVariogram(nothing, nothing, nothing), Variogram("spherical", level, 0, 10), "x"),
    ]
    assert all(pixels(image).std() > 0 for image in images)
