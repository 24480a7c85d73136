#include "repack.h"

#include "../../../console/commands.h"
#include "../../../console/query.h"
#include "../../formats/maps/plain_map.h"
#include "../../formats/mazes/any_drawing.h"
#include "../any_graph.h"

/* A plain map cannot say that it is hexagonal, so the board's command line does. */
static gw_exit name_hexagons(gw_job *job, uint8_t hex)
{
    static const char *const options[] = {"--hex=odd-r", "--hex=even-r", "--hex=odd-q",
                                          "--hex=even-q"};
    const char **const words = gw_tool_of(job)->for_board;
    if (job->options.map.hex != GW_SQUARES)
        return gw_usage_error(job, GW_OTHER_LAYOUT, NULL);
    if (job->command != &gw_command_route && job->command != &gw_command_distance) {
        gw_fail(job->in, GW_ONLY_SQUARES, 0, 0);
        return GW_EXIT_FAILED;
    }
    size_t count = 0;
    while (words[count] != NULL && count + 1 < GW_BOARD_WORDS_MAX)
        count++;
    words[count] = options[hex - GW_HEX_ODD_R];
    return GW_EXIT_OK;
}

gw_exit gw_repack_map(gw_job *job)
{
    if (gw_tool_of(job)->text.arrows)
        return gw_usage_error(
            job, "a board does not read arrows, so --arrows cannot go with --port", NULL);
    gw_query query;
    const gw_exit status = gw_query_read_map(job, 0, &query);
    if (status != GW_EXIT_OK)
        return status;
    gw_write_plain_map(job->out, &query.map);
    return query.map.hex == GW_SQUARES || query.map.hex == job->options.map.hex
               ? GW_EXIT_OK
               : name_hexagons(job, query.map.hex);
}

bool gw_copy_input(gw_reader *in, void *out)
{
    for (int16_t byte = gw_read_byte(in); byte != GW_END; byte = gw_read_byte(in))
        gw_write_char(out, (char)byte);
    return !in->failed;
}

/* The lines keep their numbers, so the board reports any flaw. */
gw_exit gw_repack_maze(gw_job *job)
{
    return gw_with_plain_drawing(job->in, gw_copy_input, job->out) ? GW_EXIT_OK : GW_EXIT_FAILED;
}

/* A board counts from 1, and starts at the first vertex. So that and the source change places. */
static uint32_t swapped(uint32_t vertex, uint32_t source)
{
    return vertex == source ? 0 : vertex == 0 ? source : vertex;
}

/* Writes the plain list that a board reads, and rewrites its command line to suit. */
static void write_lists(gw_job *job, const gw_listed_graph *graph)
{
    const gw_edge_list *const list = &graph->list;
    gw_tool *const tool = gw_tool_of(job);
    gw_print(job->out, "% %\n", list->vertices, list->count);
    for (uint32_t i = 0; i < list->count; i++)
        gw_print(job->out, "% %\n", swapped(list->edges[i].from, graph->source) + 1,
                 swapped(list->edges[i].to, graph->source) + 1);

    size_t words = 1;
    if (job->options.stats)
        tool->for_board[words++] = "--stats";
    if (list->directed)
        tool->for_board[words++] = "--directed";
    tool->for_board[words] = NULL;
    tool->relay = (gw_bfs_relay){.labels = graph->labels,
                                 .vertices = list->vertices,
                                 .base = list->base,
                                 .source = graph->source};
}

/* The order of a matrix's vertices matters, so it keeps its numbers and the options for them. */
gw_exit gw_repack_graph(gw_job *job)
{
    if (!job->options.graph.matrix) {
        gw_listed_graph listed;
        if (!gw_read_listed_graph(job, false, &listed))
            return GW_EXIT_FAILED;
        write_lists(job, &listed);
        return GW_EXIT_OK;
    }
    gw_graph_input graph;
    if (!gw_read_any_graph(job, &graph))
        return GW_EXIT_FAILED;
    gw_print(job->out, "%\n", graph.vertices, 0);
    for (uint16_t y = 0; y < graph.matrix.height; y++) {
        for (uint16_t x = 0; x < graph.matrix.width; x++)
            gw_write_char(job->out, (char)('0' + gw_grid_get(&graph.matrix, x, y)));
        gw_write_char(job->out, '\n');
    }
    return GW_EXIT_OK;
}

/* Each line of the answer is a vertex, its depth and its parent. */
bool gw_relay_visits(void *context, const uint8_t *bytes, size_t count)
{
    gw_job *const job = context;
    gw_bfs_relay *const relay = &gw_tool_of(job)->relay;
    for (size_t i = 0; i < count; i++) {
        if (relay->vertices != 0 && !relay->in_depth && gw_is_digit(bytes[i])) {
            gw_append_digit(&relay->number, (uint8_t)(bytes[i] - '0'));
            continue;
        }
        if (relay->number - 1 < relay->vertices) {
            const uint32_t vertex = swapped(relay->number - 1, relay->source);
            gw_write_number(job->out,
                            relay->labels != NULL ? relay->labels[vertex] : vertex + relay->base);
        }
        relay->number = 0;
        relay->in_depth = bytes[i] == ' ' ? !relay->in_depth : relay->in_depth && bytes[i] != '\n';
        gw_write_char(job->out, (char)bytes[i]);
    }
    return !job->out->failed;
}
