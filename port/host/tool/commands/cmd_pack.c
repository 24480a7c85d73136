#include "../../../console/pictures/picture.h"

#include "../../../../lib/grid/plane.h"
#include "../tool.h"

/* The keywords of C and C++, and other names that would keep the output from compiling. */
static const char taken_names[] =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await "
    "co_return co_yield compl concept const const_cast consteval constexpr constinit continue "
    "decltype default delete do double dynamic_cast else enum explicit export extern false float "
    "for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator "
    "or or_eq private protected public register reinterpret_cast requires restrict return short "
    "signed sizeof static static_assert static_cast struct switch template this thread_local throw "
    "true try typedef typeid typename typeof typeof_unqual union unsigned using virtual void "
    "volatile while xor xor_eq "
    "NULL linux main offsetof std unix _* gw gw_* GW_* *_t *_MIN *_MAX *_WIDTH ";

/* A pattern ends at a space, and may have a * for any text at its start or its end. */
static bool matches(const char *name, const char *pattern)
{
    const bool any_start = *pattern == '*';
    pattern += any_start;
    do {
        size_t same = 0;
        while (name[same] == pattern[same])
            same++;
        if (pattern[same] == '*' || (pattern[same] == ' ' && name[same] == '\0'))
            return true;
    } while (any_start && *++name != '\0');
    return false;
}

static bool is_identifier(const char *name)
{
    for (const char *c = name; *c != '\0'; c++) {
        if (!(*c >= 'a' && *c <= 'z') && !(*c >= 'A' && *c <= 'Z') && *c != '_' && !gw_is_digit(*c))
            return false;
    }
    return *name != '\0' && !gw_is_digit(*name);
}

static bool is_taken(const char *name)
{
    for (const char *c = taken_names; *c != '\0'; c++) {
        if ((c == taken_names || c[-1] == ' ') && matches(name, c))
            return true;
    }
    return false;
}

/* Writes `text` with the next of the `words` in place of each @. */
static void write_filled(gw_writer *out, const char *text, const char *const *words)
{
    for (; *text != '\0'; text++) {
        if (*text == '@')
            gw_write_text(out, *words++);
        else
            gw_write_char(out, *text);
    }
}

typedef struct {
    gw_writer *out;
    uint8_t word_bits;
    uint32_t words;
} word_table;

static void write_word(word_table *table, uint64_t word)
{
    const uint32_t per_line = table->word_bits == 8 ? 16 : table->word_bits == 64 ? 4 : 8;
    gw_write_text(table->out, table->words++ % per_line == 0 ? "\n    0x" : " 0x");
    for (uint8_t shift = table->word_bits; shift != 0;) {
        shift -= 4;
        gw_write_char(table->out, "0123456789abcdef"[word >> shift & 0xF]);
    }
    gw_write_char(table->out, ',');
}

/* The word that a grid with words of `word_bits` would have, whatever the tool's own size is. */
static uint64_t gather_word(const gw_grid *grid, uint8_t plane, gw_point at, uint8_t word_bits)
{
    const gw_word *const words = grid->words_ + (size_t)plane * gw_plane_words(grid);
    uint64_t word = 0;
    for (uint8_t shift = 0; shift < word_bits && at.x < grid->width; shift += 8, at.x += 8) {
        const uint8_t cells = (uint8_t)(words[gw_word_at(grid, at.x, at.y)] >> at.x % GW_WORD_BITS);
        word |= (uint64_t)cells << shift;
    }
    return word;
}

static void write_table(gw_job *job, const gw_grid *grid, uint8_t word_bits)
{
    word_table table = {job->out, word_bits, 0};
    gw_print(job->out, word_bits == 8 ? "#if GW_WORD_BITS == %" : "\n#elif GW_WORD_BITS == %",
             word_bits, 0);
    for (uint8_t plane = 0; plane < grid->bits; plane++) {
        write_word(&table, 0);
        for (gw_point at = {0, 0}; at.x < grid->width && gw_job_continues(job); at.x += word_bits) {
            for (at.y = 0; at.y < grid->height; at.y++)
                write_word(&table, gather_word(grid, plane, at, word_bits));
            write_word(&table, 0);
        }
    }
}

/* The parts of the source that depend on where the words are kept. */
typedef struct {
    const char *header, *guard, *attribute, *type, *initialiser;
} pack_form;

static const pack_form in_const = {"grid.h", "GW_GRID_H", "", "gw_grid", "GW_GRID_PACKED_V1"};
static const pack_form in_progmem = {"import.h", "GW_IMPORT_H", " GW_PROGMEM", "gw_progmem_grid",
                                     "GW_PROGMEM_GRID_V1"};

static void write_source(gw_job *job, const gw_grid *grid, const char *name)
{
    gw_writer *const out = job->out;
    const pack_form *const form = gw_tool_of(job)->progmem ? &in_progmem : &in_const;
    write_filled(out,
                 "/* Written by `gridwave pack`. Compile it as C or C++, at any word size. */\n"
                 "#ifdef __has_include\n"
                 "#if !__has_include(<gridwave/@>)\n"
                 "#include \"gridwave.h\" /* The two files, or the Arduino library. */\n"
                 "#endif\n"
                 "#endif\n"
                 "#ifndef @\n"
                 "#include <gridwave/@>\n"
                 "#endif\n\n"
                 "/* clang-format off */\n"
                 "static const gw_word @_words[]@ = {\n",
                 (const char *[]){form->header, form->guard, form->header, name, form->attribute});
    for (uint8_t word_bits = 8; word_bits <= 64; word_bits *= 2)
        write_table(job, grid, word_bits);
    const char *const declared[] = {form->type, name};
    write_filled(out, "\n#endif\n};\n\n#ifdef __cplusplus\nextern \"C\" const @ @;\n", declared);
    write_filled(out, "#else\nextern const @ @;\n#endif\n", declared);
    write_filled(out, "const @ @ = @(@_words, ",
                 (const char *[]){form->type, name, form->initialiser, name});
    gw_print(out, "%, %, ", grid->width, grid->height);
    gw_print(out, "%);\n/* clang-format on */\n", grid->bits, 0);
}

static gw_exit run_pack(gw_job *job)
{
    const char *const name = gw_tool_of(job)->name;
    if (name == NULL)
        return gw_usage_error(job, "expected --name NAME", NULL);
    if (!is_identifier(name))
        return gw_usage_error(job, "--name takes a C identifier, not", name);
    if (is_taken(name))
        return gw_usage_error(job, "--name cannot be the keyword or reserved name", name);
    gw_query query;
    gw_exit status = gw_query_read(job, GW_QUERY_ANY_CELLS, &query);
    if (status != GW_EXIT_OK)
        return status;
    gw_picture picture;
    if (!gw_picture_take(job, &picture, &query) || !gw_begin_answer(job))
        return GW_EXIT_FAILED;

    write_source(job, &query.map.grid, name);
    const bool drawn = job->options.draw;
    gw_write_text(job->out, drawn ? "\n/*\n" : "");
    status = gw_picture_show(job, &picture);
    gw_write_text(job->out, drawn ? "*/\n" : "");
    return status;
}

static const GW_ROM gw_option pack_options[] = {
    GW_TOOL_ROW("--name NAME", name, "a C identifier", gw_parse_text, GW_REQUIRED),
    GW_TOOL_OPTION("--progmem", progmem,
                   "keep it in an AVR's program memory, as a gw_progmem_grid\n"
                   "for gw_grid_copy_progmem",
                   NULL),
    GW_SIZE_OPTION, GW_QUERY_OPTIONS};

GW_COMMAND(pack, GW_TABLE(pack_options), " [MAP]", run_pack,
           .summary = "write a map as C source for a const grid in flash",
           .about = "Prints C that defines 'const gw_grid NAME', with the map's walls and costs.\n",
           .example = GW_QUERY_HELP
           "Example:\n"
           "  printf '..#\\n.3.\\n' | gridwave pack --name floor_plan > floor_plan.c\n");
