/* The desktop's side of a job: its files, its own options, and the state of --port. */
#ifndef GW_TOOL_TOOL_H
#define GW_TOOL_TOOL_H

#include "../../console/option_values.h"
#include "../formats/text/cells.h"

/* Other files than the job's input and output. One of each kind can be open at a time. */
typedef struct {
    /* Opens `path`, relative to the job's input if `beside_input`. If it cannot, it gives null,
     * and reports the cause at the line that `asking` has reached, unless that is null. */
    gw_reader *(*open)(const char *path, bool beside_input, gw_reader *asking);
    /* Goes back to the start of an input. False, with no change, if it is no regular file. */
    bool (*rewind)(gw_reader *in);
    /* These two report their own errors. */
    gw_writer *(*create)(const char *path);
    bool (*close)(gw_writer *created);
} gw_files;

/* How a board's numbers for the vertices turn back into the file's. */
typedef struct {
    const uint32_t *labels;
    uint32_t vertices; /* 0 if they need no turning. */
    uint32_t base, source;
    uint32_t number; /* Its digits so far. */
    bool in_depth;
} gw_bfs_relay;

/* Each word takes at least a byte of a packet, so the client refuses a list that is cut here. */
enum { GW_BOARD_WORDS_MAX = UINT8_MAX };

typedef struct {
    gw_desktop desktop; /* First, so that a job's pointer to it leads here. */
    const gw_files *files;
    gw_writer *image_file;

    const char *port;
    gw_text_options text;
    bool edges, undirected; /* Of bfs and path. */
    gw_number to;           /* Of path. */
    const char *name;       /* Of pack. */
    bool progmem;
    const char *map; /* Of scen. */
    bool paths;

    /* The command line for a board, up to a null: no file, and none of the options above. */
    const char *for_board[GW_BOARD_WORDS_MAX + 1];
    gw_bfs_relay relay;
} gw_tool;

static inline gw_tool *gw_tool_of(const gw_job *job)
{
    return (gw_tool *)job->desktop;
}

/* As GW_OPTION, for a member of gw_tool. A flag's parser is null. */
#define GW_TOOL_ROW(LABEL, MEMBER, HELP, PARSE, TRAITS)                          \
    {                                                                            \
        .label = (LABEL), .parse = (PARSE), .member = offsetof(gw_tool, MEMBER), \
        .traits = GW_DESKTOPS | (TRAITS), .help = (HELP)                         \
    }
#define GW_TOOL_OPTION(LABEL, MEMBER, HELP, PARSE) GW_TOOL_ROW(LABEL, MEMBER, HELP, PARSE, 0)

/* Makes a job the desktop's, and then does as gw_console_parse. `tool` must last as long as it. */
bool gw_tool_parse(gw_job *job, gw_tool *tool, const gw_files *files, const char *const *words,
                   gw_exit *status);

/* For the job's command, or if it has none, for all. The man page is made from it. */
void gw_write_long_help(gw_job *job);

/* With --port, this takes the place of gw_console_run: the search runs on a board. */
gw_exit remote_run(gw_job *job);

/* As gw_read_maze, for a drawing in any style too. */
bool gw_read_any_maze(struct gw_maze_file *file);

/* The desktop's members for pictures. The last two write the file and close it. */
bool gw_create_image(gw_job *job);
bool gw_save_map_image(gw_job *job, const struct gw_picture *picture);
bool gw_save_maze_image(gw_job *job, const struct gw_maze_picture *picture);

#endif
