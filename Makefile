# Every target makes the environment that it needs, in .venv, from requirements.lock.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
VENV ?= .venv
PROFILE ?= standard

BIN := $(abspath $(VENV))/bin
RUN := PATH="$(BIN):$$PATH"

.PHONY: demo test lab docs experiments lock

# The main job, into output/. Give it parameters with ARGS="-p model logistic".
demo: $(VENV)/.notebook
	@mkdir -p output
	@$(RUN) papermill nbs/repair.ipynb output/repair.ipynb --no-progress-bar --log-level ERROR \
		--stdout-file - $(ARGS)

# Every check and every notebook. ONLY="mypy nbs/theory" runs those whose names hold these words.
test: $(VENV)/.dev
	@$(RUN) python scripts/test.py $(ONLY)

lab: $(VENV)/.dev
	$(RUN) jupyter lab nbs

# The site, into _docs/. It needs quarto, which environment.yml provides.
docs: $(VENV)/.dev
	@command -v quarto >/dev/null || { echo "quarto is not on PATH: see environment.yml"; exit 1; }
	$(RUN) nbdev_export
	$(RUN) nbdev_docs
	$(RUN) python scripts/check_links.py _docs

# The paper's tables. TABLES="3 S1" picks some; ARGS="--help" lists the other options.
experiments: $(VENV)/.experiments
	$(RUN) python scripts/experiments.py --profile $(PROFILE) $(ARGS) $(TABLES)

# Move every version to the newest that pyproject.toml allows. torch stays, as its wheels are huge.
lock:
	$(PYTHON) -m venv --clear .venv-lock
	.venv-lock/bin/pip install --quiet --editable ".[dev]" "$$(grep ^torch== requirements.lock)"
	.venv-lock/bin/pip freeze --all --exclude-editable --exclude pip | sed 's/+cpu$$//' > requirements.lock
	rm -r .venv-lock

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 is needed: set PYTHON")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.notebook $(VENV)/.experiments $(VENV)/.dev: $(VENV)/.%: pyproject.toml requirements.lock | $(VENV)/pyvenv.cfg
	$(RUN) pip install --quiet --constraint requirements.lock --editable ".[$*]"
	@touch $@
