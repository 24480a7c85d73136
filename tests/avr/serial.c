/* Linked into a program for an AVR, this sends its stdout to the first serial port. */
#include <avr/io.h>
#include <stdio.h>

static int send(char symbol, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)symbol;
    return 0;
}

__attribute__((constructor)) static void open_serial(void)
{
    UCSR0B = _BV(TXEN0);
    fdevopen(send, NULL);
}
