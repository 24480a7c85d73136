/* The YAML file of a ROS map, which names an image and says how to read and place it. */
#ifndef GW_FORMATS_ROS_H
#define GW_FORMATS_ROS_H

#include "../images/netpbm.h"

typedef struct {
    char image[GW_PATH_BYTES];
    uint32_t image_line;
    gw_units world;
    gw_shading shading;
} gw_ros_map;

/* Reads the rest of a file whose first word has been read into `word`. */
bool gw_read_ros_yaml(gw_reader *in, gw_token *word, gw_ros_map *ros);

#endif
