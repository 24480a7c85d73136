/* A map as a PNG. */
#include "../../../console/pictures/picture.h"
#include "../../formats/images/png.h"
#include "../tool.h"

/* The palette has a 6x6x6 cube of colours from 16, and greys from 232. */
static void look_up_colour(uint8_t colour, uint8_t rgb[3])
{
    uint8_t levels = (uint8_t)(colour - 16);
    for (uint8_t i = 3; i-- != 0; levels /= 6) {
        const uint8_t level = (uint8_t)(levels % 6 == 0 ? 0 : 55 + 40 * (levels % 6));
        rgb[i] = (uint8_t)(colour >= 232 ? 8 + 10 * (colour - 232) : level);
    }
}

static uint8_t ink_at(const void *picture, gw_point at)
{
    return gw_picture_ink(picture, at);
}

bool gw_create_image(gw_job *job)
{
    gw_tool *const tool = gw_tool_of(job);
    tool->image_file = tool->files->create(tool->desktop.image);
    return tool->image_file != NULL;
}

bool gw_save_map_image(gw_job *job, const gw_picture *picture)
{
    enum { WANTED_SIDE = 1280, SCALE_MAX = 12 };
    uint8_t palette[UINT8_MAX * 3];
    const uint8_t colours = gw_picture_inks(picture);
    for (uint8_t i = 0; i < colours; i++)
        look_up_colour(gw_ink_colour(i), &palette[3 * i]);
    gw_png image = {
        picture->marks.width, picture->marks.height, SCALE_MAX, palette, colours, ink_at, picture};
    while (image.scale > 1 &&
           (image.width * image.scale > WANTED_SIDE || image.height * image.scale > WANTED_SIDE))
        image.scale--;
    const gw_tool *const tool = gw_tool_of(job);
    gw_write_png(tool->image_file, &image);
    return tool->files->close(tool->image_file);
}
