/* Micromouse mazes with a byte for each wall, generators, and a naive search. */
#ifndef TESTS_MAZES_H
#define TESTS_MAZES_H

#include <gridwave/maze_explorer.h>

enum { PLAIN_SIDE = GW_MAZE_SIDE_MAX };
#define PLAIN_NO_WAY UINT32_MAX

typedef struct {
    uint8_t width, height;
    uint8_t walls[PLAIN_SIDE][PLAIN_SIDE][4]; /* By y, x and side: a GW_WALL_ value. */
} plain_maze;

/* By y, x and heading. */
typedef struct {
    uint32_t of[PLAIN_SIDE][PLAIN_SIDE][4];
} plain_costs;

gw_cell plain_step(gw_cell cell, uint8_t side);
bool plain_has(const plain_maze *maze, gw_cell cell);
bool plain_passable(const plain_maze *maze, gw_cell cell, uint8_t side, bool safe);

/* Sets an inner wall for both cells, and leaves an outer one alone. */
void plain_set(plain_maze *maze, gw_cell cell, uint8_t side, uint8_t wall);

/* Gives every inner wall that value. */
void plain_fill(plain_maze *maze, uint8_t width, uint8_t height, uint8_t wall);

/* Each inner wall is closed or unknown by those chances, and otherwise open. */
void plain_scatter(plain_maze *maze, uint8_t width, uint8_t height, uint32_t closed_percent,
                   uint32_t unknown_percent);

/* One corridor through every cell. */
void plain_serpentine(plain_maze *maze, uint8_t width, uint8_t height);

/* Winding corridors that join all the cells, with up to `loops` more walls knocked out. */
void plain_carve(plain_maze *maze, uint8_t width, uint8_t height, uint32_t loops);

/* 16x16, with a walled start and a centre of four cells that has one door. */
void plain_contest(plain_maze *maze);

/* The 1, 2 or 4 cells in the centre. Gives their number. */
size_t plain_centre(const plain_maze *maze, gw_cell goals[4]);

/* The GW_SENSED_ bits of a mouse in that place. */
uint8_t plain_sense(const plain_maze *maze, gw_cell cell, uint8_t heading);

/* The cost to a goal from every cell and heading, by single moves and quarter turns, relaxed until
 * nothing changes. Gives that of the course's start. */
uint32_t plain_solve(const plain_maze *maze, const gw_maze_course *course, bool safe,
                     plain_costs *costs);

/* Copies the walls to a library maze of the same size, or from one. */
void plain_to_maze(const plain_maze *plain, gw_maze *maze);
void plain_from_maze(plain_maze *plain, const gw_maze *maze);

#endif
