# make check: each program under tests/unit at every word size, then each tests/cli/*.sh.

PACKAGES += gcc libc6-dev make binutils
.PHONY: check check-programs check-corpus ci

# CI insists on the sanitizers. Elsewhere they are used if a program built with them runs.
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZE = $(eval SANITIZE := $(if $(CI),$(SANITIZERS),$(shell mkdir -p $(BUILD) && \
	echo 'int main(void) { return 0; }' | $(CC) $(SANITIZERS) -x c - -o $(BUILD)/probe 2>/dev/null && \
	$(BUILD)/probe 2>/dev/null && echo $(SANITIZERS))))$(SANITIZE)

ASSERTIONS := -include assert.h -DGW_ASSERT=assert

WORD_SIZES := 8 16 32 64
UNIT_SOURCES := $(wildcard tests/unit/*/*.c tests/unit/*/*/*.c)
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
# The support that also builds for a chip.
PORTABLE_SUPPORT := $(wildcard tests/support/reference*.c) \
	$(patsubst %,tests/support/%.c,maps printed_path random searches trials)
SEARCH_SOURCES := $(wildcard tests/searches/*.c)
# The boards' drivers handle no words of cells.
UNIT_TESTS := $(foreach bits,$(WORD_SIZES),$(patsubst %.c,$(BUILD)/w$(bits)/%,\
	$(filter-out $(if $(filter-out 32,$(bits)),tests/unit/board/%),$(UNIT_SOURCES))))
CLI_TESTS := $(wildcard tests/cli/*.sh)
EXAMPLES := $(patsubst %.c,$(BUILD)/w32/%,$(wildcard lib/examples/*.c))
TEST_TOOLS := $(patsubst %.c,$(BUILD)/w64/%,$(wildcard tests/tools/*.c))

# $(call test_variant,NAME,COMPILER,FLAGS): a variant in which any one C file links as a program.
define test_variant
$(call variant,$(1),$(2),$(3))
$(BUILD)/$(1)/libsupport.a: $(call objects,$(1),$(SUPPORT_SOURCES))
$(BUILD)/$(1)/%: $(BUILD)/$(1)/%.o $(addprefix $(BUILD)/$(1)/,libsupport.a libtool.a libconsole.a \
		libgridwave.a)
	$(Q)$(2) $(3) $$(filter %.o,$$^) $$(filter %.a,$$^) -lm -o $$@
$(patsubst %.c,$(BUILD)/$(1)/%,$(wildcard tests/unit/contracts/*.c tests/budgets/*.c) tests/fuzz/search.c): \
	$(call objects,$(1),$(SEARCH_SOURCES))
endef
# $(call test_flags,BITS). The word sizes of the boards are built as firmware is, for size.
test_flags = $(if $(filter 8 32,$(1)),-Os,-O1) -g1 -DGW_WORD_BITS=$(1) $(ASSERTIONS)
$(foreach bits,$(WORD_SIZES),$(eval $(call test_variant,w$(bits),$(CC),\
	$(call test_flags,$(bits)) $$(SANITIZE) $$(SUPPORT_FLAGS))))

# The references and generators take most of a test's time, and are the same at every word size, so
# the sanitizers watch them at one. The macro keeps the poisoning in guarded_alloc.
UNWATCHED = -O2 -fno-sanitize=all $(if $(SANITIZE),-D__SANITIZE_ADDRESS__)
$(foreach bits,8 16 32,$(BUILD)/w$(bits)/tests/support/%.o): SUPPORT_FLAGS = $(UNWATCHED)

# The library as firmware compiles it, for the check that it needs nothing and writes no global.
$(eval $(call variant,bare,$(CC),-Os -ffreestanding -fno-pic -fno-stack-protector))

# The library with a call in each basic block, for the test that searches keep to their budgets. The
# one that bounds their work needs no meter.
BUDGET_TESTS := $(BUILD)/metered/tests/budgets/budgets $(BUILD)/w32/tests/budgets/work
$(eval $(call test_variant,metered,$(CC),-O1 -DGW_WORD_BITS=8 $$(METER)))
$(BUILD)/metered/lib/%.o: METER := -ffreestanding -fsanitize-coverage=trace-pc

check-programs: all $(UNIT_TESTS) $(BUDGET_TESTS) $(EXAMPLES) $(TEST_TOOLS) $(BUILD)/w64/gridwave \
	$(BUILD)/w8/gridwave $(BUILD)/bare/libgridwave.a $(BUILD)/bare/libconsole.a
	@:

TEST_ENV = BUILD='$(abspath $(BUILD))' CC='$(CC)' JOBS=$(JOBS)

check: ## run the host tests
	$(Q)+$(PARALLEL_MAKE) check-programs
	$(Q)$(TEST_ENV) sh tests/run.sh $(UNIT_TESTS) $(BUDGET_TESTS) $(CLI_TESTS)

CORPUS ?= ../shared/corpus
check-corpus: ## check against the public samples, maps and mazes in CORPUS=dir
	@test -d '$(CORPUS)' || { echo 'No corpus in $(CORPUS): set CORPUS=dir' >&2; exit 1; }
	$(Q)+$(PARALLEL_MAKE) all $(TEST_TOOLS)
	$(Q)$(TEST_ENV) GRIDWAVE='$(abspath $(TOOL))' CORPUS='$(abspath $(CORPUS))' \
		sh tests/run.sh $(wildcard tests/corpus/*.sh)

ci: ## run everything that CI runs
	$(Q)+for target in check lint check-corpus $(CI_TARGETS); do \
		echo "== make $$target, at $$(date +%T)"; $(MAKE) --no-print-directory $$target || exit 1; done
