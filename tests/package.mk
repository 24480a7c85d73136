# make check-package: uses each form of the library as a user would, from outside the checkout.

PACKAGES += g++ clang cmake git pkgconf groff-base unzip arduino-builder arduino-core-avr \
	gcc-avr avr-libc simavr libsimavr-dev gcc-xtensa-lx106
CI_TARGETS += check-package
.PHONY: check-package deps-platformio

PLATFORMIO_VERSION := 6.1.19
PLATFORMIO_FOLDER := $(TOOL_CACHE)/platformio-$(PLATFORMIO_VERSION)
PLATFORMIO := $(PLATFORMIO_FOLDER)/bin/pio
deps: deps-platformio
deps-platformio:
	$(Q)$(call from_conda_forge,$(PLATFORMIO),$(PLATFORMIO_FOLDER),platformio=$(PLATFORMIO_VERSION) scons)

BOARD_ON_PTY := $(BUILD)/host/tests/package/board_on_pty
$(BOARD_ON_PTY): $(BOARD_ON_PTY).o
	$(Q)$(CC) $< -lsimavr -o $@

check-package: ## check make install, make dist, CMake, PlatformIO, and the headers in C and C++
	$(Q)+$(PARALLEL_MAKE) -s all $(MANUAL) $(BOARD_ON_PTY) dist >/dev/null
	$(Q)$(TEST_ENV) GRIDWAVE='$(abspath $(TOOL))' PLATFORMIO='$(PLATFORMIO)' \
		sh tests/run.sh $(wildcard tests/package/*.sh)
