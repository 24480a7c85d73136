/* The messages between `gridwave --port` and a board. docs/serial.md is the reference. */
#ifndef GW_CONSOLE_LINK_H
#define GW_CONSOLE_LINK_H

#include "../formats/io/packet.h"

#define GW_LINK_VERSION 1

/* Kinds of packet. The host sends the first two, and the board answers each with one of the rest.
 */
enum {
    GW_LINK_OPEN = 'O',
    GW_LINK_NEXT = 'N',
    GW_LINK_READY = 'r',
    GW_LINK_INPUT = 'i',
    GW_LINK_OUTPUT = 'o',
    GW_LINK_MESSAGE = 'm',
    GW_LINK_DONE = 'd',
    GW_LINK_BUSY = 'b',
    GW_LINK_NO_JOB = 'x'
};

/* In the first byte of a command. */
enum { GW_LINK_COLOUR = 1 };

/* DONE carries a gw_exit, or this if the board does not know the command or one of its options. */
enum { GW_LINK_UNSUPPORTED = 3 };

#endif
