# Pass options with ARGS, as in: make serve ARGS="--port 9000"
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
# A file's tests share their servers and models. Each process may hold a few gigabytes.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: setup serve test test-slow lint openapi lock

setup: .venv/.project

serve: setup
	$(BIN)/tensaku serve $(ARGS)

test: setup
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: setup
	$(PYTEST) -m slow $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

openapi: setup
	$(BIN)/python -m app.api > docs/openapi.json

# Run after changing the dependencies in pyproject.toml. ARGS=--upgrade also moves the other pins.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--fork-strategy fewest --no-annotate --custom-compile-command "make lock" \
		--quiet --output-file requirements.lock $(ARGS)

.venv/.dependencies: requirements.lock
	@sh scripts/create-venv.sh
	@echo "Installing the dependencies. The first time takes a few minutes."
	$(PIP) install --quiet --requirement requirements.lock
	@touch $@

.venv/.project: .venv/.dependencies pyproject.toml setup.py $(wildcard app/smt/core/*)
	$(PIP) install --quiet --no-deps --no-build-isolation --editable .
	@touch $@
