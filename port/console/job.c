#include "job.h"

uint32_t gw_job_aligned(uint32_t bytes)
{
    const uint32_t spare = _Alignof(gw_unit_) - 1;
    return bytes > UINT32_MAX - spare ? UINT32_MAX : (bytes + spare) & ~spare;
}

uint32_t gw_job_grid_bytes(uint16_t width, uint16_t height, uint8_t bits)
{
    return gw_job_aligned(GW_GRID_BYTES(width, height, bits));
}

static bool arena_holds(gw_job *job, uint32_t bytes)
{
    if (bytes <= job->arena_size - job->arena_used)
        return true;
    const uint32_t used = (uint32_t)job->arena_used;
    job->wants_memory = !job->in->failed;
    return gw_fail(job->in, GW_TEXT("this needs at least % bytes of memory, but the limit is %"),
                   bytes > UINT32_MAX - used ? UINT32_MAX : used + bytes,
                   (uint32_t)job->arena_size);
}

void *gw_job_take(gw_job *job, uint32_t bytes)
{
    bytes = gw_job_aligned(bytes);
    if (!arena_holds(job, bytes))
        return NULL;
    uint8_t *const memory = job->arena + job->arena_used;
    job->arena_used += (size_t)bytes;
    return memory;
}

void *gw_job_keep(gw_job *job, const void *memory, uint32_t bytes, size_t base)
{
    uint8_t *const kept = job->arena + base;
    for (size_t i = 0; i < (size_t)bytes; i++)
        kept[i] = ((const uint8_t *)memory)[i];
    job->arena_used = base + (size_t)gw_job_aligned(bytes);
    return kept;
}

void *gw_job_workspace(gw_job *job, uint32_t bytes)
{
    void *const memory = gw_job_take(job, bytes);
    if (memory != NULL && bytes > job->workspace_peak)
        job->workspace_peak = (size_t)bytes;
    return memory;
}

bool gw_job_grid(gw_job *job, gw_grid *grid, uint32_t width, uint32_t height, uint8_t bits,
                 uint32_t later)
{
    const uint32_t bytes = gw_job_grid_bytes((uint16_t)width, (uint16_t)height, bits);
    return arena_holds(job, bytes + gw_job_aligned(later)) &&
           gw_grid_init(grid, (uint16_t)width, (uint16_t)height, bits, gw_job_take(job, bytes),
                        (size_t)bytes) == GW_OK;
}

bool gw_job_continues(gw_job *job)
{
    if (job->interrupted != NULL && job->interrupted(job->context))
        job->in->failed = true;
    return !job->in->failed && !job->out->failed;
}

bool gw_job_searched(gw_job *job, gw_status status, gw_usage usage)
{
    if (usage.ring_peak > job->usage.ring_peak)
        job->usage.ring_peak = usage.ring_peak;
    job->usage.ring_overflows += usage.ring_overflows;
    if (job->usage.ring_overflows < usage.ring_overflows)
        job->usage.ring_overflows = UINT32_MAX;
    if (!gw_job_continues(job))
        return false;
    return status == GW_OK || status == GW_UNREACHABLE ||
           gw_fail(job->in, GW_TEXT("the search stopped with status %"), status, 0);
}
