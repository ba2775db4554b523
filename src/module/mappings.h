// The `mappings` of a version 3 source map: a segment for each element, and for each word of an expression.
#ifndef VTC_MODULE_MAPPINGS_H
#define VTC_MODULE_MAPPINGS_H

#include "base/context.h"

typedef struct {
  vtc_context *context;
  vtc_cursor mappings;    // in the scratch buffer
  vtc_vector line_starts; // of the source
  const uint16_t *code;
  const vtc_mark *origin, *origins_end; // of the function being written

  uint32_t counted;    // how far the output has been searched for line ends
  uint32_t line_start; // in the output
  bool line_has_segment;
  bool met_optional_chain;
  uint32_t last_column, last_source_line, last_source_column;
} vtc_mapper;

// The module is what gets written to the journal's text from now on.
void vtc_start_mapping(vtc_mapper *m, vtc_context *c);
void vtc_map_function(vtc_mapper *m, const vtc_buffer *code, uint32_t first_origin, uint32_t end_origin);

// Call these just before writing something that stands for the code at `offset`, or a copy of a span of it.
void vtc_map_offset(vtc_mapper *m, uint32_t offset);
void vtc_map_span(vtc_mapper *m, uint32_t from, uint32_t to);

void vtc_finish_mapping(vtc_mapper *m);

#endif
