/* The console over an Arduino Stream. */
#ifndef ARDUINO_STREAM_CONSOLE_H
#define ARDUINO_STREAM_CONSOLE_H

#include <Arduino.h>

/* Prints the banner. `holds` is how many unread bytes the stream keeps before it drops more, or 0
 * if it drops none. The arena is a GW_MEMORY. */
void console_begin(Stream &stream, size_t holds, void *arena, size_t arena_size);

/* Deals with one typed line or one job of --port. It yields to the core while it waits or searches.
 */
void console_serve();

#endif
