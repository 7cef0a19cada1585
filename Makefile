# Written for GNU make 3.81, which is what macOS ships.
BIN := .venv/bin
SPA := backend/cardhall/server/spa/index.html
SPA_SOURCES := $(shell find frontend -name node_modules -prune -o -name test-results -prune -o -type f -print)

.PHONY: install run lock

install: .venv/.run $(SPA)

run: install
	@$(BIN)/cardhall serve $(ARGS)

$(BIN)/pip:
	@python=$$(scripts/require python) && $$python -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements/run.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

.venv/.dev: requirements/dev.txt .venv/.run
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements/dev.txt
	@touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	@scripts/require node
	cd frontend && npm ci --no-audit --no-fund
	@touch $@

$(SPA): frontend/node_modules/.package-lock.json $(SPA_SOURCES)
	cd frontend && npm run --silent build

LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header --no-annotate pyproject.toml
lock: .venv/.dev
	$(LOCK) -o requirements/run.txt
	$(LOCK) --group dev -c requirements/run.txt -o requirements/dev.txt
