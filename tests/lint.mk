# make lint. C files that only a cross compiler can read go in CROSS_SOURCES, and their fragment
# adds its own check to LINT_TARGETS.

PACKAGES += clang clang-format clang-tidy cppcheck shellcheck
.PHONY: lint lint-all lint-format lint-cppcheck lint-shell format

C_FILES = $(shell find lib port tests -name '*.[ch]' -o -name '*.cpp' -o -name '*.ino')
LINTED_SOURCES = $(filter-out $(CROSS_SOURCES),$(filter %.c,$(C_FILES)))

lint: ## check format, warnings, clang-tidy, cppcheck and shellcheck
	$(Q)+$(PARALLEL_MAKE) lint-all

.SECONDEXPANSION:
lint-all: lint-format lint-shell lint-cppcheck $$(LINT_TARGETS) \
		$$(patsubst %.c,$(BUILD)/lint/%.ok,$$(LINTED_SOURCES))
	@echo 'lint: clean'

lint-format:
	$(Q)clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	$(Q)shellcheck -x .ci/run $(shell find lib port tests -name '*.sh')

# ctuuninitvar does not see that assigning a compound literal initialises a struct.
lint-cppcheck:
	$(Q)cppcheck --quiet --std=c11 --enable=warning,style,performance,portability --inline-suppr \
		--suppress=ctuuninitvar --error-exitcode=1 -Ilib/include -DGW_TOOL=1 -DGW_WORD_BITS=32 -DSIZE_MAX=0xFFFFFFFFFFFFFFFF \
		$(filter %.c,$(C_FILES))

# The analyser takes most of lint's time. It follows fewer paths through the tests, whose own paths
# all run under the sanitizers.
$(BUILD)/lint/tests/%.ok: ANALYSIS := -Xclang -analyzer-config -Xclang max-nodes=15000

# Files of the library and the console get both compilers' warnings at every word size.
$(BUILD)/lint/%.ok: %.c .clang-tidy
	$(Q)mkdir -p $(@D)
	$(Q)for bits in $(if $(filter lib/% port/console/%,$<),$(WORD_SIZES),64); do for compiler in gcc clang; do \
		$$compiler $(HOST_FLAGS) $(LINT_FLAGS) -DGW_WORD_BITS=$$bits -Werror -fsyntax-only \
			-MMD -MP -MT $@ -MF $(@:.ok=.d) $< || exit 1; done; done
	$(Q)clang-tidy --quiet $< -- $(HOST_FLAGS) $(LINT_FLAGS) $(ANALYSIS) 2>$@.log || { cat $@.log; exit 1; }
	$(Q)touch $@

format: ## reformat the C files
	$(Q)clang-format -i $(C_FILES)
