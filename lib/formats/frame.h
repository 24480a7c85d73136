/* Checksummed frames on a serial line. docs/serial.md gives the layout. */
#ifndef GW_FORMATS_FRAME_H
#define GW_FORMATS_FRAME_H

#include <gridwave/base.h>

/* None of these three stands for itself in a frame. The last two never occur in UTF-8. */
enum { GW_CTRL_C = 0x03, GW_FRAME_START = 0xC0, GW_FRAME_ESCAPE = 0xC1 };

typedef struct {
    uint8_t kind, sequence, length;
    const uint8_t *payload;
} gw_frame;

/* Start with all members zero. */
typedef struct {
    /* Where payloads go. The caller may change these at any time. */
    uint8_t *buffer;
    uint8_t capacity;

    gw_frame frame; /* Its payload is null if any of it found no room. */
    uint16_t taken;
    uint32_t crc;
    bool inside, escaped;
} gw_frame_parser;

typedef enum {
    GW_FRAME_OUTSIDE, /* The byte belongs to no frame. */
    GW_FRAME_TAKEN,   /* It belongs to one that is unfinished or damaged. */
    GW_FRAME_READY    /* It ends a sound one, which is in `frame`. */
} gw_frame_progress;

gw_frame_progress gw_frame_parse(gw_frame_parser *parser, uint8_t byte);

void gw_frame_send(const gw_frame *frame, void (*send)(uint8_t byte));

#endif
