# Firmware. A board is a folder of port/board, and is named nowhere else: see lib/docs/boards.md.

QEMU_QUIET := -display none -monitor none
BOARDS := $(sort $(notdir $(wildcard port/board/*)))
include $(BOARDS:%=port/board/%/board.mk)
.PHONY: firmware images qemu flash one-board FORCE

ifneq ($(filter-out $(BOARDS),$(BOARD)),)
$(error There is no board '$(BOARD)': the boards are $(BOARDS))
endif
CHOSEN_BOARDS := $(or $(BOARD),$(BOARDS))

# $(call board_with_core,CORE): the first board that has it.
board_with_core = $(firstword $(foreach board,$(BOARDS),$(if $(filter $(1),$($(board)_CORE)),$(board))))

# Without jump tables, every indirect jump is a call, which the stack analysis relies on.
CROSS_FLAGS := $(BASE_FLAGS) -Os -g -ffreestanding -ffunction-sections -fdata-sections \
	-fno-common -fno-jump-tables $(if $(CI),-Werror)

# $(call cross_cc,BOARD)
cross_cc = $($(1)_TOOLS)gcc $(CROSS_FLAGS) $($(1)_FLAGS) -DPORT_BOARD='"$(1)"'

# $(call commands_of,BOARD): those that COMMANDS chooses, or else the board's own choice. None is all.
commands_of = $(or $(COMMANDS),$($(1)_COMMANDS))
# $(call console_of,BOARD): the console's sources that it compiles.
console_of = $(filter-out $(addprefix %/,$($(1)_LACKS)),$(CONSOLE_SOURCES))
# $(call offered_by,BOARD): the commands to choose from.
offered_by = $(patsubst cmd_%.c,%,$(filter cmd_%,$(notdir $(call console_of,$(1)))))
$(foreach board,$(CHOSEN_BOARDS),$(foreach name,$(filter-out $(call offered_by,$(board)),$(COMMANDS)),\
	$(error The $(board) has no command '$(name)': choose from $(call offered_by,$(board)))))

# $(call image_files,BOARD,NAME): its image, in every form.
image_files = $(addprefix $(BUILD)/$(1)/$(2).,elf hex bin $($(1)_FORMS))

# $(call board_image,BOARD,NAME,SOURCES): the rule for those.
define board_image
$(BUILD)/$(1)/$(2).elf: $(call objects,$(1),$(LIBRARY_SOURCES) $(3) port/bare/start.c \
		port/bare/memory.c port/board/$(1)/board.c $($(1)_CPU)) $($(1)_OBJECTS) \
		port/board/$(1)/memory.ld $(wildcard linker/*.ld)
	$(Q)mkdir -p $$(@D)
	$(Q)$(call cross_cc,$(1)) $($(1)_SHRINK) $($(1)_LINK) $$(IMAGE_FLAGS) -nostdlib -Llinker \
		-T port/board/$(1)/memory.ld -Wl,--gc-sections $$(filter %.o,$$^) -lgcc -o $$@
endef

# $(eval $(call board_program,BOARD,NAME,SOURCES)): the same for C files that have a `main`. They can
# use the library, putchar and puts. `sh port/qemu.sh run $(call qemu_command,BOARD,NAME)` runs it.
board_program = $(call board_image,$(1),$(2),$(3) port/bare/program.c)

# $(call qemu_command,BOARD,NAME): all but the last -serial option.
qemu_command = $(call $(1)_QEMU,$(BUILD)/$(1)/$(2))

define board_rules
$(BUILD)/$(1)/%.o: %.c port/board/$(1)/board.mk
	$(Q)command -v $($(1)_TOOLS)gcc >/dev/null || \
		{ echo "$($(1)_TOOLS)gcc is missing: run 'make deps'" >&2; exit 1; }
	$(Q)mkdir -p $$(@D)
	$(Q)$(call cross_cc,$(1)) $($(1)_SHRINK) $$(OBJECT_FLAGS) -MMD -MP -c $$< -o $$@
# Link-time optimisation cannot see the calls that assembly or the compiler itself makes.
$(call objects,$(1),port/bare/memory.c $($(1)_CPU)): OBJECT_FLAGS := -fno-lto
$(BUILD)/$(1)/%.hex: $(BUILD)/$(1)/%.elf
	$(Q)$($(1)_TOOLS)objcopy -O ihex -j .text -j .rodata -j .data $$< $$@
$(BUILD)/$(1)/%.bin: $(BUILD)/$(1)/%.elf
	$(Q)$($(1)_TOOLS)objcopy -O binary -j .text -j .rodata -j .data $$< $$@
$(call board_image,$(1),gridwave,$(call console_of,$(1)) port/bare/firmware.c)
$(BUILD)/$(1)/port/console/commands.o: $(BUILD)/$(1)/commands.txt
$(BUILD)/$(1)/port/console/commands.o: OBJECT_FLAGS := $(if $(call commands_of,$(1)),\
	'-DGW_CHOSEN_COMMANDS(ROW)=$(patsubst %,ROW(%),$(call commands_of,$(1)))')
# This file is rewritten only when the choice has changed.
$(BUILD)/$(1)/commands.txt: FORCE
	$(Q)mkdir -p $$(@D)
	$(Q)echo $(call commands_of,$(1)) | cmp -s - $$@ || echo $(call commands_of,$(1)) >$$@

# Each file as this board sees it: gcc's warnings and clang's, and clang-tidy for the port.
$(BUILD)/lint/$(1)/%.ok: %.c .clang-tidy port/board/$(1)/board.mk
	$(Q)mkdir -p $$(@D)
	$(Q)$(call cross_cc,$(1)) -Werror -fsyntax-only -MMD -MP -MT $$@ -MF $$(@:.ok=.d) $$<
	$(Q)clang $(call clang_flags,$(1)) -Werror -fsyntax-only $$<
	$$(if $$(filter port/%,$$<),$(Q)clang-tidy --quiet $$< -- $(call clang_flags,$(1)) \
		2>$$@.log || { cat $$@.log; exit 1; })
	$(Q)touch $$@
CROSS_SOURCES += $($(1)_CPU)
LINT_TARGETS += $(patsubst %.c,$(BUILD)/lint/$(1)/%.ok,$(wildcard port/bare/*.c) \
	port/board/$(1)/board.c $($(1)_CPU) $(if $($(1)_LINTS_LIB),$(LIBRARY_SOURCES) $(call console_of,$(1))))
endef
clang_flags = $(BASE_FLAGS) -ffreestanding $($(1)_CLANG) -DPORT_BOARD='"$(1)"'
$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board))))
CROSS_SOURCES += $(wildcard port/bare/*.c)

firmware: ## build build/BOARD/gridwave.elf, .hex and .bin (or .uf2), for BOARD=b or for all; COMMANDS='a b' chooses
	$(Q)+$(PARALLEL_MAKE) images

images: $(foreach board,$(CHOSEN_BOARDS),$(call image_files,$(board),gridwave))
	@:

one-board:
	@test -n '$(BOARD)' || { echo 'Set BOARD to one of: $(BOARDS)' >&2; exit 1; }

qemu: one-board ## BOARD=b: its console in an emulator; with CMD='rescue' IN=file, one job
	$(Q)+$(PARALLEL_MAKE) images $(if $(CMD),$(TOOL)) >&2
	$(Q)$(if $(CMD),GRIDWAVE='$(TOOL)' sh port/qemu.sh job,sh port/qemu.sh console) \
		$(call qemu_command,$(BOARD),gridwave) $(if $(CMD),-- $(CMD) $(if $(IN),'$(IN)'))

flash: one-board ## program a real BOARD=b, at PORT=device if it needs one
	$(Q)+$(PARALLEL_MAKE) images
	@command -v $($(BOARD)_FLASHER) >/dev/null || \
		{ echo "$($(BOARD)_FLASHER) is missing: $($(BOARD)_FLASHER_HELP)" >&2; exit 1; }
	$(call $(BOARD)_FLASH,$(BUILD)/$(BOARD)/gridwave)
