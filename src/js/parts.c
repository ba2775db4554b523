// Builds the outline from the leaves up.
#include "base/arena.h"
#include "js/parser.h"

void js_link_part(js_parser *p, js_beginning begun, vtc_part *part) {
  part->text = js_text_since(p, begun.start);
  if (p->parts != begun.before) part->last = p->parts;
  for (vtc_part *child = p->parts, *earlier; child != begun.before; child = earlier) {
    earlier = child->next;
    child->next = part->first;
    part->first = child;
  }
  part->next = begun.before;
  p->parts = part;
}

static bool is_one(const js_parser *p, js_beginning begun) {
  return p->parts != begun.before && p->parts->next == begun.before;
}

void js_join_parts(js_parser *p, js_beginning begun, vtc_part_kind kind) {
  // A cast, a "!" after it or an await leaves a value what it is.
  if (js_outlines_all(p) && is_one(p, begun)) return;
  if (!is_one(p, begun) || p->parts->text.length != js_text_since(p, begun.start).length)
    js_make_part(p, begun, &(vtc_part){.kind = kind});
}

// A part takes in the parentheses or the keywords around it. A sequence has the value of its last.
void js_widen_part(js_parser *p, js_beginning begun) {
  if (is_one(p, begun)) {
    p->parts->text = js_text_since(p, begun.start);
  } else if (p->parts != begun.before) {
    js_make_part(p, begun, &(vtc_part){.kind = vtc_is_fresh(p->parts) ? VTC_PART_FRESH : VTC_PART_OTHER});
  }
}
