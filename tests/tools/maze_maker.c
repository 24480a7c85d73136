/* maze_maker SEED WIDTH HEIGHT txt|num|maz: prints a random maze with no marks. */
#include "../support/mazes.h"
#include "../support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static plain_maze maze;

static int closed(uint8_t x, uint8_t y, uint8_t side)
{
    return maze.walls[y][x][side] == GW_MAZE_CLOSED;
}

static void print_drawing(void)
{
    for (uint8_t x = 0; x < maze.width; x++)
        printf("o---");
    for (uint8_t y = 0; y < maze.height; y++) {
        printf("o\n|");
        for (uint8_t x = 0; x < maze.width; x++)
            printf(closed(x, y, GW_MAZE_EAST) ? "   |" : "    ");
        printf("\n");
        for (uint8_t x = 0; x < maze.width; x++)
            printf(closed(x, y, GW_MAZE_SOUTH) ? "o---" : "o   ");
    }
    printf("o\n");
}

static void print_list(bool binary)
{
    for (uint8_t x = 0; x < maze.width; x++) {
        for (uint8_t y = maze.height; y-- != 0;) {
            const int walls[] = {closed(x, y, 0), closed(x, y, 1), closed(x, y, 2),
                                 closed(x, y, 3)};
            if (binary)
                putchar(walls[0] + 2 * walls[1] + 4 * walls[2] + 8 * walls[3]);
            else
                printf("%d %d %d %d %d %d\n", x, maze.height - 1 - y, walls[0], walls[1], walls[2],
                       walls[3]);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    random_seed((uint32_t)strtoul(argv[1], NULL, 10));
    const uint8_t width = (uint8_t)strtoul(argv[2], NULL, 10);
    const uint8_t height = (uint8_t)strtoul(argv[3], NULL, 10);
    plain_carve(&maze, width, height, width * height / 4U);
    if (strcmp(argv[4], "txt") == 0)
        print_drawing();
    else
        print_list(strcmp(argv[4], "maz") == 0);
    return 0;
}
