#include "../command.h"
#include "puzzle.h"

#include "../../../lib/grid/plane.h"
#include "../../../lib/solvers/minemap_word.h"
#include "../formats/maps/rows.h"

static bool read_mines(gw_reader *in, gw_grid *mines)
{
    const uint16_t side = mines->width;
    uint32_t count;
    if (!gw_read_number(in, GW_TEXT("the number of mines"), 0, UINT32_MAX, &count))
        return false;
    for (; count != 0; count--) {
        const uint16_t row = gw_read_first_positive(in, GW_TEXT("a mine's row"), side);
        const uint16_t column = gw_read_positive(in, GW_TEXT("a mine's column"), side);
        if (column == 0)
            return false;
        const gw_point at = {(uint16_t)(column - 1), (uint16_t)(row - 1)};
        if (at.x == side / 2 && at.y == side / 2)
            return gw_fail(
                in, GW_TEXT("a mine at row % column % is on the centre, where the walk starts"),
                row, column);
        mines->writable_[gw_word_at(mines, at.x, at.y)] |= gw_bit(at.x);
    }
    return true;
}

static bool write_minemap(gw_job *job, const gw_minemap *minemap, uint16_t side)
{
    const uint8_t symbols[4] = {[GW_MINEMAP_UNKNOWN] = '?',
                                [GW_MINEMAP_CLEAR] = '.',
                                [GW_MINEMAP_WARNING] = '#',
                                [GW_MINEMAP_MINE] = '*'};
    for (uint16_t y = 0; y < side && gw_job_continues(job); y++) {
        for (uint16_t x = 0; x < side; x = (uint16_t)(x + GW_WORD_BITS)) {
            gw_word planes[2];
            gw_minemap_word(minemap, x, y, planes);
            gw_write_cells(job->out, planes,
                           (uint8_t)(side - x < GW_WORD_BITS ? side - x : GW_WORD_BITS), symbols);
        }
        gw_write_char(job->out, '\n');
    }
    gw_write_char(job->out, '\n');
    return gw_job_continues(job);
}

static bool answer_minemap(gw_job *job, uint32_t number)
{
    const uint16_t side = gw_read_first_positive(job->in, GW_TEXT("the side"), GW_JOB_SIDE_MAX);
    if (side == 0)
        return false;
    if (side % 2 == 0)
        return gw_fail(
            job->in,
            GW_TEXT("the side is %, which is even and has no centre: expected an odd number"), side,
            0);
    gw_puzzle mines;
    if (!gw_puzzle_take(job, &mines, side, side, 1) || !read_mines(job->in, &mines.grid))
        return false;

    gw_minemap minemap;
    gw_status status = gw_minemap_start(&minemap, &mines.grid, mines.workspace, mines.size);
    GW_JOB_STEP(job, status, gw_minemap_step, &minemap);
    if (!gw_job_searched(job, status, gw_minemap_usage(&minemap)))
        return false;
    gw_print(job->out, GW_TEXT("Scenario #%:\n"), number, 0);
    return write_minemap(job, &minemap, side);
}

static gw_exit run_minemap(gw_job *job)
{
    return gw_puzzle_each_case(job, answer_minemap);
}

GW_COMMAND(
    minemap, GW_NO_OPTIONS, " [FILE]", run_minemap,
    .summary = "what a walker learns of a minefield, from its centre",
    .about = "The input is the number of cases. Each is 'side mines', with an odd side, then each\n"
             "mine as 'row column' from 1. Prints the field: * mine, # visited and beside a\n"
             "mine, . visited and clear, ? never visited.\n",
    .example = "Example:\n"
               "  printf '1\\n5 1\\n1 2\\n' | gridwave minemap\n");
