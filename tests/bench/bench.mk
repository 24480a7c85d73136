# make bench. QUICK=1 does less work, to check the answers alone.

PACKAGES += gcc-arm-none-eabi gcc-riscv64-unknown-elf qemu-system-arm qemu-system-misc
CI_TARGETS += check-bench
CROSS_SOURCES += tests/bench/target.c
BENCH_TARGETS += bench-rv32 bench-m0 bench-host
.PHONY: bench check-bench bench-rv32 bench-m0 bench-host

BENCH := $(BUILD)/bench$(if $(QUICK),-quick)
BENCH_SHARED := $(addprefix tests/bench/,bench.c plain.c scene.c) tests/support/maps.c \
	tests/support/random.c
REPORT = awk -f tests/bench/report.awk

bench: ## measure speed and RAM against plain BFS and other libraries
	$(Q)+for target in $(BENCH_TARGETS); do $(MAKE) -s $$target || exit 1; done

check-bench: ## check that the benchmarks build and give right answers
	$(Q)mkdir -p $(BUILD)
	$(Q)+$(MAKE) -s bench QUICK=1 >$(BUILD)/bench.log || { cat $(BUILD)/bench.log; exit 1; }
	@echo "bench: right answers in $$(grep -c '^###' $(BUILD)/bench.log) tables"

# $(call bench_target,NAME,COMPILER,RAM ADDRESS,QEMU,PROGRAMS,TITLE)
define bench_target
$(BENCH)/$(1)/%.o: %.c
	$(Q)mkdir -p $$(@D)
	$(Q)$(2) $(BASE_FLAGS) -Werror -O2 -g -ffreestanding -DBENCH_QUICK=$(if $(QUICK),1,0) \
		-MMD -MP -c $$< -o $$@
$(BENCH)/$(1)/libgridwave.a: $(patsubst %.c,$(BENCH)/$(1)/%.o,$(LIBRARY_SOURCES))
$(BENCH)/$(1)/%.elf: $(patsubst %.c,$(BENCH)/$(1)/%.o,tests/bench/%.c tests/bench/target.c \
		$(BENCH_SHARED)) $(BENCH)/$(1)/libgridwave.a
	$(Q)$(2) -nostdlib -Wl,--defsym=ram=$(3),--no-warn-rwx-segments -T tests/bench/target.ld \
		$$^ -lgcc -o $$@
bench-$(1): $(patsubst %,$(BENCH)/$(1)/%.elf,$(5))
	$(Q)for program in $$^; do \
		timeout 600 $(4) -display none -serial stdio -no-reboot -kernel $$$$program </dev/null | \
			$(REPORT) -v platform='$(6)' || exit 1; done
endef
$(eval $(call bench_target,rv32,riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32,0x80000000,\
	qemu-system-riscv32 -M virt -bios none -icount shift=0,$(or $(PROGRAMS),searches rings),RV32 instructions))
$(eval $(call bench_target,m0,arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb,0,\
	qemu-system-arm -M mps2-an385 -icount shift=7,$(or $(PROGRAMS),searches steps),Cortex-M0 instructions))

$(BUILD)/host/bench-%: $(call objects,host,tests/bench/%.c tests/bench/host.c $(BENCH_SHARED)) $(LIBRARY)
	$(Q)$(CC) $(CFLAGS) $^ -o $@

bench-host: $(addprefix $(BUILD)/host/bench-,$(or $(PROGRAMS),searches))
	$(Q)for program in $^; do \
		$$program $(if $(QUICK),quick) | $(REPORT) -v platform='host nanoseconds' || exit 1; done
