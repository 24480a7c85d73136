#include "../../lib/console/console.h"
#include "files.h"

#ifndef ARENA_MIB
#define ARENA_MIB 224
#endif

/* The system supplies a page of it only when a job first touches that page. */
static GW_MEMORY(arena, (size_t)ARENA_MIB << 20);

int main(int argc, char **argv)
{
    gw_job job = {.arena = (uint8_t *)arena, .arena_size = sizeof arena};
    host_attach_output(&job);
    gw_exit status;
    if (gw_console_parse(&job, (const char *const *)argv + (argc > 0), &status))
        status = host_attach_input(&job) ? gw_console_run(&job) : GW_EXIT_FAILED;
    return (int)host_finish(status);
}
