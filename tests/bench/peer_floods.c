/* The flood against OpenCV's and Leptonica's, each on its own kind of image, made beforehand. */
#include "opencv.h"
#include "scene.h"

#include <leptonica/allheaders.h>
#include <string.h>

static uint8_t image[SCENE_SIDE * SCENE_SIDE];
static PIX *pix;
static L_STACK *stack;
static gw_point seed;

static void load_opencv(void)
{
    memcpy(image, scene.map.cells, sizeof image);
}

static void run_opencv(void)
{
    bench_check("OpenCV", opencv_flood(image, SCENE_SIDE, SCENE_SIDE, scene.from), scene.region);
}

static bench_figure scene_opencv(void)
{
    return (bench_figure){bench_measure(load_opencv, run_opencv), sizeof image};
}

static void load_leptonica(void)
{
    for (size_t i = 0; i < sizeof image; i++)
        pixSetPixel(pix, (l_int32)(i % SCENE_SIDE), (l_int32)(i / SCENE_SIDE), scene.map.cells[i]);
}

static void run_leptonica(void)
{
    pixSeedfill4(pix, stack, seed.x, seed.y);
}

/* It erases the region from the image. From some seeds it misses part of a maze, so it gets the one
 * that Leptonica itself would give it: the region's first cell. */
static bench_figure scene_leptonica(void)
{
    l_int32 before;
    l_int32 after;
    size_t first = 0;
    while (plain_distance(&scene.plain, seed = map_point(&scene.map, first)) == UINT32_MAX)
        first++;
    load_leptonica();
    pixCountPixels(pix, &before, NULL);
    const uint64_t cost = bench_measure(load_leptonica, run_leptonica);
    pixCountPixels(pix, &after, NULL);
    bench_check("Leptonica", (uint64_t)(before - after), scene.region);
    return (bench_figure){cost, sizeof image / 8};
}

void bench_main(bool quick)
{
    static bench_figure figures[MAP_KINDS][3];
    pix = pixCreate(SCENE_SIDE, SCENE_SIDE, 1);
    stack = lstackCreate(SCENE_SIDE);
    stack->auxstack = lstackCreate(SCENE_SIDE);
    bench_table("Flood against the faster of OpenCV and Leptonica",
                "Map|gridwave|peer|Speed|gridwave bytes|peer's image bytes");
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        bench_figure *const row = figures[kind];
        scene_generate((map_kind)kind, SCENE_SIDE);
        scene_average(quick ? 1 : 8,
                      (scene_job *const[]){scene_flood, scene_opencv, scene_leptonica}, row, 3);
        bench_compare(map_kind_names[kind], row[0], row[1].cost < row[2].cost ? row[1] : row[2]);
    }
    bench_table("Each of those peers", "Map|OpenCV|Leptonica");
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++)
        bench_values(map_kind_names[kind],
                     (const uint64_t[]){figures[kind][1].cost, figures[kind][2].cost}, 2);
    lstackDestroy(&stack, 1);
    pixDestroy(&pix);
}
