#include "maze_trials.h"

gw_maze maze_alloc(const plain_maze *plain)
{
    gw_maze maze;
    const size_t size = GW_MAZE_BYTES(plain->width, plain->height);
    CHECK_EQUAL(gw_maze_init(&maze, plain->width, plain->height, guarded_alloc(size), size), GW_OK);
    plain_to_maze(plain, &maze);
    return maze;
}

void maze_free(gw_maze *maze)
{
    guarded_free(maze->planes_);
}

size_t maze_plan_bytes(const maze_trial *t)
{
    return t->course.turn_cost == 0
               ? GW_MAZE_FLOOD_BYTES(t->maze.width, t->maze.height, t->with.ring)
               : GW_MAZE_PLAN_BYTES(t->maze.width, t->maze.height, t->with.ring);
}

static gw_cell random_cell(const plain_maze *maze)
{
    const uint8_t x = (uint8_t)random_below(maze->width);
    return (gw_cell){x, (uint8_t)random_below(maze->height)};
}

static void make_course(maze_trial *t)
{
    t->course = (gw_maze_course){.goals = t->goals, .start = random_cell(&t->plain)};
    t->course.heading = (uint8_t)random_below(4);
    t->course.cell_cost = 1 + random_below(3);
    t->course.turn_cost = random_percent(50) ? 0 : 1 + random_below(random_percent(50) ? 3 : 40);
    t->course.goal_count = random_percent(50) ? 1 : 1 + random_below(COUNT_OF(t->goals));
    for (size_t i = 0; i < t->course.goal_count; i++)
        t->goals[i] = random_cell(&t->plain);
    if (random_percent(20))
        t->course.goal_count = plain_centre(&t->plain, t->goals);
}

void try_mazes(void (*test)(maze_trial *), uint32_t count, uint8_t side_max, bool with_unknown)
{
    static const uint32_t rings[] = {GW_RING_MIN, 7, 300};
    static const uint32_t budgets[] = {1, 5, GW_UNLIMITED};
    static maze_trial t;
    for (uint32_t i = 0; i < count; i++) {
        const bool largest = i % 16 == 0;
        const uint8_t width = (uint8_t)(largest ? side_max : 1 + random_below(side_max));
        const uint8_t height = (uint8_t)(largest ? side_max : 1 + random_below(side_max));
        const uint32_t unknown = with_unknown ? random_below(30) : 0;
        if (random_percent(30))
            plain_carve(&t.plain, width, height, random_below(width * height / 3U + 1));
        else
            plain_scatter(&t.plain, width, height, random_below(50), unknown);
        t.maze = maze_alloc(&t.plain);
        make_course(&t);
        t.with = (trial){rings[i % 3], budgets[i / 3 % 3]};
        test(&t);
        maze_free(&t.maze);
    }
}
