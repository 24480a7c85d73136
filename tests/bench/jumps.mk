$(foreach cpu,m0 host,$(eval \
	$(BUILD)/bench-$(cpu)/jumps.cells: $(call objects,bench-$(cpu),tests/support/jump_traps.c)))
