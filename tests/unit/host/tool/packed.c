/* What `gridwave pack` writes is the library's own layout, at this word size. */
#include "../../../support/map_files.h"
#include "../../../support/trials.h"

#include <stdlib.h>
#include <string.h>

/* Users keep such files in their projects, so this one must never be written again. */
#include "../../../cases/packed-v1.inc"

static void version_1_still_opens(void)
{
    const byte_map map =
        map_parse("5#7#879764.938.6...#39.24.5..7.2#.982.88..553...9..8..9.##.466..7.2#.#/"
                  "2..#.##955.567#.##9#37#.337..#.7#92.482#259.3.7.5..8.93#4#4#83.5788#9#/"
                  ".2..#45#.##74.#6##.8.6.77#3.7..542..75#9#362..6.83#9..75.682..2#..92#.");
    gw_grid want = grid_alloc(&map, 4);
    CHECK(packed_v1.width == 70 && packed_v1.height == 3 && packed_v1.bits == 4);
    CHECK_EQUAL(sizeof packed_v1_words, GW_GRID_BYTES(70, 3, 4));
    CHECK(memcmp(packed_v1_words, want.words_, sizeof packed_v1_words) == 0);
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        CHECK_EQUAL(gw_grid_get(&packed_v1, at.x, at.y), map.cells[i]);
    }
    grid_free(&want);
    guarded_free(map.cells);
}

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
    RUN(version_1_still_opens);
    RUN(every_width_and_depth);
    return check_finish();
}
