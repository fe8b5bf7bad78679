"""A user of the variogram window, who has a mouse and a keyboard."""

from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def until(is_done):
    while not is_done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def settle(window):
    """Wait until the window has done all its work, and has painted it."""
    until(lambda: not (window.session.is_busy or window.inputs.pause.isActive()))
    window.repaint()


def point(pixel):
    return QPoint(round(float(pixel[0])), round(float(pixel[1])))


def move(widget, pixel):
    """Move the mouse with its button held. Qt 5's QTest.mouseMove would move the screen's own pointer instead."""
    event = QMouseEvent(QEvent.Type.MouseMove, QPointF(point(pixel)), Qt.MouseButton.NoButton, LEFT, NO_KEY)
    QApplication.sendEvent(widget, event)


def drag(plot, handle, to):
    """Drag a handle to a point on the axes."""
    start, end = plot.handle_pixels()[handle], plot.pixels(*to)[0]
    QTest.mousePress(plot, LEFT, NO_KEY, point(start))
    for pixel in ((start + end) / 2, end):
        move(plot, pixel)
    QTest.mouseRelease(plot, LEFT, NO_KEY, point(end))


def click(widget, pixel=None):
    QTest.mouseClick(widget, LEFT, NO_KEY, point((9, widget.height() / 2) if pixel is None else pixel))


def type_in(box, text):
    box.selectAll()
    QTest.keyClicks(box, str(text))
    QTest.keyClick(box, Qt.Key.Key_Return)


def choose(box, text):
    """Go to an entry of a list with the arrow keys."""
    steps = box.findText(text) - box.currentIndex()
    for _ in range(abs(steps)):
        QTest.keyClick(box, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)


def tick(window, name, column=0):
    tree = window.inputs.rasters
    (item,) = tree.findItems(name, Qt.MatchFlag.MatchExactly)
    tree.setCurrentItem(item, column)
    QTest.keyClick(tree, Qt.Key.Key_Space)


def show_tab(window, plot):
    bar = window.plots.tabBar()
    QTest.mouseClick(bar, LEFT, NO_KEY, bar.tabRect(window.plots.indexOf(plot.parent())).center())
    settle(window)
