PYTHON ?= python3
PAPER ?= letter
PORT ?= 8000
BIN := .venv/bin

.PHONY: sheets site test quick bytecode mutations lint lint-workflows workflows bench lock clean

sheets: .venv/run.stamp
	$(BIN)/shipgen build builds -o out --paper $(PAPER)

# The examples' catalog with the builder, served to this computer alone. Needs npm.
site: .venv/run.stamp
	$(BIN)/shipgen build builds -o out --paper $(PAPER) --builder
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory out

test: bytecode
	$(BIN)/pytest -n auto

quick: bytecode
	$(BIN)/pytest -n auto -m 'not slow'

# Where PYTHONDONTWRITEBYTECODE is set, each command that a test starts would otherwise compile shipgen again.
bytecode: .venv/dev.stamp
	$(BIN)/python -m compileall -q shipgen

mutations: .venv/dev.stamp
	$(BIN)/python -m benchmarks.mutations

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# This repository's workflows, and those that `shipgen init` writes. Needs actionlint.
lint-workflows: .venv/dev.stamp
	rm -rf .venv/campaign
	$(BIN)/shipgen init .venv/campaign --url https://example.com/shipgen >/dev/null 2>&1
	actionlint .github/workflows/*.yml .venv/campaign/.github/workflows/*.yml

workflows: .venv/dev.stamp
	$(BIN)/python -m shipgen.scaffold.repository

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks.run

# Needs uv. It keeps the versions already locked unless pyproject.toml rules them out.
LOCK := uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
	pyproject.toml requirements/build.in
lock:
	$(LOCK) -o requirements/run.txt
	$(LOCK) --extra dev -c requirements/run.txt -o requirements/dev.txt

clean:
	rm -rf .venv out/*

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "shipgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r $<
	$(BIN)/pip install -q --no-deps --no-build-isolation -e .
	touch $@
