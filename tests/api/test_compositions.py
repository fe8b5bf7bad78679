"""The predictions of a composition add up, and stay accurate and honest."""

import numpy as np
import pytest
from textures import fractions

import hybrid_kriging as hk

NAMES, TRAINED = ("clay", "silt", "sand"), 120


@pytest.fixture(scope="module")
def survey():
    random = np.random.default_rng(3)
    xy = random.random((1500, 2)) * 1000
    truth = fractions(random, xy)
    parts = [hk.make_samples(xy[:TRAINED], values[:TRAINED].round(), name=name) for name, values in zip(NAMES, truth)]
    return parts, hk.fit(parts), xy[TRAINED:], truth[:, TRAINED:]


def test_predictions_add_up_and_lose_nothing(survey):
    parts, models, xy, truth = survey
    closed, alone = ([hk.predict(model, xy) for model in each] for each in (models, map(hk.fit, parts)))
    assert np.abs(sum(each.mean() for each in alone) - 100).max() > 3
    assert sum(each.mean() for each in closed) == pytest.approx(100)
    assert np.linalg.norm([p.mean() for p in closed] - truth) < 1.01 * np.linalg.norm([p.mean() for p in alone] - truth)
    for ours, values in zip(closed, truth):
        lower, upper = ours.interval(90)
        assert lower.min() >= 0
        assert upper.max() <= 100
        assert 0.85 < np.mean((lower <= values) & (values <= upper)) < 0.96
        inside = (upper > 0) & (upper < 100)
        assert ours.probability_below(upper)[inside] == pytest.approx(0.95, abs=0.002)
    assert np.mean(closed[0].quantile(0.5) == 0) > 0.05


def test_one_part_saved_alone_keeps_the_others(survey, tmp_path):
    _, models, xy, _ = survey
    hk.save(tmp_path / "silt.hkm", models[1])
    loaded = hk.load(tmp_path / "silt.hkm")
    assert [each.field for each in loaded] == ["silt", "clay", "sand"]
    assert hk.predict(loaded[0], xy).mean() == pytest.approx(hk.predict(models[1], xy).mean())


def test_area_means_and_realisations_follow_the_closed_map(survey):
    _, models, xy, _ = survey
    near = xy[xy[:, 0] < 200]
    assert sum(hk.area_means(model, near).whole.mean for model in models) == pytest.approx(100)
    closed, alone = (hk.simulate(model, near[:20], count=4) for model in (models[2], models[2].alone))
    factor = hk.predict(models[2], near[:20]).mean() / hk.predict(models[2].alone, near[:20]).mean()
    assert closed == pytest.approx(np.minimum(alone * factor, 100), rel=1e-4)


def test_validation_scores_closed_predictions_that_never_saw_the_place(survey):
    parts = [survey[0][0].take(np.arange(10, TRAINED)), *survey[0][1:]]
    labels = np.arange(TRAINED) % 2
    held = hk.validate(parts, folds=labels)
    assert sum(each.predicted[np.argsort(each.rows)][-110:] for each in held) == pytest.approx(100)
    clay = hk.fit([each.take(labels[each.rows] == 1) for each in parts])[0]
    expected = hk.predict(clay, parts[0].positions[labels[parts[0].rows] == 0]).mean()
    assert held[0].predicted[held[0].fold == "0"] == pytest.approx(expected)


def test_narrower_limits_win(survey):
    assert not any(each.composition for each in hk.fit(survey[0][:3], hk.Settings("OK", upper_limit=99)))


def test_properties_of_different_tables_are_refused(survey):
    other = hk.make_samples(survey[2][:50], survey[3][0, :50], name="other")
    with pytest.raises(hk.InputError, match="rows and covariates"):
        hk.fit([survey[0][0], other])
