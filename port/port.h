/* Between a board and the code that all boards share, which is in bare/. */
#ifndef PORT_H
#define PORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A board supplies these. They touch nothing but registers. */

/* Sets up clocks, pins, and the UART at 115200 8N1 with its receive interrupt. It runs before
 * static variables have their values. */
void board_init(void);

/* Sends a byte, and waits for room to do so. */
void board_send(uint8_t byte);

/* Hands what the UART holds to port_received, while port_has_room, and reports any overrun or
 * damaged byte to port_lost. */
void board_interrupt(void);

/* Turn the receive interrupt off and on. A byte that is lost between the two must be reported. */
void board_pause(void);
void board_resume(void);

/* Starts a reset of the whole chip, which may take some milliseconds. */
void board_reset(void);

/* A file of cpu/ supplies these, with the vectors. */

/* With interrupts off, takes a fresh stack and calls port_start. */
void cpu_entry(void);
void cpu_enable_interrupts(void);

/* May wait for an interrupt, unless one has already set `woken`. */
void cpu_sleep(const volatile bool *woken);

/* bare/start.c supplies these. */

_Noreturn void port_start(void);

/* Call it with interrupts off, on a fresh stack. It prints a line and resets. */
_Noreturn void port_fault(uint32_t cause);

/* The bytes reserved for the stack, and the most that have been in use since the start. */
size_t port_stack_size(void);
size_t port_stack_peak(void);

/* An image supplies these: bare/firmware.c for the console, or bare/program.c for a `main`. */

__attribute__((noinline)) _Noreturn void port_main(void);
bool port_has_room(void); /* If not, it has called board_pause. */
void port_received(uint8_t byte);
void port_lost(void);

#endif
