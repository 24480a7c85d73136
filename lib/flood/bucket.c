/* A fill works as well on a picture that is transposed or mirrored. So the grid takes the buffer's
 * bits as they lie: a column of pages is a line, and a row whose leftmost pixel is in bit 7 is read
 * from its last byte. No bit is moved within its byte, and only the seed and the box are turned
 * round. */
#include <gridwave/bucket.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

enum { BUCKET_READING, BUCKET_FLOODING, BUCKET_PAINTING };

static bool has_bits(const gw_bucket_ *state)
{
    return state->layout <= GW_FRAME_PAGES;
}

/* From a pixel to its cell, or back. */
static gw_point bucket_turn(const gw_bucket_ *state, gw_point at)
{
    if (state->layout == GW_FRAME_PAGES)
        return (gw_point){at.y, at.x};
    return state->layout == GW_FRAME_ROWS_MSB
               ? (gw_point){(uint16_t)(state->cells.width - 1U - at.x), at.y}
               : at;
}

static uint8_t *bucket_byte(const gw_bucket_ *state, gw_point cell)
{
    return state->origin + (has_bits(state) ? cell.x / 8 : cell.x) * state->along +
           cell.y * state->between;
}

/* Each of these reads `lines` words down a strip, of `count` bytes or pixels. */
GW_APART void read_bits(const gw_bucket_ *state, gw_word *word, size_t lines, size_t count,
                        gw_word existing)
{
    const ptrdiff_t along = state->along;
    const gw_word flipped = gw_all_if(state->old == 0);
    const uint8_t *const first = bucket_byte(state, state->at);
    for (size_t line = 0; line != lines; line++) {
        const uint8_t *const bytes = first + (ptrdiff_t)line * state->between;
        ptrdiff_t offset = (ptrdiff_t)(count - 1) * along;
        gw_word bits = bytes[offset];
        while (offset != 0)
            bits = (gw_word)(bits << 4 << 4 | bytes[offset -= along]);
        word[line] = (bits ^ flipped) & existing;
    }
}

GW_HOT gw_word match_pixels(const void *pixels, size_t count, uint16_t old, bool wide)
{
    gw_word cells = 0;
    do {
        count--;
        cells = (gw_word)(cells + cells);
        if ((wide ? ((const uint16_t *)pixels)[count] : ((const uint8_t *)pixels)[count]) == old)
            cells++;
    } while (count != 0);
    return cells;
}

GW_APART void read_colours(const gw_bucket_ *state, gw_word *word, size_t lines, size_t count)
{
    const uint8_t *const first = bucket_byte(state, state->at);
    for (size_t line = 0; line != lines; line++) {
        const uint8_t *const pixels = first + (ptrdiff_t)line * state->between;
        word[line] = state->layout == GW_CANVAS_16_BITS
                         ? match_pixels(pixels, count, state->old, true)
                         : match_pixels(pixels, count, state->old, false);
    }
}

static void bucket_read(const gw_bucket_ *state, size_t lines)
{
    const gw_grid *const grid = &state->cells;
    gw_word *const word = grid->writable_ + gw_word_at(grid, state->at.x, state->at.y);
    const size_t count = GW_LESSER_((size_t)(grid->width - state->at.x), GW_WORD_BITS);
    const gw_word existing = gw_strip_cells(grid, state->at.x) &
                             (gw_word)(GW_ALL_CELLS << (state->at.x == 0 ? state->padding : 0));
    if (has_bits(state))
        read_bits(state, word, lines, (count + 7) / 8, existing);
    else
        read_colours(state, word, lines, count);
    /* The words of walls before and after the strip. */
    word[-1 - state->at.y] = word[grid->height - state->at.y] = 0;
}

/* All the cells have the old colour, so with two colours painting is flipping. */
GW_HOT void paint_word(const gw_bucket_ *state, uint8_t *first, gw_word cells)
{
    const uint16_t colour = state->colour;
    if (has_bits(state)) {
        for (ptrdiff_t offset = 0; cells != 0;
             cells = (gw_word)(cells >> 4 >> 4), offset += state->along)
            first[offset] ^= (uint8_t)cells;
    } else if (state->layout == GW_CANVAS_8_BITS) {
        for (; cells != 0; cells = gw_left(cells), first++) {
            if (cells & GW_FIRST_CELL)
                *first = (uint8_t)colour;
        }
    } else {
        for (uint16_t *pixel = (void *)first; cells != 0; cells = gw_left(cells), pixel++) {
            if (cells & GW_FIRST_CELL)
                *pixel = colour;
        }
    }
}

/* The box is the grid's until the end. */
GW_APART void bucket_paint(gw_bucket *bucket, size_t lines)
{
    const gw_bucket_ *const state = &bucket->state_;
    const gw_word *const word =
        bucket->flood_.region.words_ + gw_word_at(&state->cells, state->at.x, state->at.y);
    uint8_t *const first = bucket_byte(state, state->at);
    gw_box *const box = &bucket->box;
    gw_word columns = 0;
    for (size_t line = 0; line != lines; line++) {
        const gw_word cells = word[line];
        if (cells == 0)
            continue;
        columns |= cells;
        bucket->pixels += cells == GW_ALL_CELLS ? GW_WORD_BITS : gw_count(cells);
        gw_range_add(&box->min.y, &box->max.y, (gw_index)(state->at.y + line));
        paint_word(state, first + (ptrdiff_t)line * state->between, cells);
    }
    if (columns != 0) {
        gw_range_add(&box->min.x, &box->max.x, (gw_index)(state->at.x + gw_first(columns)));
        gw_range_add(&box->min.x, &box->max.x, (gw_index)(state->at.x + gw_last(columns)));
    }
}

/* Reads or paints within the budget. True after the last word. */
static bool bucket_pass(gw_bucket *bucket, gw_index budget)
{
    gw_bucket_ *const state = &bucket->state_;
    while (budget != 0 && state->at.x < state->cells.width) {
        const gw_index lines = gw_spend(&budget, (gw_index)(state->cells.height - state->at.y));
        if (state->phase == BUCKET_READING)
            bucket_read(state, lines);
        else
            bucket_paint(bucket, lines);
        state->at.y = (uint16_t)(state->at.y + lines - 1U);
        gw_next_word(&state->cells, &state->at);
    }
    return state->at.x >= state->cells.width;
}

static gw_status bucket_advance(gw_bucket *bucket, uint32_t budget)
{
    gw_bucket_ *const state = &bucket->state_;
    if (state->phase == BUCKET_FLOODING) {
        if (gw_flood_step(&bucket->flood_, budget) == GW_OK)
            state->phase = BUCKET_PAINTING;
        return GW_RUNNING;
    }
    if (!bucket_pass(bucket, gw_step_units(budget)))
        return GW_RUNNING;
    if (state->phase == BUCKET_READING) {
        state->phase = BUCKET_FLOODING;
        state->at.x = 0;
        return gw_flood_start(&bucket->flood_, &state->cells, state->seed,
                              state->moves | GW_FLOOD_REGION_ONLY, state->workspace, state->size);
    }
    GW_ASSERT(bucket->pixels != 0);
    const gw_point one = bucket_turn(state, bucket->box.min);
    const gw_point other = bucket_turn(state, bucket->box.max);
    bucket->box =
        (gw_box){{GW_LESSER_(one.x, other.x), one.y}, {GW_GREATER_(one.x, other.x), other.y}};
    return GW_OK;
}

static gw_status check_canvas(const gw_canvas *canvas, uint16_t colour, size_t line_bytes)
{
    const bool wide = canvas->layout == GW_CANVAS_16_BITS;
    if (canvas->width - 1U >= GW_SIDE_MAX - 7U || canvas->height - 1U >= GW_SIDE_MAX ||
        canvas->stride < line_bytes ||
        (canvas->layout <= GW_FRAME_PAGES     ? colour > 1
         : canvas->layout == GW_CANVAS_8_BITS ? colour > UINT8_MAX
                                              : !wide || canvas->stride % 2 != 0))
        return GW_BAD_ARGUMENT;
    const size_t last_line = (canvas->height - 1U) / (canvas->layout == GW_FRAME_PAGES ? 8 : 1);
    const bool aligned = !wide || (uintptr_t)canvas->pixels % _Alignof(uint16_t) == 0;
    return aligned && gw_buffer_holds(canvas->pixels, canvas->size, canvas->stride, line_bytes,
                                      last_line)
               ? GW_RUNNING
               : GW_BAD_MEMORY;
}

static gw_status bucket_prepare(gw_bucket_ *state, const gw_canvas *canvas, gw_point at,
                                void *workspace, size_t size)
{
    const bool paged = canvas->layout == GW_FRAME_PAGES;
    const size_t pixel_bytes = canvas->layout == GW_CANVAS_16_BITS ? 2 : 1;
    const size_t line_bytes =
        has_bits(state) && !paged ? (canvas->width + 7U) / 8 : canvas->width * pixel_bytes;
    const gw_status status = state->moves > GW_FLOOD_8_MOVES
                                 ? GW_BAD_ARGUMENT
                                 : check_canvas(canvas, state->colour, line_bytes);
    if (status != GW_RUNNING || at.x >= canvas->width || at.y >= canvas->height)
        return status != GW_RUNNING ? status : GW_OUTSIDE;
    if (!gw_memory_holds(workspace, size,
                         (uint32_t)GW_BUCKET_BYTES(canvas->width, canvas->height, GW_RING_MIN)))
        return GW_BAD_MEMORY;
    state->origin = canvas->pixels;
    state->along = (ptrdiff_t)(paged ? canvas->stride : pixel_bytes);
    state->between = (ptrdiff_t)(paged ? 1 : canvas->stride);
    state->cells = (gw_grid){workspace, workspace, paged ? canvas->height : canvas->width,
                             paged ? canvas->width : canvas->height, .bits = 1};
    if (canvas->layout == GW_FRAME_ROWS_MSB) {
        state->origin += line_bytes - 1;
        state->along = -1;
        state->cells.width = (uint16_t)(8 * line_bytes);
        state->padding = (uint8_t)(state->cells.width - canvas->width);
    }
    const size_t grid_bytes = (size_t)GW_WORDS_BYTES_(gw_plane_words(&state->cells));
    state->workspace = (uint8_t *)workspace + grid_bytes;
    state->size = size - grid_bytes;
    state->seed = bucket_turn(state, at);
    const void *const pixel = bucket_byte(state, state->seed);
    state->old = pixel_bytes == 2 ? *(const uint16_t *)pixel : *(const uint8_t *)pixel;
    if (has_bits(state))
        state->old = state->old >> state->seed.x % 8 & 1;
    return state->old == state->colour ? GW_OK : GW_RUNNING;
}

gw_status gw_bucket_start(gw_bucket *bucket, const gw_canvas *canvas, gw_point at, uint16_t colour,
                          uint8_t moves, void *workspace, size_t size)
{
    gw_bucket_ *const state = &bucket->state_;
    bucket->pixels = 0;
    bucket->box = (gw_box){{UINT16_MAX, UINT16_MAX}, {0, 0}};
    *state = (gw_bucket_){.colour = colour, .layout = canvas->layout, .moves = moves};
    return gw_status_store(&state->status, bucket_prepare(state, canvas, at, workspace, size));
}

gw_status gw_bucket_step(gw_bucket *bucket, uint32_t budget)
{
    uint8_t *const stored = &bucket->state_.status;
    if (gw_status_load(*stored) == GW_RUNNING)
        gw_status_store(stored, bucket_advance(bucket, budget));
    return gw_status_load(*stored);
}

gw_status gw_bucket_run(gw_bucket *bucket, const gw_canvas *canvas, gw_point at, uint16_t colour,
                        uint8_t moves, void *workspace, size_t size)
{
    gw_status status = gw_bucket_start(bucket, canvas, at, colour, moves, workspace, size);
    while (status == GW_RUNNING)
        status = gw_bucket_step(bucket, GW_UNLIMITED);
    return status;
}
