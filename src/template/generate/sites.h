// For coverage: the places in render code that stand for a part of the template. Each is logged with its
// ranges in the template, and its edges are marked in the code, for the mapper to log once that has its last
// form. An edge is marked on a unit that the compiler wrote: an opening one lies after that unit, a closing
// one before.
//
//   REGION     The start of a function that renders a loop's element, a slot or a fallback.
//   HANDLER    The start of a listener's own code, after the guards of its modifiers.
//   LISTENER   Both edges of a listener that is passed as it is written.
//   CONDITION  Both edges of the test of a v-if or a v-else-if. It also has the two arms.
#ifndef VTC_TEMPLATE_GENERATE_SITES_H
#define VTC_TEMPLATE_GENERATE_SITES_H

#include "template/generate/generator.h"

static inline bool vtc_has_sites(const vtc_generator *g) {
  return g->template->settings.has_sites && g->out->tracks_origins;
}

// Call these just after the "{" of the function.
void vtc_mark_loop(vtc_generator *g, const vtc_node *element);
void vtc_mark_slot(vtc_generator *g, vtc_node *slot);
void vtc_mark_fallback(vtc_generator *g, vtc_node *outlet);

// Opens a HANDLER or a LISTENER. Returns false for one that the compiler has added.
bool vtc_mark_listener(vtc_generator *g, const vtc_handler *handler, vtc_site kind);

// Closes the site that was opened last.
void vtc_close_site(vtc_generator *g);

// As vtc_put_parenthesized, for the test of `block`. `next` is the arm that follows, or NULL.
void vtc_put_test(vtc_generator *g, vtc_str test, const vtc_node *block, const vtc_node *next);

#endif
