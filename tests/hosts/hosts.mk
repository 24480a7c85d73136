# make check-hosts: the tool, cross-compiled for the other systems. make check-wine runs Windows's.

PACKAGES += gcc-mingw-w64-x86-64-win32 wine wine64
CI_TARGETS += check-hosts check-wine
.PHONY: check-hosts check-wine deps-zig

# Debian has no compiler for macOS or the BSDs, and zig carries their headers. It can build for
# Windows too, but first spends minutes on compiling MinGW's runtime.
ZIG_VERSION := 0.15.2
ZIG_FOLDER := $(TOOL_CACHE)/zig-$(ZIG_VERSION)
ZIG ?= $(ZIG_FOLDER)/bin/zig
ZIG_TARGETS := aarch64-macos x86_64-freebsd x86_64-netbsd
MINGW := x86_64-w64-mingw32

deps: deps-zig
deps-zig:
	$(Q)$(call from_conda_forge,$(ZIG),$(ZIG_FOLDER),zig=$(ZIG_VERSION))

# Each is built by the command that a user would give.
HOST_BUILDS := $(addprefix cross-,$(ZIG_TARGETS) windows)
.PHONY: $(HOST_BUILDS)
$(ZIG_TARGETS:%=cross-%): cross-%:
	@command -v '$(ZIG)' >/dev/null || { echo "zig is missing: run 'make deps'" >&2; exit 1; }
	$(Q)+$(MAKE) -s BUILD=$(BUILD)/$* CC='$(ZIG) cc -target $*' AR='$(ZIG) ar' \
		CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror'
cross-windows:
	$(Q)+$(MAKE) -s BUILD=$(BUILD)/windows OS=Windows_NT CC=$(MINGW)-gcc AR=$(MINGW)-ar CFLAGS='-O2 -Werror'

check-hosts: ## compile and link the tool for macOS, FreeBSD, NetBSD and Windows
	$(Q)+$(PARALLEL_MAKE) $(HOST_BUILDS)
	@echo 'linked for $(HOST_BUILDS:cross-%=%)'

# These scripts test the library and the manual, not the tool.
WINE_TESTS ?= tests/hosts/windows.sh \
	$(filter-out %/control_loop.sh %/docs.sh %/freestanding.sh %/layout.sh %/rover.sh,$(CLI_TESTS))

check-wine: ## run the command-line tests on the Windows build, under Wine
	$(Q)+$(PARALLEL_MAKE) -s cross-windows all $(EXAMPLES) $(TEST_TOOLS)
	$(Q)$(TEST_ENV) sh tests/hosts/wine.sh $(WINE_TESTS)

# On this system, lint sees these files as empty.
LINT_TARGETS += $(patsubst %.c,$(BUILD)/lint/%.windows-ok,$(wildcard port/host/*windows.c))
$(BUILD)/lint/%.windows-ok: %.c .clang-tidy $(wildcard port/host/*.h)
	$(Q)mkdir -p $(@D)
	$(Q)clang-tidy --quiet $< -- $(HOST_FLAGS) -Werror --target=$(MINGW) -isystem /usr/$(MINGW)/include \
		2>$@.log || { cat $@.log; exit 1; }
	$(Q)touch $@
