hifive1b_CORE := RV32
hifive1b_TOOLS := riscv64-unknown-elf-
# In version 2.2 of the ISA, rv32imac still has the CSR instructions, and so finds its own libgcc.
hifive1b_FLAGS := -march=rv32imac -mabi=ilp32 -misa-spec=2.2
hifive1b_CLANG := --target=riscv32-unknown-elf -march=rv32imac
hifive1b_CPU := port/cpu/rv32.c
hifive1b_QEMU = qemu-system-riscv32 $(QEMU_QUIET) -M sifive_e,revb=true -device loader,file=$(1).hex
hifive1b_FLASHER := JLinkExe
hifive1b_FLASHER_HELP := install the J-Link software from segger.com
hifive1b_FLASH = printf 'loadfile %s\nrnh\nexit\n' $(1).hex | \
	JLinkExe -device FE310 -if JTAG -speed 4000 -jtagconf -1,-1 -autoconnect 1 -ExitOnError 1
PACKAGES += gcc-riscv64-unknown-elf qemu-system-misc
