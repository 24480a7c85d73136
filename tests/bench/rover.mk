# The rover's benchmark runs the example itself.
$(foreach cpu,m0 rv32,$(eval $(BUILD)/bench-$(cpu)/rover.cells: $(call objects,bench-$(cpu),lib/examples/rover.c)))
$(BUILD)/bench-%/lib/examples/rover.o: CPPFLAGS += -Dmain=rover_main -Dputchar=rover_putchar
