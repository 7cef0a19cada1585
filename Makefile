# Written for GNU make 3.81, which is what macOS ships.
BIN := .venv/bin
SPA := backend/cardhall/server/spa/index.html
# The games are among the client's sources, since they also run in the browser.
NOT_SOURCES := -name node_modules -o -name test-results -o -name .python -o -name __pycache__
SPA_SOURCES := $(shell find frontend backend/cardhall/games \( $(NOT_SOURCES) \) -prune -o -type f -print)

PEER := backend/benchmarks/peer
NODE_MODULES := frontend/node_modules/.package-lock.json
ENGINE_PACKAGES := frontend/.python/pydantic/version.py

.PHONY: install spa run dev test test-all cross-check test-install test-floors chaos lint generate examples gallery current bench lock

install: .venv/.run spa

spa: $(SPA)

run: install
	@$(BIN)/cardhall serve $(ARGS)

dev: .venv/.dev $(NODE_MODULES) $(ENGINE_PACKAGES)
	@scripts/dev

test: install .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.run

test-all: test cross-check test-install

cross-check: install .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.run --slow

test-install: install .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.installing

test-floors: install .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.floors $(ARGS)

chaos: .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.chaos $(ARGS)

lint: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	cd frontend && npm run --silent check
	cd $(PEER) && ../../../frontend/node_modules/.bin/biome check

# Rewrites the files that follow from the source.
generate: .venv/.dev $(NODE_MODULES)
	$(BIN)/python manage.py spectacular --format openapi-json --validate --fail-on-warn --file openapi.json
	$(BIN)/python manage.py allauth_schema | (cd frontend && npm run --silent client:allauth)
	$(BIN)/python manage.py list_games | (cd frontend && npm run --silent definitions)
	cd frontend && npm run --silent generate

# Records the API document's examples from real calls.
examples: .venv/.dev
	WRITE_EXAMPLES=1 $(BIN)/pytest -q backend/tests/api/test_every_route.py -k test_each_example_is
	$(MAKE) generate

# Picks the worst positions for the web client's gallery.
gallery: .venv/.dev
	@cd backend && ../$(BIN)/python -m tests.gallery

# Fails if they, or the migrations, are behind it.
current: generate
	git diff --exit-code --stat -- openapi.json frontend/src/api/schema.d.ts frontend/src/api/allauth.d.ts frontend/src/games/*/definition.ts
	CARDHALL_DATA=$$(mktemp -d) $(BIN)/python manage.py makemigrations --check --dry-run

# Needs Linux, PostgreSQL and Redis. Any module of backend/benchmarks may be named: make bench BENCHMARKS=latency
BENCHMARKS := against_peer latency growth idle_streams bystanders reconnecting crowd leaderboard history fairness proportion watchers sleeping
bench: .venv/.dev $(PEER)/node_modules/.package-lock.json
	@cd backend && missed=0 && for name in $(BENCHMARKS); do \
	  echo "== $$name"; ../$(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

$(BIN)/pip:
	@python=$$(scripts/require python) && $$python -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --require-hashes -r requirements/run.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

.venv/.dev: requirements/dev.txt .venv/.run
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements/dev.txt
	@touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	@scripts/require node
	cd $* && npm ci --no-audit --no-fund
	@touch $@

$(ENGINE_PACKAGES): requirements/engine.txt scripts/engine-packages | $(BIN)/pip
	scripts/engine-packages $(BIN)/pip frontend/.python

$(SPA): $(NODE_MODULES) $(ENGINE_PACKAGES) $(SPA_SOURCES)
	cd frontend && npm run --silent build

LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header --no-annotate
# Each must have a wheel of every compiled package. scripts/require and the README name the same.
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin
lock: .venv/.dev
	$(LOCK) pyproject.toml -o requirements/run.txt
	$(LOCK) pyproject.toml --group dev -c requirements/run.txt -o requirements/dev.txt
	$(LOCK) --group engine -c requirements/run.txt -o requirements/engine.txt
	@for platform in $(PLATFORMS); do for python in 3.11 3.14; do \
	  $(BIN)/uv pip install --quiet --dry-run --target "$$(mktemp -d)" --python-platform $$platform --python-version $$python \
	    --only-binary :all: --no-binary http-ece -r requirements/run.txt || exit 1; done; done
