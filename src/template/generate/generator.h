// What the files of the generator share.
#ifndef VTC_TEMPLATE_GENERATE_GENERATOR_H
#define VTC_TEMPLATE_GENERATE_GENERATOR_H

#include "base/buffer.h"
#include "template/bind/binder.h"
#include "template/generate/agenda.h"
#include "template/tree/hooks.h"
#include "template/tree/walk.h"

// What an inline template does not share with the one around it.
typedef struct {
  vtc_scope *outermost_scope; // all that a static render function can see
  vtc_vector static_ends;
  uint32_t once_count;
  uint32_t loop_depth;
  bool is_inline;
  bool in_pre;
} vtc_functions;

// See memo.h.
typedef struct {
  vtc_buffer *values;     // of the block that is being written, or NULL
  const vtc_scope *scope; // around it
  vtc_dict captured;      // the names of that scope which its listeners use
  uint32_t site_count;
  bool is_in_run; // a call that takes values is open
  bool signs;     // a component around the code may compare its listeners
} vtc_memo_state;

struct vtc_generator {
  vtc_template *template;
  vtc_buffer *out;
  vtc_binder *binder;
  vtc_agenda agenda;
  vtc_functions functions;
  vtc_memo_state memo;
  const vtc_node *root;
  vtc_dict rivals; // see rivals.h
  bool knows_rivals;
  bool is_pretty;
  bool may_meet_separators; // in an attribute; one search of the source spares one of each value
};

// Every function that is named "emit" and writes nodes works through the agenda.
typedef void (*vtc_emitter)(vtc_generator *g, vtc_node *node);

VTC_INLINE void vtc_layout(const vtc_generator *g, vtc_edit edit) {
  if (g->is_pretty) vtc_add_edit(g->out, edit, g->out->length, 0);
}

VTC_INLINE void vtc_put_spaced(const vtc_generator *g, vtc_str text) {
  vtc_put_fixed(g->out, text);
  vtc_layout(g, VTC_EDIT_SPACE);
}

// For text that readable code follows with a space, such as a key or a comma.
#define VTC_SPACED(g, text) vtc_put_spaced(g, VTC_STR(text))

VTC_INLINE void vtc_put_helper(const vtc_generator *g, vtc_str text) {
  if (g->binder) vtc_add_edit(g->out, VTC_EDIT_INSTANCE, g->out->length, 0);
  vtc_put_fixed(g->out, text);
}

// For text that starts with one of the render helpers of a Vue instance.
#define VTC_HELPER(g, text) vtc_put_helper(g, VTC_STR(text))

static inline vtc_place vtc_place_of(const vtc_node *element, uint64_t attributes) {
  return (vtc_place){.node = element, .attributes = attributes, .range = VTC_NO_RANGE};
}

static inline vtc_place vtc_place_at(const vtc_node *node, vtc_range range) {
  return (vtc_place){.node = node, .range = range};
}

// Says that what was written since `from` holds user code. It takes in the brackets or the key around that
// code, so that whatever is valid where it lands stays valid.
VTC_INLINE void vtc_bind(const vtc_generator *g, vtc_cursor from, vtc_goal goal, vtc_place place) {
  if (g->binder) vtc_bind_code(g->binder, from, goal, place);
}

static inline vtc_scope *vtc_current_scope(const vtc_generator *g) {
  return g->binder ? g->binder->scope : NULL;
}

static inline void vtc_restore_scope(const vtc_generator *g, vtc_scope *scope) {
  if (g->binder) g->binder->scope = scope;
}

// The state of a step that goes on with an element whose code starts at `from`.
typedef struct {
  vtc_node *element;
  vtc_cursor from;
} vtc_begun;

static inline vtc_begun vtc_begin(const vtc_generator *g, vtc_node *element) {
  return (vtc_begun){.element = element, .from = vtc_here(g->out)};
}

// steps.c
void vtc_then(vtc_generator *g, vtc_emitter emit, vtc_node *node);
void vtc_then_put(vtc_generator *g, vtc_str text);
void vtc_then_leave(vtc_generator *g, vtc_node *node);

// Enters the node, and leaves it when all that the caller adds to the agenda is done.
static inline void vtc_visit(vtc_generator *g, vtc_node *node) {
  if (!g->template->reads_back) return;
  vtc_enter(g->template, node);
  vtc_then_leave(g, node);
}

// names.c, for a binder that collects names
void vtc_note_tag(vtc_generator *g, vtc_str tag);
void vtc_note_directive(vtc_generator *g, vtc_str name);
void vtc_note_ref(vtc_generator *g, vtc_str code);

// pieces.c
void vtc_put_code(vtc_generator *g, vtc_str code, vtc_goal goal, vtc_place place);
void vtc_put_parenthesized(vtc_generator *g, vtc_str code, vtc_place place);
void vtc_put_name(vtc_generator *g, vtc_str name);
void vtc_put_escaping_separators(vtc_generator *g, vtc_str code);
void vtc_point_at(vtc_generator *g, const vtc_node *node);

// Binds a `key:value` that was written since `from`.
void vtc_bind_entry(vtc_generator *g, vtc_cursor from, uint32_t key_length, vtc_place place);

// The commas of a list, and a line for each item if there are several.
void vtc_begin_item(vtc_generator *g, uint32_t index, uint32_t count);
void vtc_end_items(vtc_generator *g, uint32_t count, uint16_t closer);

// The code of an attribute that the generator reads as it was written.
vtc_str vtc_written_code(vtc_generator *g, vtc_node *element, vtc_attr_name name);

// Whether corrections leave the element as it was written, since it is under v-pre.
bool vtc_corrects_under_pre(vtc_template *t, vtc_node *element);

// Whether a <template> is an element like any other, as it should be under v-pre.
bool vtc_keeps_template(vtc_generator *g, vtc_node *template);

// Lets a hook replace what was written since `from`.
void vtc_pass_through_hook(vtc_generator *g, vtc_cursor from, vtc_op op, vtc_node *element,
                           vtc_field wrapper);

// generate.c
void vtc_emit_static(vtc_generator *g, vtc_node *element);
void vtc_emit_inline_template(vtc_generator *g, vtc_node *root);

// element.c
void vtc_emit_element(vtc_generator *g, vtc_node *element);
void vtc_emit_text(vtc_generator *g, vtc_node *text);
void vtc_emit_node(vtc_generator *g, vtc_node *node);
bool vtc_may_be_component(vtc_generator *g, const vtc_node *element);

// children.c: these write nothing for an element without children.
typedef enum { VTC_PLAIN_LIST, VTC_WITH_NORMALIZATION } vtc_children_form;
void vtc_emit_children(vtc_generator *g, vtc_node *element, vtc_children_form form, vtc_emitter emit);
void vtc_emit_children_or(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str none);
void vtc_emit_children_argument(vtc_generator *g, vtc_node *element, vtc_emitter emit);

// control.c
static inline bool vtc_is_pending(const vtc_node *element, vtc_field directive, vtc_field processed) {
  return vtc_has(element, directive) && !vtc_has(element, processed);
}
#define VTC_PENDING(element, name) vtc_is_pending(element, VTC_F_##name, VTC_F_##name##_PROCESSED)

// With no `emit` the branches are elements, and with `otherwise` undefined the last resort is an empty node.
void vtc_emit_if(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str otherwise);
void vtc_emit_for(vtc_generator *g, vtc_node *element, vtc_emitter emit, vtc_str helper);
void vtc_emit_once(vtc_generator *g, vtc_node *element);

// data.c
void vtc_emit_data(vtc_generator *g, vtc_node *element);
void vtc_emit_class_data(vtc_generator *g, const vtc_node *element);
void vtc_emit_style_data(vtc_generator *g, const vtc_node *element);
void vtc_emit_props(vtc_generator *g, const vtc_node *element, vtc_vector props);

// directives.c
// Returns whether it wrote a list of directives.
bool vtc_emit_directives(vtc_generator *g, vtc_node *element);

// Runs one directive at compile time, and returns whether it needs a runtime counterpart.
bool vtc_apply_directive(vtc_template *t, vtc_directive_pass *pass, uint32_t index);
void vtc_apply_content(vtc_template *t, vtc_node *element, const vtc_directive *directive, vtc_str property);

// model.c
bool vtc_apply_model(vtc_template *t, vtc_node *element, const vtc_directive *directive);

// events.c and handler.c
void vtc_emit_events(vtc_generator *g, const vtc_node *element, const vtc_dict *events);
void vtc_emit_handler(vtc_generator *g, const vtc_node *element, const vtc_handler *handler);

// slots.c
void vtc_emit_slot_outlet(vtc_generator *g, vtc_node *element);
void vtc_emit_scoped_slots(vtc_generator *g, vtc_node *element);

// ssr/element.c
void vtc_emit_ssr_node(vtc_generator *g, vtc_node *node);

#endif
