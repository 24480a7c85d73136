# The host build. The fragments included at the end add the other targets: see `make help`.

BUILD ?= build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wvla
BASE_FLAGS := -std=c11 -Ilib/include $(WARNINGS)
# Linux's C libraries show POSIX only when asked. To ask macOS or a BSD by a standard's name would
# hide the calls for serial devices.
HOST_FLAGS := $(BASE_FLAGS) -DGW_TOOL=1 -D_GNU_SOURCE $(if $(ARENA_MIB),-DARENA_MIB=$(ARENA_MIB))
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PARALLEL_MAKE = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

# lib/folders.txt lists the library for make, CMake and the packages.
LIBRARY_FOLDERS := $(addprefix lib/,$(shell cat lib/folders.txt))
LIBRARY_SOURCES := $(wildcard $(LIBRARY_FOLDERS:%=%/*.c))
CONSOLE_SOURCES := $(wildcard port/console/*.c port/console/*/*.c port/console/*/*/*.c)
TOOL_SOURCES := $(wildcard port/host/*/*.c port/host/*/*/*.c)
HOST_SOURCES := $(wildcard port/host/*.c)
EXE := $(if $(filter Windows_NT,$(OS)),.exe)
TOOL := $(BUILD)/host/gridwave$(EXE)
LIBRARY := $(BUILD)/host/libgridwave.a

# V=1 shows the commands.
Q := $(if $(V),,@)

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean deps deps-debian help

all: $(TOOL) $(LIBRARY) ## build the tool and the library in build/host

# $(call objects,VARIANT,SOURCES)
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))

# $(call variant,NAME,COMPILER,FLAGS): objects, libraries and the tool under $(BUILD)/NAME.
define variant
$(BUILD)/$(1)/%.o: %.c
	$(Q)mkdir -p $$(@D)
	$(Q)$(2) $(HOST_FLAGS) $$(CPPFLAGS) $(3) -MMD -MP -c $$< -o $$@
$(BUILD)/$(1)/libgridwave.a: $(call objects,$(1),$(LIBRARY_SOURCES))
$(BUILD)/$(1)/libconsole.a: $(call objects,$(1),$(CONSOLE_SOURCES))
$(BUILD)/$(1)/libtool.a: $(call objects,$(1),$(TOOL_SOURCES))
$(BUILD)/$(1)/gridwave$(EXE): $(call objects,$(1),$(HOST_SOURCES) $(TOOL_SOURCES) \
		$(CONSOLE_SOURCES) $(LIBRARY_SOURCES))
	$(Q)$(2) $(3) $$(LDFLAGS) $$^ -o $$@
endef

$(BUILD)/%.a:
	$(Q)rm -f $@
	$(Q)$(AR) rcs $@ $^

$(eval $(call variant,host,$(CC),$$(CFLAGS)))

clean: ## remove build/
	rm -rf $(BUILD)

# What Debian lacks goes here.
TOOL_CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/gridwave

# $(call from_conda_forge,PROGRAM,FOLDER,PACKAGES): installs those there, unless the program is found.
from_conda_forge = command -v '$(1)' >/dev/null || if command -v micromamba >/dev/null; then \
	micromamba create -q -y -p '$(2)' --override-channels -c conda-forge $(3); \
	else echo 'For $(notdir $(1)), install micromamba and repeat this' >&2; test -z '$(CI)'; fi

deps: deps-debian ## install what the other targets need, from Debian, conda-forge and npm
deps-debian:
	$(Q)sh tests/deps.sh $(sort $(PACKAGES))

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' \
		$(filter-out %.d,$(MAKEFILE_LIST))

# A fragment adds what it needs to PACKAGES, and what CI must run to CI_TARGETS.
include tests/check.mk $(filter-out tests/check.mk,$(sort $(wildcard lib/*.mk port/*.mk port/*/*.mk tests/*.mk tests/*/*.mk)))
%.d: ; # Or make would search for a way to remake each.
-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
