# Every target sets up what it needs in $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# Directories are listed too, so that deleting a file causes a rebuild.
CSRC := $(shell find csrc)
EXTENSION := $(VENV)/extension.stamp
PYTHON_INCLUDE = $(shell $(BIN)/python -c "import sysconfig; print(sysconfig.get_path('include'))")
WARNINGS := -Wall -Wextra -Werror

.PHONY: demo test check lint bench wheel clean
# Two pips must not write to one environment at once.
.NOTPARALLEL:

demo: $(VENV)/demo.group $(EXTENSION)
	$(BIN)/python -m curve25519fast

test: $(VENV)/test.group $(EXTENSION)
	$(BIN)/python -m pytest -m "not slow and not emulated"

check: lint $(EXTENSION)
	$(BIN)/python tools/generate_tables.py --check
	$(BIN)/python -m pytest -m "slow or emulated"

lint: $(VENV)/check.group
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@echo "clang-format and $(CC) $(WARNINGS) on csrc/"
	@$(BIN)/clang-format --dry-run --Werror $(filter %.c %.h,$(CSRC))
	@for source in $(filter %.c %.S,$(CSRC)); do \
	    $(CC) -O2 $(WARNINGS) -Icsrc -c $$source -o /dev/null || exit 1; \
	done
	@$(CC) $(WARNINGS) -isystem $(PYTHON_INCLUDE) -include csrc/gil.h -fsyntax-only -x c /dev/null

bench: $(VENV)/bench.group $(EXTENSION)
	$(BIN)/python -m pytest -q benchmarks --benchmark-columns=min,median,ops
	$(BIN)/python benchmarks/key_patterns.py

wheel: $(VENV)/check.group
	$(BIN)/python -m build --outdir wheels

clean:
	rm -rf $(VENV) build src/*.egg-info src/curve25519fast/*.so

# pip learnt dependency groups in 25.1.
$(VENV)/pip.stamp:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	@touch $@

$(VENV)/%.group: pyproject.toml $(VENV)/pip.stamp
	$(BIN)/python -m pip install --quiet --group $*
	@touch $@

$(EXTENSION): pyproject.toml setup.py build_ffi.py $(CSRC) $(VENV)/pip.stamp
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@
