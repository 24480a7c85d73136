#include "signatures.h"

#define CONVERT(name, program) \
    "a " name " image is not read: convert it with '" program " FILE | pnmtopng >map.png'"

/* A ? stands for any byte. */
static const struct {
    char bytes[12];
    uint8_t count;
    char advice[88];
} signatures[] = {
    {"\377\330\377", 3, CONVERT("JPEG", "jpegtopnm")},
    {"BM????\0\0\0\0", 10, CONVERT("BMP", "bmptopnm")},
    {"GIF8?a", 6, CONVERT("GIF", "giftopnm")},
    {"II?\0", 4, CONVERT("TIFF", "tifftopnm")},
    {"MM\0", 3, CONVERT("TIFF", "tifftopnm")},
    {"PK\3\4", 4, "a spreadsheet or ZIP archive is not read: export it as CSV, or unpack it"},
    {"pico-8 cart", 11, "a PICO-8 cartridge is not read: export its map as CSV"},
    {"\037\213", 2, "a gzip file is not read: unpack it with 'gzip -dc FILE'"}};

bool gw_refuse_by_signature(gw_reader *in, const gw_reader *preview)
{
    for (size_t i = 0; i < sizeof signatures / sizeof signatures[0]; i++) {
        const char *const bytes = signatures[i].bytes;
        uint8_t same = 0;
        while (same < signatures[i].count && preview->at + same != preview->end &&
               (bytes[same] == '?' || preview->at[same] == (uint8_t)bytes[same]))
            same++;
        if (same == signatures[i].count) {
            in->line = 0;
            return !gw_fail(in, signatures[i].advice, 0, 0);
        }
    }
    return false;
}
