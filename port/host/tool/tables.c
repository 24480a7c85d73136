#include "tool.h"

#include "../../console/command_line.h"
#include "../../console/commands.h"
#include "../../console/console.h"
#include "any_graph.h"
#include "any_map.h"
#include "remote/repack.h"

#include <string.h>

#define TOOL_COMMANDS(ROW) ROW(path) ROW(mouse) ROW(scen) ROW(pack) ROW(info)
#define LIST_COMMAND(name) &gw_command_##name,
TOOL_COMMANDS(GW_DECLARE_COMMAND)
static const gw_command *const commands[] = {TOOL_COMMANDS(LIST_COMMAND) NULL};

#define PORT_NAME "--port"
#define PNG_OPTION \
    GW_TOOL_OPTION("--png FILE", desktop.image, "also write them as a picture", gw_parse_text)

static const gw_option common_options[] = {
    GW_TOOL_OPTION(PORT_NAME " DEVICE", port,
                   "run the command on a board attached to that serial device", gw_parse_text)};
static const gw_option map_options[] = {PNG_OPTION, GW_TEXT_OPTIONS};
static const gw_option world_options[] = {
    PNG_OPTION, GW_TEXT_OPTIONS,
    GW_TOOL_OPTION("--arrows", text.arrows,
                   "< > ^ and v are open cells that can be left only that way", NULL)};
static const gw_option maze_options[] = {PNG_OPTION};
static const gw_option bfs_options[] = {
    GW_TOOL_OPTION("--edges", edges,
                   "the input has no counts; vertices keep their numbers, and the source\n"
                   "is the first one named",
                   NULL),
    GW_TOOL_OPTION("--undirected", undirected, "each edge leads both ways, whatever the file says",
                   NULL),
    GW_COLUMNS_OPTION("read only these columns; the first two of them are an edge's ends")};

static const gw_extension extensions[] = {
    {NULL, GW_TABLE(common_options)},
    {&gw_command_fill, GW_TABLE(map_options), .repack = gw_repack_map},
    {&gw_command_rooms, GW_TABLE(map_options), .repack = gw_repack_map},
    {&gw_command_route, GW_TABLE(world_options), .repack = gw_repack_map},
    {&gw_command_distance, GW_TABLE(world_options), .repack = gw_repack_map},
    {&gw_command_view, GW_TABLE(map_options), .repack = gw_repack_map},
    {&gw_command_pack, GW_TABLE(map_options)},
    {&gw_command_maze, GW_TABLE(maze_options), .repack = gw_repack_maze},
    {&gw_command_path, GW_TABLE(bfs_options)},
    {&gw_command_bfs, GW_TABLE(bfs_options), .repack = gw_repack_graph, .relay = gw_relay_visits}};

static bool read_input_map(gw_job *job, gw_map *map)
{
    return gw_read_any_map(job, job->in, map);
}

static const gw_desktop desktop = {.commands = commands,
                                   .extensions = extensions,
                                   .extension_count = sizeof extensions / sizeof *extensions,
                                   .write_help = gw_write_long_help,
                                   .read_map = read_input_map,
                                   .read_graph = gw_read_any_graph,
                                   .read_maze = gw_read_any_maze,
                                   .create_image = gw_create_image,
                                   .save_map_image = gw_save_map_image,
                                   .save_maze_image = gw_save_maze_image};

/* --port may also stand before the command. Gives the words after it. */
static const char *const *take_leading_port(gw_tool *tool, const char *const *words)
{
    const size_t length = strlen(PORT_NAME);
    if (words[0] == NULL || strncmp(words[0], PORT_NAME, length) != 0)
        return words;
    if (words[0][length] == '=') {
        tool->port = words[0] + length + 1;
        return words + 1;
    }
    if (words[0][length] != '\0' || words[1] == NULL)
        return words;
    tool->port = words[1];
    return words + 2;
}

static void list_words_for_board(const gw_job *job, const char *const *words)
{
    const char **const list = gw_tool_of(job)->for_board;
    size_t count = 0;
    list[count++] = words[0];
    for (gw_argument argument = {.next = words + 1}; gw_next_argument(job, &argument);) {
        if (argument.is_file || (argument.option->traits & GW_DESKTOPS))
            continue;
        for (const char *const *word = argument.words;
             word != argument.next && count < GW_BOARD_WORDS_MAX; word++)
            list[count++] = *word;
    }
}

bool gw_tool_parse(gw_job *job, gw_tool *tool, const gw_files *files, const char *const *words,
                   gw_exit *status)
{
    *tool = (gw_tool){.desktop = desktop, .files = files};
    job->desktop = &tool->desktop;
    words = take_leading_port(tool, words);
    if (!gw_console_parse(job, words, status))
        return false;
    list_words_for_board(job, words);
    *status = GW_EXIT_USAGE;
    return job->command == &gw_command_bfs || job->command == &gw_command_path
               ? gw_check_graph_options(job)
               : gw_check_text_options(job);
}
