# make check-qemu: the images that get flashed, in QEMU, against the host tool.

CI_TARGETS += check-qemu check-qemu-corpus
.PHONY: check-qemu check-qemu-corpus check-qemu-programs

# For the tests that need only one board.
TYPICAL_BOARD := $(call board_with_core,Cortex-M0)

QEMU_PROGRAMS := $(basename $(wildcard tests/qemu/*.c))
$(foreach board,$(BOARDS),$(foreach program,$(QEMU_PROGRAMS),\
	$(eval $(call board_program,$(board),$(program),$(program).c))))

# The examples that run on a board, as BOARD/NAME.
BOARD_EXAMPLES := $(TYPICAL_BOARD)/control_loop $(TYPICAL_BOARD)/rover $(call board_with_core,AVR)/micromouse
board_example = $(call board_program,$(firstword $(1)),$(lastword $(1)),lib/examples/$(lastword $(1)).c)
$(foreach example,$(BOARD_EXAMPLES),$(eval $(call board_example,$(subst /, ,$(example)))))
# The mouse needs less stack than the firmware, and the RAM for its mazes.
$(BUILD)/$(call board_with_core,AVR)/micromouse.elf: IMAGE_FLAGS := -Wl,--defsym=program_stack=320

# The others lack the maze too, and get a second image for that: the choice with the deepest stack.
MAP_BOARDS = $(foreach board,$(CHOSEN_BOARDS),$(if $($(board)_COMMANDS),,$(board)))

check-qemu-programs: images $(TOOL) $(BUILD)/w32/gridwave $(BUILD)/w64/tests/tools/pty \
		$(foreach board,$(CHOSEN_BOARDS),$(foreach program,$(QEMU_PROGRAMS),$(call image_files,$(board),$(program)))) \
		$(foreach form,hex bin,$(BOARD_EXAMPLES:%=$(BUILD)/%.$(form))) $(EXAMPLES)
	$(Q)+$(foreach board,$(filter-out $(MAP_BOARDS),$(CHOSEN_BOARDS)),\
		$(MAKE) --no-print-directory images BUILD=$(BUILD)/chosen BOARD=$(board) COMMANDS='maze bfs' &&) :

# A script fills in IMAGE.
QEMU_ENV = $(TEST_ENV) GRIDWAVE='$(abspath $(TOOL))' BOARDS='$(BOARDS)' TYPICAL_BOARD=$(TYPICAL_BOARD) \
	BOARD_EXAMPLES='$(BOARD_EXAMPLES)' $(foreach board,$(BOARDS),QEMU_$(board)='$(call qemu_command,$(board),IMAGE)' \
		TOOLS_$(board)=$($(board)_TOOLS))

# A board's name stands for RUNNER on that board.
check-qemu: ## test the firmware in QEMU, for BOARD=b or for all
	$(Q)+$(PARALLEL_MAKE) check-qemu-programs
	$(Q)$(QEMU_ENV) RUNNER='sh tests/qemu/board.sh' \
		sh tests/run.sh $(CHOSEN_BOARDS) $(if $(BOARD),,tests/qemu/link.sh tests/qemu/targets.sh)

check-qemu-corpus: ## run the map commands in QEMU, on the maps in CORPUS=dir
	@test -d '$(CORPUS)' || { echo 'No corpus in $(CORPUS): set CORPUS=dir' >&2; exit 1; }
	$(Q)+$(PARALLEL_MAKE) -s images $(TOOL)
	$(Q)$(QEMU_ENV) CORPUS='$(abspath $(CORPUS))' RUNNER='sh tests/qemu/corpus.sh' sh tests/run.sh $(MAP_BOARDS)
