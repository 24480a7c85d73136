/* What a desktop adds to the console: more rows for its tables, and readers and writers that need
 * files or more memory than a board has. A board's job has none of this. */
#ifndef GW_CONSOLE_DESKTOP_H
#define GW_CONSOLE_DESKTOP_H

#include "command.h"

struct gw_map;
struct gw_graph_input;
struct gw_maze_file;
struct gw_picture;
struct gw_maze_picture;

/* What it adds to one command, or with a null `command` to all. */
typedef struct {
    const GW_ROM gw_command *command;
    const GW_ROM gw_option *options;
    uint8_t option_count;
    /* For --port, if not null: turns the job's input into one self-contained stream on `out`, for
     * which a board gives the same answer. */
    gw_exit (*repack)(gw_job *job);
    /* If not null, the board's answer goes to this, with the job as its context. */
    gw_sink *relay;
} gw_extension;

struct gw_desktop {
    const GW_ROM gw_command *const GW_ROM *commands; /* Its own, up to a null. */
    const gw_extension *extensions;
    uint8_t extension_count;

    /* Long help, for the job's command or else for all. */
    void (*write_help)(gw_job *job);

    /* These take the place of the console's own readers. */
    bool (*read_map)(gw_job *job, struct gw_map *map);
    bool (*read_graph)(gw_job *job, struct gw_graph_input *graph);
    bool (*read_maze)(struct gw_maze_file *file);

    /* The file for a picture, or null. It is created before the answer is printed. */
    const char *image;
    bool (*create_image)(gw_job *job);
    bool (*save_map_image)(gw_job *job, const struct gw_picture *picture);
    bool (*save_maze_image)(gw_job *job, const struct gw_maze_picture *picture);
};

/* The row for a command, or null. */
static inline const gw_extension *gw_extension_of(const gw_job *job,
                                                  const GW_ROM gw_command *command)
{
    for (uint8_t i = 0; job->desktop != NULL && i < job->desktop->extension_count; i++) {
        if (job->desktop->extensions[i].command == command)
            return &job->desktop->extensions[i];
    }
    return NULL;
}

static inline bool gw_wants_image(const gw_job *job)
{
    return job->desktop != NULL && job->desktop->image != NULL;
}

/* Does the last thing that can fail before the answer is printed. */
static inline bool gw_begin_answer(gw_job *job)
{
    return !gw_wants_image(job) || job->desktop->create_image(job);
}

#endif
