/* A round rover explores a floor that it has no map of, in 13 KB of RAM. After each scan of its
 * range sensor it grows the new walls by its radius, and drives on toward the closest frontier,
 * where what it has seen ends. */
#include <gridwave/gridwave.h>

#if __STDC_HOSTED__
#include <stdio.h>
#else
int putchar(int c);
#endif

enum {
    SIDE = 128,
    RADIUS = 3,
    RANGE = 16,       /* The sensor sees a square that reaches this far each way, */
    BEAM_SPACING = 2, /* with a beam to every other cell of its edge: 64 in all. */
    CELLS_A_SCAN = 4, /* How far the rover drives between scans. */
    MOST_WAYPOINTS = 32
};

static GW_MEMORY(grid_memory[4], GW_GRID_BYTES(SIDE, SIDE, 1));
static GW_MEMORY(workspace, GW_SEEK_BYTES(SIDE, SIDE, GW_RING_DEFAULT));

static gw_grid map;      /* The walls seen so far. The rest is taken to be open. */
static gw_grid grown;    /* Where the rover's centre may be. */
static gw_grid seen;     /* Every cell that a beam has met. */
static gw_grid frontier; /* Those of them that are beside one that no beam has. */

static gw_point rover = {2, 2}; /* Parked in a corner, closer to the walls than it would drive. */

static struct {
    const gw_grid *over, *goals; /* What it was made from. */
    gw_point goal;
    gw_point waypoints[MOST_WAYPOINTS];
    size_t count, next; /* There is no plan once these are equal. */
    gw_line segment;    /* To the next waypoint. */
} plan;

static struct {
    uint32_t scans, plans, blocked, escapes, bumps;
} tally;

/* Stands in for the world: 16 rooms, each with doors in two walls and a crate. */
static bool wall_at(gw_point cell)
{
    const uint32_t room = cell.y / 32U * 4U + cell.x / 32U;
    const uint32_t x = cell.x % 32U;
    const uint32_t y = cell.y % 32U;
    if (cell.x == 0 || cell.y == 0 || cell.x == SIDE - 1 || cell.y == SIDE - 1)
        return true;
    if (x == 0 || y == 0)
        return x + y - (3 + room * 7 % 16) >= 10;
    return x - (10 + room * 3 % 8) < 6 && y - (10 + room * 5 % 8) < 4;
}

/* Follows a beam to its end or the first wall, and widens `changed` round a wall that is new. The
 * beam is aimed from the middle of the sensor's square, so that its end is never at a negative
 * place. */
static void cast_beam(int32_t dx, int32_t dy, gw_box *changed)
{
    gw_line beam;
    gw_point at;
    gw_line_start(&beam, (gw_point){RANGE, RANGE},
                  (gw_point){(uint16_t)(RANGE + dx), (uint16_t)(RANGE + dy)});
    do {
        if (!gw_line_next(&beam))
            return;
        at = (gw_point){(uint16_t)(rover.x + beam.at.x - RANGE),
                        (uint16_t)(rover.y + beam.at.y - RANGE)};
        gw_grid_set(&seen, at.x, at.y, 1);
    } while (!wall_at(at));

    if (gw_grid_get(&map, at.x, at.y) == GW_WALL)
        return;
    gw_grid_set(&map, at.x, at.y, GW_WALL);
    changed->min.x = at.x < changed->min.x ? at.x : changed->min.x;
    changed->min.y = at.y < changed->min.y ? at.y : changed->min.y;
    changed->max.x = at.x > changed->max.x ? at.x : changed->max.x;
    changed->max.y = at.y > changed->max.y ? at.y : changed->max.y;
}

/* Brings the four grids up to date, each only where it can have changed. */
static void scan(void)
{
    gw_box changed = {{SIDE, SIDE}, {0, 0}};
    gw_grid_set(&seen, rover.x, rover.y, 1);
    for (int32_t along = -RANGE; along < RANGE; along += BEAM_SPACING) {
        cast_beam(along, -RANGE, &changed);
        cast_beam(RANGE, along, &changed);
        cast_beam(-along, RANGE, &changed);
        cast_beam(-RANGE, -along, &changed);
    }
    gw_grow grow;
    gw_regrow_run(&grow, &map, RADIUS * RADIUS, &grown, changed);
    const gw_box around = gw_box_widen((gw_box){rover, rover}, RANGE + 1);
    gw_grid_frontier(&frontier, &seen, &around);
    tally.scans++;
}

/* Whether the rest of the plan is still open, and still leads somewhere new. */
static bool plan_holds(void)
{
    for (size_t i = plan.next; i < plan.count; i++) {
        if (gw_sight(plan.over, plan.waypoints[i - 1], plan.waypoints[i], NULL) != GW_OK) {
            tally.blocked++;
            return false;
        }
    }
    return plan.next < plan.count && gw_grid_get(plan.goals, plan.goal.x, plan.goal.y) != 0;
}

/* Inside its margin, the rover first takes the shortest way out. */
static gw_status make_plan(void)
{
    const bool in_margin = gw_grid_get(&grown, rover.x, rover.y) == GW_WALL;
    plan.over = in_margin ? &map : &grown;
    plan.goals = in_margin ? &grown : &frontier;
    tally.escapes += in_margin;
    tally.plans++;

    gw_seek seek;
    gw_status status =
        gw_seek_run(&seek, plan.over, rover, plan.goals, workspace, sizeof workspace);
    if (status != GW_OK)
        return status;
    /* A path with more legs than this is planned again from where they end. */
    size_t count = 0;
    plan.waypoints[count++] = rover;
    for (gw_leg leg; count < MOST_WAYPOINTS && gw_seek_next(&seek, GW_UNLIMITED, &leg);)
        plan.waypoints[count++] = leg.to;

    gw_smooth smooth;
    status = gw_smooth_run(&smooth, plan.over, plan.waypoints, count);
    plan.goal = seek.point;
    plan.count = smooth.count;
    plan.next = 1;
    gw_line_start(&plan.segment, rover, plan.waypoints[1]);
    return status;
}

static void drive(void)
{
    for (uint32_t cells = 0; cells < CELLS_A_SCAN && plan.next < plan.count;) {
        if (!gw_line_next(&plan.segment)) {
            if (++plan.next < plan.count)
                gw_line_start(&plan.segment, rover, plan.waypoints[plan.next]);
        } else if (!plan.segment.corner) {
            rover = plan.segment.at;
            tally.bumps += wall_at(rover);
            cells++;
        }
    }
}

static void say(const char *text, uint32_t number)
{
    while (*text != '\0')
        putchar(*text++);
    uint32_t unit = 1;
    while (number / unit >= 10)
        unit *= 10;
    for (; unit != 0; unit /= 10)
        putchar((int)('0' + number / unit % 10));
    putchar('\n');
}

int main(void)
{
    gw_grid *const grids[] = {&map, &grown, &seen, &frontier};
    for (size_t i = 0; i < 4; i++)
        gw_grid_init(grids[i], SIDE, SIDE, 1, grid_memory[i], sizeof grid_memory[i]);
    gw_grid_fill(&map, GW_OPEN);
    gw_grid_fill(&grown, GW_OPEN);

    gw_status status = GW_OK;
    while (status == GW_OK) {
        drive();
        scan();
        if (!plan_holds())
            status = make_plan();
    }
    say("scans ", tally.scans);
    say("plans ", tally.plans);
    say("blocked ", tally.blocked);
    say("escapes ", tally.escapes);
    say("bumps ", tally.bumps);
    say("unseen ", SIDE * SIDE - gw_grid_count(&seen, NULL));
    /* It is done when no frontier is left that it can reach. */
    return status == GW_UNREACHABLE ? 0 : 1;
}
