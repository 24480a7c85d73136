#include "../command.h"
#include "puzzle.h"

#include "../formats/maps/rows.h"

#include <gridwave/graze.h>

static bool answer_graze(gw_job *job, uint32_t number)
{
    gw_reader *const in = job->in;
    gw_puzzle map;
    if (!gw_puzzle_read_sides(job, &map, 1))
        return false;
    const uint16_t row = gw_read_first_positive(in, GW_TEXT("the start's row"), map.grid.height);
    const uint16_t column = gw_read_positive(in, GW_TEXT("the start's column"), map.grid.width);
    const uint32_t start_line = in->line;
    gw_row_symbols legend = {.symbols = GW_TEXT("*."), .names = GW_TEXT(". or *"), .spaced = false};
    if (column == 0 || !gw_read_rows(in, &map.grid, &legend))
        return false;

    gw_graze graze;
    const gw_point player = {(uint16_t)(column - 1), (uint16_t)(row - 1)};
    gw_status status = gw_graze_start(&graze, &map.grid, player, map.workspace, map.size);
    if (status == GW_BLOCKED) {
        in->line = start_line;
        return gw_fail(in,
                       GW_TEXT("the start, row % column %, is on a bullet: expected a '.' there"),
                       row, column);
    }
    GW_JOB_STEP(job, status, gw_graze_step, &graze);
    if (!gw_job_searched(job, status, gw_graze_usage(&graze)))
        return false;
    gw_print(job->out, GW_TEXT("Case %: %\n"), number, graze.bullets);
    return true;
}

static gw_exit run_graze(gw_job *job)
{
    return gw_puzzle_each_case(job, answer_graze);
}

GW_COMMAND(graze, GW_NO_OPTIONS, " [FILE]", run_graze,
           .summary = "how many bullets lie beside the cells that a player can reach",
           .about = "The input is the number of cases. Each is 'rows columns', the start as\n"
                    "'row column' from 1, then rows of . open and * bullet. Prints 'Case k: N'.\n",
           .example = "Example:\n"
                      "  printf '1\\n2 3\\n1 1\\n.*.\\n..*\\n' | gridwave graze\n");
