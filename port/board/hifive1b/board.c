/* SiFive HiFive1 Rev B: an FE310-G002 whose UART0 reaches the first USB serial port. */
#include "../../bare/registers.h"
#include "../../port.h"

#define PRCI_HFROSCCFG 0x10008000U
#define PRCI_HFXOSCCFG 0x10008004U
#define PRCI_PLLCFG 0x10008008U
#define PRCI_PLLOUTDIV 0x1000800CU
#define OSCCFG_EN BIT(30)
#define OSCCFG_RDY BIT(31)
#define PLLCFG_PLLSEL BIT(16)
#define PLLCFG_PLLREFSEL BIT(17)
#define PLLCFG_PLLBYPASS BIT(18)
#define PLLOUTDIV_BY1 BIT(8)

#define GPIO_INPUT_EN 0x10012004U
#define GPIO_FALL_IP 0x10012024U
#define GPIO_IOF_EN 0x10012038U
#define GPIO_IOF_SEL 0x1001203CU
#define RX_PIN BIT(16)
#define TX_PIN BIT(17)

#define QSPI0_SCKDIV 0x10014000U
#define SCKDIV_BY2 0U

#define UART0_TXDATA 0x10013000U
#define UART0_RXDATA 0x10013004U
#define UART0_TXCTRL 0x10013008U
#define UART0_RXCTRL 0x1001300CU
#define UART0_IE 0x10013010U
#define UART0_DIV 0x10013018U
#define TXDATA_FULL BIT(31)
#define RXDATA_EMPTY BIT(31)
#define TXCTRL_TXEN BIT(0)
#define RXCTRL_RXEN BIT(0)
#define IE_RXWM BIT(1)

#define PLIC_PRIORITY(source) (0x0C000000U + 4U * (source))
#define PLIC_ENABLE1 0x0C002000U
#define PLIC_ENABLE2 0x0C002004U
#define PLIC_THRESHOLD 0x0C200000U
#define PLIC_CLAIM 0x0C200004U

#define AON_WDOGCFG 0x10000000U
#define AON_WDOGKEY 0x1000001CU
#define AON_WDOGCMP0 0x10000020U
#define WDOGKEY_VALUE 0x51F15EU
#define WDOGCFG_RSTEN BIT(8)
#define WDOGCFG_ENALWAYS BIT(12)

enum { UART0_SOURCE = 3, UART0_PRIORITY = 1, CLOCK_HZ = 16000000, BAUD = 115200 };

static void start_oscillator(uintptr_t address)
{
    register_change(address, 0, OSCCFG_EN);
    register_await(address, OSCCFG_RDY);
}

/* Whatever clock the bootloader left, runs on the ring oscillator while it changes the PLL. */
static void select_crystal(void)
{
    start_oscillator(PRCI_HFROSCCFG);
    register_change(PRCI_PLLCFG, PLLCFG_PLLSEL, 0);
    start_oscillator(PRCI_HFXOSCCFG);
    register_change(PRCI_PLLCFG, 0, PLLCFG_PLLREFSEL | PLLCFG_PLLBYPASS);
    register_write(PRCI_PLLOUTDIV, PLLOUTDIV_BY1);
    register_change(PRCI_PLLCFG, 0, PLLCFG_PLLSEL);
}

/* Code runs from SPI flash, and a miss in the cache takes 288 of its clocks: 144 us at the reset
 * divider of 8. The receive interrupt spans 16 cache lines and the UART's FIFO fills in 694 us, so
 * it needs the 36 us of the fastest divider. That is safe only at the crystal's speed. */
static void speed_up_flash(void)
{
    register_write(QSPI0_SCKDIV, SCKDIV_BY2);
}

static void write_watchdog(uintptr_t address, uint32_t value)
{
    register_write(AON_WDOGKEY, WDOGKEY_VALUE);
    register_write(address, value);
}

void board_init(void)
{
    write_watchdog(AON_WDOGCFG, 0);
    select_crystal();
    speed_up_flash();

    register_write(UART0_DIV, (CLOCK_HZ + BAUD / 2) / BAUD - 1);
    register_write(UART0_TXCTRL, TXCTRL_TXEN);
    register_write(UART0_RXCTRL, RXCTRL_RXEN);
    register_write(UART0_IE, IE_RXWM);
    register_change(GPIO_INPUT_EN, 0, RX_PIN);
    register_change(GPIO_IOF_SEL, RX_PIN | TX_PIN, 0);
    register_change(GPIO_IOF_EN, 0, RX_PIN | TX_PIN);

    /* A reset does not clear the PLIC's enables. */
    register_write(PLIC_PRIORITY(UART0_SOURCE), UART0_PRIORITY);
    register_write(PLIC_ENABLE1, BIT(UART0_SOURCE));
    register_write(PLIC_ENABLE2, 0);
    register_write(PLIC_THRESHOLD, 0);
}

void board_send(uint8_t byte)
{
    while (register_read(UART0_TXDATA) & TXDATA_FULL) {
    }
    register_write(UART0_TXDATA, byte);
}

void board_interrupt(void)
{
    const uint32_t source = register_read(PLIC_CLAIM);
    while (port_has_room()) {
        const uint32_t data = register_read(UART0_RXDATA);
        if (data & RXDATA_EMPTY)
            break;
        port_received((uint8_t)data);
    }
    register_write(PLIC_CLAIM, source);
}

/* This UART has no overrun flag, so any start bit during a pause counts as a loss. */
void board_pause(void)
{
    register_write(PLIC_THRESHOLD, UART0_PRIORITY);
    register_write(GPIO_FALL_IP, RX_PIN);
}

void board_resume(void)
{
    if (register_read(GPIO_FALL_IP) & RX_PIN)
        port_lost();
    register_write(PLIC_THRESHOLD, 0);
}

void board_reset(void)
{
    write_watchdog(AON_WDOGCMP0, 1);
    write_watchdog(AON_WDOGCFG, WDOGCFG_RSTEN | WDOGCFG_ENALWAYS);
}
