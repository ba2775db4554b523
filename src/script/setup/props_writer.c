// Writes the props that a type declares.
#include "base/arena.h"
#include "base/buffer.h"
#include "base/chars.h"
#include "base/text.h"
#include "host/journal.h"
#include "rewrite/source.h"
#include "script/setup/props.h"

static void put_key(vtc_buffer *out, vtc_str name, bool is_written_bare) {
  bool is_word = name.length && !vtc_is_digit(name.units[0]) &&
                 vtc_skip_class(name, 0, VTC_CHAR_IDENTIFIER) == name.length;
  if (VTC_IS(name, "__proto__")) {
    VTC_PUT(out, "[\"__proto__\"]");
  } else {
    (is_word || is_written_bare ? vtc_put : vtc_put_json)(out, name);
  }
}

static void put_constructors(vtc_buffer *out, const vtc_constructors *list) {
  VTC_PUT(out, "type: ");
  if (list->count > 1) vtc_put_unit(out, '[');
  for (uint32_t i = 0; i < list->count; i++)
    VTC_FORMAT(out, i ? ", %0" : "%0", vtc_constructor_name(list->items[i]));
  if (list->count > 1) vtc_put_unit(out, ']');
}

static void put_default(vtc_buffer *out, const vtc_part *entry) {
  if (entry->kind == VTC_PART_PROPERTY) {
    VTC_FORMAT(out, "default: %0", entry->last->text);
    return;
  }
  if (vtc_part_has(entry, VTC_PART_IS_ASYNC)) VTC_PUT(out, "async ");
  if (vtc_part_has(entry, VTC_PART_IS_GENERATOR)) vtc_put_unit(out, '*');
  bool has_parameters = !VTC_STARTS(entry->other, "()");
  VTC_FORMAT(out, has_parameters ? "default%0" : "default() %1", entry->other, entry->last->text);
}

// Production checks nothing, but a Boolean is still cast and a Function's default is not called.
static void put_prop(const vtc_setup *s, const vtc_typed_props *props, const vtc_entry *entry) {
  vtc_buffer *out = s->script->out;
  const vtc_typed_prop *prop = entry->value.pointer;
  const vtc_entry *found = vtc_dict_find(&props->defaults, entry->key);
  bool is_development = s->script->flags & VTC_FLAG_DEVELOPMENT;
  bool may_have_default =
      found || (props->has_dynamic_defaults && (!props->body || (s->script->flags & VTC_FLAG_MENDS_FAULTS)));
  bool has_type = is_development || vtc_has_constructor(&prop->constructors, VTC_NEW_BOOLEAN) ||
                  (may_have_default && vtc_has_constructor(&prop->constructors, VTC_NEW_FUNCTION));
  put_key(out, entry->key, props->body != NULL);
  if (!has_type && !found) {
    VTC_PUT(out, ": null");
    return;
  }
  VTC_PUT(out, ": { ");
  if (has_type) put_constructors(out, &prop->constructors);
  if (is_development)
    vtc_put_fixed(out, prop->is_required ? VTC_STR(", required: true") : VTC_STR(", required: false"));
  if (found && has_type) VTC_PUT(out, ", ");
  if (found) put_default(out, found->value.pointer);
  VTC_PUT(out, " }");
}

// Lets a check show what becomes of a prop, which it may know by its member or by its default.
static void log_prop(const vtc_setup *s, const vtc_typed_props *props, const vtc_entry *entry, vtc_str code) {
  vtc_context *c = s->context;
  vtc_str member = ((const vtc_typed_prop *)entry->value.pointer)->place;
  const vtc_entry *found = vtc_dict_find(&props->defaults, entry->key);
  vtc_log(c, VTC_OP_TYPED_PROP);
  vtc_log_string(c, entry->key);
  vtc_log_string(c, code);
  vtc_log(c, ((const vtc_typed_prop *)entry->value.pointer)->is_required && !found);
  vtc_log(c, member.units ? vtc_range_of(c, member).start : VTC_NOWHERE);
  vtc_log(c, found ? vtc_range_of(c, ((const vtc_part *)found->value.pointer)->text).start : VTC_NOWHERE);
}

void vtc_put_typed_props(const vtc_setup *s, const vtc_typed_props *props) {
  vtc_buffer *out = s->script->out;
  if (props->by_name.entries.count == 0) return;
  vtc_put_fixed(out, vtc_merges_defaults(props) ? VTC_STR("\n  props: _mergeDefaults({")
                                                : VTC_STR("\n  props: {"));
  for (uint32_t i = 0; i < props->by_name.entries.count; i++) {
    vtc_put_fixed(out, i ? VTC_STR(",\n    ") : VTC_STR("\n    "));
    const vtc_entry *entry = VTC_ITEMS(props->by_name.entries, vtc_entry) + i;
    vtc_cursor from = vtc_here(out);
    put_prop(s, props, entry);
    if (s->script->settings.lists_props) log_prop(s, props, entry, vtc_since(out, from));
  }
  VTC_PUT(out, "\n  }");
  if (vtc_merges_defaults(props)) VTC_FORMAT(out, ", %0)", s->defaults->text);
  vtc_put_unit(out, ',');
}

static void put_members_with_defaults(vtc_buffer *out, const vtc_typed_props *props) {
  vtc_put_unit(out, '{');
  VTC_EACH_PART(member, props->body) {
    if (!vtc_is_prop_to_vue(member) || !vtc_part_has(member, VTC_PART_HAS_TYPE)) continue;
    const char *format = !vtc_dict_find(&props->defaults, member->name) ? " %0,"
                         : member->kind == VTC_PART_METHOD              ? " %1()%2,"
                                                                        : " %1%2,";
    VTC_FORMAT(out, format, member->text, member->name, member->other);
  }
  VTC_PUT(out, " }");
}

static void put_type_with_defaults(vtc_buffer *out, vtc_str type, const vtc_dict *defaults) {
  VTC_FORMAT(out, "(%0) & { [K in keyof (%0) & (", type);
  for (uint32_t i = 0; i < defaults->entries.count; i++) {
    if (i) VTC_PUT(out, " | ");
    vtc_put_json(out, VTC_ITEMS(defaults->entries, vtc_entry)[i].key);
  }
  VTC_FORMAT(out, ")]-?: Exclude<(%0)[K], undefined> }", type);
}

// A prop with a default is never missing.
void vtc_put_props_type(const vtc_setup *s, const vtc_typed_props *props) {
  vtc_buffer *out = s->script->out;
  if (props->body && s->defaults && !props->has_dynamic_defaults) {
    put_members_with_defaults(out, props);
  } else if (!props->body && props->defaults.entries.count) {
    put_type_with_defaults(out, s->props.type->text, &props->defaults);
  } else {
    vtc_put(out, (props->body ? props->body : s->props.type)->text);
  }
}
