#include "fill.h"

#include "../core/invariant.h"
#include "../core/worklist.h"
#include "../core/workspace.h"
#include "../grid/plane.h"

bool gw_fill_init(gw_fill_ *fill, const gw_grid *map, bool diagonal, uint8_t planes,
                  void *workspace, size_t size)
{
    fill->open = map->words_;
    fill->marks = workspace;
    fill->words = gw_plane_words(map);
    fill->pitch = gw_pitch(map);
    fill->outward = diagonal ? GW_ALL_CELLS : GW_EDGE_CELLS;
    fill->diagonal = diagonal;
    return gw_worklist_init(&fill->work, workspace, size, (uint32_t)planes * fill->words,
                            fill->words);
}

void gw_fill_seed(gw_fill_ *fill, gw_index index, gw_word cells)
{
    GW_ASSERT(index < fill->words);
    cells &= fill->marks[index];
    if (cells != 0) {
        fill->marks[index] ^= cells;
        gw_worklist_put(&fill->work, index);
    }
}

GW_APART void fill_corners(gw_fill_ *fill, gw_index index, gw_word cell)
{
    gw_fill_seed(fill, (gw_index)(index - 1U), cell);
    gw_fill_seed(fill, (gw_index)(index + 1U), cell);
}

/* Steps from the cell `edge` of the word at `from` to the cell `entry` of the word at `to`. */
GW_HOT void fill_across(gw_fill_ *fill, gw_index from, gw_word edge, gw_index to, gw_word entry)
{
    if (fill->marks[to] & entry) {
        /* Where two strips touch along several rows, the top row crosses for all of them. */
        if (!(fill->open[from - 1] & edge) || !(fill->open[to - 1] & entry))
            gw_fill_seed(fill, to, entry);
    } else if (fill->diagonal) {
        fill_corners(fill, to, entry);
    }
}

/* Steps to the strips on either side of a word. Returns the columns in which the rows above and
 * below touch `cells`. */
GW_HOT gw_word fill_outward(gw_fill_ *fill, const gw_word *marks, gw_word cells)
{
    const gw_index index = (gw_index)(marks - fill->marks);
    const gw_index pitch = fill->pitch;
    if ((cells & GW_FIRST_CELL) && index > pitch)
        fill_across(fill, index, GW_FIRST_CELL, (gw_index)(index - pitch), GW_LAST_CELL);
    if ((cells & GW_LAST_CELL) && index + pitch < fill->words)
        fill_across(fill, index, GW_LAST_CELL, (gw_index)(index + pitch), GW_FIRST_CELL);
    return fill->diagonal ? cells | gw_beside(cells) : cells;
}

/* Fills up or down a strip from one word, and lists only the forks. Returns the budget left. */
GW_HOT gw_index fill_along_strip(gw_fill_ *fill, gw_index index, gw_index budget)
{
    gw_word *marks = fill->marks + index;
    gw_word cells = gw_without(fill->open[index], *marks);
    GW_ASSERT(cells != 0);
    do {
        /* `cells` have been filled, and their neighbours are still to be looked at. */
        GW_ASSERT((cells & *marks) == 0);
        if (gw_beside(cells) & *marks) {
            const gw_word open = *marks | cells;
            cells = gw_slide_right(cells, open);
            /* Slides to the left are nearly all too short for doubling to pay. */
            gw_word rest = open ^ cells;
            for (gw_word more = gw_left(cells) & rest; more != 0; more = gw_left(more) & rest) {
                cells |= more;
                rest ^= more;
            }
            *marks = rest;
        }
        if (cells & fill->outward)
            cells = fill_outward(fill, marks, cells);
        const gw_word up = cells & marks[-1];
        cells &= marks[1];
        if (cells != 0) {
            if (up != 0) {
                marks[-1] ^= up;
                gw_worklist_put(&fill->work, (gw_index)(marks - 1 - fill->marks));
            }
            marks++;
        } else if (up != 0) {
            cells = up;
            marks--;
        } else {
            return (gw_index)(budget - 1U);
        }
        *marks ^= cells;
    } while (--budget != 0);
    gw_worklist_put(&fill->work, (gw_index)(marks - fill->marks));
    return 0;
}

bool gw_fill_spread(gw_fill_ *fill, gw_index *budget)
{
    gw_index left = *budget;
    for (gw_index index; left != 0 && gw_worklist_take(&fill->work, &index);)
        left = fill_along_strip(fill, index, left);
    *budget = left;
    return left != 0;
}

/* A pass over both planes: copies the open cells to the marks, or else flips the marks of the open
 * cells. True when every word is done. */
static bool fill_pass(gw_fill_ *fill, gw_index *budget)
{
    const gw_word *open = fill->open + fill->cursor;
    gw_word *marks = fill->marks + fill->cursor;
    const bool copying = fill->phase == GW_FILL_COPYING;
    const gw_index count = gw_spend(budget, (gw_index)(fill->words - fill->cursor));
    fill->cursor = (gw_index)(fill->cursor + count);
    for (const gw_word *const end = open + count; open != end; open++, marks++)
        *marks = copying ? *open : *marks ^ *open;
    return fill->cursor == fill->words;
}

bool gw_fill_region(gw_fill_ *fill, gw_point from, gw_index *budget)
{
    const bool marking = fill->phase == GW_FILL_COPYING || fill->phase == GW_FILL_MERGING;
    if (marking && fill_pass(fill, budget)) {
        gw_fill_seed(fill, (gw_index)(from.x / GW_WORD_BITS * fill->pitch + from.y + 1U),
                     gw_bit(from.x));
        fill->cursor = 0;
        fill->phase = GW_FILL_SPREADING;
    }
    if (fill->phase == GW_FILL_SPREADING && gw_fill_spread(fill, budget))
        fill->phase = GW_FILL_INVERTING;
    return fill->phase == GW_FILL_INVERTING && fill_pass(fill, budget);
}
