# make bench-maze: one 16x16 flood beside a byte-array flood, on AVR and Cortex-M0.

PACKAGES += gcc-avr avr-libc simavr gcc-arm-none-eabi qemu-system-arm
CI_TARGETS += bench-maze
BENCH_TARGETS += bench-maze
CROSS_SOURCES += tests/bench_maze/avr.c tests/bench_maze/m0.c
LINT_TARGETS += lint-bench-maze
.PHONY: bench-maze lint-bench-maze

MAZE_BENCH := $(BUILD)/bench_maze
MAZE_BENCH_LEVELS := O2 Os
MAZE_BENCH_INPUTS := $(MAZE_BENCH)/cases.c $(wildcard lib/include/gridwave/*.h lib/core/*.h) \
	$(addprefix tests/bench_maze/,bench.h measure.c byte_flood.c) \
	$(addprefix lib/maze/,maze_parts.h maze.c maze_flood.c maze_save.c)
MAZE_BENCH_FLAGS := $(BASE_FLAGS) -Itests/bench_maze -ffunction-sections -Wl,--gc-sections

$(MAZE_BENCH)/cases.c: $(BUILD)/w64/tests/bench_maze/write_cases
	$(Q)mkdir -p $(@D)
	$(Q)$< >$@

$(MAZE_BENCH)/avr-%.elf: tests/bench_maze/avr.c $(MAZE_BENCH_INPUTS)
	$(Q)avr-gcc -mmcu=atmega328p $(MAZE_BENCH_FLAGS) -std=gnu11 -Wno-conversion \
		-Wno-missing-field-initializers -$* $(filter %.c,$^) -o $@

$(MAZE_BENCH)/m0-%.elf: tests/bench_maze/m0.c tests/bench_maze/m0.ld $(MAZE_BENCH_INPUTS)
	$(Q)arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb $(MAZE_BENCH_FLAGS) -ffreestanding -nostdlib \
		-T $(filter %.ld,$^) -$* $(filter %.c,$^) -lgcc -o $@

bench-maze: $(foreach cpu,avr m0,$(MAZE_BENCH_LEVELS:%=$(MAZE_BENCH)/$(cpu)-%.elf)) ## measure a micromouse flood on AVR and Cortex-M0
	@printf '%-22s %-10s %-9s %9s %9s %6s\n' target walls flood gridwave plain speed
	$(Q)for level in $(MAZE_BENCH_LEVELS); do \
		timeout 120 simavr -m atmega328p -f 16000000 $(MAZE_BENCH)/avr-$$level.elf 2>&1 | \
			awk -v target="AVR -$$level cycles" -f tests/bench_maze/report.awk || exit 1; \
		timeout 120 qemu-system-arm -M microbit -display none -serial null -icount shift=10 \
			-semihosting -kernel $(MAZE_BENCH)/m0-$$level.elf 2>&1 </dev/null | \
			awk -v target="M0 -$$level instructions" -f tests/bench_maze/report.awk || exit 1; \
	done

lint-bench-maze:
	$(Q)clang-tidy --quiet tests/bench_maze/avr.c -- $(BASE_FLAGS) -Werror --target=avr \
		-mmcu=atmega328p -nostdlib -Wno-avr-rtlib-linking-quirks -isystem /usr/lib/avr/include
	$(Q)clang-tidy --quiet tests/bench_maze/m0.c -- $(BASE_FLAGS) -Werror --target=thumbv6m-none-eabi \
		-ffreestanding
