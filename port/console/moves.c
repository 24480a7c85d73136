#include "moves.h"

gw_costs_query gw_moves_query(const gw_moves *moves, const gw_grid *map)
{
    if (!moves->diagonal)
        return (gw_costs_query){.straight = 1};
    if (moves->hundredths != 0)
        return (gw_costs_query){
            .straight = 100, .diagonal = moves->hundredths, .corners = moves->corners};

    /* Each step of Pell's series brings diagonal / straight about six times nearer to √2. */
    const uint32_t longest = (uint32_t)map->width * map->height * ((1U << map->bits) - 1U);
    const uint32_t fitting = GW_COSTS_MAX32 / longest;
    const uint32_t dearest = fitting < UINT16_MAX ? fitting : UINT16_MAX;
    uint32_t straight = 70;
    uint32_t diagonal = 99;
    while (diagonal + 2 * straight <= dearest) {
        diagonal += 2 * straight;
        straight = diagonal - straight;
    }
    return (gw_costs_query){
        .straight = (uint16_t)straight, .diagonal = (uint16_t)diagonal, .corners = moves->corners};
}

gw_decimal gw_moves_length(const gw_moves *moves, const gw_units *units, uint32_t straights,
                           uint32_t diagonals)
{
    if (moves->hundredths == 0)
        return gw_length(units, straights, diagonals);
    const uint64_t hundredths = (uint64_t)diagonals * moves->hundredths;
    return gw_length(units, straights + (uint32_t)(hundredths / 100), 0) +
           gw_length_of_cost(units, (uint32_t)(hundredths % 100), 100);
}

gw_decimal gw_length_of_cost(const gw_units *units, uint32_t cost, uint32_t price)
{
    return gw_length(units, cost / price, 0) + gw_length(units, cost % price, 0) / price;
}

uint32_t gw_cost_of_length(const gw_units *units, gw_decimal length, uint32_t price)
{
    const gw_decimal side = gw_length(units, 1, 0);
    if (length / side >= GW_UNLIMITED / price)
        return GW_UNLIMITED;
    return (uint32_t)(length / side * price + length % side * price / side);
}

uint32_t *gw_take_numbers(gw_job *job, const gw_grid *map)
{
    return gw_job_take(job, (uint32_t)map->width * map->height * (uint32_t)sizeof(uint32_t));
}

gw_status gw_search_costs(gw_job *job, gw_costs *search, const gw_grid *map,
                          const gw_costs_query *query, uint32_t limit, uint32_t *costs,
                          uint32_t *bends)
{
    const uint32_t size = (uint32_t)GW_COSTS_BYTES(map->width, map->height, job->ring);
    gw_status status = gw_costs_start32(search, map, query, limit, costs,
                                        gw_job_workspace(job, size), (size_t)size);
    if (bends != NULL && status == GW_RUNNING)
        status = gw_costs_fewest_bends(search, bends, sizeof *bends * map->width * map->height);
    GW_JOB_STEP(job, status, gw_costs_step, search);
    if (status == GW_OVERFLOW)
        gw_fail(job->in, GW_TEXT("a cost passes the limit of %"), GW_COSTS_MAX32 / query->straight,
                0);
    gw_job_searched(job, status, gw_costs_usage(search));
    return status;
}
