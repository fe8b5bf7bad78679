"""This script writes the bundled workflows to algorithms/models. Run it with ``make workflows``."""

from __future__ import annotations

from modelfile import Expression, Input, Result, Step, Workflow, write
from qgis.core import Qgis
from reference import ROOT, loaded_provider

SAMPLES = (Input("map", "INPUT"), Input("map", "FIELD"))
COVARIATES, CATEGORICAL = Input("map", "COVARIATES"), Input("map", "CATEGORICAL")
MASK, CELL_SIZE, SEED = (Input("map", key) for key in ("MASK", "CELL_SIZE", "SEED"))
DEM = Input("derive", "DEM")


def imagery(key: str, colour: str) -> tuple[Input, Input]:
    return (
        Input("derive", key, {"advanced": True, "label": f"Imagery: {colour}"}),
        Input("derive", f"{key}_BAND", {"advanced": True, "label": f"Imagery: band of {colour}"}),
    )


REFLECTANCE = tuple(Input("derive", key, {"advanced": True}) for key in ("SCALE", "OFFSET"))
IMAGERY, BLUE = (*imagery("RED", "red"), *imagery("NIR", "near infrared"), *REFLECTANCE), imagery("BLUE", "blue")
# Unmasked, since samples outside the mask are used too.
DERIVE = Step("derive", "Derive covariates, if asked", {"ALLOW_EMPTY": True, "MASK": None})
DERIVED = (
    "An elevation model adds elevation, slope, aspect and relief to the covariates; red and near infrared add NDVI"
)


def methods(*codes: str) -> Input:
    about = "The perceptron (MLP) needs scikit-learn, so it is compared only if you add it."
    return Input("compare", "METHODS", {"label": "Methods to compare", "help": about, "default": codes})


def study(method: str, selection: str, validation: str) -> tuple[Step, ...]:
    """Give the steps that both published workflows have.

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
        "Runs the published RBF-OK study on a column for each depth: description, filter, maps, scores, importance.",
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

CARBON_STOCK = Workflow(
    "carbonstock",
    "Carbon stock, from horizons to tonnes",
    (
        "Works out how much carbon each parcel holds, with an interval, from the horizons of soil profiles.",
        "Each profile's stock is summed over its horizons, and the sums are mapped and totalled. Say whether short "
        "profiles end on rock. Give bulk density as a column or as numbers.",
        "The intervals cover the error of mapping, but not a bias of the laboratory or of an assumed bulk density.",
    ),
    (
        *(Input("depths", key) for key in ("INPUT", "ID_FIELD", "TOP_FIELD", "BOTTOM_FIELD", "DEPTH_UNIT")),
        Input("depths", "FIELD", {"label": "Carbon column", "help": "Of each horizon.", "several": False}),
        *(Input("depths", "SITES"), Input("depths", "SITE_ID_FIELD")),
        Input("stock", "CARBON_UNIT"),
        Input("depths", "DEPTHS", {"default": "0,30"}),
        Input(
            "stock",
            "BULK_DENSITY_FIELD",
            {"label": "Bulk density column (g/cm³)", "help": "Of each horizon's fine earth.", "several": False},
        ),
        Input("stock", "BULK_DENSITY"),
        Input(
            "stock",
            "COARSE_FIELD",
            {"label": "Coarse fraction column (0 to 1)", "help": "Of each horizon's volume.", "several": False},
        ),
        *(Input("stock", key) for key in ("COARSE_FRACTION", "SHORT_PROFILES", "ROCK_FIELD")),
        *(Input("zonal", "ZONES"), COVARIATES, CATEGORICAL),
        *(Input("depths", "MIN_COVERAGE"), Input("zonal", "LEVEL"), CELL_SIZE, SEED),
    ),
    (
        Step("stock", "Stock of each profile", {}, {"OUTPUT": ("profiles", "Profile stocks")}),
        # It only reports. A profile on rock need not span the depths.
        Step(
            "depths",
            "Plot carbon against depth",
            {
                "METHOD": "mean",
                "MIN_COVERAGE": Expression("if(@SHORT_PROFILES = 1 OR length(@ROCK_FIELD) > 0, 1, @MIN_COVERAGE)"),
            },
            {"OUTPUT_REPORT": ("report", "Depth report")},
        ),
        Step(
            "map",
            "Map the summed stock",
            {"INPUT": Result("stock"), "FIELD": Result("stock", "TOTAL_FIELD"), "MASK": Input("zonal", "ZONES")},
            {"OUTPUT": ("prediction", "Carbon stock (t C/ha)"), "OUTPUT_REPORT": ("report", "Map report")},
        ),
        Step(
            "zonal",
            "Tonnes in each parcel",
            {"MODEL": Result("map", "OUTPUT_MODEL"), "PER_HECTARE": True, "TEMPLATE": Result("map"), "CELL_SIZE": None},
            {"OUTPUT": ("parcels", "Carbon in each parcel"), "OUTPUT_TOTAL": ("total", "Carbon in all parcels")},
        ),
    ),
)

TWO_SURVEYS = Workflow(
    "twosurveys",
    "Change between two surveys",
    (
        "Finds the mean change between two surveys and where it happened, and also maps each survey.",
        "The change comes from “Map the change between two surveys”. Where sites were revisited, it is more precise "
        "than the difference of the two maps.",
    ),
    (
        *(Input("mapchange", key) for key in ("INPUT", "FIELD", "LATER_INPUT", "LATER_FIELD")),
        *(COVARIATES, CATEGORICAL, MASK),
        *(Input("mapchange", key) for key in ("ZONES", "CORRELATION", "LEVEL")),
        *(CELL_SIZE, SEED),
    ),
    (
        Step(
            "map",
            "Map the earlier survey",
            {"UNCERTAINTY": "surface", "LEVEL": None},
            {"OUTPUT": ("earlier", "Earlier map"), "OUTPUT_REPORT": ("report", "Earlier map's report")},
            alias="before",
        ),
        Step(
            "map",
            "Map the later survey",
            {
                **{key: Input("mapchange", f"LATER_{key}") for key in ("INPUT", "FIELD")},
                **dict.fromkeys(("CELL_SIZE", "LEVEL")),
                "UNCERTAINTY": "surface",
                "TEMPLATE": Result("before"),
            },
            {"OUTPUT": ("later", "Later map"), "OUTPUT_REPORT": ("report", "Later map's report")},
            alias="after",
        ),
        Step(
            "mapchange",
            "Map the change",
            {},
            {
                "OUTPUT": ("difference", "Difference"),
                "OUTPUT_PROBABILITY": ("probability", "Probability of loss"),
                "OUTPUT_CLASSES": ("classes", "Significant change"),
                "OUTPUT_AREAS": ("zones", "Mean change by zone"),
                "OUTPUT_REPORT": ("report", "Change report"),
            },
            alias="change",
        ),
    ),
)
EXAMPLE_MAP = Workflow(
    "examplemap",
    "Map the example in one click",
    (
        "Loads the example survey and maps its organic matter, with the uncertainty and an accuracy report.",
        "Press Run. The report is then in the Results Viewer. For your own samples, use “Map a soil property”.",
    ),
    (),
    (
        Step("example", "Load the example data"),
        Step(
            "map",
            "Map organic matter",
            {
                "INPUT": Result("example", "SAMPLES"),
                "FIELD": "om",
                "UNITS": "%",
                "COVARIATES": Result("example", "DISTANCE"),
                "CATEGORICAL": [Result("example", "FLOODING"), Result("example", "SOIL")],
            },
            {
                "OUTPUT": ("prediction", "Prediction"),
                "OUTPUT_SD": ("sd", "Standard deviation"),
                "OUTPUT_REPORT": ("report", "Map report"),
                "OUTPUT_MODEL": ("model", "Model"),
            },
        ),
    ),
)
WORKFLOWS = (EXAMPLE_MAP, ELM_OK, RBF_OK, HYBRID_STEPS, CARBON_STOCK, TWO_SURVEYS)


def main() -> None:
    if not Qgis.version().startswith("3.22."):
        raise SystemExit("Write the workflows with QGIS 3.22: it cannot be relied on to read a later release's models.")
    with loaded_provider():
        for workflow in WORKFLOWS:
            write(workflow, ROOT / "algorithms" / "models")


if __name__ == "__main__":
    main()
