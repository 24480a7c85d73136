/* The fuzzer's bytes as traffic on a serial line. */
#ifndef TESTS_FUZZ_WIRE_H
#define TESTS_FUZZ_WIRE_H

#include "../../port/console/formats/io/packet.h"
#include "fuzz.h"

/* The fuzzer cannot guess a CRC. So this byte, then a kind, a sequence number and a payload up to
 * the next such byte, stand for a sound packet. */
enum { WIRE_PACKET = 0xF8 };

/* Sends the next byte or packet of a script that has not ended. */
static inline void wire_play(span *script, void (*send)(uint8_t byte))
{
    const uint8_t first = (uint8_t)take(script, 256);
    if (first != WIRE_PACKET) {
        send(first);
        return;
    }
    gw_packet packet = {.kind = (uint8_t)take(script, 256)};
    packet.sequence = (uint8_t)take(script, 256);
    packet.payload = script->bytes;
    while (script->size != 0 && take(script, 256) != WIRE_PACKET && packet.length != UINT8_MAX)
        packet.length++;
    gw_packet_send(&packet, send);
}

#endif
