/* A turn of a tactics game: where a knight can move, its path to a tile, and a goblin that flees.
 */
#include <gridwave/costs.h>

#include <stdio.h>

enum { WIDTH = 20, HEIGHT = 9, CELLS = WIDTH * HEIGHT };

/* A diagonal move costs half as much again, so a movement point is 2. */
enum { STRAIGHT = 2, DIAGONAL = 3, KNIGHT_POINTS = 6, GOBLIN_MOVES = 9, FOREST = 3 };

static const char tiles[HEIGHT][WIDTH + 1] = {
    "......TT.....#......", /* T is forest. */
    ".....TTT.....#......", /* # is a wall. */
    "......TT............", //
    ".............#......", //
    "...#.........####.##", //
    "...#....TT...#......", //
    "...###..TTT..#......", //
    ".........T...#......", //
    ".............#......",
};

static gw_grid map;
static gw_costs search;
static uint16_t costs[CELLS], dread[CELLS];
static GW_MEMORY(map_memory, GW_GRID_BYTES(WIDTH, HEIGHT, 2));
static GW_MEMORY(workspace, GW_COSTS_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));

static const gw_costs_query rules = {.straight = STRAIGHT, .diagonal = DIAGONAL};

static void load_map(void)
{
    gw_grid_init(&map, WIDTH, HEIGHT, 2, map_memory, sizeof map_memory);
    for (gw_point at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++) {
            const char tile = tiles[at.y][at.x];
            gw_grid_set(&map, at.x, at.y, tile == '#' ? GW_WALL : tile == 'T' ? FOREST : GW_OPEN);
        }
    }
}

/* A game would take one step of a search in each frame. */
static bool finish(gw_status status)
{
    while (status == GW_RUNNING)
        status = gw_costs_step(&search, 50);
    return status == GW_OK;
}

/* Outward, so that the knight pays for the tiles that it enters. */
static bool show_range(gw_point knight)
{
    gw_costs_query range = rules;
    range.goals = &knight;
    range.goal_count = 1;
    range.outward = true;
    if (!finish(gw_costs_start16(&search, &map, &range, KNIGHT_POINTS * STRAIGHT, costs, workspace,
                                 sizeof workspace)))
        return false;
    puts("the points that the knight needs for each tile in range:");
    for (size_t i = 0; i < CELLS; i++) {
        const bool in_range = costs[i] != GW_COSTS_NONE16;
        putchar(in_range ? '0' + (costs[i] + 1) / STRAIGHT : tiles[i / WIDTH][i % WIDTH]);
        if (i % WIDTH == WIDTH - 1)
            putchar('\n');
    }
    return true;
}

/* Toward the tile, so that the legs lead there, and only until the search meets the knight. */
static bool walk(gw_point knight, gw_point tile)
{
    gw_costs_query path = rules;
    path.goals = &tile;
    path.goal_count = 1;
    path.target = &knight;
    path.route_only = true;
    if (!finish(gw_costs_restart(&search, &path, KNIGHT_POINTS * STRAIGHT)))
        return false;
    printf("the knight walks: %u,%u", knight.x, knight.y);
    gw_leg leg = {.to = knight};
    while (gw_costs_leg(&search, GW_UNLIMITED, &leg) == GW_RUNNING)
        printf(" %u,%u", leg.to.x, leg.to.y);
    putchar('\n');
    return true;
}

/* Every tile is a goal, and the further from the knight, the better. Distance counts for a little
 * more than it costs to gain, so the goblin makes for a door rather than the nearest corner. */
static bool flee(gw_point goblin, gw_point knight)
{
    enum { CALM = 1000 };
    gw_costs_query threat = rules;
    threat.goals = &knight;
    threat.goal_count = 1;
    threat.outward = true;
    if (!finish(gw_costs_restart(&search, &threat, GW_UNLIMITED)))
        return false;
    for (size_t i = 0; i < CELLS; i++)
        dread[i] = (uint16_t)(costs[i] == GW_COSTS_NONE16 ? costs[i] : CALM - costs[i] * 3 / 2);

    gw_costs_query safety = rules;
    safety.starts16 = dread;
    if (!finish(gw_costs_restart(&search, &safety, GW_UNLIMITED)))
        return false;
    printf("the goblin flees: %u,%u", goblin.x, goblin.y);
    for (int moves = 0; moves < GOBLIN_MOVES && gw_costs_next(&search, goblin, &goblin) == GW_OK;
         moves++)
        printf(" %u,%u", goblin.x, goblin.y);
    putchar('\n');
    return true;
}

int main(void)
{
    const gw_point knight = {4, 3};
    const gw_point tile = {9, 4};
    const gw_point goblin = {12, 5};
    load_map();
    return show_range(knight) && walk(knight, tile) && flee(goblin, tile) ? 0 : 1;
}
