/* board_on_pty CHIP ELF: runs a program in simavr at 16 MHz, with its first UART on a new
 * pseudo-terminal, whose name it prints. QEMU 7.2 cannot start a program of over 64 KB, since its
 * ELPM ignores RAMPZ. */
#include <simavr/avr_uart.h>
#include <simavr/sim_elf.h>

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

enum { CLOCK_HZ = 16000000, CYCLES_A_BYTE = 1500 };

static int master;
static bool uart_has_room = true;

static void send_byte(avr_irq_t *irq, uint32_t value, void *unused)
{
    (void)irq, (void)unused;
    const uint8_t byte = (uint8_t)value;
    if (write(master, &byte, 1) != 1)
        abort();
}

/* cppcheck-suppress constParameter ; simavr gives the type */
static void note_room(avr_irq_t *irq, uint32_t value, void *room)
{
    (void)irq, (void)value;
    uart_has_room = room != NULL;
}

static avr_irq_t *uart_irq(avr_t *chip, int which)
{
    return avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), which);
}

/* Holding the other end open lets clients come and go. It must not echo the banner. */
static const char *open_terminal(void)
{
    master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    const char *const name =
        master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    const int other_end = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;
    struct termios mode;
    if (other_end < 0 || tcgetattr(other_end, &mode) != 0)
        return NULL;
    cfmakeraw(&mode);
    return tcsetattr(other_end, TCSANOW, &mode) == 0 ? name : NULL;
}

int main(int argc, char **argv)
{
    static elf_firmware_t program;
    avr_t *const chip = argc == 3 ? avr_make_mcu_by_name(argv[1]) : NULL;
    const char *const name = open_terminal();
    if (chip == NULL || name == NULL || elf_read_firmware(argv[2], &program) != 0)
        return EXIT_FAILURE;
    program.frequency = CLOCK_HZ;
    avr_init(chip);
    avr_load_firmware(chip, &program);
    uint32_t no_flags = 0;
    avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(uart_irq(chip, UART_IRQ_OUTPUT), send_byte, NULL);
    avr_irq_register_notify(uart_irq(chip, UART_IRQ_OUT_XON), note_room, chip);
    avr_irq_register_notify(uart_irq(chip, UART_IRQ_OUT_XOFF), note_room, NULL);
    printf("%s\n", name);
    fflush(stdout);

    for (;;) {
        for (const avr_cycle_count_t end = chip->cycle + CYCLES_A_BYTE; chip->cycle < end;) {
            if (avr_run(chip) >= cpu_Done)
                return EXIT_FAILURE;
        }
        uint8_t byte;
        if (uart_has_room && read(master, &byte, 1) == 1)
            avr_raise_irq(uart_irq(chip, UART_IRQ_INPUT), byte);
    }
}
