channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - charset-normalizer
  - geopandas-base
  - jinja2
  - matplotlib-base
  - pandas
  - pyogrio
  - pyproj
  - scikit-learn
  - scipy
  - threadpoolctl
