/* Checksummed packets on a serial line. docs/serial.md gives the layout. */
#ifndef GW_FORMATS_PACKET_H
#define GW_FORMATS_PACKET_H

#include <gridwave/base.h>

/* None of these three stands for itself in a packet. The last two never occur in UTF-8. */
enum { GW_CTRL_C = 0x03, GW_PACKET_START = 0xC0, GW_PACKET_ESCAPE = 0xC1 };

typedef struct {
    uint8_t kind, sequence, length;
    const uint8_t *payload;
} gw_packet;

/* Start with all members zero. */
typedef struct {
    /* Where payloads go. The caller may change these at any time. */
    uint8_t *buffer;
    uint8_t capacity;

    gw_packet packet; /* Its payload is null if any of it found no room. */
    uint16_t taken;
    uint32_t crc;
    bool inside, escaped;
} gw_packet_parser;

typedef enum {
    GW_PACKET_OUTSIDE, /* The byte belongs to no packet. */
    GW_PACKET_TAKEN,   /* It belongs to one that is unfinished or damaged. */
    GW_PACKET_READY    /* It ends a sound one, which is in `packet`. */
} gw_packet_progress;

gw_packet_progress gw_packet_parse(gw_packet_parser *parser, uint8_t byte);

/* If the next byte would be a packet's kind, leaves it and those after it outside any packet. */
static inline void gw_packet_refuse_kind(gw_packet_parser *parser)
{
    if (parser->taken == 0)
        parser->inside = false;
}

void gw_packet_send(const gw_packet *packet, void (*send)(uint8_t byte));

#endif
