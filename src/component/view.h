// Makes one block of a file the given text, so that its stage sees what it would in a job of its own.
#ifndef VTC_COMPONENT_VIEW_H
#define VTC_COMPONENT_VIEW_H

#include "base/context.h"

typedef struct {
  vtc_str text;
  vtc_placement placement;
} vtc_view;

typedef struct {
  vtc_context *context;
  vtc_str text;
  bool wants_map; // without one, no block needs its place
  uint32_t counted, line, line_start;
} vtc_file;

// `saved` is a slice of the file.
vtc_view vtc_view_of(vtc_file *file, vtc_str saved, bool deindents);

static inline void vtc_look_through(vtc_context *c, vtc_view view) {
  c->given = view.text;
  c->placement = view.placement;
}

#endif
