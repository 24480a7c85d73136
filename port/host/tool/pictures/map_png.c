/* A map as a PNG. */
#include "../../../../lib/graph/hexagons.h"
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

enum { WANTED_SIDE = 1280 };

/* Hexagons in lines: rows, or columns if `turned`. A pixel belongs to the nearest centre. */
typedef struct {
    const gw_picture *picture;
    bool turned;
    int32_t pushed;      /* The parity of the lines that are. */
    int32_t side, pitch; /* From a centre to the next in its line, and from line to line. */
    uint8_t outline;     /* Its colour, which is also that around the map. */
} hex_layout;

static uint8_t hex_colour_at(const void *context, gw_point pixel)
{
    enum { OUTLINED_SIDE = 8 };
    const hex_layout *const hexes = context;
    const int32_t along = hexes->turned ? pixel.y : pixel.x;
    const int32_t across = hexes->turned ? pixel.x : pixel.y;
    int32_t least = INT32_MAX;
    int32_t second = INT32_MAX;
    gw_point cell = {0, 0};
    for (int32_t i = 0; i < 9; i++) {
        const int32_t line = across / hexes->pitch + i / 3 - 1;
        const int32_t place = along / hexes->side + i % 3 - 1;
        /* In half pixels. A hexagon's tip is two thirds of a pitch from its centre. */
        const int32_t dx =
            2 * along + 1 - hexes->side * (2 * place + 1 + ((line & 1) == hexes->pushed));
        const int32_t dy = 2 * across + 1 - hexes->pitch * (6 * line + 4) / 3;
        const int32_t squared = dx * dx + dy * dy;
        second = GW_LESSER_(second, GW_GREATER_(squared, least));
        if (squared < least) {
            least = squared;
            cell = hexes->turned ? (gw_point){(uint16_t)line, (uint16_t)place}
                                 : (gw_point){(uint16_t)place, (uint16_t)line};
        }
    }
    const gw_grid *const map = &hexes->picture->marks;
    const bool on_edge = hexes->side >= OUTLINED_SIDE && second - least <= 4 * hexes->side;
    return on_edge || cell.x >= map->width || cell.y >= map->height
               ? hexes->outline
               : gw_picture_ink(hexes->picture, cell);
}

/* Makes an image of squares into one of hexagons, with one more colour. */
static void lay_out_hexes(gw_png *image, hex_layout *hexes, uint8_t hex)
{
    enum { SIDE_MIN = 2, SIDE_MAX = 24 };
    const int32_t side = WANTED_SIDE / GW_GREATER_(image->width, image->height) / 2 * 2;
    hexes->turned = gw_pushes_columns(hex);
    hexes->pushed = gw_pushes_odd(hex);
    hexes->side = GW_GREATER_(GW_LESSER_(side, SIDE_MAX), SIDE_MIN);
    hexes->pitch = (hexes->side * 7 + 4) / 8;
    hexes->outline = image->colours++;
    const uint16_t along =
        (uint16_t)((hexes->turned ? image->height : image->width) * hexes->side + hexes->side / 2);
    const uint16_t across =
        (uint16_t)((hexes->turned ? image->width : image->height) * hexes->pitch +
                   (hexes->pitch + 2) / 3);
    *image = (gw_png){hexes->turned ? across : along,
                      hexes->turned ? along : across,
                      1,
                      image->palette,
                      image->colours,
                      hex_colour_at,
                      hexes};
}

bool gw_create_image(gw_job *job)
{
    gw_tool *const tool = gw_tool_of(job);
    tool->image_file = tool->files->create(tool->desktop.image);
    return tool->image_file != NULL;
}

bool gw_save_map_image(gw_job *job, const gw_picture *picture)
{
    enum { SCALE_MAX = 12, OUTLINE_GREY = 246 };
    uint8_t palette[UINT8_MAX * 3];
    const uint8_t colours = gw_picture_inks(picture);
    for (uint8_t i = 0; i < colours; i++)
        look_up_colour(gw_ink_colour(i), &palette[3 * i]);
    gw_png image = {
        picture->marks.width, picture->marks.height, SCALE_MAX, palette, colours, ink_at, picture};
    while (image.scale > 1 &&
           (image.width * image.scale > WANTED_SIDE || image.height * image.scale > WANTED_SIDE))
        image.scale--;
    hex_layout hexes = {.picture = picture};
    look_up_colour(OUTLINE_GREY, &palette[3 * colours]);
    if (picture->query->world.hex != GW_SQUARES)
        lay_out_hexes(&image, &hexes, picture->query->world.hex);
    const gw_tool *const tool = gw_tool_of(job);
    gw_write_png(tool->image_file, &image);
    return tool->files->close(tool->image_file);
}
