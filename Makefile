# Any Python from 3.11 to 3.13 will do; name one with PYTHON=...
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
# uv installs several times faster than pip, but does not read pip's settings, so it is told pip's mirror.
MIRROR = $(or $(PIP_INDEX_URL),$(shell $(PIP) config get global.index-url 2>/dev/null))
UV = $(if $(MIRROR),UV_DEFAULT_INDEX='$(MIRROR)') $(BIN)/uv --system-certs --quiet
INSTALL = $(UV) pip install --python $(BIN)/python --compile-bytecode -c constraints.txt
# Asterisk and SIPp run only where nothing can leave the machine. If that is refused, their tests skip.
ISOLATED = $(shell tests/support/loopback-only true 2>/dev/null && echo tests/support/loopback-only)
# The command does this for itself. Tests and benchmarks also load models without it.
export HF_HUB_DISABLE_TELEMETRY = 1
export ORT_DISABLE_TELEMETRY = 1

.PHONY: demo demo-campaign serve test e2e redteam fuzz fuzz-parsers fuzz-api soak lint bench run-local asterisk install wheel install-check llm fetch fetch-models lock

demo: install
	@$(BIN)/trunkcall demo

demo-campaign: install
	@$(BIN)/trunkcall campaign demo

serve: install
	@$(BIN)/trunkcall serve

test: fetch
	$(ISOLATED) $(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

e2e: fetch
	$(ISOLATED) $(BIN)/pytest tests/e2e tests/sipp $(ARGS)

redteam: install
	$(BIN)/trunkcall pack test $(ARGS)

fuzz: fuzz-parsers fuzz-api

fuzz-parsers: .venv/.fuzz
	$(BIN)/python -m tests.fuzz $(TARGETS) $(if $(SECONDS_EACH),--seconds $(SECONDS_EACH))

fuzz-api: .venv/.fuzz
	$(BIN)/python -m tests.fuzz.api $(ARGS)

.venv/.fuzz: .venv/.dev
	$(INSTALL) -e '.[fuzz]'
	@touch $@

soak: fetch-models
	tests/support/loopback-only $(BIN)/python -m benchmarks.soak $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: fetch
	$(BIN)/python -m benchmarks.prepare
	tests/support/loopback-only $(BIN)/python -m benchmarks $(ARGS)

run-local: install
	@exec $(BIN)/python -m deploy.local $(ARGS)

asterisk:
	@asterisk/run

install: .venv/.installed

wheel: | $(BIN)/uv
	$(UV) build --python $(BIN)/python
	@ls dist/*.whl

install-check:
	tests/install/check $(PYTHONS)

# llama-cpp-python is compiled, which needs a C++ compiler and some minutes.
LLM = $(INSTALL) --no-cache --reinstall-package llama-cpp-python -e '.[llm]'

llm: install
	$(LLM)
	@touch .venv/.llm

# Unless `make llm` was run, the tests get a build that is quicker to make and slower to run.
.venv/.llm: .venv/.dev
	CMAKE_ARGS="-DCMAKE_PROJECT_INCLUDE=$(CURDIR)/tests/support/llama.cmake" $(LLM) || test -z "$$CI"
	@touch $@

fetch: .venv/.llm fetch-models

fetch-models: .venv/.dev
	$(BIN)/python -m tests.support.fetch

lock: $(BIN)/uv
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --all-extras \
		pyproject.toml -o constraints.txt

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "trunkcall needs Python 3.11, 3.12 or 3.13: install one, or set PYTHON."; exit 1; }
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

$(BIN)/uv: | $(BIN)/python
	$(PIP) install --quiet --only-binary :all: uv==0.14.0

# Where PYTHONDONTWRITEBYTECODE is set, every start would otherwise compile our source again.
.venv/.installed: pyproject.toml constraints.txt | $(BIN)/uv
	@echo "Installing into .venv"
	@$(INSTALL) -e .
	@$(BIN)/python -m compileall -q $(filter-out tests/ benchmarks/,$(dir $(wildcard */__init__.py)))
	@touch $@

.venv/.dev: .venv/.installed
	$(INSTALL) -e '.[dev]'
	@touch $@
