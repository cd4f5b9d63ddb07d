PYTHON ?= python3
BIN := .venv/bin
# The tests start Python hundreds of times, and each start would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-slow test-oldest test-newest test-neighbours test-neighbours-on-nodes e2e lint format manifests record bench bench-latency bench-leak soak dist

install: .venv/installed

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "coloc needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	@touch $@

# `make demo KEEP=1` leaves the cluster up until Ctrl-C.
demo: install
	@$(BIN)/python -m tests.demo $(if $(KEEP),--keep) $(ARGS)

# Each process has a cluster of its own. A test on it mostly waits, so there are more processes than cores.
test: install
	$(BIN)/pytest -q -m 'not slow' --numprocesses=3 --dist=loadfile $(ARGS)

# These mostly wait, so two processes run them, each with a cluster of its own.
test-slow: install
	$(BIN)/pytest -q -m slow --numprocesses=2 --dist=loadfile $(ARGS)

# The oldest Kubernetes that coloc supports.
test-oldest: install
	COLOC_LAB_KUBERNETES=1.33.4 $(BIN)/pytest -q -m 'not slow' --numprocesses=3 --dist=loadfile tests/cluster $(ARGS)

# The newest, built from source, and then a cgroup v2 node in an emulator, which needs root on Debian.
# The build comes first, since it would outlast a test's timeout.
test-newest: export COLOC_LAB_KUBERNETES = 1.37.2
test-newest: install
	$(BIN)/python -m tests.lab.tools kube-apiserver
	$(BIN)/pytest -q -m 'not slow' --numprocesses=3 --dist=loadfile tests/cluster $(ARGS)
	$(BIN)/python -m tests.lab.enter --guest $(BIN)/pytest -q tests/newest $(ARGS)

# The real Karpenter, Kueue, CloudNativePG and spark-submit. Each test has a cluster of its own and mostly waits, so several run at once.
test-neighbours: install
	$(BIN)/python -m tests.lab.enter --neighbours $(BIN)/pytest -q --numprocesses=3 tests/neighbours --ignore=tests/neighbours/on_nodes $(ARGS)
	$(if $(ARGS),,$(MAKE) test-neighbours-on-nodes)

# The neighbours that need real kubelets, and so root on Linux.
test-neighbours-on-nodes: install
	$(BIN)/python -m tests.lab.tools kube-state-metrics
	$(BIN)/python -m tests.lab.enter $(BIN)/pytest -q tests/neighbours/on_nodes $(ARGS)

# Real kubelets: needs root on Linux.
e2e: install
	$(BIN)/python -m tests.lab.enter $(BIN)/pytest -q tests/lab/test_node_lab.py tests/e2e $(ARGS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

manifests: install
	$(BIN)/python -m tests.support.schema > deploy/chart/values.schema.json
	$(BIN)/python -m tests.support.chart > deploy/install.yaml
	$(BIN)/python -m tests.support.reference > docs/reference.md

record: install
	$(BIN)/pytest -q tests/plugin --record $(ARGS)

bench: install
	$(BIN)/python -m tests.bench $(ARGS)

bench-latency: install
	$(BIN)/python -m tests.lab.enter $(BIN)/python -m tests.bench.latency $(ARGS)

bench-leak: install
	$(BIN)/python -m tests.lab.enter $(BIN)/python -m tests.bench.leak $(ARGS)

soak: install
	$(BIN)/python -u -m tests.faults $(ARGS)

dist: install
	$(BIN)/python krew/build.py $(ARGS)
