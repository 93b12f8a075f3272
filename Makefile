PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test test-tools lint bench

demo: $(VENV)/installed
	$(BIN)/lintlake demo

test: $(VENV)/installed-dev
	$(BIN)/python -m compileall -q analysis cli ingest package runners study warehouse
	$(BIN)/pytest -n auto --dist loadfile -m "not real_tools"

test-tools: $(VENV)/installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m real_tools

bench: $(VENV)/installed-dev
	$(BIN)/pip install --quiet -c constraints.txt -e ".[bench]"
	$(BIN)/python benchmarks/run.py $(if $(LONG),--long) $(ONLY)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p build/types && ln -sfn ../.. build/types/lintlake
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 dbt_project/models dbt_project/tests

$(VENV)/installed: pyproject.toml constraints.txt
	.ci/make-venv $(VENV) $(PYTHON)
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet -c constraints.txt -e ".[cluster,dev,generate]"
	touch $@
