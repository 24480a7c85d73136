pico_CORE := Cortex-M0+
pico_TOOLS := arm-none-eabi-
pico_FLAGS := -mcpu=cortex-m0plus -mthumb -DPORT_UART_IRQ=20
pico_CLANG := --target=armv6m-none-eabi -DPORT_UART_IRQ=20
pico_CPU := port/cpu/cortex_m.c port/board/pico/second_stage.c
pico_OBJECTS := $(BUILD)/pico/checked_stage.o
pico_FORMS := uf2
pico_FLASHER := cp
pico_FLASHER_HELP := copy $(BUILD)/pico/gridwave.uf2 to the RPI-RP2 drive
pico_FLASH = cp $(1).uf2 '$(or $(PORT),$(firstword $(wildcard $(PICO_DRIVES))),$(error $(PICO_NO_DRIVE)))/'
PICO_DRIVES := $(addsuffix /RPI-RP2,/media/$(USER) /run/media/$(USER) /media /Volumes)
PICO_NO_DRIVE := No drive RPI-RP2 is mounted: hold BOOTSEL while you plug the Pico in, or set PORT=folder
PACKAGES += gcc-arm-none-eabi

PICO_WRAP := $(BUILD)/host/port/board/pico/wrap$(EXE)
$(PICO_WRAP): $(BUILD)/host/port/board/pico/wrap.o
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $< -o $@

# The image gets this copy of the second stage, and the link drops the original.
$(pico_OBJECTS): $(BUILD)/pico/port/board/pico/second_stage.o $(PICO_WRAP)
	$(Q)$(pico_TOOLS)objcopy -O binary -j .text.second_stage $< $@.code
	$(Q)$(PICO_WRAP) stage <$@.code >$@.bytes
	$(Q)$(pico_TOOLS)objcopy -I binary -O elf32-littlearm --strip-all \
		--rename-section .data=.boot,alloc,load,readonly,contents $@.bytes $@

$(BUILD)/pico/%.uf2: $(BUILD)/pico/%.bin $(PICO_WRAP)
	$(Q)$(PICO_WRAP) uf2 <$< >$@

# QEMU has no RP2040. The runner needs socat for a pseudo-terminal.
RP2040JS_VERSION := 1.4.3
RP2040JS_FOLDER := $(TOOL_CACHE)/rp2040js-$(RP2040JS_VERSION)
pico_QEMU = node port/board/pico/emulate.js $(RP2040JS_FOLDER)/node_modules/rp2040js $(1).uf2
PACKAGES += socat $(if $(shell command -v npm),,npm)
.PHONY: deps-rp2040js
deps: deps-rp2040js
deps-rp2040js: deps-debian
	$(Q)test -d '$(RP2040JS_FOLDER)/node_modules/rp2040js' || npm install --silent --no-audit --no-fund \
		--ignore-scripts --prefix '$(RP2040JS_FOLDER)' rp2040js@$(RP2040JS_VERSION)
