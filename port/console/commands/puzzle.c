#include "puzzle.h"

#include <gridwave/graze.h>
#include <gridwave/minemap.h>
#include <gridwave/rescue.h>

static uint32_t workspace_bytes(uint16_t width, uint16_t height, uint8_t bits, gw_index ring)
{
    if (bits == GW_RESCUE_BITS)
        return (uint32_t)GW_RESCUE_BYTES(width, height, ring);
    const uint32_t graze = (uint32_t)GW_GRAZE_BYTES(width, height, ring);
    const uint32_t minemap = (uint32_t)GW_MINEMAP_BYTES(width, height, ring);
    /* cppcheck-suppress knownConditionTrueFalse ; only while the two happen to be equal */
    return graze > minemap ? graze : minemap;
}

bool gw_puzzle_take(gw_job *job, gw_puzzle *puzzle, uint16_t width, uint16_t height, uint8_t bits)
{
    const uint32_t size = workspace_bytes(width, height, bits, job->ring);
    job->arena_used = 0;
    if (!gw_job_grid(job, &puzzle->grid, width, height, bits, size))
        return false;
    puzzle->size = (size_t)size;
    puzzle->workspace = gw_job_workspace(job, size);
    return true;
}

bool gw_puzzle_read_sides(gw_job *job, gw_puzzle *puzzle, uint8_t bits)
{
    const uint16_t height =
        gw_read_first_positive(job->in, GW_TEXT("the number of rows"), GW_JOB_SIDE_MAX);
    const uint16_t width =
        gw_read_positive(job->in, GW_TEXT("the number of columns"), GW_JOB_SIDE_MAX);
    return width != 0 && gw_puzzle_take(job, puzzle, width, height, bits);
}

uint16_t gw_puzzle_largest(const gw_job *job, uint8_t bits)
{
    uint16_t side = 1;
    while (gw_job_grid_bytes(side, side, bits) +
               gw_job_aligned(workspace_bytes(side, side, bits, GW_RING_DEFAULT)) <=
           job->arena_size)
        side++;
    return (uint16_t)(side - 1);
}

gw_exit gw_puzzle_each_case(gw_job *job, bool (*solve)(gw_job *job, uint32_t number))
{
    uint32_t cases;
    if (!gw_read_first_number(job->in, GW_TEXT("the number of cases"), 0, UINT32_MAX, &cases))
        return GW_EXIT_FAILED;
    for (uint32_t done = 0; done < cases; done++) {
        if (!solve(job, done + 1))
            return GW_EXIT_FAILED;
    }
    return gw_expect_end(job->in, cases, GW_TEXT("cases")) ? GW_EXIT_OK : GW_EXIT_FAILED;
}
