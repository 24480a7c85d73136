# make fuzz: libFuzzer with both sanitizers. Each target keeps its corpus under $(FUZZ_DIR).

PACKAGES += clang libclang-rt-14-dev
CI_TARGETS += fuzz-short
.PHONY: fuzz fuzz-short fuzz-programs

FUZZERS ?= search commands shell link restore
FUZZ_SECONDS ?= 300
FUZZ_WORD_BITS ?= 64
FUZZ_DIR := $(BUILD)/fuzz$(FUZZ_WORD_BITS)

# Only the product's branches guide the fuzzer. The macro, which only gcc defines by itself, turns
# on the poisoning in guarded_alloc.
FUZZ_GUIDE = -fsanitize=fuzzer
$(FUZZ_DIR)/tests/%.o: FUZZ_GUIDE =
$(eval $(call test_variant,fuzz$(FUZZ_WORD_BITS),clang,-O1 -g1 -DGW_WORD_BITS=$(FUZZ_WORD_BITS) \
	$(SANITIZERS) $(ASSERTIONS) -D__SANITIZE_ADDRESS__ $$(FUZZ_GUIDE)))

fuzz_objects = $(call objects,fuzz$(FUZZ_WORD_BITS),$(wildcard tests/fuzz/$(1).c))
$(FUZZ_DIR)/tests/fuzz/search: $(call fuzz_objects,search_*)
$(FUZZ_DIR)/tests/fuzz/commands $(FUZZ_DIR)/tests/fuzz/link: $(call fuzz_objects,mock_job)

fuzz-programs: $(addprefix $(FUZZ_DIR)/tests/fuzz/,$(FUZZERS))
	@:

fuzz: ## fuzz each of FUZZERS for FUZZ_SECONDS (300)
	$(Q)+$(PARALLEL_MAKE) fuzz-programs
	$(Q)sh tests/fuzz/run.sh $(FUZZ_DIR) $(FUZZ_SECONDS) $(FUZZERS)

fuzz-short: ## run each fuzz target briefly, from its seeds alone
	$(Q)+$(PARALLEL_MAKE) fuzz-programs
	$(Q)sh tests/fuzz/run.sh $(FUZZ_DIR) short $(FUZZERS)
