/* The searches whose rows check all that they do, with many choices on maps of many sizes. */
#include "../../support/searches.h"

static void try_choices(const char *name)
{
    const search *const which = search_named(name);
    for (uint32_t round = 0; round < 400; round++) {
        request r;
        const uint32_t widest = round % 4 == 0 ? 127 : 12;
        request_init(&r, which, (uint16_t)(1 + random_below(widest)),
                     (uint16_t)(1 + random_below(round % 16 == 1 ? 100 : 12)), 1 + random_below(3));
        r.choice = random_below(100000);
        r.bits =
            (uint8_t)(which->least_bits + random_below(which->most_bits - which->least_bits + 1U));
        map_generate(&r.map, (map_kind)random_below(round % 2 == 0 ? MAP_KINDS : MAP_MAZE));
        /* A tiny map may have come out all walls. */
        r.map.cells[random_below((uint32_t)map_area(&r.map))] = GW_OPEN;
        request_add_costs(&r, 100);
        r.from = map_random_open(&r.map);
        for (size_t i = 0; i < r.goal_count; i++)
            r.goals[i] = map_random_open(&r.map);
        request_prepare(&r);
        check_answer(&r,
                     request_finish(&r, which->begin(&r, round % 3 == 0), 1 + random_below(40)));
        request_close(&r);
    }
}

static void each_agrees_with_its_reference(void)
{
    static const char *const names[] = {"paths", "chase with rules", "view", "grow for a rectangle",
                                        "bucket"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        try_choices(names[i]);
}

int main(void)
{
    RUN(each_agrees_with_its_reference);
    return check_finish();
}
