#include "../command.h"
#include "puzzle.h"

#include "../formats/maps/rows.h"

#include <gridwave/rescue.h>

static bool answer_rescue(gw_job *job)
{
    gw_row_symbols legend = {
        .symbols = GW_TEXT("#.xr"), .names = GW_TEXT("one of . # x a r"), .mark = 'a'};
    gw_puzzle prison;
    if (!gw_puzzle_read_sides(job, &prison, GW_RESCUE_BITS) ||
        !gw_read_rows(job->in, &prison.grid, &legend))
        return false;

    if (legend.marked) {
        gw_rescue rescue;
        gw_status status =
            gw_rescue_start(&rescue, &prison.grid, legend.mark_at, prison.workspace, prison.size);
        GW_JOB_STEP(job, status, gw_rescue_step, &rescue);
        if (!gw_job_searched(job, status, gw_rescue_usage(&rescue)))
            return false;
        if (status == GW_OK) {
            gw_print(job->out, GW_TEXT("%\n"), rescue.time, 0);
            return true;
        }
    }
    gw_write_text(job->out, job->options.judge
                                ? GW_TEXT("Poor ANGEL has to stay in the prison all his life.\n")
                                : GW_TEXT("can not arrived\n"));
    return true;
}

static gw_exit run_rescue(gw_job *job)
{
    if (gw_skip_blank_lines(job->in) == GW_END && !job->in->failed)
        gw_write_text(job->log, GW_TEXT("gridwave: the input has no case\n"));
    while (gw_skip_blank_lines(job->in) != GW_END) {
        if (!answer_rescue(job))
            return GW_EXIT_FAILED;
    }
    return GW_EXIT_OK;
}

static const GW_ROM gw_option rescue_options[] = {
    GW_FLAG("--judge", judge, "print the online judges' sentence when there is no way")};

GW_COMMAND(rescue, GW_TABLE(rescue_options), " [FILE]", run_rescue,
           .summary = "the least time for a friend to reach a prisoner past guards",
           .about =
               "Each case is 'rows columns', then rows of . road, # wall, x guard, a the prisoner\n"
               "and r a friend. A move takes 1, or 2 into a guard's cell. Prints the least time,\n"
               "or 'can not arrived'.\n",
           .example = "Example:\n"
                      "  printf '2 5\\nrxxxa\\n.....\\n' | gridwave rescue\n");
