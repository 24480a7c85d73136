#include "jump_search.h"

#include "../core/invariant.h"
#include "../core/workspace.h"
#include "jump.h"

/* A convergent of √2: no ratio of smaller numbers lies between the two, so sums of these costs
 * compare exactly as the true lengths do, for any path that a grid can hold. */
#define STRAIGHT_COST UINT32_C(1311738121)
#define DIAGONAL_COST UINT32_C(1855077841)

/* Jumps are bounded once they have scanned the map this many times over. Rows are scanned a word
 * at a time, so their cells count for less. */
enum { FREE_SCANS = 2, ROW_CELLS_PER_SCAN = 8, BOUND_SPACING = 128 };

enum { JUMP_CLEARING, JUMP_MARKING, JUMP_SEEDING, JUMP_UNMARKING, JUMP_SEARCHING };

/* Each cell of a diagonal jump probes its two straight parts. */
enum { STAGE_WALK, STAGE_FIRST_PROBE, STAGE_SECOND_PROBE };

typedef struct {
    uint64_t estimate; /* The cost so far, and the least that can remain. */
    gw_jump_node node;
} queued_node;

_Static_assert(sizeof(gw_jump_node) == 8 && sizeof(queued_node) == 16, "as the pool macros assume");

/* From 1. */
static queued_node *queue_slot(const gw_jump_search_ *engine, uint32_t place)
{
    return (queued_node *)engine->pool_end - place;
}

static gw_word *closed_word(const gw_jump_search_ *engine, gw_point at)
{
    return engine->closed + gw_word_at(&engine->map, at.x, at.y);
}

static bool is_closed(const gw_jump_search_ *engine, gw_point at)
{
    return (*closed_word(engine, at) & gw_bit(at.x)) != 0;
}

static bool is_bounded(const gw_jump_search_ *engine)
{
    return engine->free_scans == 0 && engine->may_bound;
}

static uint64_t open_ground_cost(gw_point a, gw_point b)
{
    const uint16_t across = gw_gap(a.x, b.x);
    const uint16_t along = gw_gap(a.y, b.y);
    return (uint64_t)(across > along ? across : along) * STRAIGHT_COST +
           (uint64_t)(across > along ? along : across) * (DIAGONAL_COST - STRAIGHT_COST);
}

static int8_t sign_toward(uint16_t from, uint16_t to)
{
    return (int8_t)((to > from) - (to < from));
}

uint8_t gw_heading_toward(gw_point from, gw_point to)
{
    return gw_heading_of(sign_toward(from.x, to.x), sign_toward(from.y, to.y));
}

/* The heap's loops pay a unit of the budget for each level, while it lasts. */
static gw_status enqueue(gw_jump_search_ *engine, gw_jump_node node, uint64_t cost,
                         gw_index *budget)
{
    const size_t used =
        (size_t)engine->nodes * sizeof(gw_jump_node) + (size_t)engine->queued * sizeof(queued_node);
    if ((size_t)((uint8_t *)engine->pool_end - (uint8_t *)engine->pool) - used <
            sizeof(queued_node) ||
        engine->queued == INT32_MAX)
        return GW_POOL_FULL;
    if (used + sizeof(queued_node) > engine->pool_peak)
        engine->pool_peak = used + sizeof(queued_node);

    const queued_node entry = {cost + open_ground_cost(node.at, engine->target), node};
    uint32_t place = ++engine->queued;
    /* Of equals the newest goes first, which tends to be the nearest to the end. */
    for (; place > 1 && entry.estimate <= queue_slot(engine, place / 2)->estimate; place /= 2) {
        *queue_slot(engine, place) = *queue_slot(engine, place / 2);
        gw_spend(budget, 1);
    }
    *queue_slot(engine, place) = entry;
    return GW_RUNNING;
}

GW_APART void drop_best(gw_jump_search_ *engine, gw_index *budget)
{
    queued_node *const end = queue_slot(engine, 0);
    const uint32_t count = --engine->queued;

    GW_ASSERT(count != UINT32_MAX);
    const queued_node last = *(end - count - 1);
    uint32_t place = 1;
    gw_index levels = 1;
    for (uint32_t child = 2; child <= count; place = child, child *= 2, levels++) {
        /* The slot past the heap still holds `last`, so a lone child needs no special case. */
        child += (end - child - 1)->estimate < (end - child)->estimate;
        if (last.estimate <= (end - child)->estimate)
            break;
        *(end - place) = *(end - child);
    }
    *(end - place) = last;
    gw_spend(budget, levels);
}

static uint8_t heading_bit(int8_t dx, int8_t dy)
{
    return (uint8_t)(1U << gw_heading_of(dx, dy));
}

/* The jumps worth making from a node: onward, and round the end of a wall that it has passed. */
static uint8_t onward_headings(const gw_jump_search_ *engine, gw_jump_node node)
{
    if (node.parent == GW_NO_NODE)
        return UINT8_MAX;
    const uint8_t heading =
        gw_heading_toward(gw_jump_search_node(engine, node.parent)->at, node.at);
    const gw_offset ahead = gw_offsets[heading];
    uint8_t headings = (uint8_t)(1U << heading);
    if (gw_is_diagonal(heading))
        return headings | heading_bit(ahead.dx, 0) | heading_bit(0, ahead.dy);
    for (uint8_t rank = 1; rank <= 2; rank++) {
        const uint8_t side = gw_heading_by_rank(heading, rank);
        const gw_point beside = gw_move(node.at, side);
        if (gw_is_open(&engine->map, beside) &&
            !gw_is_open(&engine->map, gw_move(beside, gw_turn_back(heading))))
            headings |=
                (uint8_t)(1U << side | heading_bit((int8_t)(ahead.dx + gw_offsets[side].dx),
                                                   (int8_t)(ahead.dy + gw_offsets[side].dy)));
    }
    return headings;
}

GW_APART gw_status close_best(gw_jump_search_ *engine, gw_index *budget)
{
    if (engine->queued == 0)
        return GW_UNREACHABLE;
    const queued_node best = *queue_slot(engine, 1);
    drop_best(engine, budget);
    const gw_point at = best.node.at;
    if (is_closed(engine, at))
        return GW_RUNNING;
    *closed_word(engine, at) |= gw_bit(at.x);
    /* It takes less room than the entry that has just left the queue. */
    ((gw_jump_node *)engine->pool)[engine->nodes++] = best.node;
    GW_ASSERT(best.estimate >= open_ground_cost(at, engine->target));
    engine->origin = at;
    engine->cost = best.estimate - open_ground_cost(at, engine->target);
    engine->headings = onward_headings(engine, best.node);
    return gw_same_point(at, engine->target) ? GW_OK : GW_RUNNING;
}

/* Where a straight scan from `at` is to stop at the latest: the target or, if jumps are bounded,
 * the next line where they are, whichever it would meet first. */
static gw_point scan_end(const gw_jump_search_ *engine, gw_point at, uint8_t heading)
{
    if (!is_bounded(engine))
        return engine->target;
    const bool across = gw_offsets[heading].dy == 0;
    const uint16_t from = across ? at.x : at.y;
    const uint16_t line = (uint16_t)(heading == GW_EAST || heading == GW_SOUTH
                                         ? (from + 1U) | (BOUND_SPACING - 1U)
                                         : from / BOUND_SPACING * BOUND_SPACING - 1U);
    const gw_point bound = {across ? line : at.x, across ? at.y : line};
    const gw_point target = engine->target;
    const bool target_is_nearer = gw_gap(at.x, target.x) + (uint32_t)gw_gap(at.y, target.y) +
                                      gw_gap(target.x, bound.x) + gw_gap(target.y, bound.y) ==
                                  gw_gap(from, line);
    return target_is_nearer || !gw_inside(&engine->map, bound) ? target : bound;
}

/* Goes on with a straight scan that began at `start`, and counts its cells when it ends. */
static gw_jump_result scan(gw_jump_search_ *engine, gw_point start, gw_point *at, uint8_t heading,
                           gw_index *budget)
{
    const gw_jump_result result =
        gw_jump(&engine->map, at, heading, scan_end(engine, start, heading), budget);
    if (result != GW_JUMP_PAUSED) {
        /* Whether a scan passes the right edge depends on the word size, and the count must not. */
        const uint16_t x = at->x < engine->map.width ? at->x : (uint16_t)(engine->map.width - 1U);
        const uint32_t cells = gw_gap(x, start.x) / (uint32_t)ROW_CELLS_PER_SCAN +
                               gw_gap((uint16_t)(at->y + 1U), (uint16_t)(start.y + 1U));
        engine->free_scans -= cells < engine->free_scans ? cells : engine->free_scans;
    }
    return result;
}

static bool ends_diagonal(const gw_jump_search_ *engine, gw_point at)
{
    return gw_same_point(at, engine->target) ||
           (is_bounded(engine) &&
            ((at.x + 1U) % BOUND_SPACING == 0 || (at.y + 1U) % BOUND_SPACING == 0));
}

static gw_jump_result jump_diagonally(gw_jump_search_ *engine, gw_index *budget)
{
    const uint8_t heading = engine->heading;
    while (*budget != 0) {
        if (engine->stage == STAGE_WALK) {
            --*budget;
            if (!gw_may_move(&engine->map, engine->walker, heading))
                return GW_JUMP_WALL;
            engine->walker = gw_move(engine->walker, heading);
            if (ends_diagonal(engine, engine->walker))
                return GW_JUMP_FOUND;
            engine->stage = STAGE_FIRST_PROBE;
        } else {
            const bool first = engine->stage == STAGE_FIRST_PROBE;
            const gw_jump_result result = scan(engine, engine->walker, &engine->probe,
                                               first ? gw_heading_of(gw_offsets[heading].dx, 0)
                                                     : gw_heading_of(0, gw_offsets[heading].dy),
                                               budget);
            if (result != GW_JUMP_WALL)
                return result;
            engine->stage = first ? STAGE_SECOND_PROBE : STAGE_WALK;
        }
        engine->probe = engine->walker;
    }
    return GW_JUMP_PAUSED;
}

/* Goes on with the jump under way, or begins the next from the last closed node. */
static gw_status jump_onward(gw_jump_search_ *engine, gw_index *budget)
{
    if (engine->heading == GW_NO_HEADING) {
        engine->heading = (uint8_t)gw_first(engine->headings);
        engine->walker = engine->origin;
        engine->stage = STAGE_WALK;
    }
    const gw_jump_result result =
        gw_is_diagonal(engine->heading)
            ? jump_diagonally(engine, budget)
            : scan(engine, engine->origin, &engine->walker, engine->heading, budget);
    if (result == GW_JUMP_PAUSED)
        return GW_RUNNING;
    engine->headings = (uint8_t)gw_drop_first(engine->headings);
    engine->heading = GW_NO_HEADING;
    if (result == GW_JUMP_WALL || is_closed(engine, engine->walker))
        return GW_RUNNING;
    return enqueue(engine, (gw_jump_node){engine->walker, gw_jump_search_last_closed(engine)},
                   engine->cost + open_ground_cost(engine->origin, engine->walker), budget);
}

/* Whether a way can lead from a source to the target without passing another. The rest stay closed,
 * so that a zone of sources costs only as much as its edge. */
static bool is_exposed(const gw_jump_search_ *engine, gw_point source)
{
    for (uint8_t heading = 0; heading < GW_STRAIGHT_HEADINGS; heading++) {
        const gw_point next = gw_move(source, heading);
        if (gw_is_open(&engine->map, next) && !is_closed(engine, next))
            return true;
    }
    return gw_same_point(source, engine->target);
}

/* Takes one item of a pass: all sources are closed, those exposed are queued, and then reopened. */
GW_APART gw_status prepare_sources(gw_jump_search_ *engine, gw_index *budget)
{
    --*budget;
    if (engine->cursor ==
        (engine->phase == JUMP_UNMARKING ? engine->queued : engine->source_count)) {
        engine->cursor = 0;
        engine->phase++;
        return GW_RUNNING;
    }
    const size_t item = engine->cursor++;
    if (engine->phase == JUMP_UNMARKING) {
        const gw_point at = queue_slot(engine, (uint32_t)item + 1U)->node.at;
        *closed_word(engine, at) = gw_without(*closed_word(engine, at), gw_bit(at.x));
        return GW_RUNNING;
    }
    const gw_point source = engine->sources[item];
    if (engine->phase == JUMP_SEEDING)
        return is_exposed(engine, source)
                   ? enqueue(engine, (gw_jump_node){source, GW_NO_NODE}, 0, budget)
                   : GW_RUNNING;
    const gw_status status = gw_check_open(&engine->map, source);
    if (status == GW_RUNNING)
        *closed_word(engine, source) |= gw_bit(source.x);
    return status;
}

static void begin_jumps(gw_jump_search_ *engine, bool may_bound)
{
    engine->phase = JUMP_CLEARING;
    engine->may_bound = may_bound;
    engine->uncleared = gw_plane_words(&engine->map);
    engine->nodes = engine->queued = 0;
    engine->headings = 0;
    engine->heading = GW_NO_HEADING;
}

void gw_jump_search_init(gw_jump_search_ *engine, const gw_grid *map, const gw_point *sources,
                         size_t source_count, gw_point target, void *workspace, size_t size)
{
    engine->map = *map;
    engine->sources = sources;
    engine->source_count = source_count;
    engine->target = target;
    engine->closed = workspace;
    engine->pool = (uint8_t *)workspace + GW_WORDS_BYTES_(gw_plane_words(map));
    engine->pool_end = (uint8_t *)workspace + (size - size % sizeof(uint64_t));
    engine->free_scans = (uint32_t)map->width * map->height * FREE_SCANS;
    begin_jumps(engine, map->width >= BOUND_SPACING || map->height >= BOUND_SPACING);
}

gw_status gw_jump_search_step(gw_jump_search_ *engine, gw_index *budget)
{
    gw_status status = GW_RUNNING;
    while (status == GW_RUNNING && *budget != 0) {
        if (engine->phase == JUMP_SEARCHING)
            status =
                engine->headings != 0 ? jump_onward(engine, budget) : close_best(engine, budget);
        else if (engine->phase != JUMP_CLEARING)
            status = prepare_sources(engine, budget);
        else if (gw_clear_some(engine->closed, &engine->uncleared, budget))
            engine->phase = JUMP_MARKING;
    }
    if (status != GW_POOL_FULL || !is_bounded(engine))
        return status;
    begin_jumps(engine, false);
    return GW_RUNNING;
}
