#include "mazes.h"

#include "random.h"

gw_cell plain_step(gw_cell cell, uint8_t side)
{
    static const int8_t dx[] = {0, 1, 0, -1};
    static const int8_t dy[] = {-1, 0, 1, 0};
    return (gw_cell){(uint8_t)(cell.x + dx[side]), (uint8_t)(cell.y + dy[side])};
}

bool plain_has(const plain_maze *maze, gw_cell cell)
{
    return cell.x < maze->width && cell.y < maze->height;
}

bool plain_passable(const plain_maze *maze, gw_cell cell, uint8_t side, bool safe)
{
    const uint8_t wall = maze->walls[cell.y][cell.x][side];
    return wall == GW_MAZE_OPEN || (wall == GW_MAZE_UNKNOWN && !safe);
}

void plain_set(plain_maze *maze, gw_cell cell, uint8_t side, uint8_t wall)
{
    const gw_cell beyond = plain_step(cell, side);
    if (plain_has(maze, beyond)) {
        maze->walls[cell.y][cell.x][side] = wall;
        maze->walls[beyond.y][beyond.x][(side + 2) & 3] = wall;
    }
}

/* Walls are numbered from 0, four to a cell. */
static uint32_t wall_count(const plain_maze *maze)
{
    return 4U * maze->width * maze->height;
}

static gw_cell cell_of(const plain_maze *maze, uint32_t wall)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no maze is empty. */
    return (gw_cell){(uint8_t)(wall / 4 % maze->width), (uint8_t)(wall / 4 / maze->width)};
}

static uint8_t side_of(uint32_t wall)
{
    return (uint8_t)(wall % 4);
}

void plain_fill(plain_maze *maze, uint8_t width, uint8_t height, uint8_t wall)
{
    maze->width = width;
    maze->height = height;
    for (uint32_t i = 0; i < wall_count(maze); i++) {
        const gw_cell cell = cell_of(maze, i);
        maze->walls[cell.y][cell.x][side_of(i)] =
            plain_has(maze, plain_step(cell, side_of(i))) ? wall : GW_MAZE_CLOSED;
    }
}

void plain_scatter(plain_maze *maze, uint8_t width, uint8_t height, uint32_t closed_percent,
                   uint32_t unknown_percent)
{
    plain_fill(maze, width, height, GW_MAZE_OPEN);
    for (uint32_t i = 0; i < wall_count(maze); i++) {
        const uint8_t wall = random_percent(closed_percent) ? GW_MAZE_CLOSED : GW_MAZE_OPEN;
        plain_set(maze, cell_of(maze, i), side_of(i),
                  random_percent(unknown_percent) ? GW_MAZE_UNKNOWN : wall);
    }
}

void plain_serpentine(plain_maze *maze, uint8_t width, uint8_t height)
{
    plain_fill(maze, width, height, GW_MAZE_OPEN);
    for (uint32_t i = 0; i < wall_count(maze); i += 4) {
        const gw_cell cell = cell_of(maze, i);
        if (cell.x != (cell.y % 2 == 0 ? width - 1 : 0))
            plain_set(maze, cell, GW_MAZE_SOUTH, GW_MAZE_CLOSED);
    }
}

typedef bool cell_flags[PLAIN_SIDE][PLAIN_SIDE];

/* A depth-first walk that avoids the `taken` cells, and has a liking for straights. */
static void carve_from(plain_maze *maze, gw_cell first, cell_flags taken)
{
    gw_cell trail[PLAIN_SIDE * PLAIN_SIDE];
    size_t depth = 1;
    trail[0] = first;
    taken[first.y][first.x] = true;
    for (uint8_t side = 0; depth != 0;) {
        const gw_cell cell = trail[--depth];
        if (random_percent(60))
            side = (uint8_t)random_below(4);
        for (uint8_t tries = 0; tries < 4; tries++, side = (side + 1) & 3) {
            const gw_cell next = plain_step(cell, side);
            if (plain_has(maze, next) && !taken[next.y][next.x]) {
                plain_set(maze, cell, side, GW_MAZE_OPEN);
                taken[next.y][next.x] = true;
                trail[++depth] = next;
                depth++;
                break;
            }
        }
    }
}

static void knock_out(plain_maze *maze, uint32_t count, cell_flags spared)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t wall = random_below(wall_count(maze));
        const gw_cell cell = cell_of(maze, wall);
        const gw_cell next = plain_step(cell, side_of(wall));
        if (plain_has(maze, next) && !spared[cell.y][cell.x] && !spared[next.y][next.x])
            plain_set(maze, cell, side_of(wall), GW_MAZE_OPEN);
    }
}

void plain_carve(plain_maze *maze, uint8_t width, uint8_t height, uint32_t loops)
{
    cell_flags taken = {{false}};
    cell_flags spared = {{false}};
    plain_fill(maze, width, height, GW_MAZE_CLOSED);
    carve_from(maze, (gw_cell){0, 0}, taken);
    knock_out(maze, loops, spared);
}

void plain_contest(plain_maze *maze)
{
    static const gw_cell centre[] = {{7, 8}, {7, 7}, {8, 7}, {8, 8}};
    cell_flags taken = {{false}};
    cell_flags spared = {{false}};
    plain_fill(maze, 16, 16, GW_MAZE_CLOSED);
    for (uint8_t side = 0; side < 4; side++) {
        const gw_cell cell = centre[side];
        plain_set(maze, cell, side, GW_MAZE_OPEN);
        taken[cell.y][cell.x] = spared[cell.y][cell.x] = true;
    }
    const uint8_t door = (uint8_t)random_below(4);
    plain_set(maze, centre[door], (door + 3) & 3, GW_MAZE_OPEN);
    plain_set(maze, (gw_cell){0, 15}, GW_MAZE_NORTH, GW_MAZE_OPEN);
    taken[15][0] = spared[15][0] = true;
    carve_from(maze, (gw_cell){0, 14}, taken);
    knock_out(maze, 15 + random_below(30), spared);
}

size_t plain_centre(const plain_maze *maze, gw_cell goals[4])
{
    size_t count = 0;
    for (uint32_t i = 0; i < wall_count(maze); i += 4) {
        const gw_cell cell = cell_of(maze, i);
        const int32_t across = 2 * cell.x + 1 - maze->width;
        const int32_t down = 2 * cell.y + 1 - maze->height;
        if (across * across <= 1 && down * down <= 1)
            goals[count++] = cell;
    }
    return count;
}

uint8_t plain_sense(const plain_maze *maze, gw_cell cell, uint8_t heading)
{
    return (uint8_t)((plain_passable(maze, cell, (heading + 3) & 3, true) ? 0 : GW_SENSED_LEFT) |
                     (plain_passable(maze, cell, heading, true) ? 0 : GW_SENSED_FRONT) |
                     (plain_passable(maze, cell, (heading + 1) & 3, true) ? 0 : GW_SENSED_RIGHT));
}

static bool lower(uint32_t *cost, uint32_t rest, uint32_t price)
{
    if (rest == PLAIN_NO_WAY || rest + price >= *cost)
        return false;
    *cost = rest + price;
    return true;
}

uint32_t plain_solve(const plain_maze *maze, const gw_maze_course *course, bool safe,
                     plain_costs *costs)
{
    const uint32_t count = wall_count(maze);
    for (uint32_t i = 0; i < count; i++)
        costs->of[cell_of(maze, i).y][cell_of(maze, i).x][side_of(i)] = PLAIN_NO_WAY;
    for (size_t i = 0; i < 4 * course->goal_count; i++)
        costs->of[course->goals[i / 4].y][course->goals[i / 4].x][i % 4] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        /* Forward and then backward, which only makes it end sooner. */
        for (uint32_t turn = 0; turn < 2 * count; turn++) {
            const uint32_t i = turn < count ? turn : 2 * count - 1 - turn;
            const gw_cell cell = cell_of(maze, i);
            const uint8_t heading = side_of(i);
            uint32_t *const here = costs->of[cell.y][cell.x];
            changed |= lower(&here[heading], here[(heading + 1) & 3], course->turn_cost);
            changed |= lower(&here[heading], here[(heading + 3) & 3], course->turn_cost);
            const gw_cell next = plain_step(cell, heading);
            if (plain_passable(maze, cell, heading, safe))
                changed |=
                    lower(&here[heading], costs->of[next.y][next.x][heading], course->cell_cost);
        }
    }
    return costs->of[course->start.y][course->start.x][course->heading];
}

void plain_to_maze(const plain_maze *plain, gw_maze *maze)
{
    for (uint32_t i = 0; i < wall_count(plain); i++) {
        const gw_cell cell = cell_of(plain, i);
        gw_maze_set_wall(maze, cell, side_of(i), plain->walls[cell.y][cell.x][side_of(i)]);
    }
}

void plain_from_maze(plain_maze *plain, const gw_maze *maze)
{
    *plain = (plain_maze){.width = maze->width, .height = maze->height};
    for (uint32_t i = 0; i < wall_count(plain); i++) {
        const gw_cell cell = cell_of(plain, i);
        plain->walls[cell.y][cell.x][side_of(i)] = gw_maze_wall(maze, cell, side_of(i));
    }
}
