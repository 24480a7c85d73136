# The mazes of the micromouse benchmarks: the contests' if there is a corpus.

$(BUILD)/bench-mazes/16.c $(BUILD)/bench-mazes/32.c: $(BUILD)/bench-mazes/%.c: \
		$(BUILD)/w64/tests/tools/maze_table FORCE
	$(Q)mkdir -p $(@D)
	$(Q)$< $* $(sort $(wildcard $(CORPUS)/mazes/*/*.txt)) >$@

$(BUILD)/bench-avr/mouse.cells: $(call objects,bench-avr,$(BUILD)/bench-mazes/16.c)
$(BUILD)/bench-m0/mouse.cells: $(call objects,bench-m0,$(BUILD)/bench-mazes/32.c)
$(call objects,bench-avr,$(BUILD)/bench-mazes/16.c) $(call objects,bench-m0,$(BUILD)/bench-mazes/32.c): \
	CPPFLAGS += -iquote tests/bench/maze

$(BUILD)/bench-host/mazes.cells: \
	$(call objects,bench-host,$(patsubst %,tests/support/%.c,maze_files maze_mice maze_races mazes))
