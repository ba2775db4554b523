// The `mappings` of a version 3 source map: a segment for each origin, and for each word in one.
#ifndef VTC_REWRITE_MAPPINGS_H
#define VTC_REWRITE_MAPPINGS_H

#include "base/context.h"

typedef enum {
  VTC_MAP_RENDER_CODE,
  VTC_MAP_SCRIPT, // punctuation has segments too, from which coverage tools learn where a statement ends
  VTC_MAP_CSS,    // only a line feed ends a line
  VTC_MAP_TEXT,   // both of these
} vtc_map_style;

typedef struct {
  vtc_context *context;
  const vtc_buffer *output;
  vtc_cursor mappings; // in the scratch buffer
  vtc_str source;
  vtc_placement placement;
  vtc_vector line_starts; // of the source
  uint32_t source_line;   // of the latest segment
  const uint16_t *code;
  const vtc_mark *origin, *origins_end; // of the part being written

  uint32_t counted;    // how far the output has been searched for line ends
  uint32_t line_start; // in the output
  bool line_has_segment;
  bool met_optional_chain;
  bool logs_sites; // and which parts of the output are copies
  vtc_map_style style;
  uint32_t output_start;
  uint32_t last_column, last_source, last_source_line, last_source_column, last_name;
} vtc_mapper;

// Maps what is written to `output` from now on.
void vtc_start_mapping(vtc_mapper *m, const vtc_buffer *output);

// The origins that follow count in the text that is given now.
void vtc_map_from_given(vtc_mapper *m, vtc_map_style style);
void vtc_map_part(vtc_mapper *m, const vtc_buffer *code, uint32_t first_origin, uint32_t end_origin);

// Call these just before writing something that stands for the code at `offset`, or a copy of a span of it.
void vtc_map_offset(vtc_mapper *m, uint32_t offset);
void vtc_map_span(vtc_mapper *m, uint32_t from, uint32_t to);

// A segment of a map that is known already. Without a source it is a gap.
typedef struct {
  uint32_t field_count;
  uint32_t column, source, source_line, source_column, name;
} vtc_segment;

// Takes in the line ends of the output up to `offset`.
void vtc_count_lines_to(vtc_mapper *m, uint32_t offset);

// Adds a segment to the line that is counted last.
void vtc_put_segment(vtc_mapper *m, const vtc_segment *segment);

// Logs the mappings.
void vtc_finish_mapping(vtc_mapper *m);

#endif
