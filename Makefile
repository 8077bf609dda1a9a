PYTHON ?= python3
BIN := .venv/bin
# An old pip would otherwise greet the host with a warning about how one library is built.
PIP_INSTALL := PIP_USE_PEP517=1 $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run quick test test-client lint types fit train screenshots chaos bench

# Not $(BIN)/troyes, which holds the path that this folder had when it was set up.
run: .venv/running
	@$(BIN)/python -m app.cli serve

test: .venv/testing $(if $(ARGS),,test-client)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

test-client:
	@if command -v node >/dev/null; then node --test --test-reporter=dot tests/client/*.test.js; \
	else echo "Install Node.js to run tests/client." >&2; test -z "$$CI"; fi

quick: .venv/testing test-client
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal --quick $(ARGS)

lint: .venv/testing node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci .
	$(BIN)/python -m scripts.write_types --check
	npx tsc

types: .venv/testing
	$(BIN)/python -m scripts.write_types

screenshots: .venv/testing
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

chaos: .venv/testing
	$(BIN)/python -m tests.chaos $(ARGS)

bench: .venv/testing bench/peer/node_modules/.package-lock.json
	$(BIN)/python -m bench $(ARGS)

fit: .venv/testing
	OPENBLAS_NUM_THREADS=1 $(BIN)/python scripts/fit_bots.py $(ARGS)

train: .venv/testing
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m scripts.training $(ARGS)

$(BIN)/pip:
	@command -v $(PYTHON) >/dev/null || { echo "There is no $(PYTHON): install Python 3.11 or newer, or name it with PYTHON=..." >&2; exit 1; }
	@$(PYTHON) scripts/check_python.py
	$(PYTHON) -m venv .venv

.venv/running: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Troyes's libraries into .venv, which takes about a minute."
	@$(PIP_INSTALL) --editable .
	@touch $@

.venv/testing: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP_INSTALL) --editable '.[dev]'
	@touch $@ .venv/running

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bench/peer/node_modules/.package-lock.json: bench/peer/package-lock.json
	cd bench/peer && npm ci --no-audit --no-fund
