/* The paint bucket of a drawing program, on the buffer of a small SSD1306 display. */
#include <gridwave/bucket.h>

#include <stdio.h>

enum { WIDTH = 64, HEIGHT = 24 };

/* A byte is a column of 8 pixels, and a lit pixel is 1. */
static uint8_t display[HEIGHT / 8][WIDTH];

/* Lights the dark area around a pixel. */
static bool paint_bucket(gw_point at)
{
    static GW_MEMORY(workspace, GW_BUCKET_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));
    const gw_canvas canvas = {display, sizeof display, WIDTH, WIDTH, HEIGHT, GW_FRAME_PAGES};
    gw_bucket bucket;
    if (gw_bucket_run(&bucket, &canvas, at, 1, GW_FLOOD_4_MOVES, workspace, sizeof workspace) !=
        GW_OK)
        return false;
    /* Only this box need be sent to the display. */
    printf("painted %lu pixels, from %u,%u to %u,%u\n", (unsigned long)bucket.pixels,
           bucket.box.min.x, bucket.box.min.y, bucket.box.max.x, bucket.box.max.y);
    return true;
}

static void draw_box(uint8_t left, uint8_t top, uint8_t right, uint8_t bottom)
{
    for (uint8_t y = top; y <= bottom; y++) {
        for (uint8_t x = left; x <= right; x++) {
            if (x == left || x == right || y == top || y == bottom)
                display[y / 8][x] |= (uint8_t)(1U << y % 8);
        }
    }
}

int main(void)
{
    draw_box(2, 1, 40, 16);
    draw_box(28, 9, 61, 22);
    draw_box(8, 5, 18, 11);
    const bool painted = paint_bucket((gw_point){4, 3});

    for (uint32_t y = 0; y < HEIGHT; y++) {
        for (uint32_t x = 0; x < WIDTH; x++)
            putchar((display[y / 8][x] >> y % 8) & 1 ? '#' : '.');
        putchar('\n');
    }
    return !painted;
}
