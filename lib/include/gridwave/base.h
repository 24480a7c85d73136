/* What every gridwave module shares: words, points, statuses and workspaces.
 *
 * Every search is used the same way:
 *
 *     gw_status status = gw_X_start(&search, ..., workspace, sizeof workspace);
 *     while (status == GW_RUNNING)
 *         status = gw_X_step(&search, budget);
 *
 * and gw_X_run() is that loop in one call.
 *
 * - `start` comes first. It checks its arguments and takes the same short time on any map.
 * - `step` does at most `budget` units of work. A unit takes about the same short time on any map.
 *   It is a word of cells in a search that handles a word at once, such as a flood or a route on a
 *   1-bit map, and a cell in one that takes them singly: on terrain, in costs.h and in smooth.h. In
 *   a graph it is an edge or a vertex, and the headers of mazes give their own.
 * - Each step with a budget above 0 makes progress. Once a search has ended, or has failed to
 *   start, `step` returns that same status again. A zeroed search that was never started gives
 *   GW_BAD_ARGUMENT.
 * - The search keeps pointers to the workspace and to the map's cells. Leave both alone until you
 *   have read the results. To abandon a search, stop calling it.
 * - The library has no state of its own, so searches with separate workspaces can be interleaved
 *   or run on separate threads, over one shared map.
 * - Pointers to the library's structs must not be null. Members whose names end in `_`, and macros
 *   and types whose names do, are private and may change.
 *
 * A path is walked in one of two shapes. The map may be edited meanwhile, so a walk can be cut
 * short.
 *
 * - With a status. gw_X_leg gives GW_RUNNING with each leg and GW_OK at the goal; gw_X_next for a
 *   field, a chase or costs gives GW_OK with one move. Any other status says why there is no way
 *   on. New calls have this shape.
 * - With a bool. gw_X_next for a route or a seek gives true with each leg. False alone does not
 *   mean success: the search's `arrived` then tells the goal from a new wall. A maze's walks give a
 *   bool too, and have no `arrived`, since the maze must not change under them.
 */
#ifndef GW_BASE_H
#define GW_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Every package takes its version from these three lines. GW_VERSION is the same as text. */
#define GW_VERSION_MAJOR 0
#define GW_VERSION_MINOR 2
#define GW_VERSION_PATCH 0
#define GW_VERSION \
    GW_QUOTED_(GW_VERSION_MAJOR) "." GW_QUOTED_(GW_VERSION_MINOR) "." GW_QUOTED_(GW_VERSION_PATCH)

/* How many cells are handled at once: 8, 16, 32 or 64. The default suits the CPU. To choose
 * another, define it for the library and for all code that includes these headers. */
#ifndef GW_WORD_BITS
#if defined(__AVR__)
#define GW_WORD_BITS 8
#elif SIZE_MAX <= 0xFFFF
#define GW_WORD_BITS 16
#elif SIZE_MAX <= 0xFFFFFFFF
#define GW_WORD_BITS 32
#else
#define GW_WORD_BITS 64
#endif
#endif

/* A word of cells. */
#if GW_WORD_BITS == 8
typedef uint8_t gw_word;
#elif GW_WORD_BITS == 16
typedef uint16_t gw_word;
#elif GW_WORD_BITS == 32
typedef uint32_t gw_word;
#elif GW_WORD_BITS == 64
typedef uint64_t gw_word;
#else
#error "GW_WORD_BITS must be 8, 16, 32 or 64"
#endif

/* Counts things in memory: 16 bits wide where size_t is, and 32 elsewhere. */
#if SIZE_MAX <= 0xFFFF
typedef uint16_t gw_index;
#define GW_INDEX_MAX UINT16_MAX
#else
typedef uint32_t gw_index;
#define GW_INDEX_MAX UINT32_MAX
#endif

/* x is the column from the left and y the row from the top, both from 0. */
typedef struct {
    uint16_t x, y;
} gw_point;

/* A straight leg of a path: `moves` moves of dx, dy, each -1, 0 or 1, that end at `to`. */
typedef struct {
    gw_point to;
    uint16_t moves;
    int8_t dx, dy;
} gw_leg;

typedef enum {
    GW_OK = 0,       /* Finished, and the results are ready. */
    GW_RUNNING,      /* Call step again. */
    GW_UNREACHABLE,  /* Finished, and the answer is that there is no way. */
    GW_BAD_ARGUMENT, /* A size or value out of range, a missing array, or a read-only grid. */
    GW_OUTSIDE,      /* A point or vertex that the map or graph does not have. */
    GW_BLOCKED,      /* A start or goal in a wall. */
    GW_BAD_MEMORY,   /* Memory that is null, misaligned or smaller than its size macro says. */
    GW_POOL_FULL,    /* The search outgrew its pool. Start again with a larger one. */
    GW_OVERFLOW,     /* A length or cost is too large to count. */
    GW_DAMAGED       /* Saved bytes failed their checks. */
} gw_status;

/* The largest budget. A very long search may still need several steps. */
#define GW_UNLIMITED UINT32_MAX

/* Declares `name` as memory of at least `bytes` bytes, aligned for any use in this library:
 *
 *     static GW_MEMORY(workspace, GW_FLOOD_BYTES(64, 64, GW_RING_DEFAULT));
 *
 * Other memory will do if it is aligned like a uint64_t. It need not be cleared. */
#define GW_MEMORY(name, bytes) gw_unit_ name[((bytes) + sizeof(gw_unit_) - 1) / sizeof(gw_unit_)]

/* A search gives its ring all of the workspace that its other parts leave over. The ring's size
 * changes the time taken and never the answer. The size macros take rings of up to 2^24 entries. */
#define GW_RING_MIN 4
#define GW_RING_DEFAULT 64

/* What a search has used so far, for sizing its ring. */
typedef struct {
    gw_index ring_peak;      /* The most entries that the ring held. */
    uint32_t ring_overflows; /* How often it was full. Stops at UINT32_MAX. */
} gw_usage;

/* Private to the headers, up to GW_BEGIN_. */
#ifdef __cplusplus
#define GW_BEGIN_ extern "C" {
#define GW_END_ }
#define GW_CAST_(type, value) static_cast<type>(value)
#else
#define GW_BEGIN_
#define GW_END_
#define GW_CAST_(type, value) ((type)(value))
#endif
#define GW_QUOTED_(macro) GW_QUOTE_(macro)
#define GW_QUOTE_(text) #text
#define GW_U32_(value) GW_CAST_(uint32_t, value)
#define GW_LESSER_(a, b) ((a) < (b) ? (a) : (b))
#define GW_GREATER_(a, b) ((a) > (b) ? (a) : (b))

/* What GW_MEMORY is an array of. Its members let the library use it at any word size. */
typedef union {
    uint8_t u8[8];
    uint16_t u16[4];
    uint32_t u32[2];
    uint64_t u64;
} gw_unit_;

/* Sizes rounded up so that anything can follow. */
#define GW_ALIGNED_BYTES_(bytes) ((GW_U32_(bytes) + 7) & ~GW_U32_(7))
#define GW_WORDS_BYTES_(count) GW_ALIGNED_BYTES_(GW_U32_(count) * (GW_WORD_BITS / 8))
#define GW_WORDS_FOR_(bits) ((GW_U32_(bits) + GW_WORD_BITS - 1) / GW_WORD_BITS)

GW_BEGIN_

/* The status as it is spelt above, such as "GW_BLOCKED", or "?" for any other value. On an AVR the
 * names take 130 bytes of RAM in a program that calls this. */
const char *gw_status_name(gw_status status);

GW_END_

#endif
