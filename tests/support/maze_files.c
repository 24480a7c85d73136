#include "maze_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES = 4 * PLAIN_SIDE + 8 };

static uint8_t wall_if(bool closed)
{
    return closed ? GW_MAZE_CLOSED : GW_MAZE_OPEN;
}

static void read_drawing(plain_file *file, FILE *stream)
{
    static char lines[2 * PLAIN_SIDE + 1][LINE_BYTES];
    size_t count = 0;
    while (count < 2 * PLAIN_SIDE + 1 && fgets(lines[count], LINE_BYTES, stream) != NULL)
        count += strlen(lines[count]) > 4;
    plain_maze *const maze = &file->maze;
    plain_fill(maze, (uint8_t)(strlen(lines[0]) / 4), (uint8_t)(count / 2), GW_MAZE_OPEN);
    file->course.start.y = (uint8_t)(maze->height - 1);
    for (uint8_t y = 0; y < maze->height; y++) {
        for (uint8_t x = 0; x < maze->width; x++) {
            const gw_cell cell = {x, y};
            const char *const centre = &lines[2 * y + 1][4 * x + 2];
            plain_set(maze, cell, GW_MAZE_EAST, wall_if(centre[2] == '|'));
            plain_set(maze, cell, GW_MAZE_SOUTH, wall_if(lines[2 * y + 2][4 * x + 2] == '-'));
            if (*centre == 'S')
                file->course.start = cell;
            if (*centre == 'G')
                file->goals[file->course.goal_count++] = cell;
        }
    }
}

/* Both list the cells column by column, from the bottom left. */
static void read_list(plain_file *file, FILE *stream, bool binary)
{
    static uint8_t walls[PLAIN_SIDE * PLAIN_SIDE];
    long fields[6] = {15, 15};
    char line[LINE_BYTES];
    size_t count = binary ? fread(walls, 1, 256, stream) : 0;
    while (!binary && count < sizeof walls && fgets(line, sizeof line, stream) != NULL) {
        char *at = line;
        for (size_t i = 0; i < 6; i++)
            fields[i] = strtol(at, &at, 10);
        walls[count++] = (uint8_t)(fields[2] + 2 * fields[3]);
    }
    const uint8_t height = (uint8_t)(fields[1] + 1);
    plain_fill(&file->maze, (uint8_t)(fields[0] + 1), height, GW_MAZE_OPEN);
    file->course.start.y = (uint8_t)(height - 1);
    for (size_t i = 0; i < count; i++) {
        const gw_cell cell = {(uint8_t)(i / height), (uint8_t)(height - 1U - i % height)};
        plain_set(&file->maze, cell, GW_MAZE_NORTH, wall_if(walls[i] & 1));
        plain_set(&file->maze, cell, GW_MAZE_EAST, wall_if(walls[i] & 2));
    }
}

bool plain_read(plain_file *file, const char *path)
{
    FILE *const stream = fopen(path, "rb");
    if (stream == NULL)
        return false;
    file->course = (gw_maze_course){.goals = file->goals, .cell_cost = 1};
    const char *const dot = strrchr(path, '.');
    if (dot != NULL && (strcmp(dot, ".maz") == 0 || strcmp(dot, ".num") == 0))
        read_list(file, stream, dot[1] == 'm');
    else
        read_drawing(file, stream);
    if (file->course.goal_count == 0)
        file->course.goal_count = plain_centre(&file->maze, file->goals);
    return fclose(stream) == 0;
}
