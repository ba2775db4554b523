// The steps that turn an element's attributes into its fields, a file for each. The element must be fresh.
#ifndef VTC_PARSE_DIRECTIVES_H
#define VTC_PARSE_DIRECTIVES_H

#include "corrections/corrections.h"
#include "tree/attributes.h"
#include "tree/data.h"

// A directive attribute, with its modifiers split off.
typedef struct {
  const vtc_attr *attr;
  vtc_str name; // what is left of it as the steps take their parts
  vtc_modifiers *modifiers;
  bool is_dynamic;
} vtc_directive_attr;

// element.c: all that happens when an element closes. Returns it, or a hook's replacement.
vtc_node *vtc_process_element(vtc_context *c, vtc_node *element);

static inline vtc_str vtc_take_code(vtc_context *c, vtc_node *element, vtc_attr_name name) {
  return vtc_correct_comment(c, vtc_take_attr(c, element, name), VTC_OPEN_COMMENT);
}

// Takes `:name` or `v-bind:name` as an expression; the second form falls back to `name` as a string.
vtc_str vtc_take_expression(vtc_context *c, vtc_node *element, vtc_attr_name name);
vtc_str vtc_take_binding(vtc_context *c, vtc_node *element, vtc_attr_name name);

// attrs.c: the attributes that no other step took.
void vtc_process_attrs(vtc_context *c, vtc_node *element);
bool vtc_is_directive_name(vtc_str name);
vtc_str vtc_attr_json(vtc_context *c, const vtc_attr *attr);

// Strips the brackets of a dynamic argument, and returns whether it had them.
bool vtc_unwrap_dynamic(vtc_str *argument);

// pre.c
bool vtc_process_pre(vtc_context *c, vtc_node *element);
void vtc_keep_attrs_raw(vtc_context *c, vtc_node *element);

// for.c
void vtc_process_for(vtc_context *c, vtc_node *element);

// if.c
void vtc_process_if(vtc_context *c, vtc_node *element);
void vtc_attach_else(vtc_context *c, vtc_node *parent, vtc_node *branch);

// slot.c
#define VTC_EMPTY_SLOT_SCOPE "_empty_"
void vtc_process_slot_content(vtc_context *c, vtc_node *element);
void vtc_drop_scoped_children(vtc_context *c, vtc_node *element);

// class.c and style.c
void vtc_process_class(vtc_context *c, vtc_node *element);
void vtc_process_style(vtc_context *c, vtc_node *element);

// Takes a static class or style, and reports an interpolation in it.
vtc_str vtc_take_static(vtc_context *c, vtc_node *element, vtc_attr_name name);

// bind.c and on.c
void vtc_process_bind(vtc_context *c, vtc_node *element, const vtc_directive_attr *binding);
void vtc_process_on(vtc_context *c, vtc_node *element, const vtc_directive_attr *listener);

// model.c
vtc_str vtc_assignment(vtc_context *c, vtc_str target, vtc_str value);
void vtc_check_model_alias(vtc_context *c, vtc_node *element, vtc_str value);

// An <input v-model> with a bound type becomes a chain of three inputs. Returns its head, or `input` itself.
vtc_node *vtc_expand_input_types(vtc_context *c, vtc_node *input);

#endif
