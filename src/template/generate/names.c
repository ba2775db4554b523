// The names of <script setup> that an element uses outside its expressions.
#include "base/text.h"
#include "template/generate/generator.h"

void vtc_note_tag(vtc_generator *g, vtc_str tag) {
  vtc_context *c = g->template->context;
  vtc_str camel = vtc_camelize(c, tag);
  vtc_note_name(g->binder, camel);
  vtc_note_name(g->binder, vtc_capitalize(c, camel));
}

// The runtime looks for `v-focus` as vFocus.
void vtc_note_directive(vtc_generator *g, vtc_str name) {
  vtc_context *c = g->template->context;
  vtc_note_name(g->binder, vtc_camelize(c, VTC_BUILD(c, "v-%0", name)));
}

// The runtime sets the variable that a ref names.
void vtc_note_ref(vtc_generator *g, vtc_str code) {
  if (code.length > 2 && code.units[0] == '"') vtc_note_name(g->binder, vtc_slice(code, 1, code.length - 1));
}
