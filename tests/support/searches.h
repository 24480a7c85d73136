/* The table of searches, which the contract tests, the fuzzer and the benchmarks all run through.
 * Each file in tests/searches adds the rows of one family. It must fit an AVR with 16 KB of RAM,
 * so rows take their arrays from request_alloc or guarded_alloc. */
#ifndef TESTS_SEARCHES_H
#define TESTS_SEARCHES_H

#include "trials.h"

#include <gridwave/gridwave.h>

/* The contracts' maps: odd for the mine map, and more than a 16-bit word. */
enum { SCENE_SIDE = 19 };

/* A unit of the search by hops may mark a tile, which has so many blocks. */
enum { TILE_LOOPS = 16 * 16 };

/* A ring that asks for all the room that a search could need. */
enum { RING_AMPLE = 4096 };

/* What a search takes and does. Each trait brings the contracts that go with it. */
enum {
    TAKES_GRID = 1 << 0,
    TAKES_POINT = 1 << 1,
    TAKES_GOALS = 1 << 2,
    TAKES_WORKSPACE = 1 << 3,
    WRITES_GRID = 1 << 4,
    POINT_IS_OPEN = 1 << 5,
    GOALS_ARE_OPEN = 1 << 6,
    NO_TERRAIN = 1 << 7, /* It refuses a grid of 2 bits. */
    ODD_SIDES = 1 << 8,
    SQUARE = 1 << 9,
    POOL_CAN_FILL = 1 << 10, /* Unless `choice` is 0 or the ring is ample. */

    ON_GRID = TAKES_GRID | TAKES_WORKSPACE,
    FROM_OPEN = ON_GRID | TAKES_POINT | POINT_IS_OPEN,
    TO_OPEN = ON_GRID | TAKES_GOALS | GOALS_ARE_OPEN
};

typedef struct request request;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that of a row. */
typedef struct {
    const char *name;
    uint16_t traits;
    uint8_t least_bits, most_bits; /* Of its grid. */
    size_t state_size;
    /* Sets `size`. It may change the map and the points, before the grid is made from them. */
    void (*prepare)(request *r);
    gw_status (*begin)(request *r, bool whole); /* Calls start, or run if `whole`. */
    gw_status (*step)(request *r, uint32_t budget);
    /* CHECKs the final status and the results against a reference. Gives a digest of what the
     * reference leaves open and no ring or budget may change, such as the path. */
    uint32_t (*check)(request *r, gw_status status);

    /* The rest may be left out. */
    /* Reads the path or result as a user would, whatever the status. False if there is none. */
    bool (*walk)(request *r, gw_status status);
    /* In place of that, for a walk with a budget: takes its next leg. False if there is none. */
    bool (*leg)(request *r, uint32_t budget, gw_leg *leg);
    gw_usage (*usage)(const request *r);
    void (*own_rules)(request *r); /* Contracts of its own, given a request not yet begun. */
    uint16_t side_max;
    uint16_t unit_loops; /* How often one unit of work may go round a loop, if more than 64. */
} search;

/* One search of one map. A test may spoil any of the arguments before it begins. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by use. */
struct request {
    const search *search;
    byte_map map;
    gw_point from, *goals; /* On open cells. */
    size_t goal_count;
    uint8_t bits;
    uint32_t ring;
    uint32_t choice; /* For whatever else a row varies. 0 is the usual use, for benchmarks. */

    gw_grid grid;
    gw_maze maze;
    gw_graph graph;
    void *state; /* The search's struct. */
    void *extra; /* The row's own. */
    void *workspace;
    size_t size;
    size_t least_size; /* If less than `size` would be taken. */

    uint8_t owned_count;
    struct {
        void *memory;
        size_t size;
    } owned[12];
};

/* ---- For the rows ---- */

#define GOALS r->goals, r->goal_count
#define WORKSPACE r->workspace, r->size

/* Defines begin_NAME and step_NAME, from the arguments that follow the search's struct. */
#define DEFINE_CALLS(name, ...)                                                      \
    static gw_status begin_##name(request *r, bool whole)                            \
    {                                                                                \
        return (whole ? gw_##name##_run : gw_##name##_start)(r->state, __VA_ARGS__); \
    }                                                                                \
    static gw_status step_##name(request *r, uint32_t budget)                        \
    {                                                                                \
        return gw_##name##_step(r->state, budget);                                   \
    }
#define DEFINE_USAGE(name)                         \
    static gw_usage usage_##name(const request *r) \
    {                                              \
        return gw_##name##_usage(r->state);        \
    }

/* The members of a row from `state_size` to `check`. */
#define CALLS(name) sizeof(gw_##name), prepare_##name, begin_##name, step_##name, check_##name

/* Ends a family's file, and adds its array of rows to the table before main starts. */
#define REGISTER_SEARCHES(rows)                               \
    __attribute__((constructor)) static void add_##rows(void) \
    {                                                         \
        add_searches(rows, COUNT_OF(rows));                   \
    }
void add_searches(const search *rows, size_t count);

/* Guarded memory that request_close frees. */
void *request_alloc(request *r, size_t size);

/* The reference's distances to those points, for guarded_free. */
uint32_t *request_distances(const request *r, const gw_point *to, size_t count);

/* Checks that start, step and run all give that failure, and no result. */
void check_refused(request *r, gw_status wanted);

static inline uint32_t mix(uint32_t digest, uint32_t value)
{
    return digest * 33 + value;
}

static inline bool same_point(gw_point a, gw_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* ---- For the tests that run them ---- */

extern const search *searches[];
extern size_t search_count;
const search *search_named(const char *name);

/* Gives a request an unfilled map of the nearest sides that the search takes, its most bits, the
 * smallest ring and choice 0. */
void request_init(request *r, const search *which, uint16_t width, uint16_t height,
                  size_t goal_count);

/* The highest cost that the request's map may hold. */
uint8_t request_cost_max(const request *r);

/* Gives about that share of the open cells a random cost. */
void request_add_costs(request *r, uint32_t percent);

/* Fills the map, with costs if it takes them, and picks the points at random. */
void request_generate(request *r, map_kind kind);

/* Once the map and points are set, makes the grid and the search's exactly sized memory. */
void request_prepare(request *r);

/* Those steps in one, for a small map of rooms with one goal. */
void request_open(request *r, const search *which);
void request_close(request *r);

/* Calls the test with a new request for each search that has all those traits. */
void try_searches(uint16_t traits, void (*test)(request *r));

/* Reads the path or result through `walk` or `leg`. Without either, it is the status that tells. */
bool request_walk(request *r, gw_status status);

/* Steps until the search ends. Gives up, with GW_RUNNING, on one that makes no progress. */
gw_status request_finish(request *r, gw_status status, uint32_t budget);

/* Checks a search that ended with `status`, and gives the row's digest. */
uint32_t check_answer(request *r, gw_status status);

#endif
