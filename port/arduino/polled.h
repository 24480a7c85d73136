/* The shell on a line that has to be polled. This joins C and C++, since only C can read the
 * shell's headers on an AVR. */
#ifndef ARDUINO_POLLED_H
#define ARDUINO_POLLED_H

#include <gridwave/base.h>

GW_BEGIN_

void polled_begin(void *arena, size_t arena_size);
void polled_serve(void);

/* stream_console.cpp supplies these. */
int line_read(void); /* Negative if no byte is waiting. */
void line_write(uint8_t byte);
bool line_is_full(void); /* If so, it may have dropped bytes. */
void line_yield(void);

GW_END_

#endif
