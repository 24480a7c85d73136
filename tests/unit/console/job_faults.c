/* Every command under every fault: an interruption, a full disk, short memory and damaged input. */
#include "../../support/check.h"
#include "../../support/map_files.h"

#include <string.h>

enum { ARENA = 1 << 13 };

#define SMALL_MAP "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"
#define ROS_YAML                                                                             \
    "image: 'a b.pgm' # c\nresolution: 5e-2\norigin:\n- -1.0\n- 2\n- 0\nnegate: \"False\"\n" \
    "occupied_thresh: 0.65\nfree_thresh: 0.196\nmode: scale\n"

static const struct {
    const char *line, *input, *other;
} samples[] = {
    {"rescue", "2 3\nr.x\n#.a\n1 2\nar\n", ""},
    {"minemap", "2\r\n11 3\r\n1 1\r\n10 10\r\n2 11\r\n3 0\r\n", ""},
    {"graze", "1\n2 3\n1 1\n..*\n*..\n", ""},
    {"bfs --from 2", "400 5\n1 2\n2 300\n300 4\n4 5\n5 6\n", ""},
    {"bfs --matrix", "3\n0 1 0\n001\n1 0 0\n", ""},
    {"fill --draw", "S2.#\n..#.\n", ""},
    {"fill --from 0,0", "P1 # gridwave-world 0.1 1 2\n3 2#\n010\n0 0 0\n", ""},
    {"distance --to 0,0 --radius 0.5", SMALL_MAP, ""},
    {"distance --to 0,0", "P5 2 1 65535\n\377\377\377\376", ""},
    {"route --nearest --radius 1 --draw", "S.3...#.G\n......#.G\n", ""},
    {"route --moves 8 --from 0,0 --to 2,0", SMALL_MAP, ""},
    {"route --moves 8 --corners one --diagonal 1.5", "S3.#\n.#2G\n", ""},
    {"route --fewest-turns --clearance 1 --smooth --draw", "S...#\n.2..G\n", ""},
    {"route --nearest --radius 1", "#S...\n.....\n...#G\n", ""},
    {"route --nearest --radius 1 --moves 8", "#S...\n.....\n...#G\n", ""},
    {"route --nearest", ".....\n.###.\n.#G#.\n.###.\n....S\n", ""},
    {"distance --from 0,0 --limit 3 --moves 8 --draw", ".2.\n#..\n", ""},
    {"route --wrap xy --link 0,0:2,1 --size 2,1 --radius 0.5 --draw", "S.#..\n#..G.\n", ""},
    {"distance --hex odd-q --arrows --draw", "G<2\n#..\n", ""},
    {"view --range 2 --draw", "S.#.\n....\n", ""},
    {"path --to 3", "3 2\n1 2 0.5\n2 3 2\n", ""},
    {"path", "3 2\n1 2\n2 3\n", ""},
    {"rooms --draw", "..#.\n.#..\n", ""},
    {"route --world --from -1,2 --to -0.9,2", ROS_YAML, "P2 3 1 255 254 254 254\n"},
    {"scen --paths", "version 1\n0 a\\b.map 3 2 0 0 2 0 4\n1 c 3 2 0 1 0 1 0\n", SMALL_MAP},
    {"pack --name level", "S2.#\n..#G\n", ""},
    {"maze --draw --explore --turn-cost 1",
     "o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n", ""},
    {"maze", "0 0 0 1 1 1\n0 1 1 1 0 1\n", ""},
    {"mouse", "1\n2\ntrue\nfalse\ntrue\nfalse\n", ""},
};

static job_files files;
static memory_file answer;

static void put_text(memory_file *file, const char *text)
{
    file->size = strlen(text);
    memcpy(file->bytes, text, file->size + 1);
}

static uint8_t run(size_t sample, size_t arena)
{
    return run_in_memory(&files, samples[sample].line, RUN_ON_HOST, arena);
}

/* Sets a sample up with no fault, and keeps its answer. */
static void load(size_t sample)
{
    files.interrupt_at = files.out_fails_at = 0;
    put_text(&files.input, samples[sample].input);
    put_text(&files.image, samples[sample].other);
    CHECK_EQUAL(run(sample, ARENA), 0);
    answer = files.out;
}

static bool output_starts_the_answer(void)
{
    return strncmp(files.out.bytes, answer.bytes, files.out.size) == 0;
}

static bool gave_one_message(void)
{
    const char *const log = files.log.bytes;
    return strncmp(log, "gridwave: input", strlen("gridwave: input")) == 0 &&
           strcspn(log, "\n\r\033") + 1 == strlen(log);
}

static void an_interrupted_job_fails_in_silence(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        for (files.interrupt_at = files.polls; files.interrupt_at != 0; files.interrupt_at--) {
            CHECK_EQUAL(run(sample, ARENA), 1);
            CHECK(strstr(files.log.bytes, "gridwave:") == NULL);
        }
    }
}

static void failed_output_fails_the_job(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        for (files.out_fails_at = 1; files.out_fails_at <= answer.size; files.out_fails_at += 7) {
            CHECK_EQUAL(run(sample, ARENA), 1);
            CHECK(output_starts_the_answer());
        }
    }
}

static void short_memory_names_the_limit(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        size_t arena = 0;
        for (; arena < ARENA && run(sample, arena) != 0; arena += 8)
            CHECK(gave_one_message() && strstr(files.log.bytes, "limit") != NULL &&
                  output_starts_the_answer());
        CHECK(arena != 0 && strcmp(files.out.bytes, answer.bytes) == 0);
    }
}

/* A map that has lost its marks makes the command line incomplete, which is status 2. */
static void check_damaged(size_t sample)
{
    const uint8_t status = run(sample, ARENA);
    CHECK(status == 0 ? strstr(files.log.bytes, "gridwave:") == NULL ||
                            strstr(files.log.bytes, "has no case") != NULL
          : status == 1 ? gave_one_message()
                        : strstr(files.log.bytes, " mark\nusage:") != NULL);
}

static void cut_input_gives_an_answer_or_one_message(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        while (files.input.size != 0) {
            files.input.size--;
            check_damaged(sample);
        }
    }
}

/* Outside comments, file names and a maze's posts, no format has a use for these. */
static void a_foreign_character_is_refused(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        const bool strict = samples[sample].other[0] == '\0' && files.input.bytes[0] != 'P';
        for (size_t i = 0; i < files.input.size; i++) {
            const bool is_post = files.input.bytes[0] == 'o' && files.input.bytes[i] == 'o';
            for (const char *foreign = "~\033\342"; *foreign != '\0'; foreign++) {
                files.input.bytes[i] = *foreign;
                check_damaged(sample);
                CHECK(!strict || is_post || gave_one_message());
            }
            files.input.bytes[i] = samples[sample].input[i];
        }
    }
}

static void a_changed_character_gives_an_answer_or_one_message(void)
{
    for (size_t sample = 0; sample < COUNT_OF(samples); sample++) {
        load(sample);
        for (size_t i = 0; i < files.input.size; i++) {
            for (const char *other = "09 \n#-"; *other != '\0'; other++) {
                files.input.bytes[i] = *other;
                check_damaged(sample);
            }
            files.input.bytes[i] = samples[sample].input[i];
        }
    }
}

int main(void)
{
    RUN(an_interrupted_job_fails_in_silence);
    RUN(failed_output_fails_the_job);
    RUN(short_memory_names_the_limit);
    RUN(cut_input_gives_an_answer_or_one_message);
    RUN(a_foreign_character_is_refused);
    RUN(a_changed_character_gives_an_answer_or_one_message);
    return check_finish();
}
