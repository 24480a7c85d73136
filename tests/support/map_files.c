#include "map_files.h"

#include "../../port/console/console.h"
#include "../../port/host/tool/tool.h"
#include "check.h"
#include "random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool append(void *context, const uint8_t *bytes, size_t count)
{
    memory_file *const file = context;
    if (count >= sizeof file->bytes - file->size)
        abort();
    memcpy(file->bytes + file->size, bytes, count);
    file->size += count;
    file->bytes[file->size] = '\0';
    return true;
}

static void empty(memory_file *file)
{
    file->size = 0;
    file->bytes[0] = '\0';
}

static void put(memory_file *file, uint32_t byte)
{
    append(file, &(uint8_t){(uint8_t)byte}, 1);
}

void file_print(memory_file *file, const char *format, uint32_t first, uint32_t second)
{
    char text[256];
    const int length = snprintf(text, sizeof text, format, (unsigned)first, (unsigned)second);
    append(file, (const uint8_t *)text, (size_t)length);
}

static char any_of(const char *symbols)
{
    return symbols[random_percent(90) ? 0 : random_below((uint32_t)strlen(symbols))];
}

static void write_rows(memory_file *file, const byte_map *map, const char *open, const char *walls)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\t \n\n"};
    const char *const line_end = line_ends[random_below(COUNT_OF(line_ends))];
    for (size_t i = 0; i < map_area(map); i++) {
        const uint8_t cost = map->cells[i];
        put(file, cost > 1 ? (uint32_t)'0' + cost : (uint32_t)any_of(cost ? open : walls));
        if ((i + 1) % map->width == 0 &&
            (i + 1 < map_area(map) || map->height == 2 || random_percent(50)))
            file_print(file, line_end, 0, 0);
    }
}

static void write_bits(memory_file *file, const byte_map *map)
{
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x += 8) {
            uint32_t byte = 0;
            for (int32_t i = x; i < x + 8; i++)
                byte = byte * 2 + (i < map->width ? !map_get(map, i, y) : random_below(2));
            put(file, byte);
        }
    }
}

/* An open cell has an occupancy of at most `free` thousandths. Many lie just at that edge. */
static void write_shades(memory_file *file, const byte_map *map, bool binary, uint32_t free,
                         bool negate)
{
    static const uint32_t maxvals[] = {1, 100, 255, 255, 256, 1000, 65535};
    const uint32_t maxval = maxvals[random_below(COUNT_OF(maxvals))];
    const uint32_t edge = maxval * free / 1000;
    file_print(file, binary ? "P5 # shades\n%u\t%u\n" : "P2\n%u %u#\n", map->width, map->height);
    file_print(file, "%u\n", maxval, 0);
    for (size_t i = 0; i < map_area(map); i++) {
        const uint32_t room = random_percent(50) ? 1 : map->cells[i] ? edge + 1 : maxval - edge;
        const uint32_t dark =
            map->cells[i] ? edge - random_below(room) : edge + 1 + random_below(room);
        uint32_t shade = negate ? dark : maxval - dark;
        shade +=
            !negate && map->cells[i] && shade * 255 == 205 * maxval; /* That grey is unknown. */
        if (binary && maxval > 255)
            put(file, shade / 256);
        if (binary)
            put(file, shade % 256);
        else
            file_print(file, "%u%c", shade, (uint32_t)any_of(" \n"));
    }
}

void write_map_file(job_files *files, const byte_map *map, map_format format)
{
    memory_file *const file = &files->input;
    empty(file);
    empty(&files->image);
    if (format == FORMAT_TEXT) {
        write_rows(file, map, ".1", "#");
    } else if (format == FORMAT_MOVINGAI) {
        file_print(file, "type octile\nheight %u\nwidth %u\nmap\n", map->height, map->width);
        write_rows(file, map, ".GSE", random_percent(50) ? "@OT" : "T@");
    } else if (format == FORMAT_PLAIN_PBM) {
        file_print(file, "P1\n# bits\n%u %u\n", map->width, map->height);
        write_rows(file, map, "0", "1");
    } else if (format == FORMAT_PBM) {
        file_print(file, "P4\n%u %u\n", map->width, map->height);
        write_bits(file, map);
    } else if (format != FORMAT_ROS) {
        write_shades(file, map, format == FORMAT_PGM, 196, false);
    } else {
        const uint32_t free = 100 + random_below(400);
        const bool negate = random_percent(50);
        file_print(file,
                   "####\n# A map\nimage: map.pgm\nresolution: 0.05\norigin: [-1.25, -0.3, 0.0]\n"
                   "negate: %u\noccupied_thresh: 0.65\nfree_thresh: 0.%u\n",
                   negate, free);
        write_shades(&files->image, map, true, free, negate);
    }
}

typedef struct {
    gw_reader reader;
    const memory_file *file;
    size_t offset;
    uint32_t longest_piece;
    uint8_t *piece; /* Allocated to its exact size, so that the sanitizer sees a read past it. */
} memory_input;

static memory_input image_input;

static bool next_piece(gw_reader *in)
{
    memory_input *const input = in->context;
    const size_t left = input->file->size - input->offset;
    const size_t wanted = 1 + random_below(input->longest_piece);
    const size_t count = left < wanted ? left : wanted;
    if (count == 0)
        return false;
    free(input->piece);
    input->piece = malloc(count);
    if (input->piece == NULL)
        abort();
    memcpy(input->piece, input->file->bytes + input->offset, count);
    input->offset += count;
    in->at = input->piece;
    in->end = input->piece + count;
    return true;
}

static void begin_input(memory_input *input, const memory_file *file, gw_writer *log)
{
    *input = (memory_input){.file = file, .longest_piece = random_percent(20) ? 3 : 1000};
    gw_reader_init(&input->reader, next_piece, input, NULL, log);
}

/* An input that comes in short pieces stands for a pipe. */
static bool rewind_input(gw_reader *in)
{
    memory_input *const input = in->context;
    if (input->longest_piece == 3)
        return false;
    input->offset = 0;
    gw_reader_init(in, next_piece, input, NULL, in->log);
    return true;
}

static gw_reader *open_image(const char *path, bool beside_input, gw_reader *asking)
{
    (void)path;
    (void)beside_input;
    (void)asking;
    image_input.offset = 0;
    gw_reader_init(&image_input.reader, next_piece, &image_input, NULL, image_input.reader.log);
    return &image_input.reader;
}

static bool append_output(void *context, const uint8_t *bytes, size_t count)
{
    job_files *const files = context;
    return (files->out_fails_at == 0 || files->out.size + count < files->out_fails_at) &&
           append(&files->out, bytes, count);
}

static bool is_interrupted(void *context)
{
    job_files *const files = context;
    return ++files->polls >= files->interrupt_at && files->interrupt_at != 0;
}

uint8_t run_in_memory(job_files *files, const char *line, job_kind kind, size_t arena_size)
{
    static const gw_files with_image = {.open = open_image, .rewind = rewind_input};
    char text[256];
    const char *words[32] = {NULL};
    (void)snprintf(text, sizeof text, "%s", line);
    for (size_t i = 0; (words[i] = strtok(i == 0 ? text : NULL, " ")) != NULL;)
        i++;

    uint8_t buffers[2][100];
    gw_writer out;
    gw_writer log;
    memory_input input;
    empty(&files->out);
    empty(&files->log);
    files->polls = 0;
    gw_writer_init(&out, buffers[0], sizeof buffers[0], append_output, files);
    gw_writer_init(&log, buffers[1], sizeof buffers[1], append, &files->log);
    begin_input(&input, &files->input, &log);
    begin_input(&image_input, &files->image, &log);
    gw_job job = {.in = &input.reader,
                  .out = &out,
                  .log = &log,
                  .arena = guarded_alloc(arena_size),
                  .arena_size = arena_size,
                  .interrupted = is_interrupted,
                  .context = files,
                  .colour = kind == RUN_IN_COLOUR};
    gw_tool tool;
    gw_exit status;
    if (kind == RUN_ON_BOARD ? gw_console_parse(&job, words, &status)
                             : gw_tool_parse(&job, &tool, &with_image, words, &status))
        status = kind == RUN_REPACK ? gw_extension_of(&job, job.command)->repack(&job)
                                    : gw_console_run(&job);
    gw_flush(&out);
    gw_flush(&log);
    guarded_free(job.arena);
    free(input.piece);
    free(image_input.piece);
    image_input = (memory_input){0};
    return (uint8_t)status;
}
