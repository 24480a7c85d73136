#include "opencv.h"

#include <opencv2/imgproc.hpp>

uint32_t opencv_flood(uint8_t *cells, uint16_t width, uint16_t height, gw_point from)
{
    cv::Mat image(height, width, CV_8UC1, cells);
    return static_cast<uint32_t>(cv::floodFill(image, cv::Point(from.x, from.y), 2));
}
