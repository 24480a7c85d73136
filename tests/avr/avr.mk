# make check-avr: the contracts, and the tests in this folder, with a 16-bit int and size_t.

PACKAGES += gcc-avr avr-libc simavr
CI_TARGETS += check-avr
CROSS_SOURCES += $(wildcard tests/avr/*.c)
.PHONY: check-avr

# An AVR with 16 KB of RAM. Undefined behaviour in the library calls abort. Conversions are left to
# make lint, since the shared test code is not written for a 16-bit int.
AVR_TEST_MCU := atmega1284
AVR_TEST_CC := avr-gcc -mmcu=$(AVR_TEST_MCU) -Os -mcall-prologues -Werror -ffunction-sections \
	-fdata-sections
$(eval $(call variant,avr-test,$(AVR_TEST_CC),-Wno-conversion $$(AVR_TEST_FLAGS)))
$(BUILD)/avr-test/lib/%.o: AVR_TEST_FLAGS := -fsanitize=undefined -fsanitize-undefined-trap-on-error
$(BUILD)/avr-test/tests/%.o: AVR_TEST_FLAGS := -include tests/avr/terse.h

AVR_RUNTIME := tests/avr/check.c tests/avr/serial.c
AVR_CONTRACTS := $(filter-out %/data.c %/variety.c,$(wildcard tests/unit/contracts/*.c))
AVR_TESTS := $(patsubst %.c,$(BUILD)/avr-test/%.elf,\
	tests/unit/contracts/data.c $(filter-out $(AVR_RUNTIME),$(wildcard tests/avr/*.c)))

# $(call avr_test,PROGRAM,SOURCES)
define avr_test
$(BUILD)/avr-test/$(1).elf: $(call objects,avr-test,$(2) $(AVR_RUNTIME)) \
		$(BUILD)/avr-test/libsupport.a $(BUILD)/avr-test/libgridwave.a
	$(Q)$(AVR_TEST_CC) -Wl,--gc-sections $$(filter %.o,$$^) $$(filter %.a,$$^) -lm -o $$@
endef
$(BUILD)/avr-test/libsupport.a: $(call objects,avr-test,$(PORTABLE_SUPPORT))
$(eval $(call avr_test,%,%.c))
$(BUILD)/avr-test/tests/avr/large_sizes.elf: \
	$(patsubst %,$(BUILD)/avr-test/tests/searches/%.o,floods graphs routes)

# All the searches would not fit the flash, so each contract is linked with one family at a time.
$(foreach contract,$(AVR_CONTRACTS),\
	$(eval $(call avr_test,tests/searches/%-$(notdir $(contract:.c=)),$(contract) tests/searches/%.c))\
	$(eval AVR_TESTS += $(SEARCH_SOURCES:%.c=$(BUILD)/avr-test/%-$(notdir $(contract:.c=)).elf)))

check-avr: ## run each search and its contracts on a simulated 8-bit AVR
	$(Q)+$(PARALLEL_MAKE) -s $(AVR_TESTS)
	$(Q)$(TEST_ENV) RUNNER='sh tests/avr/simulate.sh $(AVR_TEST_MCU) passed,.*failed' \
		sh tests/run.sh $(AVR_TESTS)

LINT_TARGETS += $(patsubst %.c,$(BUILD)/lint/%.avr-ok,$(wildcard tests/avr/*.c))
$(BUILD)/lint/%.avr-ok: %.c .clang-tidy
	$(Q)mkdir -p $(@D)
	$(Q)$(AVR_TEST_CC) $(BASE_FLAGS) -fsyntax-only -MMD -MP -MT $@ -MF $(@:.avr-ok=.d) $<
	$(Q)clang-tidy --quiet $< -- $(BASE_FLAGS) --target=avr -mmcu=$(AVR_TEST_MCU) 2>$@.log || \
		{ cat $@.log; exit 1; }
	$(Q)touch $@
