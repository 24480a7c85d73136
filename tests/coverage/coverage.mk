# make coverage: the share of the library's, the console's and the tool's branches that
# the tests of make check take.

PACKAGES += clang llvm libclang-rt-14-dev
CI_TARGETS += coverage
.PHONY: coverage coverage-programs

COVERAGE_LEAST := 95
COVERAGE_DIR := $(BUILD)/coverage

COVERAGE_FLAGS = -fprofile-instr-generate -fcoverage-mapping
$(COVERAGE_DIR)/tests/%.o $(call objects,coverage,$(HOST_SOURCES)): COVERAGE_FLAGS =
$(eval $(call test_variant,coverage,clang,-O1 -DGW_WORD_BITS=64 $$(COVERAGE_FLAGS)))

COVERAGE_UNITS := $(patsubst %.c,$(COVERAGE_DIR)/%,$(UNIT_SOURCES))
coverage-programs: $(COVERAGE_DIR)/gridwave $(COVERAGE_UNITS) \
	$(patsubst %.c,$(COVERAGE_DIR)/%,$(wildcard tests/tools/*.c lib/examples/*.c))
	@:

# The scripts look for their programs in several builds, for all of which this one stands in.
# freestanding.sh and layout.sh only read object files.
coverage: ## measure the branch coverage; SHOW=files or SHOW=branches for detail
	$(Q)+$(PARALLEL_MAKE) coverage-programs
	$(Q)cd $(COVERAGE_DIR) && rm -rf counts builds && mkdir builds && \
		for name in host $(WORD_SIZES:%=w%); do ln -s .. builds/$$name; done
	$(Q)$(TEST_ENV) BUILD='$(abspath $(COVERAGE_DIR))/builds' \
		LLVM_PROFILE_FILE='$(abspath $(COVERAGE_DIR))/counts/%m.profraw' \
		sh tests/run.sh $(COVERAGE_UNITS) $(filter-out %/freestanding.sh %/layout.sh,$(CLI_TESTS))
	$(Q)sh tests/coverage/report.sh $(COVERAGE_DIR) $(COVERAGE_LEAST) '$(SHOW)' \
		$(call objects,coverage,$(LIBRARY_SOURCES) $(CONSOLE_SOURCES) $(TOOL_SOURCES))
