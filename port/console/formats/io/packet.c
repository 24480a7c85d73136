#include "packet.h"

#include "text.h"

enum { HEADER_BYTES = 3, CRC_BYTES = 4, ESCAPE_FLIP = 0x20 };

/* CRC-32 as in zip and Ethernet: the register starts with all ones, and is sent inverted. After
 * some bytes and then their CRC, it holds the residue. */
#define CRC_POLYNOMIAL UINT32_C(0xEDB88320)
#define CRC_RESIDUE UINT32_C(0xDEBB20E3)

static void crc_add(uint32_t *crc, uint8_t byte)
{
    uint32_t value = *crc ^ byte;
    for (uint8_t bit = 0; bit < 8; bit++) {
        const bool carry = (uint8_t)value & 1;
        value >>= 1;
        if (carry)
            value ^= CRC_POLYNOMIAL;
    }
    *crc = value;
}

static gw_packet_progress take_byte(gw_packet_parser *parser, uint8_t byte)
{
    gw_packet *const packet = &parser->packet;
    const uint16_t place = parser->taken++;
    const uint16_t offset = (uint16_t)(place - HEADER_BYTES);
    crc_add(&parser->crc, byte);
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
        parser->crc = UINT32_MAX;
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

static void send_escaped(const uint8_t *bytes, uint8_t count, uint32_t *crc,
                         void (*send)(uint8_t byte))
{
    for (; count != 0; count--) {
        uint8_t byte = *bytes++;
        crc_add(crc, byte);
        if (byte == GW_CTRL_C || byte == GW_PACKET_START || byte == GW_PACKET_ESCAPE) {
            send(GW_PACKET_ESCAPE);
            byte ^= ESCAPE_FLIP;
        }
        send(byte);
    }
}

void gw_packet_send(const gw_packet *packet, void (*send)(uint8_t byte))
{
    const uint8_t header[HEADER_BYTES] = {packet->kind, packet->sequence, packet->length};
    uint32_t crc = UINT32_MAX;
    send(GW_PACKET_START);
    send_escaped(header, HEADER_BYTES, &crc, send);
    send_escaped(packet->payload, packet->length, &crc, send);
    crc = ~crc;
    const uint8_t trailer[CRC_BYTES] = {(uint8_t)crc, (uint8_t)(crc >> 8), (uint8_t)(crc >> 16),
                                        (uint8_t)(crc >> 24)};
    send_escaped(trailer, CRC_BYTES, &crc, send);
}
