#include "base/buffer.h"
#include "base/scan.h"
#include "base/text.h"
#include "template/code/interpolation.h"
#include "template/code/names.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"
#include "template/state/releases.h"
#include "template/tree/hooks.h"

vtc_str vtc_attr_json(vtc_template *t, const vtc_attr *attr) {
  return attr->is_json ? attr->value : vtc_json(t->context, attr->value);
}

bool vtc_unwrap_dynamic(vtc_str *argument) {
  vtc_str s = *argument;
  if (vtc_at(s, 0) != '[' || vtc_last(s) != ']' || vtc_find_line_end(s, 0) < s.length) return false;
  *argument = vtc_slice(s, 1, s.length - 1);
  return true;
}

// Modifiers are the dotted parts after the last "]". A dot that nothing follows stays in the name.
static void split_modifiers(vtc_template *t, vtc_directive_attr *directive) {
  vtc_str name = directive->name;
  if (!vtc_part_contains(t->source.text, name, '.')) return;
  uint32_t argument_end = vtc_vue(t, VTC_ALLOWS_DOT_IN_ARGUMENT) ? vtc_after_last(name, ']') : 0;
  uint32_t first = vtc_find(name, argument_end, '.'), lone_dots = 0;
  for (uint32_t dot = first, next; dot < name.length; dot = next) {
    next = vtc_find(name, dot + 1, '.');
    if (next == dot + 1) {
      lone_dots++;
      continue;
    }
    if (!directive->modifiers) directive->modifiers = VTC_NEW(t->context, vtc_modifiers);
    vtc_dict_enter(t->context, directive->modifiers, vtc_slice(name, dot + 1, next));
  }
  directive->name = vtc_slice(name, 0, first);
  if (lone_dots == 0) return;
  vtc_cursor from = vtc_here(&t->context->scratch);
  vtc_put(&t->context->scratch, directive->name);
  while (lone_dots-- > 0) vtc_put_unit(&t->context->scratch, '.');
  directive->name = vtc_keep(&t->context->scratch, from);
}

static bool take_prefix(vtc_directive_attr *directive, uint16_t shorthand, vtc_str longhand) {
  uint32_t length = vtc_at(directive->name, 0) == shorthand ? 1 : 0;
  if (length == 0 && vtc_has_at(directive->name, 0, longhand)) length = longhand.length;
  if (length == 0) return false;
  directive->name = vtc_from(directive->name, length);
  directive->is_dynamic = vtc_unwrap_dynamic(&directive->name);
  return true;
}

// The argument is what follows the first colon on the name's last line.
static uint32_t find_argument_colon(vtc_str name) {
  uint32_t line = name.length;
  while (line > 0 && !vtc_is_line_end(name.units[line - 1])) line--;
  return vtc_find(name, line, ':');
}

static void process_custom(vtc_template *t, vtc_node *element, const vtc_directive_attr *source) {
  vtc_directive directive = {.name = vtc_from(source->name, source->name.units[0] == '#' ? 1 : 2),
                             .raw_name = source->attr->name,
                             .value = source->attr->value,
                             .modifiers = source->modifiers,
                             .range = source->attr->range};
  uint32_t colon = find_argument_colon(directive.name);
  if (colon < directive.name.length) directive.argument = vtc_from(directive.name, colon + 1);
  if (directive.argument.length) {
    directive.name.length = colon;
    directive.has_dynamic_argument = vtc_unwrap_dynamic(&directive.argument);
  }
  directive.value = vtc_correct_comment(t, directive.value,
                                        VTC_IS(directive.name, "model") ? VTC_ANY_COMMENT : VTC_OPEN_COMMENT);
  vtc_add_directive(t, element, &directive);
  if (vtc_developing(t) && VTC_IS(directive.name, "model"))
    vtc_check_model_alias(t, element, directive.value);
}

static void process_directive(vtc_template *t, vtc_node *element, const vtc_attr *attr) {
  if (!vtc_has(element, VTC_F_HAS_BINDINGS)) vtc_set_flag(t, element, VTC_F_HAS_BINDINGS, true);
  vtc_directive_attr directive = {.attr = attr, .name = attr->name};
  split_modifiers(t, &directive);
  if (take_prefix(&directive, ':', VTC_STR("v-bind:"))) {
    vtc_process_bind(t, element, &directive);
  } else if (take_prefix(&directive, '@', VTC_STR("v-on:"))) {
    vtc_process_on(t, element, &directive);
  } else {
    process_custom(t, element, &directive);
  }
}

static void process_literal(vtc_template *t, vtc_node *element, const vtc_attr *attr) {
  if (vtc_developing(t) && vtc_has_interpolation(t, attr->value)) {
    VTC_REPORT(t, VTC_MSG_INTERPOLATED_ATTRIBUTE, attr->range, attr->name, attr->value, VTC_STR("id"));
  }
  vtc_prop prop = {.name = attr->name,
                   .value = vtc_attr_json(t, attr),
                   .range = attr->range,
                   .dynamic = VTC_SWITCH_UNDEFINED,
                   .shows_range = true,
                   .is_literal = true};
  vtc_add_prop(t, element, VTC_F_ATTRS, &prop);
  // Firefox ignores a `muted` attribute that is set after the element was made.
  if (VTC_IS(attr->name, "muted") && !vtc_has(element, VTC_F_COMPONENT) &&
      vtc_must_use_prop(t, element, attr->name)) {
    prop.value = VTC_STR("true");
    vtc_add_prop(t, element, VTC_F_PROPS, &prop);
  }
}

void vtc_process_attrs(vtc_template *t, vtc_node *element) {
  vtc_vector list = vtc_attr_list(element);
  for (uint32_t i = 0; i < list.count; i++) {
    const vtc_attr *attr = VTC_ITEMS(list, vtc_attr) + i;
    if (!attr->listed) continue;
    if (vtc_is_directive_name(attr->name) &&
        (attr->name.units[0] != '#' || vtc_vue(t, VTC_KNOWS_HASH_AS_DIRECTIVE))) {
      process_directive(t, element, attr);
    } else {
      process_literal(t, element, attr);
    }
  }
}
