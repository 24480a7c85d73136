#include "../../../console/path.h"
#include "../../formats/maps/scenario.h"
#include "../any_map.h"

#define TOLERANCE (GW_DECIMAL_ONE / 100)

/* A scenario's map field is seldom a usable path, so its base name is tried too. */
static gw_reader *open_map(gw_job *job, const char *field)
{
    const char *const given = gw_tool_of(job)->map;
    if (given != NULL)
        return gw_tool_of(job)->files->open(given, false, job->in);
    gw_reader *const file = gw_tool_of(job)->files->open(field, true, NULL);
    const char *base = field;
    for (; *field != '\0'; field++) {
        if (*field == '/' || *field == '\\')
            base = field + 1;
    }
    return file != NULL ? file : gw_tool_of(job)->files->open(base, true, job->in);
}

static bool load_map(gw_job *job, const gw_scenario *row, gw_map *map)
{
    gw_reader *const file = open_map(job, row->map);
    job->arena_used = 0;
    return file != NULL && gw_read_any_map(job, file, map) &&
           (map->hex == GW_SQUARES || gw_fail(job->in, GW_ONLY_SQUARES, 0, 0));
}

static bool is_wall(const gw_map *map, gw_point cell)
{
    return gw_grid_get(&map->grid, cell.x, cell.y) == GW_WALL &&
           gw_grid_get(&map->other, cell.x, cell.y) == GW_WALL;
}

static bool answer_row(gw_job *job, const gw_scenario *row, gw_map *map, uint32_t number,
                       bool *matches)
{
    if (row->width != map->grid.width || row->height != map->grid.height)
        return gw_fail(job->in, "the row gives other sides than its map, which is % by %",
                       map->grid.width, map->grid.height);
    if (is_wall(map, row->start) || is_wall(map, row->goal)) {
        gw_print(job->out, "% blocked\n", number, 0);
        return true;
    }
    gw_map_enter(map, row->start);
    const gw_units cells = {0};
    const size_t used = job->arena_used;
    gw_plan plan = {.map = &map->grid, .from = row->start, .moves.diagonal = true};
    if (gw_grid_get(&map->grid, row->goal.x, row->goal.y) != GW_WALL &&
        !gw_plan_search(job, &plan, &row->goal, 1))
        return false;
    gw_print(job->out, plan.found ? "% " : "% unreachable", number, 0);
    if (plan.found) {
        const gw_decimal length = gw_plan_length(&plan, &cells);
        *matches = length - row->length <= TOLERANCE && row->length - length <= TOLERANCE;
        gw_write_fixed(job->out, length, GW_SHOWN_PLACES);
        if (gw_tool_of(job)->paths) {
            gw_path_printer printer = {.job = job, .units = &cells};
            gw_print_path_begin(&printer, row->start);
            gw_print_plan(&printer, &plan);
            gw_print_path_end(&printer);
        }
    }
    gw_write_char(job->out, '\n');
    job->arena_used = used;
    return true;
}

static gw_exit run_scen(gw_job *job)
{
    gw_reader *const in = job->in;
    if (!gw_read_scenario_version(in))
        return GW_EXIT_FAILED;
    const bool one_map = gw_tool_of(job)->map != NULL;
    gw_scenario loaded = {0};
    gw_map map = {0};
    uint32_t rows = 0;
    uint32_t mismatches = 0;
    uint32_t first_mismatch = 0;
    while (gw_skip_blank_lines(in) != GW_END) {
        gw_scenario row;
        if (!gw_read_scenario(in, &row))
            return GW_EXIT_FAILED;
        if (rows == 0 || (!one_map && !gw_text_equals(row.map, loaded.map))) {
            loaded = row;
            if (!load_map(job, &row, &map))
                return GW_EXIT_FAILED;
        }
        bool matches = false;
        if (!answer_row(job, &row, &map, ++rows, &matches))
            return GW_EXIT_FAILED;
        if (!matches && mismatches++ == 0)
            first_mismatch = in->line;
    }
    if (in->failed)
        return GW_EXIT_FAILED;
    gw_print(job->out, "rows % mismatches %\n", rows, mismatches);
    if (mismatches == 0)
        return GW_EXIT_OK;
    in->line = first_mismatch;
    gw_fail(in, "this is the first row whose length is off by more than 0.01, or that has none", 0,
            0);
    return GW_EXIT_FAILED;
}

static const GW_ROM gw_option scen_options[] = {
    GW_TOOL_OPTION("--map MAP", map, "the map; by default the one that each row names, beside FILE",
                   gw_parse_text),
    GW_TOOL_OPTION("--paths", paths, "add each path's start, bends and end to its line", NULL),
    GW_TEXT_OPTIONS};

GW_COMMAND(
    scen, GW_TABLE(scen_options), " [FILE]", run_scen,
    .summary = "run a Moving AI scenario file and compare its lengths",
    .about =
        "Prints 'ROW LENGTH' for each scenario, with 8 moves, then 'rows N mismatches N'.\n"
        "A row whose start or goal is a wall prints 'ROW blocked'. The status is 1 if a row has\n"
        "no length, or one that is off by more than 0.01.\n",
    .example = "Example:\n"
               "  gridwave scen arena.map.scen\n");
