#include "template/code/types.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "js/pieces.h"
#include "template/code/names.h"

static vtc_erasure erase(vtc_template *t, vtc_str code, vtc_goal goal) {
  return vtc_erase_types(t->context, (vtc_js_source){.code = code, .goal = goal});
}

vtc_erasure vtc_erase_from_expression(vtc_template *t, vtc_str code) {
  return vtc_erase_types(t->context,
                         (vtc_js_source){.code = code, .goal = VTC_GOAL_EXPRESSION, .is_piped = true});
}

static vtc_erasure erase_from_handler(vtc_template *t, vtc_str code) {
  vtc_erasure expression = erase(t, code, VTC_GOAL_EXPRESSION);
  if (!expression.error.units) return expression;
  vtc_erasure statements = erase(t, code, VTC_GOAL_STATEMENTS);
  return !statements.error.units || statements.has_types ? statements : expression;
}

// Returns the offset of the "in" or "of" of a v-for, or 0.
static uint32_t find_separator(vtc_template *t, vtc_str value) {
  vtc_pieces pieces = vtc_pieces_of(t->context, value, 0);
  for (vtc_next_piece(&pieces); vtc_next_piece(&pieces);) {
    vtc_str word = vtc_token_text(&pieces.token);
    if (pieces.depth == 0 && (VTC_IS(word, "in") || VTC_IS(word, "of"))) return pieces.token.start;
  }
  return 0;
}

static vtc_erasure erase_from_loop(vtc_template *t, vtc_str value) {
  uint32_t separator = find_separator(t, value);
  if (separator == 0) return (vtc_erasure){.code = value};
  vtc_str written = vtc_trim(vtc_slice(value, 0, separator));
  if (vtc_at(written, 0) == '(' && vtc_last(written) == ')')
    written = vtc_slice(written, 1, written.length - 1);
  vtc_erasure aliases = erase(t, written, VTC_GOAL_PARAMETERS),
              source = erase(t, vtc_from(value, separator + 2), VTC_GOAL_EXPRESSION);
  if (!aliases.has_types && !source.has_types) return (vtc_erasure){.code = value};
  uint32_t start = (uint32_t)(written.units - value.units);
  return (vtc_erasure){.code =
                           VTC_BUILD(t->context, "%0%1%2%3", vtc_slice(value, 0, start), aliases.code,
                                     vtc_slice(value, start + written.length, separator + 2), source.code),
                       .error = aliases.error.units ? aliases.error : source.error,
                       .has_types = true};
}

static bool holds_slot_props(vtc_str name) {
  return vtc_at(name, 0) == '#' || VTC_IS(name, "v-slot") || VTC_STARTS(name, "v-slot:") ||
         VTC_IS(name, "slot-scope");
}

vtc_erasure vtc_erase_from_attribute(vtc_template *t, vtc_str name, vtc_str value) {
  if (holds_slot_props(name)) return erase(t, value, VTC_GOAL_PARAMETERS);
  if (!vtc_is_directive_name(name)) return (vtc_erasure){.code = value};
  if (VTC_IS(name, "v-for")) return erase_from_loop(t, value);
  if (vtc_at(name, 0) == '@' || VTC_STARTS(name, "v-on:")) return erase_from_handler(t, value);
  if (vtc_at(name, 0) == ':' || VTC_STARTS(name, "v-bind:")) return vtc_erase_from_expression(t, value);
  return erase(t, value, VTC_GOAL_EXPRESSION);
}
