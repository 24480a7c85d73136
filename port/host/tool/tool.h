/* The desktop's side of a job: its files, its own options, and the state of --port. */
#ifndef GW_TOOL_TOOL_H
#define GW_TOOL_TOOL_H

#include "../../console/option_values.h"

/* Other files than the job's input and output. One of each kind can be open at a time. */
typedef struct {
    /* Opens `path`, relative to the job's input if `beside_input`. If it cannot, it gives null,
     * and reports the cause at the line that `asking` has reached, unless that is null. */
    gw_reader *(*open)(const char *path, bool beside_input, gw_reader *asking);
    /* These two report their own errors. */
    gw_writer *(*create)(const char *path);
    bool (*close)(gw_writer *created);
} gw_files;

/* The value of --walls or of --open. */
typedef struct {
    const char *text;
    bool walls;
} gw_cell_list;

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
    gw_cell_list cells;
    bool edges;       /* Of bfs. */
    const char *name; /* Of pack. */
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

#endif
