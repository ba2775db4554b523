#include "script/setup/emits.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/text.h"

// NULL if the parameter is missing or has no type.
static const vtc_part *event_type_of(const vtc_part *signature) {
  const vtc_part *item =
      vtc_part_is(signature->first, VTC_PART_TYPE_PARAMETERS) ? signature->first->next : signature->first;
  return vtc_part_is(item, VTC_PART_ITEM) && vtc_part_has(item, VTC_PART_HAS_TYPE) ? item->last : NULL;
}

static void add_written_name(vtc_context *c, vtc_dict *names, const vtc_part *type) {
  if (type->kind == VTC_PART_STRING) vtc_dict_enter(c, names, type->name);
  if (type->kind == VTC_PART_NUMBER) vtc_dict_enter(c, names, type->text);
}

static void add_written_names(vtc_context *c, vtc_dict *names, const vtc_part *signature) {
  const vtc_part *type = event_type_of(signature);
  if (!type) return;
  add_written_name(c, names, type);
  if (type->kind == VTC_PART_UNION) VTC_EACH_PART(option, type) add_written_name(c, names, option);
}

// Vue itself overlooks the keys. As Vue 2 never reads the option, adding them changes no page.
static vtc_typed_emits read_as_vue(vtc_context *c, const vtc_part *body, bool adds_keys) {
  vtc_typed_emits emits = {.type = body};
  if (body->kind == VTC_PART_SIGNATURE) add_written_names(c, &emits.names, body);
  if (body->kind != VTC_PART_MEMBERS) return emits;
  VTC_EACH_PART(member, body) {
    if (member->kind == VTC_PART_SIGNATURE) add_written_names(c, &emits.names, member);
    if (!adds_keys || member->kind != VTC_PART_PROPERTY || vtc_part_has(member, VTC_PART_IS_COMPUTED))
      continue;
    vtc_dict_enter(c, &emits.names, member->name);
    emits.has_keys = true;
  }
  return emits;
}

// Returns why the type cannot be read, or NULL.
static const vtc_type *add_names(vtc_setup *s, vtc_dict *names, const vtc_lazy_type *signature) {
  const vtc_part *written = event_type_of(signature->part);
  if (!written) return NULL;
  vtc_type *type = vtc_evaluate_type(s->types, written, signature->scope);
  for (uint32_t i = 0; i < vtc_option_count(type); i++) {
    const vtc_type *option = vtc_option_at(type, i);
    if (vtc_is_literal_type(option)) vtc_dict_enter(s->context, names, option->text);
    // The name may be the signature's own parameter.
    if (option->kind == VTC_TYPE_UNRESOLVED && signature->part->first->kind != VTC_PART_TYPE_PARAMETERS)
      return option;
  }
  return NULL;
}

static vtc_typed_emits read_in_full(vtc_setup *s) {
  vtc_types *types = vtc_types_of(s);
  const vtc_members *members = vtc_members_of(types, vtc_read_type(types, s->emits.type));
  const vtc_type *fault = members->fault;
  vtc_typed_emits emits = {.type = s->emits.type, .has_keys = members->by_name.entries.count > 0};
  for (uint32_t i = 0; !fault && i < members->signatures.entries.count; i++)
    fault = add_names(s, &emits.names, VTC_ITEMS(members->signatures.entries, vtc_entry)[i].value.pointer);
  for (uint32_t i = 0; i < members->by_name.entries.count; i++)
    vtc_dict_enter(s->context, &emits.names, vtc_member_at(members, i)->name);
  if (vtc_passed_limit(types)) fault = vtc_passed_limit(types);
  if (fault) vtc_refuse_type(s, VTC_STR("defineEmits"), s->emits.type, fault);
  return emits;
}

vtc_typed_emits vtc_read_typed_emits(vtc_setup *s) {
  if (!s->emits.type) return (vtc_typed_emits){0};
  const vtc_part *body = vtc_body_as_vue(s, s->emits.type, true);
  uint32_t flags = s->script->flags;
  if (!body || (flags & VTC_FLAG_CHANGES_HABITS)) return read_in_full(s);
  return read_as_vue(s->context, body, flags & VTC_FLAG_MENDS_FAULTS);
}

void vtc_put_typed_emits(const vtc_setup *s, const vtc_typed_emits *emits) {
  vtc_buffer *out = s->script->out;
  for (uint32_t i = 0; i < emits->names.entries.count; i++) {
    vtc_put_fixed(out, i ? VTC_STR(", ") : VTC_STR("\n  emits: ["));
    vtc_put_json(out, VTC_ITEMS(emits->names.entries, vtc_entry)[i].key);
  }
  if (emits->names.entries.count) VTC_PUT(out, "],");
}

void vtc_put_emit_type(const vtc_setup *s, const vtc_typed_emits *emits) {
  VTC_FORMAT(s->script->out,
             emits->has_keys
                 ? "<K extends keyof (%0) & string>(event: K, ...args: Extract<(%0)[K], any[]>) => void"
                 : "%0",
             emits->type->text);
}
