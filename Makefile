PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: all test lint drift bench

all: $(READY)
	$(BIN)/botbook build

$(READY): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q compiler
	touch $@

test: $(READY)
	$(BIN)/botbook test --coverage
	$(BIN)/python -m pytest -n auto --dist loadgroup

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/botbook fmt --check
	$(BIN)/mypy

drift: $(READY)
	$(BIN)/python tests/drift.py

bench: $(READY)
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	$(BIN)/python -m compileall -q compiler generated
	$(BIN)/python tests/benchmarks/run.py
