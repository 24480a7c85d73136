/* The safe plan comes first: until a goal has been found it ends at once, and settles the matter.
 */
#include "maze_parts.h"

gw_usage gw_maze_proof_usage(const gw_maze_proof *proof)
{
    gw_usage usage = gw_maze_plan_usage(&proof->plan_);
    if (usage.ring_peak < proof->usage_.ring_peak)
        usage.ring_peak = proof->usage_.ring_peak;
    usage.ring_overflows += proof->usage_.ring_overflows;
    if (usage.ring_overflows < proof->usage_.ring_overflows)
        usage.ring_overflows = UINT32_MAX;
    return usage;
}

gw_status gw_maze_proof_replan(gw_maze_proof *proof, const gw_maze_course *course, uint8_t unknown)
{
    proof->usage_ = gw_maze_proof_usage(proof);
    proof->proven = false;
    return gw_maze_plan_start(&proof->plan_, proof->plan_.maze_, course, unknown, proof->workspace_,
                              proof->size_);
}

gw_status gw_maze_proof_start(gw_maze_proof *proof, const gw_maze *maze,
                              const gw_maze_course *course, void *workspace, size_t size)
{
    *proof = (gw_maze_proof){.workspace_ = workspace, .size_ = size, .plan_.maze_ = maze};
    return gw_maze_proof_replan(proof, course, GW_MAZE_SAFE);
}

gw_status gw_maze_proof_step(gw_maze_proof *proof, uint32_t budget)
{
    gw_maze_plan *const plan = &proof->plan_;
    const gw_status status = gw_maze_plan_step(plan, budget);
    if (status != GW_OK)
        return status == GW_UNREACHABLE ? GW_OK : status;
    if (plan->unknown_ == GW_MAZE_SAFE) {
        proof->safe_cost_ = plan->cost;
        return gw_maze_proof_replan(proof, &plan->course_, GW_MAZE_HOPEFUL);
    }
    proof->proven = plan->cost == proof->safe_cost_;
    return GW_OK;
}

gw_status gw_maze_proof_run(gw_maze_proof *proof, const gw_maze *maze, const gw_maze_course *course,
                            void *workspace, size_t size)
{
    gw_status status = gw_maze_proof_start(proof, maze, course, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_proof_step(proof, GW_UNLIMITED);
    return status;
}
