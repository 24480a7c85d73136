/* Text maps: rows of . open, # wall, 1 to 9 a cost, S the start and G a goal. */
#ifndef GW_FORMATS_MAP_TEXT_H
#define GW_FORMATS_MAP_TEXT_H

#include "map.h"

#define GW_EXPECTED_MAP "expected a map (text, Moving AI, an image or ROS YAML)"
#define GW_LETTERS_HEADING "gridwave-costs" /* The line above a map with letters for costs. */
#define GW_EXPECTED_CELL "cell % of the row: expected one of . # 1-9 S G"
#define GW_SIDE_PASSED "the map passes the limit of % cells a side"

/* Text is the format with no header, and # also opens a comment in others. So a board first reads
 * any input as a text map, and a flaw is only noted, for the caller to report or to take as a sign
 * of another format. */
typedef enum {
    GW_TEXT_MAP_READ,
    GW_TEXT_MAP_TOO_BIG, /* For the memory. */
    GW_TEXT_MAP_FLAWED,
    GW_TEXT_MAP_FOREIGN /* Flawed, after nothing but lines that could be comments. */
} gw_text_map_result;

enum { GW_FOUND_GAP = -3, GW_FOUND_INDENT = -4 };

typedef struct {
    uint32_t bytes; /* Of the memory: those that the map keeps, or too many that it needs. */

    /* Where reading stopped. */
    uint32_t line;
    gw_point at;
    uint16_t width;
    int16_t found; /* A character, GW_END, or one of the two above. */
} gw_text_map_report;

/* Lays the grid and the goals at the start of `memory`, and uses the rest while it reads. `map` is
 * zeroed. After GW_TEXT_MAP_FOREIGN, the input stands outside any comment. With `has_letters`, a to
 * e are the costs from 10 to 14. */
gw_text_map_result gw_read_text_map(gw_reader *in, gw_map *map, uint8_t *memory, size_t size,
                                    bool has_letters, gw_text_map_report *report);

/* Reports the flaw, and returns false. */
bool gw_fail_text_map(gw_reader *in, const gw_text_map_report *report);

#endif
