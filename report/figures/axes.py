"""This module chooses the limits and the ticks of axes, and draws the frame of an ordinary chart."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ..digits import fixed
from .canvas import GREY, HALF, RULE, Box, Canvas, Limits, Size, blank
from .lettering import text_width

Ticks = Mapping[float, str]
"""Each place along an axis has its label."""

_TICK_SIZE = 10.0
_LONGEST_PLAIN = 7
"""Longer numbers are written with an exponent, where that makes them shorter."""


def padded(values: Array, share: float = 0.05) -> Limits:
    """Give limits that lie a share of their range beyond finite values, and are apart even when all are equal."""
    low, high = float(values.min()), float(values.max())
    is_flat = high - low <= 1e-6 * abs(high)  # This is the precision of Float32.
    margin = (0.05 * abs(high) or 1.0) if is_flat else share * (high - low)
    return low - margin, high + margin


def round_ticks(limits: Limits, most: int, least_step: float = 0) -> Ticks:
    """Cut an axis into at most ``most`` steps, of 1, 2 or 5 times a power of ten."""
    low, high = sorted(map(float, limits))
    least = max((high - low) / most, least_step) * (1 - 1e-9)
    power = math.floor(math.log10(least))
    digit, power = next(((each, power) for each in (1, 2, 5) if each * 10.0**power >= least), (1, power + 1))
    step = digit * 10.0**power
    places = [step * count for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    if len(places) < 2 and step > least_step:
        return round_ticks(limits, most + 1, least_step)
    plain = {each: fixed(each, max(0, -power)) for each in places}
    exponent = math.floor(math.log10(max(map(abs, [step, *places]))))
    short = {each: f"{fixed(each / 10.0**exponent, exponent - power)}e{fixed(exponent, 0)}" for each in places}
    short.update({0: "0"} if 0 in short else {})
    return short if _widest(plain) > max(_widest(short), text_width("0" * _LONGEST_PLAIN, _TICK_SIZE)) else plain


def _widest(ticks: Ticks) -> float:
    return max((text_width(label, _TICK_SIZE) for label in ticks.values()), default=0)


def chart(size: Size, x_label: str, y_label: str, x: Limits, y: Limits, x_ticks: Ticks | None = None) -> Canvas:
    """Start a figure with two axes, and give the canvas between them."""
    y_ticks = round_ticks(y, 6)
    box = Box(max(52, 26 + _widest(y_ticks)), 16, size.width - 14, size.height - 40)
    whole = blank(size)
    canvas = whole.inset(box, x, y)
    x_axis(canvas, x_label, x_ticks)
    rows = canvas.pixels(0, np.array(list(y_ticks)))[1]
    whole.line(box.left, (box.top, box.bottom), RULE)
    whole.line((box.left - 3, box.left), rows[:, None], RULE)
    for row, label in zip(rows, y_ticks.values()):
        whole.text(box.left - 6, row, label, "end", GREY, size=_TICK_SIZE)
    whole.text(8, (box.top + box.bottom) / 2, y_label, angle=90)
    return canvas


def distance_chart(reach: float, x_labels: tuple[str, str], y_label: str, top: float) -> Canvas:
    """Give a canvas in metres. Its axis is in metres or kilometres, and takes the first label or the second."""
    is_far = bool(reach >= 10_000)
    canvas = chart(HALF, x_labels[is_far], y_label, (0, reach / 1000 if is_far else reach), (0, top))
    return replace(canvas, x=(0, reach))


def x_axis(canvas: Canvas, label: str, ticks: Ticks | None = None) -> None:
    """Draw an axis under a canvas, with its label at the foot of the figure."""
    whole, (left, _, right, bottom) = canvas.whole, canvas.box
    if ticks is None:
        choices = [round_ticks(canvas.x, most) for most in range(max(4, int(right - left) // 50), 0, -1)]
        ticks = next((each for each in choices if len(each) * (_widest(each) + 8) < right - left), choices[-1])
    places = canvas.pixels(np.array(list(ticks)), 0)[0]
    whole.line((left, right), bottom, RULE)
    whole.line(places[:, None], (bottom, bottom + 3), RULE)
    is_crowded = len(ticks) * _widest(ticks) > right - left
    for place, number in zip(places, ticks.values()):
        if is_crowded:
            whole.text(place, bottom + 5, number, "end", GREY, size=_TICK_SIZE, angle=45, room=34)
        else:  # The last number moves inwards, rather than be cut by the figure's edge.
            inside = min(place, canvas.size.width - text_width(number, _TICK_SIZE) / 2)
            whole.text(inside, bottom + 11, number, colour=GREY, size=_TICK_SIZE)
    middle = (left + right) / 2
    whole.text(middle, canvas.size.height - 9, label, room=2 * min(middle, canvas.size.width - middle))
