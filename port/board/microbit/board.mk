microbit_CORE := Cortex-M0
microbit_TOOLS := arm-none-eabi-
microbit_FLAGS := -mcpu=cortex-m0 -mthumb -DPORT_UART_IRQ=2
microbit_CLANG := --target=armv6m-none-eabi -DPORT_UART_IRQ=2
microbit_LINTS_LIB := yes
microbit_CPU := port/cpu/cortex_m.c port/board/microbit/ram.c
microbit_QEMU = qemu-system-arm $(QEMU_QUIET) -M microbit -device loader,file=$(1).hex
microbit_FLASHER := pyocd
microbit_FLASHER_HELP := run 'pip install pyocd', or copy $(BUILD)/microbit/gridwave.hex to the MICROBIT drive
microbit_FLASH = pyocd flash -t nrf51822 $(1).hex
PACKAGES += gcc-arm-none-eabi qemu-system-arm
