// Prints a component's module and its one source map, from a list of pieces:
//
//   TEXT         Code of the host's.
//   MAPPED_TEXT  The same, with a map of its own.
//   SCRIPT       The script that the job has compiled.
//   SCRIPT_END   Nothing. Its offset is logged.
//   RENDER       The job's render code and the imports of its assets, or after an error the piece's own text.
#ifndef VTC_COMPONENT_PRINT_H
#define VTC_COMPONENT_PRINT_H

#include "component/view.h"
#include "host/journal.h"
#include "template/state/template.h"

typedef struct {
  vtc_buffer *script;
  vtc_view script_view, template_view;
  vtc_template template;
  vtc_vector static_ends;
  bool has_render_code;
} vtc_compiled;

// Reads to the end of the message.
vtc_vector vtc_read_pieces(vtc_reader *r);

void vtc_print_module(vtc_context *c, vtc_vector pieces, vtc_compiled *parts, bool has_map);

#endif
