#include "parse/interpolation.h"

#include "base/journal.h"
#include "base/text.h"
#include "corrections/corrections.h"
#include "expr/expr.h"
#include "parse/entities.h"
#include "parse/filters.h"

// Between {{ and }} a line may end in LF or CRLF; between custom delimiters only in LF.
static bool breaks_body(vtc_str text, uint32_t at, bool is_custom) {
  uint16_t unit = text.units[at];
  if (unit == '\r') return is_custom || vtc_at(text, at + 1) != '\n';
  return unit == 0x2028 || unit == 0x2029;
}

// Returns where the closing delimiter stands, or else where the search had to stop.
static uint32_t find_body_end(vtc_str text, uint32_t body, vtc_str close, bool is_custom, bool *closed) {
  vtc_pattern first = close.length ? VTC_UNIT(close.units[0]) : (vtc_pattern){0, 0};
  for (uint32_t at = body;; at++) {
    at = vtc_find_any(text, at, first, VTC_UNIT('\r'), VTC_UNICODE_LINE_ENDS, VTC_UNICODE_LINE_ENDS);
    *closed = at > body && vtc_has_at(text, at, close);
    if (*closed || at == text.length || breaks_body(text, at, is_custom)) return at;
  }
}

bool vtc_next_interpolation(vtc_context *c, vtc_str text, vtc_interpolation *found) {
  vtc_str open = vtc_open_delimiter(c), close = vtc_close_delimiter(c);
  for (uint32_t at = found->end; (at = vtc_find_text(text, at, open)) < text.length;) {
    bool closed = false;
    uint32_t body = at + open.length,
             stop = find_body_end(text, body, close, c->settings.open_delimiter.units != NULL, &closed);
    uint32_t end = vtc_correct_body_end(c, text, body, closed ? stop : 0, &found->failed_up_to);
    if (end) {
      *found = (vtc_interpolation){at, end + close.length, vtc_slice(text, body, end), found->failed_up_to};
      return true;
    }
    // Any body that starts before that point would stop at it too.
    at = stop + 1 - open.length;
  }
  return false;
}

bool vtc_has_interpolation(vtc_context *c, vtc_str text) {
  // An attribute's is only ever reported, so there is nothing to correct.
  return vtc_next_interpolation(c, text, &(vtc_interpolation){.failed_up_to = UINT32_MAX});
}

bool vtc_is_valid_body(vtc_context *c, vtc_str body) {
  vtc_vector uses = {0};
  vtc_str code = vtc_apply_filters(c, vtc_decode_code(c, body));
  return !vtc_parse_js(c, &(vtc_js_source){.code = code, .goal = VTC_GOAL_EXPRESSION, .uses = &uses})
              .error.units;
}

vtc_range vtc_narrow_to_fault(vtc_context *c, const vtc_node *node, vtc_range whole) {
  // A hook may have given the node any range.
  if (!vtc_flag_on(c, VTC_FLAG_NARROW_RANGES) || !node || node->type != VTC_INTERPOLATION || c->reads_back)
    return whole;
  vtc_str text =
      vtc_slice(vtc_from(c->given, c->leading_space), (uint32_t)node->range.start, (uint32_t)node->range.end);
  for (vtc_interpolation found = {0}; vtc_next_interpolation(c, text, &found);) {
    if (!vtc_is_valid_body(c, found.body))
      return (vtc_range){node->range.start + (int32_t)found.start, node->range.start + (int32_t)found.end};
  }
  return whole;
}

static void begin_part(vtc_context *c, vtc_cursor from, vtc_str token, bool is_binding) {
  if (c->scratch.length > from.offset) vtc_put_unit(&c->scratch, '+');
  if (!c->mirrors_tree) return;
  vtc_log(c, VTC_OP_TOKEN);
  vtc_log(c, is_binding);
  vtc_log_string(c, token);
}

static void put_literal_part(vtc_context *c, vtc_cursor from, vtc_str literal) {
  if (literal.length == 0) return;
  begin_part(c, from, literal, false);
  vtc_put_json(&c->scratch, literal);
}

vtc_str vtc_compile_text(vtc_context *c, vtc_str text) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t at = 0;
  for (vtc_interpolation found = {0}; vtc_next_interpolation(c, text, &found); at = found.end) {
    put_literal_part(c, from, vtc_slice(text, at, found.start));
    vtc_str expression = vtc_apply_filters(c, vtc_trim(found.body));
    begin_part(c, from, expression, true);
    VTC_PUT(b, "_s(");
    vtc_put(b, expression);
    vtc_put_unit(b, ')');
  }
  if (at == 0) return VTC_UNDEFINED;
  put_literal_part(c, from, vtc_from(text, at));
  return vtc_keep(b, from);
}
