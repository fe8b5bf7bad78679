from dataclasses import replace

import numpy as np
import pytest

from hybrid_kriging.core.model.settings import Settings
from hybrid_kriging.core.samples.samples import Covariate, Samples
from hybrid_kriging.core.statistics.scores import score
from hybrid_kriging.core.validation.folds import random_folds
from hybrid_kriging.core.validation.grading import Evidence, stated_skill
from hybrid_kriging.core.validation.study import Validation, run_study
from hybrid_kriging.core.variogram.empirical import empirical_variogram
from hybrid_kriging.core.variogram.given import Given
from hybrid_kriging.core.variogram.models import Variogram
from hybrid_kriging.report.figures.maps import Ground, MapPicture, signed_dots_map
from hybrid_kriging.report.mapping import MappedProperty, map_page, verdict_line
from hybrid_kriging.report.page import Chapter, Heading, Row, Table
from hybrid_kriging.report.run import Dropped, RunInfo
from hybrid_kriging.report.variography import VariogramResult, variogram_page
from hybrid_kriging.report.verdict import judge

FIELD = "<b>{clay}</b>"
RUN = RunInfo("survey", ["A note."], [("Seed", "1")], [("numpy", "1")])


@pytest.fixture(scope="module")
def result():
    random = np.random.default_rng(3)
    xy, slope = random.uniform(0, 1000, (80, 2)), random.normal(size=(80, 1))
    values = np.exp(0.5 * slope[:, 0] + 0.3 * np.sin(xy[:, 0] / 200) + 0.05 * random.normal(size=80))
    samples = Samples(xy, values, slope, (Covariate("slope"),), random.permutation(200)[:80], FIELD)
    validation = Validation(random_folds(xy, 4, 1, 1), baselines=True)
    study = run_study(samples, Settings("MLR-OK", transform="log"), validation)
    picture = MapPicture(random.uniform(size=(8, 8)), (0, 0, 1000, 1000))
    return MappedProperty(study, xy, [Dropped("no value", 9, [4, 17])], picture, picture)


def headings(page):
    return [element.text for element in page.elements if isinstance(element, Heading)]


def test_a_map_report_opens_with_its_verdict_and_tells_the_whole_run(result):
    page = map_page([result], Ground(), RUN)
    assert "accurate" in page.elements[0].headline
    order = ["Maps", "Scores", "Measured against predicted", "Intervals", "Folds", "Variogram", "Residuals"]
    assert headings(page)[:8] == [*order, "Samples"]
    html = page.html()
    assert "<b>" not in html
    for text in (
        "is better than plain ordinary kriging",
        "ln(&lt;b&gt;{clay}",
        "covariates: slope",
        "4, 17, …",
        "A note.",
    ):
        assert text in html


def test_the_verdict_names_the_mean_even_without_the_baseline_of_kriging(result):
    study = result.study
    quick = run_study(study.samples, study.model.settings, Validation(study.splits))
    assert quick.plain_kriging is None
    assert quick.plain_mean.scores == study.plain_mean.scores
    assert "less than with the samples' mean" in verdict_line(quick, "")


@pytest.mark.parametrize(("r2", "skill"), [(0.03, "none"), (0.05, "weak")])
def test_the_verdict_agrees_with_what_the_maps_file_says(result, r2, skill):
    scores = replace(result.study.held_out.scores, r2=r2, rpd=1.02)
    for mean in (None, replace(scores, rmse=1.05 * scores.rmse)):
        assert Evidence(scores, 90, 80, plain_mean=mean).skill == stated_skill(r2, 80) == skill


def test_residuals_are_drawn_at_their_own_samples(result):
    study = result.study
    place = dict(zip(study.samples.rows, result.xy))
    xy = np.array([place[row] for row in study.held_out.rows])
    expected = signed_dots_map(xy, study.held_out.observed - study.held_out.predicted, Ground(), f"Residual of {FIELD}")
    rows = [element for element in map_page([result], Ground(), RUN).elements if isinstance(element, Row)]
    assert rows[-1].elements[2].image == expected


def test_a_fit_alone_claims_no_accuracy_and_several_fields_get_a_summary(result):
    study = replace(result.study, splits=None, held_out=None, plain_kriging=None, plain_mean=None)
    bare = MappedProperty(study, result.xy)
    page = map_page([bare], Ground(), RunInfo())
    assert "not tested" in page.elements[0].headline
    assert headings(page) == ["What the trend leaves", "Variogram", "Samples", "Methods"]
    page = map_page([bare, bare], Ground(), RUN)
    assert "not tested" in page.elements[0].headline
    assert isinstance(page.elements[1], Table)
    assert [element.text for element in page.elements if isinstance(element, Chapter)] == [
        FIELD,
        FIELD,
        "About the run",
    ]


def scores(noise, half_width=1.645):
    truth, error = np.random.default_rng(0).normal(size=(2, 1000))
    predicted = truth + noise * error
    return score(truth, predicted, (predicted - half_width * noise, predicted + half_width * noise))


@pytest.mark.parametrize(
    ("ours", "kriging", "tone", "words"),
    [
        ((0.3,), 0.5, "good", "error is 40% smaller"),
        ((0.3,), 0.5, "good", "intervals are reliable"),
        ((0.3,), 0.302, "good", "gains nothing"),
        ((0.3,), 0.2, "fair", "is not better than plain ordinary kriging"),
        ((0.3, 1.0), 0.5, "fair", "too narrow"),
        ((0.3, 3.0), 0.5, "good", "wider than"),
        ((0.6,), 0.9, "good", "acceptable"),
        ((0.8,), 0.9, "fair", "broad pattern"),
        ((1.1,), 1.2, "poor", "no better than the samples' mean"),
    ],
)
def test_the_verdict_is_honest(ours, kriging, tone, words):
    verdict = judge("clay", Evidence(scores(*ours), 90, 1000, scores(kriging), scores(1.0)))
    assert verdict.tone == tone
    assert words in " ".join([verdict.headline, *verdict.details])


@pytest.mark.parametrize(("kriging", "mentions"), [(0.302, 0), (0.5, 1)])
def test_ordinary_kriging_is_not_compared_with_itself(kriging, mentions):
    text = " ".join(judge("clay", Evidence(scores(0.3), 90, 1000, scores(kriging), is_kriging=True)).details)
    assert "ordinary kriging" not in text
    assert text.count("40% smaller than with a textbook variogram") == mentions


def test_a_variogram_report_labels_sills_and_ranges_apart(result):
    lags, model = empirical_variogram(result.xy, result.study.samples.values), Variogram("exponential", 1, 4, 600)
    one = VariogramResult("clay", lags, model, 80, given=Given(nugget=1))
    page = variogram_page([one], RUN)
    assert page.elements[0].headline == "The spatial dependence of clay is strong."
    table = dict(next(element for element in page.elements if isinstance(element, Row)).elements[1].rows)
    assert (table["Partial sill"], table["Total sill"]) == ("4", 5)
    assert (table["Practical range"], table["Scale (gstat's range)"]) == ("600 m", "200 m")
    assert "The nugget was given." in variogram_page([one, one], RUN).html()
