/* Mine Map's result a word at a time, for printing it fast. */
#ifndef GW_SOLVERS_MINEMAP_WORD_H
#define GW_SOLVERS_MINEMAP_WORD_H

#include <gridwave/minemap.h>

/* The low and high bits of each gw_minemap_cell in the word that holds x, y. */
void gw_minemap_word(const gw_minemap *minemap, uint16_t x, uint16_t y, gw_word planes[2]);

#endif
