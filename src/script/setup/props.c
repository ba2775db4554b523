#include "script/setup/props.h"

#include "base/arena.h"

static void add_prop(vtc_context *c, vtc_dict *props, vtc_str name, vtc_typed_prop prop) {
  vtc_typed_prop *kept = vtc_alloc(c, sizeof *kept);
  *kept = prop;
  vtc_dict_enter(c, props, name)->value.pointer = kept;
}

static vtc_dict read_as_vue(const vtc_setup *s, const vtc_part *body) {
  vtc_dict declared = vtc_declared_as_vue(s), props = {0};
  VTC_EACH_PART(member, body) {
    if (!vtc_is_prop_to_vue(member)) continue;
    vtc_typed_prop prop = {.is_required = !vtc_part_has(member, VTC_PART_IS_OPTIONAL), .place = member->text};
    if (member->kind == VTC_PART_PROPERTY && vtc_part_has(member, VTC_PART_HAS_TYPE)) {
      prop.constructors = vtc_constructors_as_vue(&declared, member->last);
    } else {
      vtc_add_constructor(&prop.constructors,
                          member->kind == VTC_PART_METHOD ? VTC_NEW_FUNCTION : VTC_UNCHECKED);
    }
    add_prop(s->context, &props, member->name, prop);
  }
  return props;
}

// Returns why the type cannot be read, or NULL.
static const vtc_type *read_in_full(vtc_setup *s, vtc_dict *props) {
  vtc_types *types = vtc_types_of(s);
  const vtc_members *members = vtc_members_of(types, vtc_read_type(types, s->props.type));
  for (uint32_t i = 0; !members->fault && i < members->by_name.entries.count; i++) {
    const vtc_member *member = vtc_member_at(members, i);
    add_prop(s->context, props, member->name,
             (vtc_typed_prop){.constructors = vtc_constructors_of(types, vtc_force_type(types, member->type)),
                              .is_required = !member->is_optional});
  }
  return vtc_passed_limit(types) ? vtc_passed_limit(types) : members->fault;
}

static void read_defaults(const vtc_setup *s, vtc_typed_props *props) {
  VTC_EACH_PART(entry, s->defaults) {
    props->has_dynamic_defaults |=
        entry->kind == VTC_PART_SPREAD || vtc_part_has(entry, VTC_PART_IS_COMPUTED | VTC_PART_IS_ACCESSOR);
  }
  if (props->has_dynamic_defaults) return;
  VTC_EACH_PART(entry, s->defaults) {
    bool is_lost = props->body && !vtc_has_bare_key(entry) &&
                   !vtc_script_corrects(s->script, VTC_FIX_LOST_DEFAULT, entry->text);
    if (!is_lost) vtc_dict_enter(s->context, &props->defaults, entry->name)->value.pointer = (void *)entry;
  }
}

// Other differences change only the warnings of development.
static bool acts_alike(const vtc_typed_prop *a, const vtc_typed_prop *b, bool has_default) {
  uint32_t telling = 1U << VTC_NEW_BOOLEAN | (has_default ? 1U << VTC_NEW_FUNCTION : 0);
  return !((a->constructors.set ^ b->constructors.set) & telling);
}

static bool is_misread(const vtc_typed_props *vue, vtc_str name, const vtc_typed_prop *as_vue,
                       const vtc_typed_prop *right) {
  return !acts_alike(as_vue, right, vue->has_dynamic_defaults || vtc_dict_find(&vue->defaults, name));
}

// Returns whether one of Vue's faults is to be mended.
static bool compare_readings(const vtc_setup *s, const vtc_typed_props *vue, const vtc_dict *full) {
  bool has_lost = false, mends = false;
  for (uint32_t i = 0; i < full->entries.count; i++) {
    const vtc_entry *right = VTC_ITEMS(full->entries, vtc_entry) + i,
                    *found = vtc_dict_find(&vue->by_name, right->key);
    const vtc_typed_prop *prop = found ? found->value.pointer : NULL;
    has_lost |= !prop;
    if (prop && is_misread(vue, right->key, prop, right->value.pointer))
      mends |= vtc_script_corrects(s->script, VTC_FIX_PROP_TYPE, prop->place);
  }
  if (has_lost) mends |= vtc_script_corrects(s->script, VTC_FIX_LOST_PROPS, s->props.type->text);
  return mends;
}

// A prop that works keeps the type that Vue gives it, since a stricter one could bring new warnings.
static void keep_working_props(vtc_context *c, const vtc_typed_props *vue, vtc_dict *full) {
  for (uint32_t i = 0; i < vue->by_name.entries.count; i++) {
    const vtc_entry *own = VTC_ITEMS(vue->by_name.entries, vtc_entry) + i;
    vtc_entry *kept = vtc_dict_enter(c, full, own->key);
    if (!kept->value.pointer || !is_misread(vue, own->key, own->value.pointer, kept->value.pointer))
      kept->value = own->value;
  }
}

vtc_typed_props vtc_read_typed_props(vtc_setup *s) {
  if (!s->props.type) return (vtc_typed_props){0};
  vtc_typed_props props = {.body = vtc_body_as_vue(s, s->props.type, false)};
  if (s->defaults) read_defaults(s, &props);
  if (props.body) props.by_name = read_as_vue(s, props.body);
  uint32_t flags = s->script->flags;
  if (props.body && !(flags & (VTC_FLAG_MENDS_FAULTS | VTC_FLAG_NOTE_CORRECTIONS))) return props;

  vtc_dict full = {0};
  const vtc_type *fault = read_in_full(s, &full);
  if (props.body && fault) vtc_script_corrects(s->script, VTC_FIX_UNREAD_PROPS, s->props.type->text);
  bool mends = props.body && !fault && compare_readings(s, &props, &full);
  if (props.body && !(flags & VTC_FLAG_CHANGES_HABITS)) {
    if (!mends) return props;
    keep_working_props(s->context, &props, &full);
  }
  if (fault) vtc_refuse_type(s, VTC_STR("defineProps"), s->props.type, fault);
  props.by_name = full;
  props.body = NULL;
  return props;
}
