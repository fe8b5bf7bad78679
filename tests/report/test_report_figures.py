import re
from xml.etree import ElementTree

import numpy as np
import pytest
from qgis.PyQt.QtGui import QImage, QPainter
from qgis.PyQt.QtSvg import QSvgRenderer
from scipy import ndimage

from hybrid_kriging.core.variogram.empirical import EmpiricalVariogram
from hybrid_kriging.core.variogram.models import Variogram
from hybrid_kriging.report.digits import plain_digits
from hybrid_kriging.report.figures.agreement import errors_by_prediction, histogram, one_to_one
from hybrid_kriging.report.figures.axes import chart, round_ticks
from hybrid_kriging.report.figures.canvas import HALF, MOST_DOTS, blank
from hybrid_kriging.report.figures.classes import class_map
from hybrid_kriging.report.figures.lettering import text_width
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


def texts(image):
    return list(ElementTree.fromstring(image.svg).iter("{http://www.w3.org/2000/svg}text"))


def patch(image, colour):
    """The rows and columns of the largest patch of a colour."""
    labels, _ = ndimage.label(np.abs(pixels(image) - colour).sum(axis=2) < 6)
    return ndimage.find_objects(labels)[np.bincount(labels.ravel())[1:].argmax()]


def test_a_lon_lat_map_is_north_up_and_has_its_ground_shape():
    values = np.repeat([[1.0], [0.0]], 50, axis=0)
    image = raster_map(MapPicture(values, (10, 59.5, 11, 60.5)), Ground(geographic=True), "x", NO_DOTS)
    (north, columns), (south, _) = patch(image, (253, 231, 37)), patch(image, (68, 1, 84))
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
    assert pixels(images[0])[rows.start - 5, columns.start - 5].tolist() == [253, 231, 37]


@pytest.mark.parametrize(
    ("limits", "labels"),
    [
        ((-13, 47), "0 20 40"),
        ((905, 20), "200 400 600 800"),
        ((-0.3, 0.2), "−0.3 −0.2 −0.1 0.0 0.1 0.2"),
        ((0, 2.1e-9), "0 0.5e−9 1.0e−9 1.5e−9 2.0e−9"),
        ((0, 4.5e6), "0 1e6 2e6 3e6 4e6"),
        ((0, 0.0011), "0.0000 0.0005 0.0010"),
    ],
)
def test_ticks_are_round_and_short(limits, labels):
    assert " ".join(round_ticks(limits, 5).values()) == labels


def test_the_labels_of_ticks_are_their_values_at_any_magnitude():
    random = np.random.default_rng(0)
    for low, span in random.normal(size=(300, 2)) * 10.0 ** random.integers(-30, 30, (300, 1)) * (1, 1e-3):
        ticks = round_ticks((low, low + span), int(random.integers(1, 8)))
        assert len(set(ticks.values())) == len(ticks) >= 2
        assert [float(plain_digits(each)) for each in ticks.values()] == pytest.approx(list(ticks), abs=abs(span) / 1e6)


def test_a_dot_stands_on_white_and_level_with_its_ticks():
    canvas = chart(HALF, "", "", (-13, 47), (905, 20))
    canvas.dots(20, 600, 8, "#ff0000")
    rows, columns = patch(canvas.image(), (255, 0, 0))
    assert pixels(canvas.image())[rows.start - 9, columns.start].tolist() == [255, 255, 255]
    places = {each.text: re.findall(r"[\d.]+", each.get("transform")) for each in texts(canvas.image())}
    assert (columns.start + columns.stop) / 4 == pytest.approx(float(places["20"][0]), abs=1)
    assert (rows.start + rows.stop) / 4 == pytest.approx(float(places["600"][1]), abs=1)


def test_a_crowd_of_dots_is_painted_where_a_few_are_drawn():
    found = []
    for count in (1, MOST_DOTS + 1):
        canvas = blank(HALF)
        canvas.dots(np.r_[0, 400, np.full(count, 300)], np.r_[0, 320, np.full(count, 70)], 10, "#ff0000")
        found.append([(each.start, each.stop) for each in patch(canvas.image(), (255, 0, 0))])
    assert "<circle" not in canvas.image().svg
    np.testing.assert_allclose(*found, atol=2)


def test_a_line_has_a_gap_where_a_value_is_missing():
    canvas = blank(HALF)
    canvas.line([0, 100, 200, 300, 400], [50, 50, np.nan, 50, 50], "#ff0000", 4)
    assert pixels(canvas.image())[100, [100, 400, 700], 1].tolist() == [0, 255, 0]


def test_classes_have_their_colours():
    picture = MapPicture(np.array([[1.0, 2.0]]).repeat(20, axis=1), (0, 0, 2, 1))
    image = class_map(picture, Ground(), [(1, "a", "#ddcc77"), (2, "b", "#117733")])
    (_, west), (_, east) = patch(image, (0xDD, 0xCC, 0x77)), patch(image, (0x11, 0x77, 0x33))
    assert west.start + 200 < west.stop <= east.start < east.stop - 200


def test_a_long_track_makes_a_light_figure():
    xy = np.column_stack([np.arange(20_000) % 200, np.arange(20_000) // 200]).astype(float)
    image = readings_map(xy, (xy[:, 0] > 100) * 1.0, xy, 1.0, "x", (0, 1))
    assert len(image.svg) < 300_000
    assert patch(image, (68, 1, 84))[1].start < patch(image, (253, 231, 37))[1].start


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("有机质 (g/kg)", "有机质 (g/kg)"),
        ('</text><a b="&">%s {r}', '</text><a b="&">%s {r}'),
        ("a\nb\0\x1b\ud800", "a b???"),
    ],
)
def test_any_name_stays_text(name, shown):
    image = one_to_one(np.arange(5.0), np.arange(5.0), name)
    assert f"Measured {shown}" in [each.text for each in texts(image)]
    assert pixels(image).std() > 0


@pytest.mark.parametrize("letter", ["x", "氮"])
def test_a_long_name_is_cut_to_fit(letter):
    image = histogram(np.arange(5.0), f"a{letter * 500}z")
    (label,) = (each for each in texts(image) if letter in each.text)
    assert re.fullmatch(f"a{letter}+…{letter}+z", label.text)
    assert text_width(label.text, float(label.get("font-size"))) < image.width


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
