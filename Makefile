PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# Scripts that predate the type checks lack this pragma, and are neither linted nor checked.
TYPED_SCRIPTS = $(shell grep -rl --include='*.js' '^// @ts-check' templates) $(wildcard templates/*/*.d.ts)

.PHONY: install site test lint lint-scripts benchmark clean

# A site can be built without gensim, so a missing compiler is not fatal here.
install: .venv/installed
	-$(BIN)/slovnik install-gensim

site: install
	$(BIN)/slovnik build

# Under PYTHONDONTWRITEBYTECODE, each subprocess of the tests would compile the package again.
test: .venv/installed-dev
	$(BIN)/slovnik install-gensim
	$(BIN)/python -m compileall -q builder
	$(BIN)/python -m pytest -n 2 --dist loadfile

lint: .venv/installed-dev lint-scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-scripts: node_modules/.package-lock.json
	npx biome check --error-on-warnings $(TYPED_SCRIPTS)
	npx tsc --allowJs --checkJs --noEmit --strict --target esnext --module esnext $(TYPED_SCRIPTS)

benchmark: .venv/installed-dev
	$(BIN)/slovnik install-gensim
	$(BIN)/python -m benchmarks

clean:
	rm -rf .venv node_modules .slovnik site

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
