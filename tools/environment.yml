channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - jinja2
  - matplotlib-base
  - scikit-learn
  - scipy
