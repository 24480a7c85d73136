/* Received bytes on their way from an interrupt to the main loop. Start with all members zero.
 *
 * Ctrl-C and the start of a packet are urgent: they get through a full inbox, and make void all
 * that is still unread before them. Each shared member is one byte, so no CPU needs a lock. */
#ifndef GW_CONSOLE_INBOX_H
#define GW_CONSOLE_INBOX_H

#include "../formats/io/packet.h"

/* A power of two, up to 256. It holds one byte less. */
#define GW_INBOX_BYTES (SIZE_MAX > 0xFFFF ? 256 : 128)

enum { GW_INBOX_EMPTY = -1, GW_INBOX_LOST = -2 };

typedef struct {
    volatile uint8_t head, tail;
    volatile uint8_t urgent, urgent_at;
    volatile bool lost;
    volatile uint8_t bytes[GW_INBOX_BYTES];
} gw_inbox;

/* For the interrupt: a byte has come, or the UART has lost one. */
void gw_inbox_put(gw_inbox *inbox, uint8_t byte);
void gw_inbox_lose(gw_inbox *inbox);

/* The next byte, GW_INBOX_EMPTY, or GW_INBOX_LOST at the place where bytes are missing. */
int16_t gw_inbox_take(gw_inbox *inbox);

static inline uint8_t gw_inbox_count(const gw_inbox *inbox)
{
    return (uint8_t)((inbox->head - inbox->tail) & (GW_INBOX_BYTES - 1));
}

/* Whether the next byte would be the first to be lost. */
static inline bool gw_inbox_is_full(const gw_inbox *inbox)
{
    return gw_inbox_count(inbox) == GW_INBOX_BYTES - 1 && !inbox->lost;
}

#endif
