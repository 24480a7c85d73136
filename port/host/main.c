#include "../console/console.h"
#include "files.h"
#include "system.h"
#include "tool/tool.h"

#ifndef ARENA_MIB
#define ARENA_MIB 224
#endif

/* The system supplies a page of it only when a job first touches that page. */
static GW_MEMORY(arena, (size_t)ARENA_MIB << 20);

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
    gw_job job = {.arena = (uint8_t *)arena, .arena_size = sizeof arena};
    const char *const *const words = system_start(argc, argv);
    host_attach_output(&job);
    return (int)host_finish(run(&job, words));
}
