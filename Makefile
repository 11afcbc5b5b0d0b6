PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
VSCODE := editors/vscode

.PHONY: all test lint drift bench vscode

all: $(READY)
	$(BIN)/botbook build

$(READY): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q compiler
	touch $@

node_modules/.ready: package-lock.json
	npm ci --silent
	touch $@

$(VSCODE)/node_modules/.ready: $(VSCODE)/package-lock.json
	cd $(VSCODE) && npm ci --silent --ignore-scripts
	touch $@

vscode: $(VSCODE)/node_modules/.ready
	mkdir -p dist
	cp grammar/botbook.tmLanguage.json $(VSCODE)/
	cp LICENSE $(VSCODE)/LICENSE.txt
	cd $(VSCODE) && npm run --silent package -- --out ../../dist/botbook.vsix

test: $(READY) node_modules/.ready $(VSCODE)/node_modules/.ready
	$(BIN)/botbook test --coverage
	$(BIN)/python -m pytest -n auto --dist loadgroup

lint: $(READY) node_modules/.ready $(VSCODE)/node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/botbook fmt --check
	$(BIN)/mypy
	npx eslint .
	npx prettier --check --log-level warn 'compiler/botbook/browser/**/*.js' 'tests/**/*.mjs' \
	  $(VSCODE)/extension.js
	npx tsc
	npx tsc --project $(VSCODE)

drift: $(READY)
	$(BIN)/python tests/drift.py

bench: $(READY) node_modules/.ready
	$(BIN)/python -m pip install --quiet --editable '.[bench]'
	npm install --silent --no-save @gorules/zen-engine
	$(BIN)/python -m compileall -q compiler generated
	$(BIN)/python tests/benchmarks/run.py
