/* Arduino Uno: an ATmega328P at 16 MHz whose USART reaches the USB serial port. */
#include "../../bare/registers.h"
#include "../../port.h"

#define MCUSR 0x54U
#define WDTCSR 0x60U
#define WDE BIT(3)
#define WDCE BIT(4)

#define UCSR0A 0xC0U
#define UCSR0B 0xC1U
#define UCSR0C 0xC2U
#define UBRR0L 0xC4U
#define UBRR0H 0xC5U
#define UDR0 0xC6U
#define U2X0 BIT(1)
#define DOR0 BIT(3)
#define FE0 BIT(4)
#define UDRE0 BIT(5)
#define RXC0 BIT(7)
#define TXEN0 BIT(3)
#define RXEN0 BIT(4)
#define RXCIE0 BIT(7)
#define UCSZ00 BIT(1)
#define UCSZ01 BIT(2)

#define CLOCK_HZ 16000000UL
#define BAUD 115200UL

/* The second write must come within four cycles of the first. */
static void set_watchdog(uint8_t control)
{
    register_write(WDTCSR, WDCE | WDE);
    register_write(WDTCSR, control);
}

void board_init(void)
{
    /* After a watchdog reset, the watchdog stays on until its flag is cleared. */
    register_write(MCUSR, 0);
    set_watchdog(0);

    /* This is 2.1% fast, and so is the board's USB chip. */
    register_write(UCSR0A, U2X0);
    register_write(UBRR0H, 0);
    register_write(UBRR0L, CLOCK_HZ / 8 / BAUD - 1);
    register_write(UCSR0C, UCSZ01 | UCSZ00);
    board_resume();
}

void board_send(uint8_t byte)
{
    register_await(UCSR0A, UDRE0);
    register_write(UDR0, byte);
}

void board_interrupt(void)
{
    /* The flags belong to the byte in UDR0, so they are read first. */
    const register_value status = register_read(UCSR0A);
    if ((status & RXC0) == 0 || !port_has_room())
        return;
    if (status & (DOR0 | FE0))
        port_lost();
    port_received((uint8_t)register_read(UDR0));
}

void board_pause(void)
{
    register_write(UCSR0B, RXEN0 | TXEN0);
}

void board_resume(void)
{
    register_write(UCSR0B, RXCIE0 | RXEN0 | TXEN0);
}

void board_reset(void)
{
    set_watchdog(WDE);
}
