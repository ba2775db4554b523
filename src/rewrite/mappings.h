// The `mappings` of a version 3 source map: a segment for each origin, and for each word in one.
#ifndef VTC_REWRITE_MAPPINGS_H
#define VTC_REWRITE_MAPPINGS_H

#include "base/context.h"

typedef enum {
  VTC_MAP_RENDER_CODE,
  VTC_MAP_SCRIPT, // punctuation has segments too, from which coverage tools learn where a statement ends
  VTC_MAP_CSS,    // only a line feed ends a line
} vtc_map_style;

typedef struct {
  vtc_context *context;
  const vtc_buffer *output;
  vtc_cursor mappings;    // in the scratch buffer
  vtc_vector line_starts; // of the source
  const uint16_t *code;
  const vtc_mark *origin, *origins_end; // of the part being written

  uint32_t counted;    // how far the output has been searched for line ends
  uint32_t line_start; // in the output
  bool line_has_segment;
  bool met_optional_chain;
  vtc_map_style style;
  uint32_t last_column, last_source_line, last_source_column;
} vtc_mapper;

// Maps what is written to `output` from now on.
void vtc_start_mapping(vtc_mapper *m, const vtc_buffer *output);
void vtc_map_part(vtc_mapper *m, const vtc_buffer *code, uint32_t first_origin, uint32_t end_origin);

// Call these just before writing something that stands for the code at `offset`, or a copy of a span of it.
void vtc_map_offset(vtc_mapper *m, uint32_t offset);
void vtc_map_span(vtc_mapper *m, uint32_t from, uint32_t to);

// Logs the mappings.
void vtc_finish_mapping(vtc_mapper *m);

#endif
