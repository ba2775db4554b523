// A module has no with(this). The generator hands each piece of user code to the binder as it writes it,
// and the binder marks the edits that the module needs. The text itself stays what `compile` would give,
// which hooks and the hash of scoped slots depend on.
#ifndef VTC_TEMPLATE_BIND_BINDER_H
#define VTC_TEMPLATE_BIND_BINDER_H

#include "js/syntax.h"
#include "rewrite/rewriter.h"
#include "template/tree/node.h"

typedef enum {
  VTC_EDIT_INSTANCE = VTC_FIRST_OWN_EDIT, // the name is read from the instance
  VTC_EDIT_PARENT,                        // or from the instance that renders a functional component
  VTC_EDIT_SETUP,                         // or from <script setup>
  VTC_EDIT_RENAME,                        // or is local, but not allowed in a module
  VTC_EDIT_SHORTHAND,                     // the name is needed as a key too
  VTC_EDIT_PREAMBLE,                      // replaces "with(this){"
  VTC_EDIT_FIRST_ASSET,                   // with an asset's number added: replaces its require()
} vtc_module_edit;

// Where in the template a piece of code came from. It is only worked out for an error.
typedef struct {
  const vtc_node *node;
  uint64_t attributes; // a set of vtc_attr_name, to look for if `range` is not known
  vtc_range range;
} vtc_place;

typedef struct {
  vtc_template *template;
  vtc_scope *scope;
  vtc_vector uses;
  vtc_vector problems;
  vtc_dict *names;      // if given, gets every name that may be read from <script setup>
  int32_t inline_depth; // of inline templates, each of which has an instance
  bool was_lenient;     // some code is valid only together with the text around it
} vtc_binder;

// Binds what was written to t->code since `from`. Parameters also become the binder's scope.
void vtc_bind_code(vtc_binder *binder, vtc_cursor from, vtc_goal goal, vtc_place place);

// The same for an expression that stands between `lead` and `tail` units of the compiler's own text.
// That text is parsed along with it, as `goal`, only if the expression is not valid alone.
void vtc_bind_inside(vtc_binder *binder, vtc_cursor from, uint32_t lead, uint32_t tail, vtc_goal goal,
                     vtc_place place);

// The same for code that came from a hook or another compiler, and holds whole elements.
void vtc_bind_generated(vtc_binder *binder, vtc_cursor from, vtc_goal goal, vtc_place place);

// For a name that a tag, a directive or a ref stands for.
void vtc_note_name(const vtc_binder *binder, vtc_str name);

static inline bool vtc_collects_names(const vtc_binder *binder) {
  return binder && binder->names;
}

// Reports the syntax errors that were not reported otherwise.
void vtc_report_problems(const vtc_binder *binder);

#endif
