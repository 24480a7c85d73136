/* Reading a map into the job's arena. The grid is writable. */
#ifndef GW_CONSOLE_MAP_INPUT_H
#define GW_CONSOLE_MAP_INPUT_H

#include "formats/images/netpbm.h"
#include "formats/maps/map_text.h"
#include "formats/maps/movingai.h"
#include "job.h"

/* What a board reads by itself, and knows by its content: plain text, Moving AI, PBM and PGM. */
bool gw_read_plain_map(gw_job *job, gw_map *map);

/* The rest are its parts, which a desktop's reader shares. These two follow a file's first word. */
bool gw_take_netpbm(gw_job *job, gw_reader *in, const gw_token *magic, gw_shading shading,
                    gw_map *map);
bool gw_take_movingai(gw_job *job, gw_reader *in, const gw_wall_key *key, gw_map *map);

/* For an image that no YAML file describes. */
gw_shading gw_usual_shading(const gw_job *job);

/* As gw_job_grid, with the bits that the shading may need. Once the image is read, the second drops
 * the high planes that no cost needs, and all that was taken after them. */
bool gw_take_image_grid(gw_job *job, gw_map *map, uint32_t width, uint32_t height,
                        const gw_shading *shading, uint32_t later);
void gw_trim_image_grid(gw_job *job, size_t used_before, gw_grid *grid);

#endif
