"""A track with planted faults loses them, and keeps its good readings and its real features."""

from dataclasses import replace

import numpy as np
import pytest
from harvests import NO_FAULTS, POOR_PATCH, POOR_RADIUS, Faults, crop, harvest, waves

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.tracks.cleaning import Options, Track, clean
from hybrid_kriging.core.tracks.raw import looks_raw
from planted import as_samples

CROP = crop(0)


def cleaned(raw, **options):
    return clean(Track(raw.xy, raw.values), Options(**options))


@pytest.fixture(scope="module")
def raw():
    return harvest(CROP, 0)


@pytest.fixture(scope="module")
def ideal():
    return harvest(CROP, 0, NO_FAULTS)


@pytest.mark.parametrize(
    ("faults", "shape"),
    [
        (Faults(), {"heading": 37}),
        (Faults(turns=False), {"heading": 90}),
        (Faults(delay=-2), {"heading": 120, "curve": 25}),
        (Faults(delay=12, start=8, end=4), {"step": 1, "count": 12}),
        (Faults(delay=2, start=2, end=1), {"step": 5, "width": 20}),
    ],
)
def test_faults_go_and_good_readings_return_to_their_ground(faults, shape):
    raw = harvest(CROP, 1, faults, **shape)
    result, is_good = cleaned(raw), raw.fault == ""
    assert result.delay == pytest.approx(faults.delay, abs=1)
    assert result.kept[is_good].mean() > 0.95
    assert result.kept[~is_good].mean() < 0.03
    assert np.abs(raw.xy[result.place] - raw.origin)[result.kept].mean() < 2
    assert result.spacing == pytest.approx(shape.get("width", 9), rel=0.1)


@pytest.mark.parametrize("fault", ["turn", "overlap", "start", "zero", "spike"])
def test_each_fault_gets_its_own_reason(raw, fault):
    assert np.mean(cleaned(raw).reason[raw.fault == fault] == fault) > 0.6


def test_a_fault_free_track_is_left_alone(ideal):
    result = cleaned(ideal)
    assert result.delay == 0
    assert result.kept.mean() > 0.995
    assert np.array_equal(result.values, ideal.values)


def test_a_headland_that_really_yields_less_stays(ideal):
    shaded = ideal.values * (1 - 0.15 * np.clip(np.abs(ideal.xy[:, 1]) - 110, 0, None) / 40)
    assert cleaned(replace(ideal, values=shaded)).kept.mean() > 0.99


@pytest.mark.parametrize("loss", [0.6, 3.0])
def test_a_poor_patch_and_a_bare_one_stay(loss):
    truth = crop(2, loss)
    raw = harvest(truth, 2)
    result = cleaned(raw)
    patch = (np.linalg.norm(raw.origin - POOR_PATCH, axis=1) < 0.8 * POOR_RADIUS) & (raw.fault == "")
    assert result.kept[patch].mean() > 0.95
    assert result.values[patch].mean() == pytest.approx(truth(raw.origin[patch]).mean(), abs=0.3)
    assert result.values.min() >= 0


def test_a_part_of_a_pass_cut_at_half_width_goes(ideal):
    half = (ideal.number == 5) & (np.abs(ideal.xy[:, 1]) < 30)
    result = cleaned(replace(ideal, values=np.where(half, 0.45, 1) * ideal.values))
    assert np.mean(result.reason[half] == "outlier") > 0.8


def test_levelling_halves_the_offsets_keeps_the_mean_and_can_be_turned_off(ideal):
    offsets = np.random.default_rng(0).normal(0, 0.6, 24)[ideal.number]
    drifted = replace(ideal, values=ideal.values + offsets)
    result = cleaned(drifted)
    assert np.std((result.values - ideal.values)[result.kept]) < 0.55 * offsets.std()
    assert result.values.mean() == pytest.approx(drifted.values.mean(), abs=0.01)
    assert np.array_equal(cleaned(drifted, levels=False).values, drifted.values)


@pytest.mark.parametrize("shape", [lambda x: np.sin(x / 30), lambda x: 3.0 * (x > 0), lambda x: x / 40])
def test_levelling_keeps_a_ridge_a_step_and_a_slope_that_run_with_the_passes(shape):
    raw = harvest(lambda xy: 8 + shape(xy[:, 0]), 0, replace(NO_FAULTS, drift=0.3), count=40, length=150)
    result, true = cleaned(raw), shape(raw.origin[:, 0])
    assert np.polyfit(true[result.kept], result.values[result.kept], 1)[0] == pytest.approx(1, abs=0.12)


def test_two_machines_in_one_shuffled_log_are_levelled(ideal):
    machine = ideal.number // 6 % 2
    order = np.random.default_rng(0).permutation(len(machine))
    track = Track(ideal.xy[order], (ideal.values + 1.5 * machine)[order], ideal.seconds[order], None, machine[order])
    result = clean(track)
    assert np.std((result.values - ideal.values[order])[result.kept]) < 0.1


def test_stops_wrong_positions_and_changes_of_speed_go(ideal):
    rows = np.sort(np.r_[np.arange(len(ideal.values)), [500] * 30])
    xy, values, speeds = ideal.xy[rows], ideal.values[rows], np.ones(len(rows))
    xy[1000], values[1100], speeds[1250:1253] = np.nan, np.nan, 0.4
    reason = clean(Track(xy, values, speeds=speeds)).reason
    assert reason[500:532].tolist() == ["", *["standing"] * 30, ""]
    assert reason[[1000, 1100, 1251]].tolist() == ["position", "missing", "speed"]


def test_a_given_width_finds_a_partial_overlap(ideal):
    narrow = replace(ideal, xy=ideal.xy - np.outer(ideal.number == 23, [4, 0]))
    assert cleaned(narrow).kept[ideal.number == 23].mean() > 0.95
    assert np.mean(cleaned(narrow, width=9).reason[ideal.number == 23] == "overlap") > 0.95


def test_a_skewed_or_signed_survey_keeps_its_extremes(ideal):
    pattern, noise = waves(3, 80.0)(ideal.xy), np.random.default_rng(0).normal(size=len(ideal.xy))
    for values in (20 * np.exp(0.7 * pattern + 0.03 * noise), pattern - np.quantile(pattern, 0.2) + 0.1 * noise):
        result = cleaned(replace(ideal, values=values))
        assert result.kept[np.argsort(values)[np.r_[:180, -180:0]]].mean() > 0.9


def test_a_single_line_is_cleaned_along_itself():
    xy, values = np.column_stack([np.arange(200.0), np.zeros(200)]), np.random.default_rng(0).normal(10, 1, 200)
    values[70] = 30
    assert np.flatnonzero(~clean(Track(xy, values)).kept).tolist() == [70]


def test_what_is_no_track_is_refused(raw):
    for xy in (np.random.default_rng(0).permutation(raw.xy), 0 * raw.xy, np.nan * raw.xy, raw.xy[:1]):
        with pytest.raises(InputError, match="do not follow passes"):
            clean(Track(xy, raw.values[: len(xy)]))
    for values in (0 * raw.values, np.nan * raw.values):
        with pytest.raises(InputError, match="Fewer than 50"):
            clean(Track(raw.xy, values))


def test_only_a_raw_track_looks_raw(raw, ideal):
    result, random = cleaned(raw), np.random.default_rng(0)
    assert looks_raw(as_samples(raw.xy, raw.values))
    assert not looks_raw(as_samples(raw.xy[result.place[result.kept]], result.values[result.kept]))
    assert not looks_raw(as_samples(ideal.xy, ideal.values))
    assert not looks_raw(as_samples(10.0 * np.mgrid[:30, :30].reshape(2, -1).T, random.lognormal(0, 1.5, 900)))
