# make size: the tables of lib/docs/size.md, from a fresh build.

CI_TARGETS += size
.PHONY: size size-update size-inputs

$(foreach board,$(BOARDS),$(eval size-inputs: $(BUILD)/$(board)/gridwave.elf))
size-inputs:
	@:

SIZE_REPORT = BUILD='$(BUILD)' BOARDS='$(BOARDS)' \
	$(foreach board,$(BOARDS),TOOLS_$(board)=$($(board)_TOOLS) FLAGS_$(board)='$($(board)_FLAGS)') \
	LIBRARY='$(LIBRARY_SOURCES:.c=.o)' CONSOLE='$(CONSOLE_SOURCES:.c=.o)' sh tests/size/report.sh

size: ## show flash, RAM and stack, and fail if lib/docs/size.md is stale
	$(Q)+$(PARALLEL_MAKE) size-inputs
	$(Q)$(SIZE_REPORT) check lib/docs/size.md

size-update: ## rewrite the tables in lib/docs/size.md
	$(Q)+$(PARALLEL_MAKE) size-inputs
	$(Q)$(SIZE_REPORT) update lib/docs/size.md
