.PHONY: demo

demo: all ## build, then solve and draw the bundled examples
	$(Q)GRIDWAVE='$(abspath $(TOOL))' sh lib/examples/demo.sh
