CARGO ?= cargo
PYTHON ?= python3
ARGS ?= -h -h
PARTS ?= programs wheel web
BOOK_MB ?= 4096
SHORT_SAMPLES ?= 12000000
LONG_SAMPLES ?= 1000000
ROUNDS ?= 5000
FUZZ_SECONDS ?= 75
FUZZ_TARGETS ?= batch clue connect4_game grid moves password_game password_solver position

EXE := $(if $(filter Windows_NT,$(OS)),.exe)
TARGET := $(or $(CARGO_TARGET_DIR),target)
PROGRAMS := assg1$(EXE) proj2$(EXE) proj2.out
DATA := crates/connect4-solver/data
TOOL := $(CARGO) run --release --locked -p connect4-solver --features unstable-tools --example
MAKER := $(CARGO) run --release --locked -p connect4-tools --example make_data
# These two are outside the workspace, to keep their dependencies out of it.
BOARD_BENCH := --manifest-path benches/board/Cargo.toml
FUZZ := --manifest-path fuzz/.crate/Cargo.toml
CLIPPY := $(CARGO) clippy --all-targets --locked --target-dir "$(TARGET)"
WASM := --locked --package connect4-wasm --target-dir "$(TARGET)/web"
DIST_PYTHON := "$(TARGET)/dist-tools/$(if $(EXE),Scripts,bin)/python"
SIMD := RUSTFLAGS='-C target-feature=+simd128'

.PHONY: compile run test lint bench web serve lint-web dist check-package fuzz mutants book held-out repertoire course weights clean

# Removing first lets a build replace a program that is still running.
compile:
	$(CARGO) build --release --locked --package terminal-games
	@rm -f $(PROGRAMS)
	cp "$(TARGET)/release/assg1$(EXE)" "$(TARGET)/release/proj2$(EXE)" .
	cp proj2$(EXE) proj2.out

run: compile
	./proj2$(EXE) $(ARGS)

test:
	$(CARGO) test --workspace --locked

lint:
	$(CARGO) fmt --all --check
	$(CARGO) fmt $(BOARD_BENCH) --check
	$(CARGO) fmt $(FUZZ) --check
	$(CLIPPY) --workspace -- -D warnings
	$(CLIPPY) --package connect4-solver --all-features -- -D warnings
	$(CLIPPY) --package connect4-solver --no-default-features -- -D warnings
	$(CLIPPY) $(BOARD_BENCH) -- -D warnings
	$(CLIPPY) $(FUZZ) --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --workspace --no-deps --locked

bench:
	$(CARGO) bench --workspace --locked --bench '*'
	$(CARGO) bench --locked $(BOARD_BENCH) --target-dir "$(TARGET)"

# The npm package goes to web/dist, and the page to web/site.
web: web/node_modules
	$(SIMD) $(CARGO) build $(WASM) --target wasm32-unknown-unknown --release
	rm -rf web/dist
	mkdir web/dist
	$(CARGO) run $(WASM) --features bind --example bind \
		"$(TARGET)/web/wasm32-unknown-unknown/release/connect4_wasm.wasm" web/src/generated
	cp $(DATA)/book.bin LICENSE-* web/dist
	npm --prefix web run build

serve: web
	npm --prefix web run serve

lint-web: web
	$(SIMD) $(CARGO) clippy $(WASM) --target wasm32-unknown-unknown -- -D warnings
	$(CARGO) clippy $(WASM) --features bind --example bind -- -D warnings
	npm --prefix web run lint

web/node_modules: web/package-lock.json
	npm --prefix web ci --no-audit --no-fund
	@touch $@

dist: $(filter web,$(PARTS))
	$(PYTHON) -m venv "$(TARGET)/dist-tools"
	$(DIST_PYTHON) -m pip install --quiet --disable-pip-version-check --requirement release/requirements.txt
	$(DIST_PYTHON) release/dist.py $(PARTS)

check-package:
	.ci/check-package

# There is no sanitizer, as the parsers have no unsafe code.
fuzz:
	for target in $(FUZZ_TARGETS); do \
		cargo +nightly fuzz run --fuzz-dir fuzz/.crate --target-dir "$(TARGET)/fuzz" \
			--sanitizer none --debug-assertions --release $$target -- \
			-dict=fuzz/words.dict -timeout=20 -max_total_time=$(FUZZ_SECONDS) || exit; \
	done

mutants:
	$(CARGO) mutants --package guess-core --package connect4-core

# The draft is outside the target folder, so that `make clean` loses no work. It is kept, as
# a change of format needs only its scores packed again.
book:
	$(TOOL) book book.draft $(DATA) $(BOOK_MB)

held-out:
	$(MAKER) held-out $(DATA)

# Delete the draft after a change to the search for plans. The course is chosen from the
# repertoire, so it is made again too.
repertoire:
	$(MAKER) repertoire $(DATA) repertoire.draft
	$(MAKE) course

# Delete the draft after a change to the repertoire's answers or to a level.
course:
	$(MAKER) course $(DATA) course.draft

# The long samples are few, so they count twice.
weights:
	$(TOOL) weights short 1 $(SHORT_SAMPLES) "$(TARGET)/short"
	$(TOOL) weights long 2 $(LONG_SAMPLES) "$(TARGET)/long"
	$(TOOL) weights fit 8 $(DATA)/weights.bin "$(TARGET)/long" "$(TARGET)/long" "$(TARGET)/short"
	$(TOOL) weights play $(ROUNDS) $(DATA)/value.bin value.draft

clean:
	$(CARGO) clean
	rm -f $(PROGRAMS)
	rm -rf dist web/dist web/src/generated web/site web/node_modules
