# make bench. QUICK=1 does less work, to check the answers alone. PROGRAMS=name picks one program
# for bench-host, bench-peers, bench-rv32 or bench-m0.

PACKAGES += gcc-arm-none-eabi gcc-riscv64-unknown-elf qemu-system-arm qemu-system-misc \
	g++ libopencv-imgproc-dev libleptonica-dev libtcod-dev

CI_TARGETS += check-bench
CROSS_SOURCES += tests/bench/target.c
# The peers are optional, except in CI.
HAVE_PEERS = $(CI)$(and $(wildcard /usr/include/opencv4),$(wildcard /usr/include/leptonica),$(wildcard /usr/include/libtcod))
BENCH_TARGETS += bench-host $(if $(HAVE_PEERS),bench-peers) bench-rv32 bench-m0
.PHONY: bench check-bench bench-peers bench-rv32 bench-m0 bench-host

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
	$(Q)$(CC) $(CFLAGS) $^ $(PEER_LIBRARIES) -o $@
$(BUILD)/host/bench-peer_floods: $(BUILD)/host/opencv.o
$(BUILD)/host/bench-peer_floods: PEER_LIBRARIES := -lopencv_imgproc -lopencv_core -lleptonica -lstdc++
$(BUILD)/host/bench-peer_routes: PEER_LIBRARIES := -ltcod -lm
$(BUILD)/host/opencv.o: tests/bench/opencv.cpp
	$(Q)$(CXX) -O2 -Ilib/include -isystem /usr/include/opencv4 $(WARNINGS) -Werror -c $< -o $@
$(BUILD)/host/usual: tests/bench/usual.c
	$(Q)$(CC) -O2 $< -o $@

# $(call run_on_host,PROGRAMS)
run_on_host = $(Q)mkdir -p $(BENCH) && for program in $(abspath $(filter $(BUILD)/host/bench-%,$(1))); do \
	(cd $(BENCH) && GRIDWAVE='$(abspath $(TOOL))' USUAL='$(abspath $(BUILD)/host/usual)' \
		SCENARIOS='$(abspath $(wildcard $(CORPUS)/movingai/*.scen))' $$program $(if $(QUICK),quick)) | \
	$(REPORT) -v platform='host nanoseconds' || exit 1; done

bench-host: $(TOOL) $(BUILD)/host/usual \
		$(addprefix $(BUILD)/host/bench-,$(or $(PROGRAMS),contest searches matrix growth))
	$(call run_on_host,$^)

bench-peers: $(addprefix $(BUILD)/host/bench-,$(or $(PROGRAMS),peer_floods peer_routes))
	$(call run_on_host,$^)
