stm32f405_CORE := Cortex-M4
stm32f405_TOOLS := arm-none-eabi-
stm32f405_FLAGS := -mcpu=cortex-m4 -mthumb -mfloat-abi=soft -DPORT_UART_IRQ=71
stm32f405_CLANG := --target=armv7em-none-eabi -DPORT_UART_IRQ=71
stm32f405_CPU := port/cpu/cortex_m.c
# USART6 is QEMU's sixth serial port.
stm32f405_QEMU = qemu-system-arm $(QEMU_QUIET) -M netduinoplus2 -device loader,file=$(1).hex \
	-serial null -serial null -serial null -serial null -serial null
stm32f405_FLASHER := dfu-util
stm32f405_FLASHER_HELP := install the package dfu-util
# Without the bootloader's USB ID, dfu-util stops if the computer has any other DFU device.
stm32f405_FLASH = dfu-util -d 0483:df11 -a 0 --dfuse-address 0x08000000:leave -D $(1).bin
PACKAGES += gcc-arm-none-eabi qemu-system-arm
