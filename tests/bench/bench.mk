# make bench: runs the benchmarks that harness/bench.h describes, and measures the programs in
# programs/. BENCHES=names and CPUS=names choose among them. A benchmark that needs more objects or
# libraries adds them to $(BUILD)/bench-CPU/NAME.cells, in a fragment of its own.

PACKAGES += gcc-arm-none-eabi picolibc-arm-none-eabi qemu-system-arm gcc-riscv64-unknown-elf \
	picolibc-riscv64-unknown-elf qemu-system-misc gcc-avr avr-libc simavr \
	g++ libopencv-imgproc-dev libleptonica-dev libtcod-dev
CI_TARGETS += check-bench
.PHONY: bench bench-update check-bench bench-cells FORCE

CPUS ?= m0 rv32 avr host
BENCHES ?= %
PERFORMANCE_PAGE := lib/docs/performance.md
TABLES := awk -f tests/bench/harness/tables.awk

# Semihosting gives a program in QEMU the host's files and standard output.
SEMIHOSTED := --specs=picolibc.specs --oslib=semihost --crt0=semihost -DBENCH_IN_QEMU
IN_QEMU := -display none -serial none -monitor none -semihosting -kernel
# $(call memory,FLASH,RAM,RAM SIZE)
memory = -Wl,--defsym=__flash=$(1),--defsym=__flash_size=4M,--defsym=__ram=$(2) \
	-Wl,--defsym=__ram_size=$(3),--defsym=__stack_size=64K

m0_NAME := M0
m0_CC := arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb
m0_BENCH := -O2 $(SEMIHOSTED)
m0_LINK := $(call memory,0,0x21000000,16M)
m0_RUN := qemu-system-arm -M mps2-an385 -icount shift=7 $(IN_QEMU)

rv32_NAME := RV32
rv32_CC := riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32
rv32_BENCH := -O2 $(SEMIHOSTED)
rv32_LINK := $(call memory,0x80000000,0x80400000,120M)
rv32_RUN := qemu-system-riscv32 -M virt -bios none -icount shift=0 $(IN_QEMU)

# This compiler's -Wconversion and -Wmissing-field-initializers object to sound code.
avr_NAME := AVR
avr_CC := avr-gcc -mmcu=atmega1284
avr_FLAGS := -std=gnu11 -Wno-conversion -Wno-missing-field-initializers
avr_BENCH := -Os
avr_LINK := -Wl,--gc-sections
avr_RUN := sh tests/avr/simulate.sh atmega1284 'passed,.*failed'

host_CC := $(CC)
host_BENCH := -O2

BENCH_SUPPORT := $(PORTABLE_SUPPORT) tests/support/check.c \
	$(addprefix tests/bench/harness/,plain.c plain_grids.c scene.c)
BENCH_SETTINGS = -DBENCH_QUICK=$(if $(QUICK),1,0) -DBENCH_CORPUS='"$(abspath $(wildcard $(CORPUS)))"' \
	-DBENCH_MAPS='"$(if $(filter avr,$(1)),,$(abspath $(sort $(wildcard $(CORPUS)/movingai/*.map))))"'
SECTIONS := -ffunction-sections -fdata-sections

# $(call bench_cpu,CPU,OBJECTS,SUPPORT SOURCES)
define bench_cpu
$(call variant,bench-$(1),$($(1)_CC),$($(1)_FLAGS) $(SECTIONS) $$(BENCH_FLAGS))
$(BUILD)/bench-$(1)/%.o: BENCH_FLAGS = $($(1)_BENCH)
$(BUILD)/bench-$(1)/lib/%.o: BENCH_FLAGS = $(if $($(1)_NAME),-Os -ffreestanding,-O2)
$(BUILD)/bench-$(1)/libsupport.a: $(call objects,bench-$(1),$(3))
$(BUILD)/bench-$(1)/%.cells: $(BUILD)/bench-$(1)/tests/bench/%.o $(call objects,bench-$(1),$(2)) \
		$(BUILD)/bench-$(1)/libsupport.a $(BUILD)/bench-$(1)/libgridwave.a FORCE
	$(Q)$($(1)_CC) $(HOST_FLAGS) $($(1)_FLAGS) $($(1)_BENCH) $($(1)_LINK) $$(call BENCH_SETTINGS,$(1)) \
		tests/bench/harness/bench.c $$(filter %.o,$$^) $$(filter %.a,$$^) $$(BENCH_LIBRARIES) -lm \
		-o $$(@:.cells=.elf)
	$(Q)BUILD='$(abspath $(BUILD))' timeout 1800 $($(1)_RUN) $$(@:.cells=.elf) >$$@ 2>&1 </dev/null && \
		grep -q '^1 passed, 0 failed' $$@ || { grep -v '^[a-z]*|' $$@; exit 1; }
$(BUILD)/bench-$(1)/programs/%.cells: tests/bench/programs/%.c $(BUILD)/bench-$(1)/libgridwave.a FORCE
	$(Q)mkdir -p $$(@D)
	$(Q)LIBRARY_SOURCES='$(LIBRARY_SOURCES)' sh tests/bench/harness/footprint.sh $($(1)_NAME) \
		'$($(1)_CC) $(BASE_FLAGS) $($(1)_FLAGS) $(SECTIONS)' $$(word 2,$$^) $$< >$$@
endef
$(foreach cpu,m0 rv32 host,$(eval $(call bench_cpu,$(cpu),$(SEARCH_SOURCES),$(BENCH_SUPPORT))))
$(eval $(call bench_cpu,avr,$(AVR_RUNTIME),$(PORTABLE_SUPPORT)))

# Making maps and checking answers is not measured, so it may use the emulated chip's divider.
$(BUILD)/bench-m0/tests/support/%.o: BENCH_FLAGS = $(m0_BENCH) -mcpu=cortex-m3

$(BUILD)/bench-host/contest.cells: $(TOOL) $(BUILD)/bench-host/usual
$(BUILD)/bench-host/usual: tests/bench/host/usual.c
	$(Q)mkdir -p $(@D)
	$(Q)$(CC) -O2 $< -o $@
$(BUILD)/bench-host/peers.cells: $(BUILD)/bench-host/opencv.o
$(BUILD)/bench-host/peers.cells: BENCH_LIBRARIES := -lopencv_imgproc -lopencv_core -lleptonica -ltcod -lstdc++
$(BUILD)/bench-host/opencv.o: tests/bench/host/opencv.cpp
	$(Q)mkdir -p $(@D)
	$(Q)$(CXX) -O2 -Ilib/include -isystem /usr/include/opencv4 $(WARNINGS) -Werror -c $< -o $@

# The peers are optional, except in CI.
HAVE_PEERS = $(CI)$(and $(wildcard /usr/include/opencv4),$(wildcard /usr/include/leptonica),$(wildcard /usr/include/libtcod))
# $(call benches_of,CPU)
benches_of = $(patsubst tests/bench/%.c,%,$(shell grep -l '^ \* cpus:.* $(1)' tests/bench/*.c) \
	$(if $($(1)_NAME),$(wildcard tests/bench/programs/*.c)))
BENCH_CELLS = $(foreach cpu,$(CPUS),$(patsubst %,$(BUILD)/bench-$(cpu)/%.cells,\
	$(filter $(BENCHES),$(filter-out $(if $(HAVE_PEERS),,peers),$(call benches_of,$(cpu))))))

# Times on the host are taken one at a time.
bench-cells:
	$(Q)+$(PARALLEL_MAKE) -s FORCE $(filter-out $(BUILD)/bench-host/%,$(BENCH_CELLS))
	$(Q)+$(if $(QUICK),$(PARALLEL_MAKE),$(MAKE)) -s FORCE $(filter $(BUILD)/bench-host/%,$(BENCH_CELLS))

bench: bench-cells ## measure speed, flash and RAM; on real maps with CORPUS=dir
	$(Q)$(TABLES) $(BENCH_CELLS) </dev/null

bench-update: bench ## also refresh those figures in lib/docs/performance.md
	@test -d '$(CORPUS)' || { echo 'The page gives real maps: set CORPUS=dir' >&2; exit 1; }
	$(Q)$(TABLES) -v page=$(PERFORMANCE_PAGE) $(BENCH_CELLS) </dev/null >$(BUILD)/page.md
	$(Q)cp $(BUILD)/page.md $(PERFORMANCE_PAGE)

check-bench: ## check that the benchmarks build and give right answers
	$(Q)+$(MAKE) -s bench-cells QUICK=1
	@echo 'bench: right answers in $(words $(BENCH_CELLS)) runs'
