/* What Rescue, Graze and Mine Map share: cases, and a grid with its search's workspace. */
#ifndef GW_CONSOLE_PUZZLE_H
#define GW_CONSOLE_PUZZLE_H

#include "../job.h"

/* With 2 bits a cell it is for Rescue, and with 1 its workspace serves either of the others. */
typedef struct {
    gw_grid grid;
    void *workspace;
    size_t size;
} gw_puzzle;

/* Takes a zeroed grid and its workspace from an emptied arena. */
bool gw_puzzle_take(gw_job *job, gw_puzzle *puzzle, uint16_t width, uint16_t height, uint8_t bits);

/* The same, after reading "rows columns". */
bool gw_puzzle_read_sides(gw_job *job, gw_puzzle *puzzle, uint8_t bits);

/* The side of the largest square that fits the job's arena with the default ring. */
uint16_t gw_puzzle_largest(const gw_job *job, uint8_t bits);

/* Reads the number of cases, and calls `solve` for each, from 1. */
gw_exit gw_puzzle_each_case(gw_job *job, bool (*solve)(gw_job *job, uint32_t number));

#endif
