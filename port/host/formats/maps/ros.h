/* The YAML file of a ROS map, which names an image and says how to read and place it. */
#ifndef GW_FORMATS_ROS_H
#define GW_FORMATS_ROS_H

#include "../../../console/formats/images/netpbm.h"

typedef struct {
    char image[GW_PATH_BYTES];
    uint32_t image_line;
    uint32_t nan_yaw_line; /* 0 unless the yaw was not a number, and so is taken as 0. */
    gw_units world;
    gw_shading shading;
} gw_ros_map;

/* Whether the text has two or more of a ROS map's keys. Gives the least indentation of those. */
bool gw_is_ros_yaml(gw_reader preview, uint32_t *indent);

/* Reads the whole input. `ros` is zeroed, but for the shading's `unknown_open`. */
bool gw_read_ros_yaml(gw_reader *in, uint32_t indent, gw_ros_map *ros);

#endif
