#include "template/code/assignment.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "js/pieces.h"
#include "template/code/names.h"

// What v-model or .sync assigns to. `key` is undefined if the target is no member of an object.
typedef struct {
  vtc_str object, key;
  bool is_computed;
} member_parts;

typedef struct {
  uint32_t open, close;
} brackets;

// The last outermost pair. Like Vue, this never looks at the first character and knows no escapes.
static brackets find_last_brackets(vtc_str s) {
  brackets last = {0};
  uint32_t depth = 0;
  for (uint32_t at = 1; at < s.length; at++) {
    uint16_t unit = s.units[at];
    if (unit == '"' || unit == '\'') {
      at = vtc_find(s, at + 1, unit);
    } else if (unit == '[') {
      if (depth++ == 0) last.open = at;
    } else if (unit == ']' && depth > 0) {
      if (--depth == 0) last.close = at;
    }
  }
  return last;
}

static member_parts split_member(vtc_str path) {
  if (vtc_last(path) == ']' && vtc_contains(path, '[')) {
    brackets last = find_last_brackets(path);
    vtc_str key = last.close > last.open ? vtc_slice(path, last.open + 1, last.close) : VTC_STR("");
    return (member_parts){.object = vtc_slice(path, 0, last.open), .key = key, .is_computed = true};
  }
  uint32_t key = vtc_after_last(path, '.');
  return key ? (member_parts){.object = vtc_slice(path, 0, key - 1), .key = vtc_from(path, key)}
             : (member_parts){0};
}

// Whatever follows an accessor outside all brackets means that it was not the last.
static bool find_member(vtc_template *t, vtc_str target, member_parts *member) {
  vtc_pieces pieces = vtc_pieces_of(t->context, target, 0);
  uint32_t object_end = 0, key_start = 0;
  bool after_dot = false;
  for (uint32_t depth = 0; vtc_next_piece(&pieces); depth = pieces.depth) {
    vtc_token_type type = pieces.token.type;
    if (depth == 1 && type == VTC_T_CLOSE_BRACKET && object_end > 0)
      *member = (member_parts){.object = vtc_slice(target, 0, object_end),
                               .key = vtc_slice(target, key_start, pieces.token.start),
                               .is_computed = true};
    if (depth > 0) continue;
    *member = (member_parts){0};
    if (after_dot) {
      if (type == VTC_T_NAME)
        *member =
            (member_parts){.object = vtc_slice(target, 0, object_end), .key = vtc_token_text(&pieces.token)};
    } else {
      object_end = pieces.token.start;
    }
    key_start = pieces.token.end;
    after_dot = type == VTC_T_DOT || type == VTC_T_OPTIONAL_DOT;
  }
  return !pieces.token.error && pieces.depth == 0;
}

static member_parts correct_member(vtc_template *t, vtc_str target, member_parts member) {
  member_parts right = {0};
  if (!find_member(t, target, &right)) return member;
  bool agrees = vtc_equal(member.object, right.object) && vtc_equal(member.key, right.key);
  return !agrees && vtc_corrects(t, VTC_FIX_MODEL, target) ? right : member;
}

vtc_str vtc_assignment(vtc_template *t, vtc_str target, vtc_str value) {
  vtc_str path = vtc_trim(target);
  member_parts member = split_member(path);
  if (vtc_mends(t) && vtc_skip_plain_path(t, path) < path.length) member = correct_member(t, path, member);
  if (!member.key.units) return VTC_BUILD(t->context, "%0=%1", target, value);
  return VTC_BUILD(t->context, member.is_computed ? "$set(%0, %1, %2)" : "$set(%0, \"%1\", %2)",
                   member.object, member.key, value);
}
