/* BBC micro:bit v1: an nRF51822 whose UART reaches the USB serial port. */
#include "../../bare/registers.h"
#include "../../port.h"

#define CLOCK_TASKS_HFCLKSTART 0x40000000U
#define CLOCK_EVENTS_HFCLKSTARTED 0x40000100U

#define GPIO_OUTSET 0x50000508U
#define GPIO_DIRSET 0x50000518U
#define GPIO_PIN_CNF(pin) (0x50000700U + 4U * (pin))
#define PIN_CNF_PULLUP (3U << 2)

#define UART_TASKS_STARTRX 0x40002000U
#define UART_TASKS_STARTTX 0x40002008U
#define UART_EVENTS_RXDRDY 0x40002108U
#define UART_EVENTS_TXDRDY 0x4000211CU
#define UART_INTENSET 0x40002304U
#define UART_ERRORSRC 0x40002480U
#define UART_ENABLE 0x40002500U
#define UART_PSELTXD 0x4000250CU
#define UART_PSELRXD 0x40002514U
#define UART_RXD 0x40002518U
#define UART_TXD 0x4000251CU
#define UART_BAUDRATE 0x40002524U
#define INTENSET_RXDRDY BIT(2)
#define ENABLE_ENABLED 4U
#define BAUDRATE_BAUD115200 0x01D7E000U

/* The ROM table's peripheral ID, which gives the chip's revision. */
#define ROM_PID(index) (0xF0000FE0U + 4U * (index))

enum { TX_PIN = 24, RX_PIN = 25 };

/* Nordic's anomaly 26: early revisions start with their peripherals unpowered. The two registers
 * that mend this have no published names. */
static void mend_anomaly_26(void)
{
    const uint32_t revision = register_read(ROM_PID(2)) >> 4 & 0xF;
    if ((register_read(ROM_PID(0)) & 0xFF) == 1 && (register_read(ROM_PID(1)) & 0xF) == 0 &&
        (revision <= 1 || revision == 3) && (register_read(ROM_PID(3)) & 0xF0) == 0) {
        register_write(0x40000504U, 0xC007FFDFU);
        register_write(0x40006C18U, 0x00008000U);
    }
}

void board_init(void)
{
    mend_anomaly_26();

    /* The internal oscillator is too loose for a UART. */
    register_write(CLOCK_EVENTS_HFCLKSTARTED, 0);
    register_write(CLOCK_TASKS_HFCLKSTART, 1);
    register_await(CLOCK_EVENTS_HFCLKSTARTED, 1);

    register_write(GPIO_OUTSET, BIT(TX_PIN));
    register_write(GPIO_DIRSET, BIT(TX_PIN));
    register_write(GPIO_PIN_CNF(RX_PIN), PIN_CNF_PULLUP);

    register_write(UART_PSELTXD, TX_PIN);
    register_write(UART_PSELRXD, RX_PIN);
    register_write(UART_BAUDRATE, BAUDRATE_BAUD115200);
    register_write(UART_ENABLE, ENABLE_ENABLED);
    register_write(UART_INTENSET, INTENSET_RXDRDY);
    register_write(UART_TASKS_STARTTX, 1);
    register_write(UART_TASKS_STARTRX, 1);
}

void board_send(uint8_t byte)
{
    register_write(UART_EVENTS_TXDRDY, 0);
    register_write(UART_TXD, byte);
    register_await(UART_EVENTS_TXDRDY, 1);
}

void board_interrupt(void)
{
    /* Reading RXD when it is empty would stop the UART. */
    while (register_read(UART_EVENTS_RXDRDY) != 0 && port_has_room()) {
        const uint32_t errors = register_read(UART_ERRORSRC);
        if (errors != 0) {
            register_write(UART_ERRORSRC, errors);
            port_lost();
        }
        register_write(UART_EVENTS_RXDRDY, 0);
        port_received((uint8_t)register_read(UART_RXD));
    }
}
