#include "inbox.h"

static uint8_t after(uint8_t place)
{
    return (uint8_t)((place + 1) & (GW_INBOX_BYTES - 1));
}

void gw_inbox_put(gw_inbox *inbox, uint8_t byte)
{
    const uint8_t head = inbox->head;
    if (byte == GW_CTRL_C || byte == GW_PACKET_START) {
        inbox->urgent = byte;
        inbox->urgent_at = head;
        inbox->lost = false;
    } else if (inbox->lost || gw_inbox_is_full(inbox)) {
        inbox->lost = true;
    } else {
        inbox->bytes[head] = byte;
        inbox->head = after(head);
    }
}

void gw_inbox_lose(gw_inbox *inbox)
{
    inbox->lost = true;
}

int16_t gw_inbox_take(gw_inbox *inbox)
{
    /* In this order, an interrupt between two reads can only put an event off to the next call. */
    const bool lost = inbox->lost;
    const uint8_t head = inbox->head;
    const uint8_t urgent = inbox->urgent;
    if (urgent != 0) {
        inbox->urgent = 0;
        inbox->tail = inbox->urgent_at;
        return urgent;
    }
    const uint8_t tail = inbox->tail;
    if (tail != head) {
        const uint8_t byte = inbox->bytes[tail];
        inbox->tail = after(tail);
        return byte;
    }
    if (!lost)
        return GW_INBOX_EMPTY;
    inbox->lost = false;
    return GW_INBOX_LOST;
}
