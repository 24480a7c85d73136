# The Dungeon sketch is built from the Arduino ZIP, and not as the other benchmarks are.

PACKAGES += zip unzip arduino-builder arduino-core-avr
BENCH_CELLS += $(if $(and $(filter avr,$(CPUS)),$(filter $(BENCHES),dungeon)),\
	$(BUILD)/bench-avr/dungeon.cells)

$(BUILD)/bench-avr/dungeon.cells: FORCE
	$(Q)mkdir -p $(@D)
	$(Q)+$(MAKE) -s dist >/dev/null
	$(Q)sh tests/bench/dungeon/measure.sh $(DIST)/gridwave-$(VERSION).zip >$@
