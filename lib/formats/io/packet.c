#include "packet.h"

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

static gw_packet_progress take_byte(gw_packet_parser *parser, uint8_t byte)
{
    gw_packet *const packet = &parser->packet;
    const uint16_t place = parser->taken++;
    const uint16_t offset = (uint16_t)(place - HEADER_BYTES);
    parser->crc = crc_with(parser->crc, byte);
    if (place == 0) {
        packet->kind = byte;
    } else if (place == 1) {
        packet->sequence = byte;
    } else if (place == 2) {
        packet->length = byte;
        packet->payload = parser->buffer;
    } else if (offset < packet->length) {
        if (offset < parser->capacity)
            parser->buffer[offset] = byte;
        else
            packet->payload = NULL;
    } else if (offset - packet->length == CRC_BYTES - 1) {
        parser->inside = false;
        if (parser->crc == CRC_RESIDUE)
            return GW_PACKET_READY;
    }
    return GW_PACKET_TAKEN;
}

gw_packet_progress gw_packet_parse(gw_packet_parser *parser, uint8_t byte)
{
    const bool escaped = parser->escaped;
    parser->escaped = byte == GW_PACKET_ESCAPE;
    if (byte == GW_PACKET_START) {
        parser->inside = true;
        parser->taken = 0;
        parser->crc = 0;
        return GW_PACKET_TAKEN;
    }
    if (byte == GW_CTRL_C)
        parser->inside = false;
    if (!parser->inside)
        return GW_PACKET_OUTSIDE;
    if (parser->escaped)
        return GW_PACKET_TAKEN;
    return take_byte(parser, (uint8_t)(escaped ? byte ^ ESCAPE_FLIP : byte));
}

static uint32_t send_escaped(const uint8_t *bytes, uint8_t count, uint32_t crc,
                             void (*send)(uint8_t byte))
{
    for (; count != 0; count--) {
        uint8_t byte = *bytes++;
        crc = crc_with(crc, byte);
        if (byte == GW_CTRL_C || byte == GW_PACKET_START || byte == GW_PACKET_ESCAPE) {
            send(GW_PACKET_ESCAPE);
            byte ^= ESCAPE_FLIP;
        }
        send(byte);
    }
    return crc;
}

void gw_packet_send(const gw_packet *packet, void (*send)(uint8_t byte))
{
    const uint8_t header[HEADER_BYTES] = {packet->kind, packet->sequence, packet->length};
    send(GW_PACKET_START);
    uint32_t crc = send_escaped(header, HEADER_BYTES, 0, send);
    crc = send_escaped(packet->payload, packet->length, crc, send);
    const uint8_t trailer[CRC_BYTES] = {(uint8_t)crc, (uint8_t)(crc >> 8), (uint8_t)(crc >> 16),
                                        (uint8_t)(crc >> 24)};
    send_escaped(trailer, CRC_BYTES, 0, send);
}
