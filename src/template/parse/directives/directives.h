// The steps that turn an element's attributes into its fields, a file for each. The element must be fresh.
#ifndef VTC_TEMPLATE_PARSE_DIRECTIVES_DIRECTIVES_H
#define VTC_TEMPLATE_PARSE_DIRECTIVES_DIRECTIVES_H

#include "template/code/comments.h"
#include "template/tree/attributes.h"
#include "template/tree/data.h"

// A directive attribute, with its modifiers split off.
typedef struct {
  const vtc_attr *attr;
  vtc_str name; // what is left of it as the steps take their parts
  vtc_modifiers *modifiers;
  bool is_dynamic;
} vtc_directive_attr;

// element.c: all that happens when an element closes. Returns it, or a hook's replacement.
vtc_node *vtc_process_element(vtc_template *t, vtc_node *element);

static inline vtc_str vtc_take_code(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  return vtc_correct_comment(t, vtc_take_attr(t, element, name), VTC_OPEN_COMMENT);
}

// attrs.c: the attributes that no other step took.
void vtc_process_attrs(vtc_template *t, vtc_node *element);
vtc_str vtc_attr_json(vtc_template *t, const vtc_attr *attr);

// Strips the brackets of a dynamic argument, and returns whether it had them.
bool vtc_unwrap_dynamic(vtc_str *argument);

// pre.c
bool vtc_process_pre(vtc_template *t, vtc_node *element);
void vtc_keep_attrs_raw(vtc_template *t, vtc_node *element);

// for.c
void vtc_process_for(vtc_template *t, vtc_node *element);

// if.c
void vtc_process_if(vtc_template *t, vtc_node *element);
void vtc_attach_else(vtc_template *t, vtc_node *parent, vtc_node *branch);

// slot.c
void vtc_process_slot_content(vtc_template *t, vtc_node *element);
void vtc_drop_scoped_children(vtc_template *t, vtc_node *element);

// The key under which `parent` files a scoped slot: its name, unless that would drop another.
vtc_str vtc_slot_key(vtc_template *t, const vtc_node *parent, const vtc_node *slot);

// once.c: keeps the text of each <template v-once> among the children from the text beside it.
void vtc_separate_once_text(vtc_template *t, vtc_node *parent);

// class.c and style.c
void vtc_process_class(vtc_template *t, vtc_node *element);
void vtc_process_style(vtc_template *t, vtc_node *element);

// Takes a static class or style, and reports an interpolation in it.
vtc_str vtc_take_static(vtc_template *t, vtc_node *element, vtc_attr_name name);

// bind.c and on.c
void vtc_process_bind(vtc_template *t, vtc_node *element, const vtc_directive_attr *binding);
void vtc_process_on(vtc_template *t, vtc_node *element, const vtc_directive_attr *listener);

// model.c
void vtc_check_model_alias(vtc_template *t, vtc_node *element, vtc_str value);

// An <input v-model> with a bound type becomes a chain of three inputs. Returns its head, or `input` itself.
vtc_node *vtc_expand_input_types(vtc_template *t, vtc_node *input);

#endif
