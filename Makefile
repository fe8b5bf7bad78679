# QGIS=system  the QGIS that is installed, or else Debian's, which gets installed
# QGIS=conda   conda-forge's, installed in .envs by micromamba
QGIS ?= system
RUN = tools/with-qgis $(QGIS)
PYTHON = $(RUN) tools/python
ZIP ?= dist/hybrid_kriging.zip

.PHONY: demo test test-oldest test-windows lint check-zip check-wheel bench accuracy zip docs workflows screenshots translations setup

demo:
	@$(RUN) tools/demo

# JOBS=0 runs the tests in one process, as a debugger needs. Idle BLAS threads would spin on the other jobs' cores.
JOBS ?= auto
test:
	OPENBLAS_NUM_THREADS=1 $(PYTHON) -m pytest --numprocesses=$(JOBS) --maxprocesses=4 --dist=loadfile $(ARGS)

lint:
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	@# mypy takes a package's name from its folder, and the checkout may have any name.
	@mkdir -p .envs/source && ln -sfn ../.. .envs/source/hybrid_kriging
	MYPYPATH=.envs/source $(PYTHON) -m mypy -p hybrid_kriging

# The core on the oldest Python and libraries that a supported QGIS ships with.
OLDEST = .envs/oldest
test-oldest: $(OLDEST)/oldest.txt
	PYTHONNOUSERSITE=1 $(OLDEST)/bin/python -m pytest tests/core tests/api $(ARGS)

$(OLDEST)/oldest.txt: tools/oldest.txt
	micromamba create --yes --quiet --prefix "$(CURDIR)/$(OLDEST)" --override-channels --channel conda-forge python=3.9 pip
	PYTHONNOUSERSITE=1 $(OLDEST)/bin/python -m pip install --quiet --only-binary :all: -r $<
	cp $< $@

# The tests that need no QGIS, on Windows Python under Wine.
test-windows: ARGS ?= tests/core tests/api tests/geo/outputs
test-windows:
	tools/windows-python -m pytest $(ARGS)

# What plugins.qgis.org scans an upload with. tests/algorithms/test_zip.py has its other rules.
# Left out: F401, which ruff checks knowing re-exports, and the experimental QGS2, which matches methods by name alone.
UNZIPPED = build/unzipped
check-zip: zip
	rm -rf $(UNZIPPED) && $(PYTHON) -m zipfile --extract "$(ZIP)" $(UNZIPPED)
	$(PYTHON) -m bandit --quiet --recursive $(UNZIPPED)
	$(PYTHON) -m flake8 --isolated --select=E9,F,QGS --extend-ignore=F401,QGS2 $(UNZIPPED)

check-wheel:
	$(RUN) tools/check-wheel

bench:
	tools/apt-install r-cran-gstat r-cran-ranger r-cran-terra saga
	$(PYTHON) -m pip install --quiet -r benchmarks/requirements.txt
	$(PYTHON) benchmarks/speed.py $(ARGS)

accuracy:
	$(PYTHON) benchmarks/accuracy.py $(ARGS)

zip:
	@git diff --quiet HEAD || echo "Uncommitted changes are left out of the ZIP."
	@mkdir -p "$$(dirname "$(ZIP)")"
	git archive --prefix=hybrid_kriging/ --output="$(ZIP)" HEAD

docs:
	$(PYTHON) tools/reference.py

workflows:
	$(PYTHON) tools/workflows.py

# Any algorithm: make screenshots ARGS="krige --run KEY=VALUE ...". See tools/screenshots.py.
MEUSE = examples/meuse
screenshots: ARGS ?= map --run INPUT=$(MEUSE)/samples.gpkg FIELD=om UNITS=% COVARIATES=$(MEUSE)/dist.tif \
	CATEGORICAL=$(MEUSE)/ffreq.tif CATEGORICAL=$(MEUSE)/soil.tif
screenshots:
	@command -v xvfb-run >/dev/null || tools/apt-install xvfb xauth
	$(RUN) python3 tools/screenshots.py $(ARGS)

translations:
	@command -v lrelease >/dev/null || tools/apt-install qttools5-dev-tools qtchooser
	python3 tools/catalogues.py

setup:
	$(PYTHON) -m pytest --version
