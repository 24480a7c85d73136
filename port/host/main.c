#include "../console/console.h"
#include "files.h"
#include "system.h"
#include "tool/tool.h"

#include <stdlib.h>

#ifndef ARENA_MIB
#define ARENA_MIB 224
#endif

#define ARENA_BYTES ((size_t)ARENA_MIB << 20)

/* The system supplies a page only when a job first touches it. If it refuses to promise them all,
 * the job gets most of what there is, and the rest is left for text that has to be held. */
static bool take_arena(gw_job *job)
{
    enum { LEAST_BYTES = 1 << 16 };
    for (size_t size = ARENA_BYTES; size >= LEAST_BYTES && job->arena == NULL; size -= size / 8) {
        job->arena = malloc(size);
        job->arena_size = size;
        if (job->arena != NULL && size != ARENA_BYTES) {
            free(job->arena);
            job->arena_size = size / 4 * 3;
            job->arena = malloc(job->arena_size);
        }
    }
    return job->arena != NULL;
}

static gw_exit run(gw_job *job, const char *const *words)
{
    static gw_tool tool;
    gw_exit status;
    if (!gw_tool_parse(job, &tool, &host_files, words, &status))
        return status;
    if (!host_attach_input(job))
        return GW_EXIT_FAILED;
    return tool.port != NULL ? remote_run(job) : gw_console_run(job);
}

int main(int argc, char **argv)
{
    gw_job job = {0};
    const char *const *const words = system_start(argc, argv);
    host_attach_output(&job);
    const gw_exit status = take_arena(&job) ? run(&job, words) : GW_EXIT_FAILED;
    if (job.arena == NULL || (job.wants_memory && job.arena_size != ARENA_BYTES))
        gw_write_text(job.log, "gridwave: the system refused the memory for this job\n");
    free(job.arena);
    return (int)host_finish(status);
}
