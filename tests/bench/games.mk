# The games are built from the Arduino ZIP, and not as the other benchmarks are.

PACKAGES += zip unzip arduino-builder arduino-core-avr
BENCH_CELLS += $(if $(and $(filter avr,$(CPUS)),$(filter $(BENCHES),games)),\
	$(BUILD)/bench-avr/games.cells)

$(BUILD)/bench-avr/games.cells: FORCE
	$(Q)mkdir -p $(@D)
	$(Q)+$(MAKE) -s dist >/dev/null
	$(Q)sh tests/bench/games/measure.sh $(DIST)/gridwave-$(VERSION).zip Dungeon 3000 600 40000 80000 >$@
	$(Q)sh tests/bench/games/measure.sh $(DIST)/gridwave-$(VERSION).zip Ghosts 3900 640 500000 180000 >>$@
