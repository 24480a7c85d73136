#include "writer.h"

void gw_writer_init(gw_writer *out, uint8_t *buffer, size_t size, gw_sink *sink, void *context)
{
    *out = (gw_writer){.sink = sink, .context = context};
    out->begin = buffer;
    out->at = buffer;
    out->end = buffer + size;
}

bool gw_flush(gw_writer *out)
{
    const size_t count = (size_t)(out->at - out->begin);
    out->at = out->begin;
    if (count != 0 && !out->failed && !out->sink(out->context, out->begin, count))
        out->failed = true;
    return !out->failed;
}

void gw_write_char(gw_writer *out, char c)
{
    if (out->at == out->end)
        gw_flush(out);
    *out->at++ = (uint8_t)c;
}

void gw_write_number(gw_writer *out, uint32_t number)
{
    char digits[10];
    uint_fast8_t count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    while (count != 0)
        gw_write_char(out, digits[--count]);
}

void gw_write_text(gw_writer *out, gw_text text)
{
    while (*text != '\0')
        gw_write_char(out, *text++);
}

void gw_print(gw_writer *out, gw_text format, uint32_t first, uint32_t second)
{
    for (; *format != '\0'; format++) {
        if (*format == '%') {
            gw_write_number(out, first);
            first = second;
        } else {
            gw_write_char(out, *format);
        }
    }
}

/* The bytes of the printable character at `bytes`, or 0 for a control or for broken UTF-8. */
static uint8_t printable_length(const uint8_t *bytes)
{
    const uint8_t lead = bytes[0];
    /* The smallest machines save the code for the rest. */
    if (lead < 0x80 || SIZE_MAX <= 0xFFFF)
        return lead >= ' ' && lead < 0x7F;
    const bool c1_control = lead == 0xC2 && bytes[1] < 0xA0;
    const bool overlong =
        lead < 0xC2 || (lead == 0xE0 && bytes[1] < 0xA0) || (lead == 0xF0 && bytes[1] < 0x90);
    if (c1_control || overlong || lead > 0xF4)
        return 0;
    const uint8_t length = (uint8_t)(2 + (lead >= 0xE0) + (lead >= 0xF0));
    for (uint8_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
    }
    return length;
}

void gw_write_untrusted(gw_writer *out, const char *string)
{
    while (*string != '\0') {
        uint8_t length = printable_length((const uint8_t *)string);
        if (length == 0) {
            gw_write_char(out, '?');
            string++;
        }
        for (; length != 0; length--)
            gw_write_char(out, *string++);
    }
}
