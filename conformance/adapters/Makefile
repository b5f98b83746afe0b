# Each target builds an adapter and prints the program that runs it. A test's scratch home would
# confuse a version manager's shim, so that is the interpreter itself.
export CARGO_TARGET_DIR := $(abspath ../../sdk-rust/target)

.PHONY: python typescript rust lint

python:
	@python3 -c 'import sys; print(sys.executable)'

typescript:
	@$(MAKE) -C ../../sdk-typescript dist >&2
	@node --print process.execPath

rust:
	@cargo build --quiet --locked $(if $(GANDER_RELEASE_ADAPTERS),--release) --manifest-path rust/Cargo.toml
	@echo $(CARGO_TARGET_DIR)/$(if $(GANDER_RELEASE_ADAPTERS),release,debug)/gander-adapter

lint:
	rustfmt --edition 2021 --check --config-path ../../sdk-rust rust/src/main.rs
	cargo clippy --quiet --locked --manifest-path rust/Cargo.toml -- --deny warnings
