/* What the parts of the maze benchmark give each other. */
#ifndef BENCH_MAZE_H
#define BENCH_MAZE_H

#include "../../lib/formats/io/text.h"

#include <gridwave/maze_flood.h>

enum { BENCH_SIDE = 16, BENCH_MAZES = 16, BENCH_STAGES = 4 };

typedef struct {
    uint8_t saved[GW_MAZE_SAVED_BYTES(BENCH_SIDE, BENCH_SIDE)];
    gw_cell mouse;
    uint8_t steps; /* From the mouse to the centre, by the naive search. */
} bench_case;

/* Written by write_cases.c. */
extern const GW_ROM bench_case known_cases[BENCH_MAZES];
extern const GW_ROM bench_case exploring_cases[BENCH_MAZES * BENCH_STAGES];

/* The baseline. Cell y * 16 + x has bit 1 << side set where a wall is closed. */
enum { BYTE_FLOOD_UNREACHED = 255 };
extern uint8_t byte_flood_walls[256];
uint8_t byte_flood_distance(uint8_t cell);
void byte_flood_whole(void);
void byte_flood_until(uint8_t mouse);

/* The machine: cycles or instructions since the last start. */
void clock_start(void);
uint32_t clock_read(void);
void machine_put(char c);
void bench_main(void);

#endif
