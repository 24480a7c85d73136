# make check-qemu: the images that get flashed, in QEMU, against the host tool.

CI_TARGETS += check-qemu
.PHONY: check-qemu check-qemu-programs

# For the tests that need only one board.
TYPICAL_BOARD := $(call board_with_core,Cortex-M0)

QEMU_PROGRAMS := $(basename $(wildcard tests/qemu/*.c))
$(foreach board,$(BOARDS),$(foreach program,$(QEMU_PROGRAMS),\
	$(eval $(call board_program,$(board),$(program),$(program).c))))
$(eval $(call board_program,$(TYPICAL_BOARD),control_loop,lib/examples/control_loop.c))

check-qemu-programs: images $(TOOL) $(BUILD)/w32/gridwave $(BUILD)/w64/tests/tools/pty \
		$(foreach board,$(CHOSEN_BOARDS),$(foreach form,hex bin,$(QEMU_PROGRAMS:%=$(BUILD)/$(board)/%.$(form)))) \
		$(BUILD)/$(TYPICAL_BOARD)/control_loop.hex $(BUILD)/w32/lib/examples/control_loop
	@:

# A script fills in IMAGE.
QEMU_ENV = $(TEST_ENV) GRIDWAVE='$(abspath $(TOOL))' BOARDS='$(BOARDS)' TYPICAL_BOARD=$(TYPICAL_BOARD) \
	$(foreach board,$(BOARDS),QEMU_$(board)='$(call qemu_command,$(board),IMAGE)' \
		TOOLS_$(board)=$($(board)_TOOLS))

# A board's name stands for RUNNER on that board.
check-qemu: ## test the firmware in QEMU, for BOARD=b or for all
	$(Q)+$(PARALLEL_MAKE) check-qemu-programs
	$(Q)$(QEMU_ENV) RUNNER='sh tests/qemu/board.sh' \
		sh tests/run.sh $(CHOSEN_BOARDS) $(if $(BOARD),,tests/qemu/link.sh tests/qemu/targets.sh)
