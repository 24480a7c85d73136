#include "dilate.h"

gw_word gw_dilate(const gw_word *plane, gw_index index, gw_index pitch, gw_index words,
                  bool diagonal)
{
    return gw_dilate_inline(plane, index, pitch, words, diagonal);
}
