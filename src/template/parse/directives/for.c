// v-for = aliases \s+ ("in" | "of") \s+ source
#include "base/chars.h"
#include "js/pieces.h"
#include "template/parse/directives/directives.h"
#include "template/state/messages.h"

enum { SOURCE, ALIAS, FIRST_ITERATOR, SECOND_ITERATOR, PART_COUNT };

// All undefined if the value has no separator.
typedef struct {
  vtc_str parts[PART_COUNT];
} loop_parts;

static uint32_t find_separator(vtc_str s) {
  for (uint32_t at = 1; at + 2 < s.length; at++) {
    if (!vtc_has_at(s, at, VTC_STR("in")) && !vtc_has_at(s, at, VTC_STR("of"))) continue;
    if (vtc_is_space(s.units[at - 1]) && vtc_is_space(s.units[at + 2])) return at;
  }
  return s.length;
}

static vtc_str without_parentheses(vtc_str aliases) {
  if (vtc_at(aliases, 0) == '(') aliases = vtc_from(aliases, 1);
  if (vtc_last(aliases) == ')') aliases.length--;
  return aliases;
}

// Takes the last alias off, unless it is the first or the end of a pattern.
static vtc_str take_iterator(vtc_str *aliases) {
  for (uint32_t at = aliases->length; at-- > 0;) {
    uint16_t unit = aliases->units[at];
    if (unit == '}' || unit == ']') break;
    if (unit != ',') continue;
    vtc_str iterator = vtc_from(*aliases, at + 1);
    aliases->length = at;
    return iterator;
  }
  return VTC_UNDEFINED;
}

static loop_parts split_loop(vtc_str value) {
  uint32_t separator = find_separator(value);
  if (separator == value.length) return (loop_parts){0};
  vtc_str aliases = without_parentheses(vtc_trim(vtc_slice(value, 0, separator)));
  vtc_str last = take_iterator(&aliases), middle = take_iterator(&aliases);
  return (loop_parts){{[SOURCE] = vtc_trim(vtc_from(value, separator + 2)),
                       [ALIAS] = last.units ? vtc_trim(aliases) : aliases,
                       [FIRST_ITERATOR] = vtc_trim(middle.units ? middle : last),
                       [SECOND_ITERATOR] = middle.units && last.length ? vtc_trim(last) : VTC_UNDEFINED}};
}

// Returns the offset of the first "in" or "of" that follows an alias outside all brackets, or 0.
static uint32_t lex_separator(vtc_template *t, vtc_str value) {
  vtc_pieces pieces = vtc_pieces_of(t->context, value, 0);
  for (bool after_alias = false; vtc_next_piece(&pieces); after_alias = pieces.after_operand) {
    vtc_str word = vtc_token_text(&pieces.token);
    if (after_alias && pieces.depth == 0 && (VTC_IS(word, "in") || VTC_IS(word, "of")))
      return pieces.token.start;
  }
  return 0;
}

static void split_aliases(vtc_template *t, vtc_str aliases, loop_parts *loop) {
  vtc_str bare = vtc_bare_code(t, aliases);
  if (vtc_at(bare, 0) == '(' && vtc_last(bare) == ')') aliases = vtc_slice(bare, 1, bare.length - 1);
  aliases = vtc_without_line_comments(t, aliases);
  vtc_pieces pieces = vtc_pieces_of(t->context, aliases, 0);
  uint32_t part = ALIAS, start = 0;
  while (part + 1 < VTC_COUNT(loop->parts) && vtc_next_piece(&pieces)) {
    if (pieces.depth > 0 || pieces.token.type != VTC_T_COMMA) continue;
    loop->parts[part++] = vtc_trim(vtc_slice(aliases, start, pieces.token.start));
    start = pieces.token.end;
  }
  loop->parts[part] = vtc_trim(vtc_from(aliases, start));
}

static bool is_name(vtc_str text) {
  return text.length > 0 && vtc_skip_class(text, 0, VTC_CHAR_IDENTIFIER) == text.length;
}

static bool has_only_names(const loop_parts *loop) {
  for (uint32_t i = FIRST_ITERATOR; i < PART_COUNT; i++) {
    if (loop->parts[i].units && !is_name(loop->parts[i])) return false;
  }
  return is_name(vtc_trim(loop->parts[ALIAS]));
}

static loop_parts correct_loop(vtc_template *t, vtc_str value, loop_parts loop) {
  uint32_t separator = vtc_mends(t) && !has_only_names(&loop) ? lex_separator(t, value) : 0;
  if (separator == 0) return loop;
  loop_parts right = {{[SOURCE] = vtc_trim(vtc_from(value, separator + 2))}};
  split_aliases(t, vtc_trim(vtc_slice(value, 0, separator)), &right);
  bool agrees = true;
  for (uint32_t i = 0; i < VTC_COUNT(loop.parts); i++)
    agrees &= vtc_equal(vtc_trim(loop.parts[i]), right.parts[i]);
  return !agrees && right.parts[SOURCE].length && vtc_corrects(t, VTC_FIX_LOOP, value) ? right : loop;
}

void vtc_process_for(vtc_template *t, vtc_node *element) {
  vtc_str value = vtc_take_attr(t, element, VTC_ATTR_V_FOR);
  if (value.length == 0) return;
  loop_parts loop = correct_loop(t, value, split_loop(value));
  if (!loop.parts[SOURCE].units && vtc_developing(t))
    VTC_REPORT(t, VTC_MSG_BAD_FOR, vtc_raw_range(t, element, VTC_ATTR_V_FOR), value);
  _Static_assert(VTC_F_ITERATOR2 == VTC_F_FOR + SECOND_ITERATOR, "the fields are in the order of the parts");
  for (uint32_t i = 0; i < VTC_COUNT(loop.parts) && loop.parts[i].units; i++) {
    vtc_set_string(t, element, (vtc_field)(VTC_F_FOR + i),
                   vtc_correct_comment(t, loop.parts[i], VTC_OPEN_COMMENT));
  }
}
