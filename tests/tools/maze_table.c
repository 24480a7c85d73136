/* maze_table SIDE [FILE...]: prints the mazes of that side as the table of bench/maze/courses.h.
 * With no files it makes some up. */
#include "../bench/maze/courses.h"
#include "../support/maze_files.h"
#include "../support/random.h"

#include <stdio.h>
#include <stdlib.h>

static plain_file file;

static void print_course(void)
{
    static GW_MEMORY(walls, GW_MAZE_BYTES(PLAIN_SIDE, PLAIN_SIDE));
    static uint8_t saved[GW_MAZE_SAVED_BYTES(PLAIN_SIDE, PLAIN_SIDE)];
    static plain_costs costs;
    gw_maze maze;
    gw_maze_init(&maze, file.maze.width, file.maze.height, walls, sizeof walls);
    plain_to_maze(&file.maze, &maze);
    gw_maze_save(&maze, saved, sizeof saved);
    printf("{{");
    for (size_t i = 0; i < GW_MAZE_SAVED_BYTES(maze.width, maze.height); i++)
        printf("%d,", saved[i]);
    printf("}, {");
    for (size_t i = 0; i < file.course.goal_count; i++)
        printf("{%d, %d},", file.goals[i].x, file.goals[i].y);
    const uint32_t steps = plain_solve(&file.maze, &file.course, true, &costs);
    printf("}, %d, %d},\n", (int)file.course.goal_count, steps == PLAIN_NO_WAY ? 0 : (int)steps);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    const uint8_t side = (uint8_t)strtoul(argv[1], NULL, 10);
    printf("#include \"courses.h\"\nconst GW_ROM bench_course bench_courses[] = {\n");
    for (int i = 2; i < argc; i++) {
        if (!plain_read(&file, argv[i]))
            return 1;
        if (file.maze.width == side && file.maze.height == side &&
            file.course.goal_count <= COURSE_GOALS_MAX)
            print_course();
    }
    random_seed(1);
    for (int i = 0; argc == 2 && i < 16; i++) {
        if (side == 16)
            plain_contest(&file.maze);
        else
            plain_carve(&file.maze, side, side, side * side / 8U);
        file.course = (gw_maze_course){
            file.goals, plain_centre(&file.maze, file.goals), {0, (uint8_t)(side - 1)}, 0, 1, 0};
        print_course();
    }
    printf(
        "};\nconst uint16_t bench_course_count = sizeof bench_courses / sizeof *bench_courses;\n");
    return 0;
}
