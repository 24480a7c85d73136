# make fuzz: libFuzzer with both sanitizers. Each file here with an entry point is a target, and
# keeps its corpus under $(BUILD)/fuzzBITS.

PACKAGES += clang libclang-rt-14-dev
CI_TARGETS += fuzz-short
.PHONY: fuzz fuzz-short

FUZZERS ?= $(basename $(notdir $(shell grep -l LLVMFuzzerTestOneInput tests/fuzz/*.c)))
FUZZ_SECONDS ?= 300
FUZZ_WORD_BITS ?= 32 64

# Only the product's branches guide the fuzzer. The macro, which only gcc defines by itself, turns
# on the poisoning in guarded_alloc.
FUZZ_GUIDE = -fsanitize=fuzzer
define fuzz_variant
$(BUILD)/fuzz$(1)/tests/%.o: FUZZ_GUIDE =
$(call test_variant,fuzz$(1),clang,$(call test_flags,$(1)) $(SANITIZERS) -D__SANITIZE_ADDRESS__ \
	$$(FUZZ_GUIDE))
$(addprefix $(BUILD)/fuzz$(1)/tests/fuzz/,commands link png): \
	$(call objects,fuzz$(1),tests/fuzz/mock_job.c tests/fuzz/sound_job.c)
endef
$(foreach bits,$(FUZZ_WORD_BITS),$(eval $(call fuzz_variant,$(bits))))

FUZZ_PROGRAMS = $(foreach bits,$(FUZZ_WORD_BITS),$(FUZZERS:%=$(BUILD)/fuzz$(bits)/tests/fuzz/%))

fuzz: ## fuzz each of FUZZERS for FUZZ_SECONDS (300), at each of FUZZ_WORD_BITS (32 64)
fuzz-short: ## run each fuzz target briefly, from its seeds alone
fuzz fuzz-short:
	$(Q)+$(PARALLEL_MAKE) -s $(FUZZ_PROGRAMS)
	$(Q)$(TEST_ENV) RUNNER='sh tests/fuzz/run.sh $(if $(filter fuzz,$@),$(FUZZ_SECONDS),short)' \
		sh tests/run.sh $(FUZZ_PROGRAMS)
