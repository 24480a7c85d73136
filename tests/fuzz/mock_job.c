#include "mock_job.h"

#include "../../port/host/tool/tool.h"
#include "../support/random.h"

#include <string.h>

/* Gives what stands before `mark`, or everything, and leaves what follows it. */
static span cut_at(span *bytes, const char *mark)
{
    const size_t length = strlen(mark);
    const span all = *bytes;
    for (size_t i = 0; i + length <= all.size; i++) {
        if (all.bytes[i] == (uint8_t)mark[0] && memcmp(all.bytes + i, mark, length) == 0) {
            *bytes = (span){all.bytes + i + length, all.size - i - length};
            return (span){all.bytes, i};
        }
    }
    bytes->size = 0;
    return all;
}

void request_parse(request *asked, span bytes)
{
    const span line = cut_at(&bytes, "\n");
    *asked = (request){.input = cut_at(&bytes, "\n==\n")};
    asked->other = bytes;
    memcpy(asked->line, line.bytes,
           line.size < sizeof asked->line ? line.size : sizeof asked->line - 1);
    const char **word = asked->words;
    for (*word = strtok(asked->line, " "); *word != NULL; *word = strtok(NULL, " "))
        word++;
}

static bool capture_sink(void *context, const uint8_t *bytes, size_t count)
{
    capture *const file = context;
    if (count >= sizeof file->bytes - file->size)
        return false;
    memcpy(file->bytes + file->size, bytes, count);
    file->size += count;
    file->bytes[file->size] = '\0';
    return true;
}

gw_writer *capture_begin(capture *file)
{
    file->size = 0;
    file->bytes[0] = '\0';
    gw_writer_init(&file->writer, file->buffer, sizeof file->buffer, capture_sink, file);
    return &file->writer;
}

bool capture_equals(const capture *a, const capture *b)
{
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

/* Each piece has a block of its own, so the sanitizer sees a read past it or of an older one. */
static bool feed_source(gw_reader *in)
{
    feed *const file = in->context;
    const size_t wanted = file->piece_most != 0 ? 1 + random_below(file->piece_most) : SIZE_MAX;
    const size_t count = wanted < file->left.size ? wanted : file->left.size;
    if (count == 0)
        return false;
    free(file->piece);
    file->piece = malloc(count);
    REQUIRE(file->piece != NULL);
    in->at = memcpy(file->piece, file->left.bytes, count);
    in->end = in->at + count;
    file->left = (span){file->left.bytes + count, file->left.size - count};
    return true;
}

gw_reader *feed_begin(feed *file, span bytes, uint32_t piece_most, gw_writer *log)
{
    file->whole = file->left = bytes;
    file->piece_most = piece_most;
    gw_reader_init(&file->reader, feed_source, file, NULL, log);
    return &file->reader;
}

/* An input that comes in pieces stands for a pipe. */
static bool rewind_feed(gw_reader *in)
{
    feed *const file = in->context;
    return file->piece_most == 0 && feed_begin(file, file->whole, 0, in->log) != NULL;
}

/* The file hooks take no context. */
static const request *current;
static outcome *current_result;
static feed input_feed, other_feed;

static gw_reader *open_other(const char *path, bool beside_input, gw_reader *asking)
{
    (void)beside_input;
    if (path[0] != '!')
        return feed_begin(&other_feed, current->other, input_feed.piece_most,
                          &current_result->log.writer);
    if (asking != NULL)
        gw_fail(asking, "cannot open", 0, 0);
    return NULL;
}

static gw_writer *create_other(const char *path)
{
    if (path[0] != '!')
        return capture_begin(&current_result->created);
    gw_write_text(&current_result->log.writer, "gridwave: cannot create\n");
    return NULL;
}

static bool close_other(gw_writer *created)
{
    if (!gw_flush(created))
        gw_write_text(&current_result->log.writer, "gridwave: cannot write\n");
    return !created->failed;
}

static gw_job job_for(span input, uint32_t piece_most, gw_writer *out, gw_writer *log)
{
    static GW_MEMORY(arenas[2], MOCK_BOARD_ARENA);
    static uint8_t turn; /* The host's end of --port keeps its arena while the board runs. */
    uint8_t *const arena = (uint8_t *)arenas[turn ^= 1];
    memset(arena, (int)random_below(256), sizeof arenas[0]);
    return (gw_job){.in = feed_begin(&input_feed, input, piece_most, log),
                    .out = out,
                    .log = log,
                    .arena = arena,
                    .arena_size = sizeof arenas[0]};
}

static void run_through_port(gw_job *host, const gw_extension *more, outcome *result)
{
    static capture repacked;
    gw_writer *const out = host->out;
    host->out = capture_begin(&repacked);
    result->status = more->repack(host);
    result->ran = gw_flush(host->out);
    host->out = out;
    if (!result->ran || result->status != GW_EXIT_OK)
        return;
    uint8_t buffer[7];
    gw_writer relayed;
    gw_writer_init(&relayed, buffer, sizeof buffer, more->relay, host);
    gw_job board = job_for((span){repacked.bytes, repacked.size}, 0,
                           more->relay != NULL ? &relayed : out, host->log);
    result->ran = gw_console_parse(&board, gw_tool_of(host)->for_board, &result->status);
    if (result->ran)
        result->status = gw_console_run(&board);
    gw_flush(board.out);
}

void request_run(const request *asked, job_role role, uint32_t piece_most, outcome *result)
{
    static const gw_files files = {open_other, rewind_feed, create_other, close_other};
    current = asked;
    current_result = result;
    capture_begin(&result->created);
    gw_job job =
        job_for(asked->input, piece_most, capture_begin(&result->out), capture_begin(&result->log));
    gw_tool tool;
    result->ran = role == AS_BOARD
                      ? gw_console_parse(&job, asked->words, &result->status)
                      : gw_tool_parse(&job, &tool, &files, asked->words, &result->status);
    const gw_extension *const more = gw_extension_of(&job, job.command);
    if (role == AS_PORT && (more == NULL || more->repack == NULL))
        result->ran = false;
    result->names_file = job.file != NULL;
    if (result->ran && role == AS_PORT)
        run_through_port(&job, more, result);
    else if (result->ran)
        result->status = gw_console_run(&job);
    gw_flush(job.out);
    gw_flush(job.log);
}
