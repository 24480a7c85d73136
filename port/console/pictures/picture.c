#include "picture.h"

#include "../../../lib/graph/hexagons.h"
#include "../../../lib/grid/plane.h"

#include <gridwave/field.h>
#include <gridwave/sight.h>

typedef enum { MARK_NONE, MARK_PATH, MARK_GOAL, MARK_START } mark;

/* The first are the values of a cell, and the last are the rooms'. */
enum {
    INK_MARGIN = GW_COST_MAX + 1,
    INK_REGION,
    INK_PATH,
    INK_GOAL,
    INK_START,
    INK_NEAREST,
    INK_ARROW, /* The four, from GW_ARROW_UP. */
    INK_NEAR = INK_ARROW + 4,
    INK_FAR = INK_NEAR + 11,
    INK_ROOM,
    ROOM_INKS = 5 * 5 * 5 - 1,
    INKS = INK_ROOM + ROOM_INKS
};

/* Colours are numbers in the 256-colour palette of terminals, in a PNG too. */
typedef struct {
    char symbol;
    uint8_t text, ground;
} ink;

static const GW_ROM ink inks[INK_ROOM] = {
    {'#', 238, 237}, {'.', 252, 231}, {'2', 94, 230}, {'3', 94, 229},  {'4', 94, 223},
    {'5', 94, 222},  {'6', 52, 180},  {'7', 52, 179}, {'8', 230, 137}, {'9', 230, 94},
    {'a', 230, 130}, {'b', 230, 95},  {'c', 230, 58}, {'d', 230, 88},  {'e', 230, 52},
    {'+', 250, 252}, {'o', 111, 153}, {'*', 231, 33}, {'G', 231, 160}, {'S', 231, 34},
    {'N', 16, 214},  {'^', 16, 195},  {'>', 16, 195}, {'v', 16, 195},  {'<', 16, 195},
    {0, 16, 228},    {0, 16, 192},    {0, 16, 156},   {0, 16, 120},    {0, 16, 85},
    {0, 16, 80},     {0, 16, 75},     {0, 231, 69},   {0, 231, 63},    {0, 231, 62},
    {0, 231, 56},    {0, 231, 54}};

/* Rooms take the palette's cube but for its darkest faces and white. The stride sets rooms that
 * follow each other far apart in it. */
static ink ink_of(uint8_t number)
{
    enum { LETTERS = 26, STRIDE = 103, FIRST = 45, CUBE_LIGHT = 16 + 36 + 6 + 1 };
    if (number < INK_ROOM)
        return inks[number];
    const uint8_t room = (uint8_t)(number - INK_ROOM);
    const uint8_t place = (uint8_t)((FIRST + room * STRIDE) % ROOM_INKS);
    return (ink){(char)((room / LETTERS % 2 == 0 ? 'a' : 'A') + room % LETTERS), 16,
                 (uint8_t)(CUBE_LIGHT + place / 25 * 36 + place / 5 % 5 * 6 + place % 5)};
}

uint8_t gw_picture_inks(const gw_picture *picture)
{
    return picture->rooms != NULL ? INKS : INK_ROOM;
}

uint8_t gw_ink_colour(uint8_t number)
{
    return ink_of(number).ground;
}

static void put_mark(gw_picture *picture, gw_point at, mark kind)
{
    if (gw_grid_get(&picture->marks, at.x, at.y) < kind)
        gw_grid_set(&picture->marks, at.x, at.y, (uint8_t)kind);
}

bool gw_picture_take(gw_job *job, gw_picture *picture, const gw_query *query)
{
    const gw_map *const map = &query->map;
    *picture = (gw_picture){.query = query};
    if (!query->pictured)
        return true;
    if (!gw_job_grid(job, &picture->marks, map->grid.width, map->grid.height, 2, 0))
        return false;
    for (size_t i = 0; i < map->goal_count; i++)
        put_mark(picture, map->goals[i], query->outward ? MARK_START : MARK_GOAL);
    if (map->has_start)
        put_mark(picture, map->start, MARK_START);
    return true;
}

void gw_picture_trace(gw_picture *picture, gw_point from, gw_point to)
{
    if (picture == NULL || !picture->query->pictured)
        return;
    gw_line line;
    for (gw_line_start(&line, from, to); gw_line_next(&line);) {
        if (!line.corner)
            put_mark(picture, line.at, MARK_PATH);
    }
}

void gw_picture_pass(gw_picture *picture, gw_point at)
{
    if (picture->query->pictured)
        put_mark(picture, at, MARK_PATH);
}

static uint32_t distance_at(const gw_picture *picture, gw_point at)
{
    return picture->distances == NULL
               ? GW_NO_DISTANCE
               : picture->distances[(size_t)at.y * picture->marks.width + at.x];
}

uint8_t gw_picture_ink(const gw_picture *picture, gw_point at)
{
    const uint8_t marked = gw_grid_get(&picture->marks, at.x, at.y);
    if (marked <= MARK_PATH && picture->nearest != NULL && gw_same_point(at, *picture->nearest))
        return INK_NEAREST;
    if (marked != MARK_NONE)
        return (uint8_t)(INK_PATH + marked - MARK_PATH);
    const uint8_t cost = gw_grid_get(&picture->query->map.grid, at.x, at.y);
    if (picture->region != NULL && gw_grid_get(picture->region, at.x, at.y) && cost != GW_WALL)
        return INK_REGION;
    const size_t cell = (size_t)at.y * picture->marks.width + at.x;
    if (picture->rooms != NULL && picture->rooms[cell] != 0)
        return (uint8_t)(INK_ROOM + (picture->rooms[cell] - 1U) % ROOM_INKS);
    const uint64_t distance = distance_at(picture, at);
    if (distance != GW_NO_DISTANCE)
        return (uint8_t)(INK_NEAR + distance * (INK_ROOM - INK_NEAR) / (picture->farthest + 1U));
    const uint8_t arrow = gw_grid_get(&picture->query->map.arrows, at.x, at.y);
    if (arrow != GW_NO_ARROW && cost != GW_WALL)
        return (uint8_t)(INK_ARROW + arrow - GW_ARROW_UP);
    return cost == GW_WALL && gw_grid_get(&picture->query->before_growing, at.x, at.y) != GW_WALL
               ? INK_MARGIN
               : cost;
}

static void find_farthest(gw_picture *picture)
{
    const size_t cells = (size_t)picture->marks.width * picture->marks.height;
    for (size_t i = 0; i < cells && picture->distances != NULL; i++) {
        if (picture->distances[i] != GW_NO_DISTANCE && picture->distances[i] > picture->farthest)
            picture->farthest = picture->distances[i];
    }
}

/* Draws every `step`th cell of a row from `at`, with `indent` spaces before the first and `between`
 * before each other. */
static void draw_line(gw_job *job, const gw_picture *picture, gw_point at, uint8_t step,
                      uint8_t indent, uint8_t between)
{
    uint8_t before = INKS;
    for (uint8_t spaces = indent; at.x < picture->marks.width;
         at.x = (uint16_t)(at.x + step), spaces = between) {
        if (job->colour && spaces != 0 && before != INKS) {
            gw_write_text(job->out, GW_TEXT("\033[0m"));
            before = INKS;
        }
        for (; spaces != 0; spaces--)
            gw_write_char(job->out, ' ');
        const uint8_t now = gw_picture_ink(picture, at);
        const ink pen = ink_of(now);
        if (job->colour && now != before)
            gw_print(job->out, GW_TEXT("\033[38;5;%;48;5;%m"), pen.text, pen.ground);
        before = now;
        if (pen.symbol != '\0')
            gw_write_char(job->out, pen.symbol);
        else
            gw_write_number(job->out, distance_at(picture, at) / picture->price % 10);
    }
    gw_write_text(job->out, job->colour ? GW_TEXT("\033[0m\n") : GW_TEXT("\n"));
}

/* Hexagons stand two columns apart, so that a row can be pushed by one. Where columns are pushed, a
 * row takes two lines. */
static void draw_row(gw_job *job, const gw_picture *picture, uint16_t y)
{
    const uint8_t hex = picture->query->world.hex;
    const uint8_t pushed = gw_pushes_odd(hex);
    if (gw_pushes_columns(hex)) {
        draw_line(job, picture, (gw_point){!pushed, y}, 2, pushed ? 0 : 2, 3);
        draw_line(job, picture, (gw_point){pushed, y}, 2, pushed ? 2 : 0, 3);
    } else {
        draw_line(job, picture, (gw_point){0, y}, 1, hex != GW_SQUARES && y % 2 == pushed,
                  hex != GW_SQUARES);
    }
}

gw_exit gw_picture_show(gw_job *job, gw_picture *picture)
{
    find_farthest(picture);
    if (job->options.draw) {
        for (uint16_t y = 0; y < picture->marks.height && gw_job_continues(job); y++)
            draw_row(job, picture, y);
    }
    if (gw_wants_image(job) && !job->desktop->save_map_image(job, picture))
        return GW_EXIT_FAILED;
    return gw_job_continues(job) ? GW_EXIT_OK : GW_EXIT_FAILED;
}
