/* One run of one command, and all that a port gives it. */
#ifndef GW_CONSOLE_JOB_H
#define GW_CONSOLE_JOB_H

#include "formats/io/reader.h"
#include "options.h"

#include <gridwave/grid.h>

#define GW_JOB_SIDE_MAX 16384U

typedef enum { GW_EXIT_OK = 0, GW_EXIT_FAILED = 1, GW_EXIT_USAGE = 2 } gw_exit;

typedef struct gw_command gw_command;
typedef struct gw_desktop gw_desktop;

typedef struct {
    /* The port fills these in, and zeroes the rest. */
    gw_reader *in;
    gw_writer *out, *log;
    uint8_t *arena; /* Aligned as by GW_MEMORY. */
    size_t arena_size;
    bool (*interrupted)(void *context); /* May be null. */
    void *context;
    gw_desktop *desktop; /* Null on a board. */
    bool colour;         /* `out` is a terminal that wants it. */

    /* gw_console_parse fills these in. */
    const GW_ROM gw_command *command;
    const char *file; /* Null if none is named. */
    gw_index ring;

    size_t arena_used; /* Set it back to release what was taken since. */
    bool wants_memory; /* It failed for want of a larger arena. */
    size_t workspace_peak;
    gw_usage usage;

    gw_options options; /* From gw_console_parse. Last, as small CPUs reach early members best. */
} gw_job;

/* The budget of a step: small enough for a board to notice Ctrl-C at once. */
static inline uint32_t gw_job_budget(const gw_job *job)
{
    enum { BETWEEN_POLLS = 256 };
    return job->interrupted != NULL ? BETWEEN_POLLS : GW_UNLIMITED;
}

/* What taking `bytes`, or a grid, costs of the arena. */
uint32_t gw_job_aligned(uint32_t bytes);
uint32_t gw_job_grid_bytes(uint16_t width, uint16_t height, uint8_t bits);

/* The most bytes that can still be taken. */
static inline size_t gw_job_room(const gw_job *job)
{
    return (job->arena_size - job->arena_used) / _Alignof(gw_unit_) * _Alignof(gw_unit_);
}

/* Takes aligned memory from the arena. If it has too little, fails the input, naming the limit. */
void *gw_job_take(gw_job *job, uint32_t bytes);

/* Releases all that lies above `base` but for `bytes` at `memory`, which move down to it. */
void *gw_job_keep(gw_job *job, const void *memory, uint32_t bytes, size_t base);

/* As gw_job_take, for a search's workspace, which --stats reports. */
void *gw_job_workspace(gw_job *job, uint32_t bytes);

/* Takes a zeroed grid, with sides from 1 to GW_SIDE_MAX. It is refused at once, untouched, if
 * `later` bytes would not fit after it. */
bool gw_job_grid(gw_job *job, gw_grid *grid, uint32_t width, uint32_t height, uint8_t bits,
                 uint32_t later);

/* False once the job has been interrupted, or its input or output has failed. */
bool gw_job_continues(gw_job *job);

/* Steps a search whose start gave `status` until it ends or the job does, and updates `status`. A
 * macro, since each search has a type of its own. */
#define GW_JOB_STEP(job, status, step, search)                  \
    do {                                                        \
        while ((status) == GW_RUNNING && gw_job_continues(job)) \
            (status) = step(search, gw_job_budget(job));        \
    } while (false)

/* Ends a search after GW_JOB_STEP. True if it has an answer: GW_OK or
 * GW_UNREACHABLE. */
bool gw_job_searched(gw_job *job, gw_status status, gw_usage usage);

#endif
