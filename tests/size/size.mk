# make size: the tables of flash and stack in the performance page, from a fresh build.

CI_TARGETS += size
.PHONY: size size-update size-inputs

$(foreach board,$(BOARDS),$(eval size-inputs: $(BUILD)/$(board)/gridwave.elf))
size-inputs:
	@:

SIZE_REPORT = BUILD='$(BUILD)' BOARDS='$(BOARDS)' \
	$(foreach board,$(BOARDS),TOOLS_$(board)=$($(board)_TOOLS) FLAGS_$(board)='$($(board)_FLAGS)') \
	LIBRARY='$(LIBRARY_SOURCES:.c=.o)' sh tests/size/report.sh

size: ## show flash, RAM and stack, and fail if lib/docs/performance.md is stale
	$(Q)+$(PARALLEL_MAKE) size-inputs
	$(Q)$(SIZE_REPORT) check $(PERFORMANCE_PAGE)

size-update: ## rewrite those tables
	$(Q)+$(PARALLEL_MAKE) size-inputs
	$(Q)$(SIZE_REPORT) update $(PERFORMANCE_PAGE)
