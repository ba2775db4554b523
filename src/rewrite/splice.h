// Takes a piece of code that comes with a source map into a longer output.
#ifndef VTC_REWRITE_SPLICE_H
#define VTC_REWRITE_SPLICE_H

#include "rewrite/mappings.h"

typedef struct {
  vtc_str mappings;
  vtc_vector sources; // of uint32_t: the index in the whole map of each of the piece's sources
  uint32_t first_name;
} vtc_piece_map;

// Maps what was written to the output since `start`. Segments that are malformed, or past the piece, are
// lost.
void vtc_splice_map(vtc_mapper *m, uint32_t start, const vtc_piece_map *map);

#endif
