/* Runs a command line with its input, output and other files all in memory. */
#ifndef TESTS_FUZZ_MOCK_JOB_H
#define TESTS_FUZZ_MOCK_JOB_H

#include "../../port/console/console.h"
#include "../support/board.h"
#include "fuzz.h"

enum { REQUEST_LINE_BYTES = 256 };

/* Made from a command line, a newline, the input and, after a line "==", the file that any name
 * opens unless it starts with '!'. */
typedef struct {
    char line[REQUEST_LINE_BYTES];
    const char *words[REQUEST_LINE_BYTES / 2 + 1];
    span input, other;
} request;

void request_parse(request *asked, span bytes);

/* A file being written. It refuses more once it is full, as a disk does. */
typedef struct {
    gw_writer writer;
    uint8_t buffer[61];
    size_t size;
    uint8_t bytes[1 << 15];
} capture;

gw_writer *capture_begin(capture *file);
bool capture_equals(const capture *a, const capture *b);

/* A file being read, in random pieces of up to `piece_most` bytes, or whole if that is 0. */
typedef struct {
    gw_reader reader;
    span whole, left;
    uint32_t piece_most;
    uint8_t *piece;
} feed;

gw_reader *feed_begin(feed *file, span bytes, uint32_t piece_most, gw_writer *log);

typedef struct {
    gw_exit status;
    bool ran; /* The line named a command to run, and its options were known. */
    bool names_file;
    capture out, log, created;
} outcome;

typedef enum { AS_TOOL, AS_BOARD, AS_PORT } job_role;

/* A board has no files. AS_PORT repacks the input and gives that to a board, as --port does. A
 * command with no `repack`, or that only the tool has, does not run in that role. */
void request_run(const request *asked, job_role role, uint32_t piece_most, outcome *result);

#endif
