#include "tool.h"

#include "../../console/formats/mazes/maze_file.h"
#include "../formats/mazes/any_drawing.h"

static bool read_plain_maze(gw_reader *plain, void *context)
{
    gw_maze_file *const file = context;
    gw_reader *const in = file->in;
    file->in = plain;
    const bool read = gw_read_maze(file);
    file->in = in;
    return read;
}

bool gw_read_any_maze(gw_maze_file *file)
{
    return gw_with_plain_drawing(file->in, read_plain_maze, file);
}
