# QGIS=system  the QGIS that is installed, or else Debian's, which gets installed
# QGIS=conda   conda-forge's, installed in .envs by micromamba
QGIS ?= system
RUN = tools/with-qgis $(QGIS)
PYTHON = $(RUN) tools/python

.PHONY: demo test lint bench zip translations setup

demo:
	@$(RUN) tools/demo

test:
	$(PYTHON) -m pytest $(ARGS)

lint:
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	@# mypy takes a package's name from its folder, and the checkout may have any name.
	@mkdir -p .envs/source && ln -sfn ../.. .envs/source/hybrid_kriging
	MYPYPATH=.envs/source $(PYTHON) -m mypy -p hybrid_kriging

bench:
	tools/apt-install r-cran-gstat r-cran-ranger r-cran-terra saga
	$(PYTHON) -m pip install --quiet -r benchmarks/requirements.txt
	$(PYTHON) benchmarks/speed.py $(ARGS)

zip:
	@git diff --quiet HEAD || echo "Uncommitted changes are left out of the ZIP."
	@mkdir -p dist
	git archive --prefix=hybrid_kriging/ --output=dist/hybrid_kriging.zip HEAD

translations:
	tools/translations

setup:
	$(PYTHON) -m pytest --version
