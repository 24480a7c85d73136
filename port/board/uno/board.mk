uno_CORE := AVR
uno_TOOLS := avr-
# __flash needs the GNU dialect. This compiler's -Wconversion and -Wmissing-field-initializers
# object to sound code, so lint applies those with clang instead.
uno_FLAGS := -mmcu=atmega328p -std=gnu11 -DGW_SMALL_RAM=1 -Wno-conversion \
	-Wno-missing-field-initializers
uno_COMMANDS := rescue minemap graze bfs
# The map commands cannot fit, and GW_SMALL_RAM leaves out their options.
uno_LACKS := cmd_distance.c cmd_fill.c cmd_rooms.c cmd_route.c cmd_view.c map_input.c query.c worlds.c
# memory.ld reserves stack for those. Other choices are inlined differently, and take up to 510 bytes.
$(BUILD)/uno/gridwave.elf: IMAGE_FLAGS := $(if $(COMMANDS),-Xlinker --defsym=program_stack=512)
# Each of these was measured to save flash. `make size` reads the fat objects.
uno_SHRINK := -flto -flto-partition=none -ffat-lto-objects -mcall-prologues -mrelax \
	-mstrict-X -fshort-enums -fno-move-loop-invariants -fno-tree-reassoc -fno-tree-dominator-opts \
	-fno-tree-fre -finline-limit=3
# Link-time optimisation raises false alarms of these two kinds.
uno_LINK := -fmerge-all-constants -Wno-uninitialized -Wno-maybe-uninitialized
# With a 16-bit int, adding a signed step to a uint16_t counts as a change of sign.
uno_CLANG := --target=avr -mmcu=atmega328p -std=gnu11 -DGW_SMALL_RAM=1 -Wno-sign-conversion -nostdlib \
	-Wno-avr-rtlib-linking-quirks
uno_LINTS_LIB := yes
uno_CPU := port/cpu/atmega328p.c
uno_QEMU = qemu-system-avr $(QEMU_QUIET) -M uno -bios $(1).bin
uno_FLASHER := avrdude
uno_FLASHER_HELP := install the package avrdude
uno_FLASH = avrdude -p atmega328p -c arduino -P '$(or $(PORT),/dev/ttyACM0)' -b 115200 -D \
	-U flash:w:$(1).hex:i
PACKAGES += gcc-avr qemu-system-misc
