/* The paint bucket of a drawing program, on the buffer of a small SSD1306 display. */
#include <gridwave/flood.h>
#include <gridwave/frame.h>

#include <stdio.h>

enum { WIDTH = 64, HEIGHT = 24 };

/* A byte is a column of 8 pixels, and a lit pixel is 1. */
static uint8_t display[HEIGHT / 8][WIDTH];

/* Lights the dark area around a pixel, and gives its size: 0 if that pixel is lit already. */
static uint32_t paint_bucket(gw_point at)
{
    static GW_MEMORY(cells, GW_GRID_BYTES(WIDTH, HEIGHT, 1));
    static GW_MEMORY(workspace, GW_FLOOD_BYTES(WIDTH, HEIGHT, GW_RING_DEFAULT));
    gw_grid dark;
    gw_flood flood;
    const bool painted =
        gw_grid_init(&dark, WIDTH, HEIGHT, 1, cells, sizeof cells) == GW_OK &&
        gw_frame_import(&dark, display, sizeof display, WIDTH,
                        GW_FRAME_PAGES | GW_FRAME_INVERTED) == GW_OK &&
        gw_flood_run(&flood, &dark, at, GW_FLOOD_4_MOVES, workspace, sizeof workspace) == GW_OK &&
        gw_frame_paint(&flood.region, display, sizeof display, WIDTH, GW_FRAME_PAGES) == GW_OK;
    return painted ? flood.cells : 0;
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
    const uint32_t painted = paint_bucket((gw_point){4, 3});

    for (uint32_t y = 0; y < HEIGHT; y++) {
        for (uint32_t x = 0; x < WIDTH; x++)
            putchar((display[y / 8][x] >> y % 8) & 1 ? '#' : '.');
        putchar('\n');
    }
    printf("painted %lu pixels\n", (unsigned long)painted);
    return painted == 0;
}
