# conda env create -f environment.yml
# The same locked versions as `make test`, and quarto for `make docs`.
name: minimal-repair
channels:
  - conda-forge
dependencies:
  - python=3.11
  - make
  - pip
  - quarto
  - pip:
      - --constraint requirements.lock
      - --editable .[dev]
