// Calls into the user's JS, and the built-in answers for the platform options that it may replace.
#ifndef VTC_TEMPLATE_TREE_HOOKS_H
#define VTC_TEMPLATE_TREE_HOOKS_H

#include "template/tree/data.h"

vtc_node *vtc_ask_to_transform(vtc_template *t, vtc_hook phase, vtc_node *element);

// Runs the first or second phase of every module. Returns the element, or the one that a module put in its
// place.
static inline vtc_node *vtc_run_transforms(vtc_template *t, vtc_hook phase, vtc_node *element) {
  return vtc_hooked(t, phase) ? vtc_ask_to_transform(t, phase, element) : element;
}

// The last phase. `parent` is the element that the parser goes on with, if any.
void vtc_run_post_transforms(vtc_template *t, vtc_node *element, vtc_node *parent);

// GEN_DATA, TRANSFORM_CODE or WRAP. Returns `code` undefined if the hook gave it back unchanged.
vtc_str vtc_run_code_hook(vtc_template *t, vtc_op op, vtc_node *element, vtc_field wrapper, vtc_str code);

// A pass over one element's directives. Hooks may replace the array, but the pass keeps the one that it began
// with.
typedef struct {
  vtc_node *element;
  vtc_vector directives;
  bool hook_ran;
} vtc_directive_pass;

vtc_directive *vtc_directive_at(vtc_template *t, vtc_directive_pass *pass, uint32_t index);

// Returns whether the directive needs a runtime counterpart.
bool vtc_run_directive(vtc_template *t, vtc_directive_pass *pass, uint32_t index);

bool vtc_ask_about_tag(vtc_template *t, vtc_hook predicate, vtc_str tag);

static inline bool vtc_is_reserved_tag(vtc_template *t, vtc_str tag, uint32_t info) {
  if (vtc_hooked(t, VTC_HOOK_IS_RESERVED_TAG)) return vtc_ask_about_tag(t, VTC_HOOK_IS_RESERVED_TAG, tag);
  return (info & (VTC_TAG_HTML | VTC_TAG_SVG)) != 0;
}

static inline bool vtc_is_unary_tag(vtc_template *t, vtc_str tag, uint32_t info) {
  if (vtc_hooked(t, VTC_HOOK_IS_UNARY_TAG)) return vtc_ask_about_tag(t, VTC_HOOK_IS_UNARY_TAG, tag);
  return (info & VTC_TAG_VOID) != 0;
}

static inline bool vtc_can_be_left_open(vtc_template *t, vtc_str tag, uint32_t info) {
  if (vtc_hooked(t, VTC_HOOK_CAN_BE_LEFT_OPEN_TAG))
    return vtc_ask_about_tag(t, VTC_HOOK_CAN_BE_LEFT_OPEN_TAG, tag);
  return (info & VTC_TAG_OPTIONAL_END) != 0;
}

static inline bool vtc_is_pre_tag(vtc_template *t, const vtc_node *element) {
  if (vtc_hooked(t, VTC_HOOK_IS_PRE_TAG))
    return vtc_ask_about_tag(t, VTC_HOOK_IS_PRE_TAG, vtc_tag_of(element));
  return vtc_is_tag(element, VTC_NAMED_PRE);
}

vtc_str vtc_tag_namespace(vtc_template *t, vtc_str tag, uint32_t info);
bool vtc_must_use_prop(vtc_template *t, const vtc_node *element, vtc_str name);

#endif
