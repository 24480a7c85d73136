#include "frame.h"

enum { HEADER_BYTES = 3, CRC_BYTES = 4, ESCAPE_FLIP = 0x20 };

/* CRC-32 as in zip and Ethernet. Taken over some bytes and then their CRC, it is the residue. */
#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)
#define CRC_RESIDUE UINT32_C(0x2144DF1C)

static uint32_t crc_with(uint32_t crc, uint8_t byte)
{
    crc = ~crc ^ byte;
    for (uint8_t bit = 0; bit < 8; bit++)
        crc = crc & 1 ? (crc >> 1) ^ CRC_POLYNOMIAL : crc >> 1;
    return ~crc;
}

static gw_frame_progress take_byte(gw_frame_parser *parser, uint8_t byte)
{
    gw_frame *const frame = &parser->frame;
    const uint16_t place = parser->taken++;
    const uint16_t offset = (uint16_t)(place - HEADER_BYTES);
    parser->crc = crc_with(parser->crc, byte);
    if (place == 0) {
        frame->kind = byte;
    } else if (place == 1) {
        frame->sequence = byte;
    } else if (place == 2) {
        frame->length = byte;
        frame->payload = parser->buffer;
    } else if (offset < frame->length) {
        if (offset < parser->capacity)
            parser->buffer[offset] = byte;
        else
            frame->payload = NULL;
    } else if (offset - frame->length == CRC_BYTES - 1) {
        parser->inside = false;
        if (parser->crc == CRC_RESIDUE)
            return GW_FRAME_READY;
    }
    return GW_FRAME_TAKEN;
}

gw_frame_progress gw_frame_parse(gw_frame_parser *parser, uint8_t byte)
{
    const bool escaped = parser->escaped;
    parser->escaped = byte == GW_FRAME_ESCAPE;
    if (byte == GW_FRAME_START) {
        parser->inside = true;
        parser->taken = 0;
        parser->crc = 0;
        return GW_FRAME_TAKEN;
    }
    if (byte == GW_CTRL_C)
        parser->inside = false;
    if (!parser->inside)
        return GW_FRAME_OUTSIDE;
    if (parser->escaped)
        return GW_FRAME_TAKEN;
    return take_byte(parser, (uint8_t)(escaped ? byte ^ ESCAPE_FLIP : byte));
}

static uint32_t send_escaped(const uint8_t *bytes, uint8_t count, uint32_t crc,
                             void (*send)(uint8_t byte))
{
    for (; count != 0; count--) {
        uint8_t byte = *bytes++;
        crc = crc_with(crc, byte);
        if (byte == GW_CTRL_C || byte == GW_FRAME_START || byte == GW_FRAME_ESCAPE) {
            send(GW_FRAME_ESCAPE);
            byte ^= ESCAPE_FLIP;
        }
        send(byte);
    }
    return crc;
}

void gw_frame_send(const gw_frame *frame, void (*send)(uint8_t byte))
{
    const uint8_t header[HEADER_BYTES] = {frame->kind, frame->sequence, frame->length};
    send(GW_FRAME_START);
    uint32_t crc = send_escaped(header, HEADER_BYTES, 0, send);
    crc = send_escaped(frame->payload, frame->length, crc, send);
    const uint8_t trailer[CRC_BYTES] = {(uint8_t)crc, (uint8_t)(crc >> 8), (uint8_t)(crc >> 16),
                                        (uint8_t)(crc >> 24)};
    send_escaped(trailer, CRC_BYTES, 0, send);
}
