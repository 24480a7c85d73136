/* --png. */
#ifndef GW_TOOL_IMAGES_H
#define GW_TOOL_IMAGES_H

#include "../tool.h"

bool gw_create_image(gw_job *job);

/* These write the file and close it. */
bool gw_save_map_image(gw_job *job, const struct gw_picture *picture);
bool gw_save_maze_image(gw_job *job, const struct gw_maze_picture *picture);

#endif
