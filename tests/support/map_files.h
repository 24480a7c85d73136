/* Writes maps in each format that the tool reads, and runs commands on them in memory. */
#ifndef TESTS_MAP_FILES_H
#define TESTS_MAP_FILES_H

#include "maps.h"

typedef struct {
    size_t size;
    char bytes[1 << 17]; /* A zero follows the last. */
} memory_file;

/* Adds to a file as printf does, with up to two numbers. Each is a %u or a %c. */
void file_print(memory_file *file, const char *format, uint32_t first, uint32_t second);

typedef enum {
    FORMAT_TEXT,
    FORMAT_MOVINGAI,
    FORMAT_PLAIN_PBM,
    FORMAT_PBM,
    FORMAT_PLAIN_PGM,
    FORMAT_PGM,
    FORMAT_ROS,
    FORMATS
} map_format;

typedef struct {
    memory_file input;
    memory_file image; /* The file that any other name opens. */
    memory_file out, log;

    /* Unless 0: the job is interrupted from this poll on, and `out` fails at this many bytes. */
    uint32_t interrupt_at, out_fails_at;
    uint32_t polls; /* How often the last job looked for an interruption. */
} job_files;

/* Writes `input`, and `image` for a ROS map, with random line ends, symbols and shades. */
void write_map_file(job_files *files, const byte_map *map, map_format format);

typedef enum { RUN_ON_HOST, RUN_IN_COLOUR, RUN_ON_BOARD, RUN_REPACK } job_kind;

/* Runs a command line, whose words are split at spaces, and gives its exit status. The input comes
 * in pieces of random sizes. A board has no files. */
uint8_t run_in_memory(job_files *files, const char *line, job_kind kind, size_t arena_size);

#endif
