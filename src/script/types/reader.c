// The reader's limits, and its simplest values.
#include "script/types/reader.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "base/text.h"
#include "host/stack.h"

// The messages name these. Generic types can grow without bound, or double at each step.
enum { MOST_LEVELS = 512, MOST_STEPS = 250000, UNITS_PER_STEP = 64 };

vtc_types *vtc_open_types(vtc_context *c, const vtc_part *first, const vtc_part *second) {
  vtc_types *types = VTC_NEW(c, vtc_types);
  types->context = c;
  for (uint32_t kind = 0; kind < VTC_COUNT(types->plain); kind++)
    types->plain[kind].kind = (vtc_type_kind)kind;
  for (uint32_t each = 0; each < VTC_CONSTRUCTOR_COUNT; each++)
    types->instances[each] = (vtc_type){.kind = VTC_TYPE_INSTANCE, .constructor = (vtc_constructor)each};
  types->top = ts_top_scope(types, first, second);
  return types;
}

const vtc_type *vtc_passed_limit(const vtc_types *types) {
  return types->limit;
}

bool ts_spend(vtc_types *types, vtc_str text) {
  if (types->limit) return false;
  types->steps += 1 + text.length / UNITS_PER_STEP;
  if (types->steps > MOST_STEPS) types->limit = ts_unresolved(types, VTC_TYPE_TOO_LARGE, VTC_UNDEFINED, NULL);
  return !types->limit;
}

bool ts_descend(vtc_types *types) {
  if (types->depth == MOST_LEVELS && !types->limit)
    types->limit = ts_unresolved(types, VTC_TYPE_TOO_DEEP, VTC_UNDEFINED, NULL);
  if (!ts_spend(types, VTC_UNDEFINED)) return false;
  types->depth++;
  vtc_push_frame(types->context, VTC_PARSER_FRAME);
  return true;
}

void ts_ascend(vtc_types *types) {
  types->depth--;
  vtc_pop_frame(types->context, VTC_PARSER_FRAME);
}

vtc_type *ts_new(vtc_types *types, vtc_type fields) {
  vtc_type *type = vtc_alloc(types->context, sizeof *type);
  *type = fields;
  return type;
}

vtc_lazy_type *ts_lazy(vtc_types *types, vtc_lazy_type fields) {
  vtc_lazy_type *lazy = vtc_alloc(types->context, sizeof *lazy);
  *lazy = fields;
  return lazy;
}

vtc_type *ts_unresolved(vtc_types *types, vtc_script_message why, vtc_str place, const vtc_str *arguments) {
  vtc_str text = vtc_build(types->context, vtc_script_text(why), arguments);
  types->steps += text.length / UNITS_PER_STEP;
  return ts_new(types, (vtc_type){.kind = VTC_TYPE_UNRESOLVED, .text = text, .place = place});
}

vtc_str vtc_quote_type(vtc_context *c, vtc_str text) {
  enum { LONGEST = 100 };
  if (text.length <= LONGEST) return vtc_collapse(c, text, vtc_is_space);
  bool splits_pair = (text.units[LONGEST] & 0xfc00) == 0xdc00;
  return VTC_BUILD(c, "%0...", vtc_collapse(c, vtc_slice(text, 0, LONGEST - splits_pair), vtc_is_space));
}

vtc_type *ts_needs_checker(vtc_types *types, const vtc_part *part) {
  return TS_UNRESOLVED(types, VTC_TYPE_NEEDS_CHECKER, part->text, vtc_quote_type(types->context, part->text));
}

vtc_type *ts_literal(vtc_types *types, vtc_type_kind kind, vtc_str text) {
  if (!ts_spend(types, text)) return types->limit;
  vtc_entry *entry = vtc_dict_enter(
      types->context, kind == VTC_TYPE_STRING_LITERAL ? &types->strings : &types->numbers, text);
  if (!entry->value.pointer) entry->value.pointer = ts_new(types, (vtc_type){.kind = kind, .text = text});
  return entry->value.pointer;
}

vtc_str ts_key_of(vtc_types *types, const void *pointers, uint32_t count) {
  size_t size = count * sizeof(void *);
  if (size == 0) return VTC_STR("");
  return (vtc_str){memcpy(vtc_alloc(types->context, size), pointers, size),
                   (uint32_t)(size / sizeof(uint16_t))};
}
