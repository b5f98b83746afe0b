# gander is pure Go. Without cgo the binary is static, and starts a millisecond sooner.
export CGO_ENABLED ?= 0
# The release builds trim paths too, so all builds share one cache.
export GOFLAGS += -trimpath

SDKS := sdk-python sdk-typescript sdk-rust
UNIT_TESTS := ./core/... ./cmd/gander/... ./protocol-spec/...
MATRIX_TESTS := ^TestCases$$|^TestABrokenSDK
VENV := .tools/venv
ESLINT := conformance/node_modules/.bin/eslint --config conformance/eslint.config.mjs
NODE_TOOLS := $(addsuffix /node_modules,conformance conformance/mcp-client conformance/mcp-conformance)

.PHONY: build generate baseline dist test test-unit test-conformance matrix test-apps test-more-apps test-sdks test-install soak fuzz bench lint

build:
	go build -o bin/gander ./cmd/gander

generate:
	go run ./protocol-spec/cmd/generate

# Makes today's spec the one that later changes must not break.
baseline:
	go run ./protocol-spec/cmd/compat -accept

# All five platforms, or those in PLATFORMS, such as linux/arm64.
dist: $(VENV)
	$(MAKE) -C sdk-typescript dist
	$(VENV)/bin/python packaging/dist.py $(PLATFORMS)

test: test-unit test-conformance matrix test-apps test-sdks test-install

# Vet runs under lint.
test-unit:
	go test -vet=off $(UNIT_TESTS)

# Go's test cache cannot see that the binary has changed, so conformance runs without it.
# Its packages take turns, because the apps have time limits.
test-conformance: build $(VENV) $(NODE_TOOLS)
	GANDER_BIN=$(CURDIR)/bin/gander \
	GANDER_DJANGO_PYTHON=$(CURDIR)/$(VENV)/bin/python \
	GANDER_PLAYWRIGHT=$(CURDIR)/conformance/node_modules/playwright-core \
	go test -vet=off -count=1 -p 1 -skip '$(MATRIX_TESTS)' ./conformance/...

# Only in the package's own folder does go test show what a passing test prints.
matrix: build
	cd conformance && GANDER_BIN=$(CURDIR)/bin/gander GANDER_TEST_SDKS=1 go test -vet=off -run '$(MATRIX_TESTS)'

# conformance/chrome runs the same apps under auto and in Chrome.
test-apps: build
	node conformance/apps/run.mjs --gander bin/gander --engine script

# Not part of test: the first run takes minutes to install and build these.
test-more-apps: build
	for set in wider frameworks; do node conformance/apps/run.mjs --gander bin/gander --set conformance/apps-$$set || exit; done

test-sdks: build
	for sdk in $(SDKS) examples; do $(MAKE) -C $$sdk test || exit; done

test-install:
	$(MAKE) dist PLATFORMS=$$(go env GOHOSTOS)/$$(go env GOHOSTARCH)
	GANDER_DIST=$(CURDIR)/dist go test -vet=off -count=1 ./conformance/install

# test-conformance runs the same for a few seconds.
soak: build
	cd conformance/soak && GANDER_BIN=$(CURDIR)/bin/gander go test -vet=off -v -timeout 30m -duration 20m

# PAGES, BROWSER39 and UNBROWSER are optional paths. BENCH picks benchmarks, and
# REPORT=docs/performance.md rewrites that page's tables and chart.
bench: SHELL := bash -o pipefail
bench: build
	GANDER_BIN=$(CURDIR)/bin/gander GANDER_RELEASE_ADAPTERS=1 go test -vet=off ./conformance/bench -run '^$$' \
		-bench '$(or $(BENCH),.)' -benchtime 1x -timeout 1h -pages '$(abspath $(PAGES))' \
		-browser39 '$(abspath $(BROWSER39))' -unbrowser '$(abspath $(UNBROWSER))' | tee bin/bench.txt
	go run ./conformance/bench/report $(REPORT) < bin/bench.txt

# Each fuzz target in turn. Go fuzzes one at a time, and spends a minute on each new input unless told otherwise.
FUZZTIME ?= 10m
fuzz:
	git grep -o '^func Fuzz[A-Za-z0-9_]*' -- '*_test.go' | while IFS=': ' read -r file _ target; do \
		go test -vet=off -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x ./$$(dirname $$file) || exit; \
	done

lint: $(VENV) conformance/node_modules
	go run ./protocol-spec/cmd/generate -check
	go run ./protocol-spec/cmd/compat
	golangci-lint run $(UNIT_TESTS) ./conformance/...
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy --strict --ignore-missing-imports conformance/bench/*.py packaging/*.py
	$(ESLINT) conformance core/engine/script packaging
	cat core/engine/chrome/agent/*.js | $(ESLINT) --stdin # these files share one scope
	for sdk in $(SDKS) conformance/adapters; do $(MAKE) -C $$sdk lint || exit; done

$(VENV): conformance/requirements.txt
	python3 -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

%/node_modules: %/package-lock.json
	npm ci --prefix $* --no-audit --no-fund
	touch $@
