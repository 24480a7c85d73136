/* What `gridwave pack` writes is the library's own layout, at this word size. */
#include "../../../support/map_files.h"
#include "../../../support/trials.h"

#include <stdlib.h>
#include <string.h>

static void check_table(const char *source, const gw_grid *want)
{
    static memory_file heading;
    heading.size = 0;
    file_print(&heading, "GW_WORD_BITS == %u\n", GW_WORD_BITS, 0);
    char *text = strstr(source, heading.bytes);
    if (!CHECK(text != NULL) || text == NULL)
        return;
    text += heading.size - 1;
    for (size_t i = 0; i < GW_GRID_BYTES(want->width, want->height, want->bits) / sizeof(gw_word);
         i++)
        CHECK_EQUAL(strtoull(text + 1, &text, 16), want->words_[i]);
    CHECK(strncmp(text, ",\n#e", 4) == 0);
}

static void every_width_and_depth(void)
{
    static job_files files;
    for (uint16_t width = 1; width <= 130; width++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        const uint32_t dearest = bits == 4 ? 9 : (1U << bits) - 1;
        byte_map map = map_alloc(width, (uint16_t)(1 + random_below(5)));
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = (uint8_t)(i == 0 ? dearest : random_below(dearest + 1));
        write_map_file(&files, &map, FORMAT_TEXT);
        gw_grid want = grid_alloc(&map, bits);
        if (CHECK_EQUAL(run_in_memory(&files, "pack --name m", RUN_ON_HOST, 8192), 0))
            check_table(files.out.bytes, &want);
        grid_free(&want);
        guarded_free(map.cells);
    }
}

int main(void)
{
    RUN(every_width_and_depth);
    return check_finish();
}
