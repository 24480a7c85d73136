/* walk_paths MAP [WHITE RADIUS_SQUARED]: checks routes against a map that it reads for itself.
 *
 * MAP is a tidy Moving AI map, or an 8-bit binary PGM whose shades from WHITE up are open. Each
 * line of the input is "MOVES X,Y X,Y LENGTH" and then the path between those ends. On a PGM, the
 * length is also compared with the reference's. Prints how many paths were right, or fails at a
 * wrong one.
 */
#include "../support/printed_path.h"
#include "../support/reference.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_MAX = 1024 };

static uint8_t cells[SIDE_MAX * SIDE_MAX];
static uint32_t distances[SIDE_MAX * SIDE_MAX];
static char line[1 << 20];

/* The next line that is no comment, from its first digit. */
static char *header_numbers(FILE *file)
{
    do {
        if (fgets(line, sizeof line, file) == NULL)
            line[0] = '\0';
    } while (line[0] == '#');
    return line + strcspn(line, "0123456789");
}

static uint16_t number_at(char **text)
{
    return (uint16_t)strtoul(*text + (**text == ','), text, 10);
}

static bool read_map(FILE *file, byte_map *map, int32_t white)
{
    header_numbers(file);
    char *text = header_numbers(file);
    if (white != 0) {
        map->width = number_at(&text);
        map->height = number_at(&text);
    } else {
        map->height = number_at(&text);
        text = header_numbers(file);
        map->width = number_at(&text);
    }
    header_numbers(file);
    size_t count = 0;
    for (int byte; (byte = getc(file)) != EOF && count < sizeof cells;) {
        if (white != 0 || (byte != '\r' && byte != '\n'))
            cells[count++] = white != 0 ? byte >= white : byte == '.';
    }
    return count != 0 && count == map_area(map);
}

static bool path_is_right(const byte_map *map, char *text, bool with_reference)
{
    const bool diagonal = number_at(&text) == 8;
    gw_point asked[2];
    for (size_t i = 0; i < 2; i++) {
        asked[i].x = number_at(&text);
        asked[i].y = number_at(&text);
    }
    const double length = strtod(text, &text);
    gw_point ends[2];
    const double cost = printed_path_cost(map, text, usual_rules(diagonal), ends);
    if (cost < 0 || fabs(cost - length) > 1e-6 || memcmp(ends, asked, sizeof ends) != 0)
        return false;
    if (!with_reference)
        return true;
    if (diagonal)
        return fabs(reference_length8(map, asked[0], &asked[1], 1) - length) < 1e-6;
    reference_distances(map, &asked[1], 1, distances);
    return distances[map_index(map, asked[0])] == length;
}

int main(int argc, char **argv)
{
    const bool image = argc == 4;
    FILE *const file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    byte_map map = {.cells = cells};
    if (file == NULL)
        return EXIT_FAILURE;
    const bool readable = read_map(file, &map, image ? number_at(&argv[2]) : 0);
    if (fclose(file) != 0 || !readable)
        return EXIT_FAILURE;
    if (image)
        map_thicken(&map, number_at(&argv[3]));

    unsigned long right = 0;
    for (; fgets(line, sizeof line, stdin) != NULL; right++) {
        if (!path_is_right(&map, line, image)) {
            printf("wrong: %.200s\n", line);
            return EXIT_FAILURE;
        }
    }
    printf("%lu\n", right);
    return EXIT_SUCCESS;
}
