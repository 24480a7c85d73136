# The Console sketch has the map commands on an AVR, as no board's image does. Unlike avr-gcc, clang
# objects when a pointer to flash is given text in RAM.
LINT_TARGETS += lint-arduino
.PHONY: lint-arduino
lint-arduino:
	$(Q)clang $(BASE_FLAGS) --target=avr -mmcu=atmega2560 -std=gnu11 -ffreestanding -nostdlib \
		-Wno-sign-conversion -Wno-avr-rtlib-linking-quirks -Werror -fsyntax-only \
		$(CONSOLE_SOURCES) $(wildcard port/arduino/*.c)
