CARGO ?= cargo
ARGS ?= -h -h
EXE := $(if $(filter Windows_NT,$(OS)),.exe)
RELEASE := $(or $(CARGO_TARGET_DIR),target)/release
PROGRAMS := assg1$(EXE) proj2$(EXE) proj2.out

.PHONY: compile run test lint bench clean

# Removing first lets a build replace a program that is still running.
compile:
	$(CARGO) build --release --locked --package terminal-games
	@rm -f $(PROGRAMS)
	cp "$(RELEASE)/assg1$(EXE)" "$(RELEASE)/proj2$(EXE)" .
	cp proj2$(EXE) proj2.out

run: compile
	./proj2$(EXE) $(ARGS)

test:
	$(CARGO) test --workspace --locked

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets --locked -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --workspace --no-deps --locked

bench:
	$(CARGO) bench --workspace --locked --bench '*'
	$(CARGO) run --release --locked --manifest-path benches/board/Cargo.toml --target-dir target/board

clean:
	$(CARGO) clean
	rm -f $(PROGRAMS)
