#include "../../lib/console/console.h"
#include "files.h"
#include "remote.h"

#include <string.h>

#ifndef ARENA_MIB
#define ARENA_MIB 224
#endif

/* The system supplies a page of it only when a job first touches that page. */
static GW_MEMORY(arena, (size_t)ARENA_MIB << 20);

/* If `words` start with --port and its value, gives how many words that is, and the value. */
static size_t port_words(const char *const *words, const char **device)
{
    static const char joined[] = "--port=";
    if (words[0] == NULL)
        return 0;
    if (strncmp(words[0], joined, strlen(joined)) == 0) {
        *device = words[0] + strlen(joined);
        return 1;
    }
    *device = words[1];
    return strcmp(words[0], "--port") == 0 && words[1] != NULL ? 2 : 0;
}

static gw_exit run(gw_job *job, const char **words)
{
    /* --port may stand before the command, which then moves to the front. */
    const char *device;
    size_t count = port_words(words, &device);
    if (count != 0) {
        const char *const command = words[count];
        memmove(words + 1, words, count * sizeof *words);
        words[0] = command;
    }
    count = words[0] != NULL && strcmp(words[0], "info") == 0 ? port_words(words + 1, &device) : 0;
    if (count != 0 && words[1 + count] == NULL)
        return remote_info(job, device);

    gw_exit status;
    if (!gw_console_parse(job, words, &status))
        return status;
    if (!host_attach_input(job))
        return GW_EXIT_FAILED;
    device = gw_option(job, "--port");
    return device != NULL ? remote_run(job, device) : gw_console_run(job);
}

int main(int argc, char **argv)
{
    gw_job job = {.arena = (uint8_t *)arena, .arena_size = sizeof arena};
    host_attach_output(&job);
    return (int)host_finish(run(&job, (const char **)argv + (argc > 0)));
}
