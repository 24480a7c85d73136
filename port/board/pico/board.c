/* Raspberry Pi Pico: an RP2040 at 125 MHz, whose UART0 is on GP0 and GP1. */
#include "../../bare/registers.h"
#include "../../port.h"

#define RESETS_RESET 0x4000C000U
#define RESETS_RESET_DONE 0x4000C008U
#define RESET_IO_BANK0 BIT(5)
#define RESET_PADS_BANK0 BIT(8)
#define RESET_PLL_SYS BIT(12)
#define RESET_UART0 BIT(22)

#define XOSC_CTRL 0x40024000U
#define XOSC_STATUS 0x40024004U
#define XOSC_STARTUP 0x4002400CU
#define XOSC_CTRL_ENABLE (0xFABU << 12)
#define XOSC_CTRL_1_15MHZ 0xAA0U
#define XOSC_STATUS_STABLE BIT(31)

#define CLK_REF_CTRL 0x40008030U
#define CLK_REF_SELECTED 0x40008038U
#define CLK_SYS_CTRL 0x4000803CU
#define CLK_SYS_SELECTED 0x40008044U
#define CLK_PERI_CTRL 0x40008048U
#define CLK_REF_SRC_XOSC 2U
#define CLK_SYS_SRC_REF 0U
#define CLK_SYS_SRC_AUX 1U
#define CLK_SYS_AUXSRC_PLL_SYS (0U << 5)
#define CLK_PERI_AUXSRC_CLK_SYS (0U << 5)
#define CLK_PERI_ENABLE BIT(11)

#define PLL_CS 0x40028000U
#define PLL_PWR 0x40028004U
#define PLL_FBDIV_INT 0x40028008U
#define PLL_PRIM 0x4002800CU
#define CS_LOCK BIT(31)
#define PWR_PD BIT(0)
#define PWR_POSTDIVPD BIT(3)
#define PWR_VCOPD BIT(5)
#define PRIM_POSTDIV(first, second) ((uint32_t)(first) << 16 | (uint32_t)(second) << 12)

#define GPIO_CTRL(pin) (0x40014004U + 8U * (pin))
#define FUNCSEL_UART 2U
#define PADS_GPIO(pin) (0x4001C004U + 4U * (pin))
#define PAD_PDE BIT(2)
#define PAD_PUE BIT(3)

#define UARTDR 0x40034000U
#define UARTRSR 0x40034004U
#define UARTFR 0x40034018U
#define UARTIBRD 0x40034024U
#define UARTFBRD 0x40034028U
#define UARTLCR_H 0x4003402CU
#define UARTCR 0x40034030U
#define UARTIMSC 0x40034038U
#define DR_FE_PE_BE_OE (0xFU << 8)
#define RSR_OE BIT(3)
#define FR_RXFE BIT(4)
#define FR_TXFF BIT(5)
#define LCR_H_FEN BIT(4)
#define LCR_H_WLEN_8 (3U << 5)
#define CR_UARTEN BIT(0)
#define CR_TXE BIT(8)
#define CR_RXE BIT(9)
#define IMSC_RXIM BIT(4)
#define IMSC_RTIM BIT(6)

#define PSM_WDSEL 0x40010008U
#define WDSEL_ALL 0x1FFFFU
#define WDSEL_ROSC BIT(0)
#define WDSEL_XOSC BIT(1)
#define WATCHDOG_CTRL 0x40058000U
#define WATCHDOG_TRIGGER BIT(31)

#define CRYSTAL_HZ 12000000U
enum { FBDIV = 125, POSTDIV1 = 6, POSTDIV2 = 2, TX_PIN = 0, RX_PIN = 1 };
#define SYSTEM_HZ (CRYSTAL_HZ * FBDIV / POSTDIV1 / POSTDIV2)

/* The UART samples each bit 16 times, and its divisor is in 64ths. */
#define BAUD_DIVISOR ((4U * SYSTEM_HZ + 115200U / 2) / 115200U)

static void restart_blocks(uint32_t blocks)
{
    register_change(RESETS_RESET, 0, blocks);
    register_change(RESETS_RESET, blocks, 0);
    while ((register_read(RESETS_RESET_DONE) & blocks) != blocks) {
    }
}

static void start_clocks(void)
{
    /* The delay is in units of 256 cycles. A slow crystal needs far more than the usual 1 ms. */
    enum { STARTUP_MS = 64 };
    register_write(XOSC_STARTUP, CRYSTAL_HZ / 1000 * STARTUP_MS / 256);
    register_write(XOSC_CTRL, XOSC_CTRL_ENABLE | XOSC_CTRL_1_15MHZ);
    register_await(XOSC_STATUS, XOSC_STATUS_STABLE);

    /* A debugger's reset leaves the core running from the PLL, which is about to stop. */
    register_change(CLK_SYS_CTRL, CLK_SYS_SRC_AUX, CLK_SYS_SRC_REF);
    register_await(CLK_SYS_SELECTED, BIT(CLK_SYS_SRC_REF));
    register_write(CLK_REF_CTRL, CLK_REF_SRC_XOSC);
    register_await(CLK_REF_SELECTED, BIT(CLK_REF_SRC_XOSC));

    restart_blocks(RESET_PLL_SYS);
    register_write(PLL_FBDIV_INT, FBDIV);
    register_change(PLL_PWR, PWR_PD | PWR_VCOPD, 0);
    register_await(PLL_CS, CS_LOCK);
    register_write(PLL_PRIM, PRIM_POSTDIV(POSTDIV1, POSTDIV2));
    register_change(PLL_PWR, PWR_POSTDIVPD, 0);

    /* The auxiliary source glitches as it changes, so it is chosen before it is used. */
    register_write(CLK_SYS_CTRL, CLK_SYS_AUXSRC_PLL_SYS | CLK_SYS_SRC_REF);
    register_write(CLK_SYS_CTRL, CLK_SYS_AUXSRC_PLL_SYS | CLK_SYS_SRC_AUX);
    register_await(CLK_SYS_SELECTED, BIT(CLK_SYS_SRC_AUX));
    register_write(CLK_PERI_CTRL, CLK_PERI_AUXSRC_CLK_SYS | CLK_PERI_ENABLE);
}

void board_init(void)
{
    start_clocks();
    restart_blocks(RESET_IO_BANK0 | RESET_PADS_BANK0 | RESET_UART0);
    register_change(PADS_GPIO(RX_PIN), PAD_PDE, PAD_PUE);
    register_write(GPIO_CTRL(TX_PIN), FUNCSEL_UART);
    register_write(GPIO_CTRL(RX_PIN), FUNCSEL_UART);

    /* The divisor takes effect when UARTLCR_H is written. */
    register_write(UARTIBRD, BAUD_DIVISOR / 64);
    register_write(UARTFBRD, BAUD_DIVISOR % 64);
    register_write(UARTLCR_H, LCR_H_WLEN_8 | LCR_H_FEN);
    /* RXIM waits until the FIFO is half full. RTIM tells of fewer bytes, once the line is idle. */
    register_write(UARTIMSC, IMSC_RXIM | IMSC_RTIM);
    register_write(UARTCR, CR_UARTEN | CR_TXE | CR_RXE);
}

void board_send(uint8_t byte)
{
    while ((register_read(UARTFR) & FR_TXFF) != 0) {
    }
    register_write(UARTDR, byte);
}

void board_interrupt(void)
{
    while ((register_read(UARTFR) & FR_RXFE) == 0 && port_has_room()) {
        const uint32_t data = register_read(UARTDR);
        /* UARTDR tells of an overrun only with the next byte to come, and there may be none. */
        if ((data & DR_FE_PE_BE_OE) != 0 || (register_read(UARTRSR) & RSR_OE) != 0) {
            register_write(UARTRSR, 0);
            port_lost();
        }
        port_received((uint8_t)data);
    }
}

/* The Cortex-M's own request would reset only this core. */
void board_reset(void)
{
    register_write(PSM_WDSEL, WDSEL_ALL & ~(WDSEL_ROSC | WDSEL_XOSC));
    register_write(WATCHDOG_CTRL, WATCHDOG_TRIGGER);
}
