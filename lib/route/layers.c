#include "layers.h"

#include "../core/heading.h"
#include "../core/invariant.h"
#include "../core/worklist.h"
#include "../grid/plane.h"

static inline uint8_t layer_before(uint8_t label)
{
    return label == 1 ? 3 : (uint8_t)(label - 1U);
}

static inline gw_word *layer_labels(const gw_layers_ *layers, gw_index index)
{
    return layers->labels + 2 * (size_t)index;
}

/* Zeroes the labels of a word, unless that has been done. An index that is off either end of the
 * plane stands for nothing. */
static void layers_clear(const gw_layers_ *layers, gw_index index)
{
    if (index < layers->words && gw_set_add(&layers->cleared, index))
        layer_labels(layers, index)[0] = layer_labels(layers, index)[1] = 0;
}

GW_APART void layers_clear_around(const gw_layers_ *layers, gw_index index)
{
    layers_clear(layers, (gw_index)(index - 1U));
    layers_clear(layers, (gw_index)(index + 1U));
    layers_clear(layers, (gw_index)(index - layers->pitch));
    layers_clear(layers, (gw_index)(index + layers->pitch));
}

GW_APART void layers_note_goals(gw_layers_ *layers, gw_index index, gw_word goals)
{
    gw_point goal = gw_word_point(&layers->map, index);
    goal.x = (uint16_t)(goal.x + gw_first(goals));
    if (goal.y != layers->goal.y ? goal.y < layers->goal.y : goal.x < layers->goal.x)
        layers->goal = goal;
}

/* Adds to the layer some cells that are open and not yet reached. */
static void layers_add(gw_layers_ *layers, gw_index index, gw_word cells)
{
    gw_word *const labels = layer_labels(layers, index);
    const gw_word reached = labels[0] | labels[1];
    GW_ASSERT(cells != 0);
    GW_ASSERT((cells & reached) == 0);
    if (layers->label & 1U)
        labels[0] |= cells;
    if (layers->label & 2U)
        labels[1] |= cells;
    if (reached == 0)
        layers_clear_around(layers, index);
    if (cells & layers->goals[index])
        layers_note_goals(layers, index, cells & layers->goals[index]);
    gw_worklist_put(&layers->rounds.next, index);
}

GW_HOT void layers_reach(gw_layers_ *layers, gw_index index, gw_word cells)
{
    const gw_word *const labels = layer_labels(layers, index);
    cells = gw_without(cells & layers->map.words_[index], labels[0] | labels[1]);
    if (cells != 0)
        layers_add(layers, index, cells);
}

/* Moves on from a word's cells in the layer before. Older cells with that label come too, but have
 * nowhere left to go. */
GW_HOT void layers_visit(gw_layers_ *layers, gw_index index)
{
    const gw_word *const labels = layer_labels(layers, index);
    const gw_word cells = layers->label == 1   ? labels[0] & labels[1]
                          : layers->label == 2 ? gw_without(labels[0], labels[1])
                                               : gw_without(labels[1], labels[0]);
    layers_reach(layers, (gw_index)(index - 1U), cells);
    layers_reach(layers, index, gw_beside(cells));
    layers_reach(layers, (gw_index)(index + 1U), cells);
    if ((cells & GW_FIRST_CELL) && index > layers->pitch)
        layers_reach(layers, (gw_index)(index - layers->pitch), GW_LAST_CELL);
    if ((cells & GW_LAST_CELL) && index + layers->pitch < layers->words)
        layers_reach(layers, (gw_index)(index + layers->pitch), GW_FIRST_CELL);
}

bool gw_layers_init(gw_layers_ *layers, const gw_grid *map, gw_point from, const gw_word *goals,
                    void *workspace, size_t size)
{
    const gw_index words = gw_plane_words(map);
    if (!gw_rounds_init(&layers->rounds, workspace, size,
                        2 * (uint32_t)words + GW_SET_WORDS_(words), words))
        return false;
    layers->labels = workspace;
    layers->goals = goals;
    layers->map = *map;
    layers->words = words;
    layers->pitch = gw_pitch(map);
    layers->label = 1;
    layers->heading = GW_EAST;
    layers->goal.y = UINT16_MAX;
    gw_set_init(&layers->cleared, layer_labels(layers, words), words);

    const gw_index index = gw_word_at(map, from.x, from.y);
    layers_clear(layers, index);
    layers_add(layers, index, gw_bit(from.x));
    return true;
}

gw_status gw_layers_spread(gw_layers_ *layers, gw_index *budget, gw_point *goal, uint32_t *moves)
{
    for (; *budget != 0; --*budget) {
        gw_index index;
        if (gw_rounds_take(&layers->rounds, &index)) {
            layers_visit(layers, index);
        } else if (gw_inside(&layers->map, layers->goal)) {
            *goal = layers->at = layers->goal;
            *moves = layers->depth;
            return GW_OK;
        } else if (gw_rounds_turn(&layers->rounds)) {
            layers->label = layers->label == 3 ? 1 : (uint8_t)(layers->label + 1U);
            layers->depth++;
        } else {
            return GW_UNREACHABLE;
        }
    }
    return GW_RUNNING;
}

uint8_t gw_layers_get(const gw_layers_ *layers, gw_point at)
{
    return gw_two_bits(layer_labels(layers, gw_word_at(&layers->map, at.x, at.y)), gw_bit(at.x));
}

/* Tries straight on, then the two turns, and last the way back. That is right only from the goal:
 * elsewhere the cell behind holds a heading, but one of the other three has the label. */
static void layers_step_back(gw_layers_ *layers)
{
    layers->label = layer_before(layers->label);
    const uint8_t ahead = layers->heading;
    gw_point to = gw_move(layers->at, ahead);
    for (uint8_t rank = 1;
         !gw_inside(&layers->map, to) || gw_layers_get(layers, to) != layers->label; rank++) {
        GW_ASSERT(rank < GW_STRAIGHT_HEADINGS);
        layers->heading = gw_heading_by_rank(ahead, rank);
        to = gw_move(layers->at, layers->heading);
    }
    gw_word *const labels = layer_labels(layers, gw_word_at(&layers->map, to.x, to.y));
    const uint8_t change = layers->label ^ gw_turn_back(layers->heading);
    labels[0] ^= gw_bit(to.x) & gw_all_if(change & 1U);
    labels[1] ^= gw_bit(to.x) & gw_all_if(change & 2U);
    layers->at = to;
}

bool gw_layers_trace(gw_layers_ *layers, gw_index budget)
{
    for (; budget != 0 && layers->depth != 0; budget--, layers->depth--)
        layers_step_back(layers);
    return layers->depth == 0;
}
