# make check-mouse: the example of a whole micromouse contest on the Uno in QEMU, against the host.

CI_TARGETS += check-mouse
.PHONY: check-mouse

MOUSE_BOARD := $(call board_with_core,AVR)
MOUSE_IMAGE := $(BUILD)/$(MOUSE_BOARD)/micromouse
$(eval $(call board_program,$(MOUSE_BOARD),micromouse,lib/examples/micromouse.c))

check-mouse: $(MOUSE_IMAGE).bin $(BUILD)/w32/lib/examples/micromouse ## run the micromouse example on the Uno in QEMU
	$(Q)$(BUILD)/w32/lib/examples/micromouse >$(MOUSE_IMAGE).want
	$(Q)sh port/qemu.sh run $(call qemu_command,$(MOUSE_BOARD),micromouse) >$(MOUSE_IMAGE).out
	$(Q)diff $(MOUSE_IMAGE).want $(MOUSE_IMAGE).out
	@echo 'mouse: the contest on the $(MOUSE_BOARD) is that of the host'
