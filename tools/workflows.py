"""Writes the bundled workflows to algorithms/models. Run it with ``make workflows``."""

from __future__ import annotations

from modelfile import Input, Result, Step, Workflow, write
from qgis.core import Qgis
from reference import ROOT, loaded_provider

SAMPLES = (Input("map", "INPUT"), Input("map", "FIELD"))
COVARIATES, CATEGORICAL = Input("map", "COVARIATES"), Input("map", "CATEGORICAL")
MASK, CELL_SIZE, SEED = (Input("map", key) for key in ("MASK", "CELL_SIZE", "SEED"))
DEM = Input("derive", "DEM")
IMAGERY = tuple(
    Input("derive", key, {"advanced": True}) for key in ("RED", "RED_BAND", "NIR", "NIR_BAND", "SCALE", "OFFSET")
)
BLUE = tuple(Input("derive", key, {"advanced": True}) for key in ("BLUE", "BLUE_BAND"))
# Unmasked, since samples outside the mask are used too.
DERIVE = Step("derive", "Derive covariates, if asked", {"ALLOW_EMPTY": True, "MASK": None})
DERIVED = (
    "An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI"
)


def methods(*codes: str) -> Input:
    about = "The perceptron (MLP) needs scikit-learn, so it is compared only if you add it."
    return Input("compare", "METHODS", {"label": "Methods to compare", "help": about, "default": codes})


def study(method: str, selection: str, validation: str) -> tuple[Step, ...]:
    """The steps that both published workflows have.

    `select` only reports. The later steps select for themselves in each fold, so that no test sample has a say.
    """
    covariates = {"COVARIATES": [COVARIATES, Result("derive")]}
    selected = {**covariates, "SELECTION": selection}
    fitted = {**selected, "VALIDATION": validation, "FITTING": "two-step"}
    return (
        DERIVE,
        Step("describe", "Describe the samples", covariates, {"OUTPUT_REPORT": ("report", "Description report")}),
        Step(
            "select",
            "Report the selection",
            {**selected, "ALLOW_EMPTY": True},
            {"OUTPUT_REPORT": ("report", "Selection report")},
        ),
        Step(
            "map",
            f"Map with two-step {method}",
            {**fitted, "METHOD": method},
            {
                "OUTPUT": ("prediction", "Prediction"),
                "OUTPUT_SD": ("sd", "Standard deviation"),
                "OUTPUT_REPORT": ("report", "Map report"),
                "OUTPUT_MODEL": ("model", "Model"),
            },
        ),
        Step(
            "compare",
            "Compare methods",
            fitted,
            {"OUTPUT": ("scores", "Scores of the methods"), "OUTPUT_REPORT": ("report", "Comparison report")},
        ),
        Step(
            "importance",
            "Rank the covariates",
            # Among all of them: a selection would rank those that it drops at nothing.
            {**fitted, "METHOD": method, "SELECTION": "none"},
            {"OUTPUT": ("ranking", "Importance of the covariates"), "OUTPUT_REPORT": ("report", "Importance report")},
        ),
    )


ELM_OK = Workflow(
    "elmok",
    "ELM-OK with stepwise selection and PCA",
    (
        "Runs the published ELM-OK study on your samples: description, selection, map, comparison and importance.",
        "Stepwise regression and principal components feed an extreme learning machine, whose residuals are kriged. "
        "The map uses all samples. Scores come from a random 70/30 split, with everything learnt again from the 70%.",
        f"{DERIVED}.",
    ),
    (
        *(*SAMPLES, COVARIATES, CATEGORICAL, DEM, MASK, methods("SK", "OK", "MLR-OK", "ELM-OK", "MLR", "ELM")),
        *(*IMAGERY, CELL_SIZE, Input("map", "REPEATS"), SEED),
    ),
    study("ELM-OK", "stepwise-pca", "holdout"),
)
RBF_OK = Workflow(
    "rbfok",
    "RBF-OK by depth",
    (
        "Runs the published RBF-OK study on a field for each depth: description, filter, maps, scores, importance.",
        "Covariates that pass the correlation filter feed a radial basis function network, whose residuals are kriged. "
        "The maps use all samples. Scores come from cross-validation, with everything learnt again in each fold.",
        f"{DERIVED}, and with blue EVI.",
    ),
    (
        *(*SAMPLES, COVARIATES, CATEGORICAL, DEM, MASK, methods("OK", "RBF", "RBF-OK")),
        *(*BLUE, *IMAGERY, CELL_SIZE, Input("map", "REPEATS"), SEED),
    ),
    study("RBF-OK", "correlation", "auto"),
)

TRAINING, KEPT, TREND = {"INPUT": Result("split", "OUTPUT_TRAIN")}, Result("select"), Result("predict")
HYBRID_STEPS = Workflow(
    "hybridsteps",
    "Hybrid kriging, step by step",
    (
        "Fits a trend, kriges its residuals and tests their sum, each in a step of its own that you can replace.",
        "The map is made from the training samples alone and scored on the others. It is the map that "
        "“Map a soil property” gives from those samples with two-step fitting, unless a lower limit comes into play.",
        "Its intervals cover the kriged residual alone, so expect them to be too narrow.",
    ),
    (
        *(*SAMPLES, COVARIATES, CATEGORICAL),
        Input("select", "SELECTION", {"default": 4}),
        Input("split", "TEST_PERCENT"),
        MASK,
        Input("krige", "LOWER_LIMIT", {"help": "Nothing lower is predicted. Give 0 for a concentration."}),
        SEED,
    ),
    (
        Step("split", "Split the samples"),
        # Only the last map is masked, since samples outside the mask are used too.
        Step(
            "select", "Select covariates", {**TRAINING, "MASK": None}, {"OUTPUT_REPORT": ("report", "Selection report")}
        ),
        Step(
            "fit",
            "Fit a trend",
            {
                **TRAINING,
                **dict.fromkeys(("CATEGORICAL", "SELECTION", "TEST_PERCENT", "MASK")),
                "COVARIATES": KEPT,
                "METHOD": "ELM",
                "FITTING": "two-step",
                "VALIDATION": "none",
            },
        ),
        Step(
            "predict",
            "Predict the trend",
            {"MODEL": Result("fit", "OUTPUT_MODEL"), "COVARIATES": KEPT, "CATEGORICAL": None, "MASK": None},
        ),
        Step(
            "variogram",
            "Variogram of the residuals",
            {**TRAINING, "TREND": TREND, "FITTING": "two-step"},
            {"OUTPUT_REPORT": ("report", "Variogram report")},
        ),
        Step(
            "krige",
            "Krige them and add the trend",
            {**TRAINING, "TREND": TREND, "VARIOGRAM": Result("variogram"), "VALIDATION": "none", "TEST_PERCENT": None},
            {"OUTPUT": ("prediction", "Prediction")},
        ),
        Step(
            "validate",
            "Score on the test samples",
            {
                "INPUT": Result("split", "OUTPUT_TEST"),
                "PREDICTION": Result("krige"),
                "INTERVAL": Result("krige", "OUTPUT_INTERVAL"),
            },
            {
                "OUTPUT_REPORT": ("report", "Validation report"),
                "OUTPUT_POINTS": ("test_predictions", "Test predictions"),
            },
        ),
    ),
)
WORKFLOWS = (ELM_OK, RBF_OK, HYBRID_STEPS)


def main() -> None:
    if not Qgis.version().startswith("3.22."):
        raise SystemExit("Write the workflows with QGIS 3.22: it cannot be relied on to read a later release's models.")
    with loaded_provider():
        for workflow in WORKFLOWS:
            write(workflow, ROOT / "algorithms" / "models")


if __name__ == "__main__":
    main()
