#include "path.h"

#include "../../lib/grid/plane.h"

#include <gridwave/smooth.h>

bool gw_path_store(gw_job *job, gw_path *path, gw_plan *plan, const gw_grid *map, size_t base)
{
    gw_point *const walked = (void *)(job->arena + job->arena_used);
    const size_t room = gw_job_room(job) / sizeof(gw_point);
    *path = (gw_path){0};
    for (bool more = true; more && path->count <= room; path->count++) {
        if (path->count < room)
            walked[path->count] = plan->leg.to;
        more = gw_plan_next(job, plan);
        if (more)
            gw_count_leg(map, &plan->leg, &path->straights, &path->diagonals);
    }
    const uint32_t bytes = (uint32_t)path->count * (uint32_t)sizeof(gw_point);
    if (gw_job_take(job, bytes) == NULL)
        return false;
    path->points = gw_job_keep(job, walked, bytes, base);
    return gw_job_continues(job);
}

bool gw_path_smooth(gw_job *job, gw_path *path, const gw_grid *map)
{
    gw_smooth smooth;
    gw_status status = gw_smooth_start(&smooth, map, path->points, path->count);
    GW_JOB_STEP(job, status, gw_smooth_step, &smooth);
    path->count = smooth.count;
    return gw_job_searched(job, status, (gw_usage){0});
}

enum { ROOT_PLACES = 29 }; /* A cell's side times a fraction of this many bits fits in 63. */

/* The square root, with ROOT_PLACES bits after the point: long division, two bits at a time. */
static uint64_t square_root(uint32_t square)
{
    uint64_t root = 0;
    uint64_t rest = 0;
    for (uint8_t i = 0; i < 16 + ROOT_PLACES; i++, square <<= 2) {
        rest = rest << 2 | square >> 30;
        root *= 2;
        if (rest > 2 * root)
            rest -= 2 * root++ + 1;
    }
    return root;
}

/* The place after `step` of `steps` equal steps, rounded. */
static uint16_t partway(uint16_t from, uint16_t to, uint32_t step, uint32_t steps)
{
    return (uint16_t)((from * (steps - step) + to * step + steps / 2) / steps);
}

/* It enters a cell in each row or column along its longer side, as a straight or diagonal leg does.
 */
static uint64_t segment_cost(const gw_grid *map, gw_point from, gw_point to)
{
    const uint32_t dx = gw_gap(from.x, to.x);
    const uint32_t dy = gw_gap(from.y, to.y);
    const uint32_t steps = GW_GREATER_(dx, dy);
    uint32_t costs = 0;
    for (uint32_t step = 1; step <= steps; step++)
        costs += gw_grid_get(map, partway(from.x, to.x, step, steps),
                             partway(from.y, to.y, step, steps));
    return steps != 0 ? square_root(dx * dx + dy * dy) * costs / steps : 0;
}

gw_decimal gw_path_cost(const gw_path *path, const gw_grid *map, const gw_units *units)
{
    uint64_t cells = 0;
    for (size_t i = 1; i < path->count; i++)
        cells += segment_cost(map, path->points[i - 1], path->points[i]);
    const uint32_t one = UINT32_C(1) << ROOT_PLACES;
    return gw_length(units, (uint32_t)(cells / one), 0) +
           gw_length_of_cost(units, (uint32_t)(cells % one), one);
}

static void print_point(const gw_path_printer *printer, gw_point point)
{
    gw_write_char(printer->job->out, ' ');
    gw_write_point(printer->job->out, printer->units, point);
}

static bool bends_at(gw_point before, gw_point at, gw_point after)
{
    const int32_t in_x = at.x - (int32_t)before.x;
    const int32_t in_y = at.y - (int32_t)before.y;
    const int32_t out_x = after.x - (int32_t)at.x;
    const int32_t out_y = after.y - (int32_t)at.y;
    return in_x * out_y != in_y * out_x || in_x * out_x + in_y * out_y < 0;
}

/* A point is held until the next one shows whether the path bends there. */
static void go_on_to(gw_path_printer *printer, gw_point point)
{
    if (bends_at(printer->printed, printer->held, point)) {
        print_point(printer, printer->held);
        printer->printed = printer->held;
    }
    gw_picture_trace(printer->picture, printer->held, point);
    printer->held = point;
}

void gw_print_path_begin(gw_path_printer *printer, gw_point start)
{
    printer->printed = printer->held = start;
    print_point(printer, start);
}

void gw_print_plan(gw_path_printer *printer, gw_plan *plan)
{
    while (gw_plan_next(printer->job, plan))
        go_on_to(printer, plan->leg.to);
}

void gw_print_stored(gw_path_printer *printer, const gw_path *path)
{
    for (size_t i = 0; i < path->count && gw_job_continues(printer->job); i++)
        go_on_to(printer, path->points[i]);
}

void gw_print_path_end(const gw_path_printer *printer)
{
    if (!gw_same_point(printer->printed, printer->held) && gw_job_continues(printer->job))
        print_point(printer, printer->held);
}
