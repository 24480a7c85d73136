/* Makes a map of the characters or numbers that a text's reader finds, by the user's options. */
#ifndef GW_FORMATS_CELLS_H
#define GW_FORMATS_CELLS_H

#include "../../../console/formats/maps/map_text.h"
#include "../../../console/job.h"
#include "../io/fields.h"

#define GW_PICK_LINES "pick the rows with --lines A-B"
#define GW_DOUBTFUL_ROW "this line may or may not be a row: " GW_PICK_LINES

enum { GW_PAD_OPEN = 1, GW_PAD_WALL };

typedef struct {
    const char *walls, *open; /* The lists, or null. */
    bool costs, arrows;
    uint8_t pad;
    gw_range lines, columns;
    const char *layer;
} gw_text_options;

enum { GW_LIST_ITEMS_MAX = 256, GW_KINDS_SHOWN = 12 };

typedef struct {
    int64_t items[GW_LIST_ITEMS_MAX];
    uint16_t count;
} gw_cell_set;

typedef struct {
    gw_job *job;
    gw_reader *in; /* For errors, at its `line`. */
    gw_map *map;
    const gw_text_options *options;
    bool has_list, may_be_numbers;
    gw_cell_set characters, numbers; /* The list, read as each. */
    char symbols[0x80];              /* What each ASCII character is in a plain map, or 0. */

    /* What has been found. */
    uint32_t x, y, width;
    uint32_t fields; /* Of this row, with those that --columns leaves out. */
    bool met_listed, are_numbers;
    gw_cell_set kinds; /* Until then, the cells that are no marks. */
    uint32_t starts;
    uint8_t *plain; /* The rows, as a board reads them. The caller frees this. */
    size_t room;
} gw_cells;

bool gw_cells_init(gw_cells *cells, gw_job *job, gw_reader *in, const gw_text_options *options,
                   gw_map *map);

bool gw_is_listed(const gw_cells *cells, int64_t character);
bool gw_is_mark(int64_t character);
bool gw_is_floor(const gw_cells *cells, int64_t character); /* Open, and no mark. */

/* Whether a character is a wall, for a format that has its own rows. */
bool gw_listed_wall(void *cells, int64_t character);

/* These add to the row, and end it. They give false after an error. */
bool gw_add_character(gw_cells *cells, int64_t character);
void gw_add_plain_run(gw_cells *cells, gw_span *row); /* Takes what it can quickly. */
bool gw_add_number(gw_cells *cells, gw_decimal number);
bool gw_add_field(gw_cells *cells, gw_span field); /* A number or a mark. */
bool gw_add_padding(gw_cells *cells);
bool gw_end_row(gw_cells *cells);

/* Fails if the list names none of several kinds of cell. */
bool gw_check_list_used(const gw_cells *cells);

/* Makes the map of the rows that have been added. */
bool gw_build_map(gw_cells *cells);

#endif
