/* What a board reads at its own console, and what any reader does when memory is short. */
#include "../../../support/check.h"
#include "../../../support/map_files.h"

#include <string.h>

enum { AMPLE = 1 << 14 };

static job_files files;

static void give(const char *text)
{
    check_subject = text;
    files.input.size = strlen(text);
    memcpy(files.input.bytes, text, files.input.size + 1);
}

static void a_board_reads_plain_forms(void)
{
    static const char *const cases[][3] = {
        {"bfs", "3 2\n1 3\n\n2 3\n", "1 0 -\n3 1 1\n2 2 3\n"},
        {"bfs --directed --base 0 --from 1", "3 2 0 2 1 2", "1 0 -\n2 1 1\n"},
        {"bfs", "2 7\n1 1\n1 1\n2 2\n2 2\n2 2\n1 2\n2 1\n", "1 0 -\n2 1 1\n"},
        {"bfs --matrix --from 2", "2\n0 0\n1 0\n", "2 0 -\n1 1 2\n"},
        {"distance --to 0,0", "# a\ntype octile\nwidth 3\nheight 1\nmap\n.EW\n", "0 1 #\n"},
        {"distance --to 1,0", "P2\n# gridwave-world 1 0 0 0 raw\n3 1 255 0 8 100", "2 0 #\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        give(cases[i][1]);
        CHECK_EQUAL(run_in_memory(&files, cases[i][0], RUN_ON_BOARD, AMPLE), 0);
        CHECK(strcmp(files.out.bytes, cases[i][2]) == 0);
    }
}

static void and_names_their_flaws(void)
{
    static const char *const cases[][3] = {
        {"bfs", "0 0", "input:1: the number of vertices is 0"},
        {"bfs", "2 x", "input:1: expected the number of edges"},
        {"bfs", "2 1\n3 1\n", "input:2: an edge's vertex is 3, but the limits are 1 to 2"},
        {"bfs", "2 1\n1\n", "input:2: expected an edge's vertex"},
        {"bfs", "2 1\n1 2\n2 1\n", "input:3: more edges than the 1 announced"},
        {"bfs --from 3", "2 0", "--from names no vertex: the limits are 1 to 2"},
        {"rooms", "image: a.pgm\n", "a ROS YAML file cannot be read here"},
        {"rooms", "hello\n", "input:1: expected a map"},
        {"rooms", "%\n", "input:1: expected a map"},
        {"rooms", "..\n.x\n", "input:2: cell 2 of the row: expected one of . # 1-9 S G"},
        {"rooms", "..\n.\n", "input:2: the row has 1 cells, expected 2"},
        {"rooms", "P6 1 1 255 abc", "a colour image (P6)"},
        {"rooms", "P1\n# gridwave-world 1 0 0 0 cooked\n1 1 0", "input:2: expected 'raw'"},
        {"rooms", "P1 99999999999 1 0", "the width is 99999999999, but the limits"},
        {"rooms", "type octile\nwidth 3\nheight 1\nmap\n..", "the row has 2 cells"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        give(cases[i][1]);
        CHECK_EQUAL(run_in_memory(&files, cases[i][0], RUN_ON_BOARD, AMPLE), 1);
        CHECK(files.out.size == 0 && strstr(files.log.bytes, cases[i][2]) != NULL);
    }
    give("hi");
    files.input.bytes[1] = '\0';
    CHECK_EQUAL(run_in_memory(&files, "rooms", RUN_ON_BOARD, AMPLE), 1);
    CHECK(strstr(files.log.bytes, "UTF-16") != NULL);
}

/* Every arena gives the answer or names a limit, and the guards catch a write past its end. */
static void short_memory_is_named(void)
{
    static const struct {
        job_kind kind;
        const char *line, *input, *output;
    } cases[] = {{RUN_ON_BOARD, "bfs", "3 2\n1 3\n2 3\n", "1 0 -\n3 1 1\n2 2 3\n"},
                 {RUN_ON_HOST, "bfs", "3 2\n1 3\n2 3\n", "1 0 -\n3 1 1\n2 2 3\n"},
                 {RUN_ON_HOST, "bfs --edges", "7 9\n8 9\n", "7 0 -\n9 1 7\n8 2 9\n"},
                 {RUN_ON_HOST, "bfs --matrix", "2\n01\n00\n", "1 0 -\n2 1 1\n"},
                 {RUN_ON_BOARD, "distance", "S9G\n", "10 1 0\n"},
                 {RUN_ON_HOST, "distance --to 0,0 --walls 1", "0,0,1\n", "0 1 #\n"},
                 {RUN_ON_BOARD, "distance --to 1,0", "type octile\nwidth 3\nheight 1\nmap\n.WW\n",
                  "# 0 1\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        give(cases[i].input);
        size_t arena = 8;
        while (arena < AMPLE && run_in_memory(&files, cases[i].line, cases[i].kind, arena) != 0) {
            CHECK(files.out.size == 0 && strstr(files.log.bytes, "the limit") != NULL);
            arena += 8;
        }
        CHECK(arena > 8 && strcmp(files.out.bytes, cases[i].output) == 0);
    }
}

int main(void)
{
    RUN(a_board_reads_plain_forms);
    RUN(and_names_their_flaws);
    RUN(short_memory_is_named);
    return check_finish();
}
