#include "base/text.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/scan.h"

static const vtc_str ESCAPED_UNITS = VTC_LITERAL("\"\\\b\f\n\r\t/");
static const vtc_str ESCAPE_LETTERS = VTC_LITERAL("\"\\bfnrt/");

static uint32_t find_json_special(vtc_str s, uint32_t at) {
  for (;; at += 2) {
    at = vtc_find_set(s, at, VTC_SET(VTC_ONLY('"'), VTC_ONLY('\\'), VTC_CONTROLS, VTC_SURROGATES));
    if ((vtc_at(s, at) & 0xfc00) != 0xd800 || (vtc_at(s, at + 1) & 0xfc00) != 0xdc00) return at;
  }
}

static void put_escape(vtc_buffer *b, uint16_t unit) {
  vtc_put_unit(b, '\\');
  uint32_t known = vtc_find(ESCAPED_UNITS, 0, unit);
  if (known < ESCAPED_UNITS.length) {
    vtc_put_unit(b, ESCAPE_LETTERS.units[known]);
    return;
  }
  vtc_put_unit(b, 'u');
  for (int shift = 12; shift >= 0; shift -= 4) vtc_put_unit(b, u"0123456789abcdef"[unit >> shift & 15]);
}

void vtc_put_json_content(vtc_buffer *b, vtc_str s) {
  for (uint32_t at = 0; at < s.length; at++) {
    uint32_t special = find_json_special(s, at);
    vtc_put_slice(b, vtc_slice(s, at, special));
    at = special;
    if (at < s.length) put_escape(b, s.units[at]);
  }
}

void vtc_put_json(vtc_buffer *b, vtc_str s) {
  vtc_put_unit(b, '"');
  vtc_put_json_content(b, s);
  vtc_put_unit(b, '"');
}

vtc_str vtc_json(vtc_context *c, vtc_str s) {
  // Most attribute values stand in the source in double quotes, and so are JSON already.
  if (vtc_lies_in(s, c->given)) {
    uint32_t start = (uint32_t)(s.units - c->given.units), end = start + s.length;
    if (vtc_at(c->given, start - 1) == '"' && vtc_at(c->given, end) == '"' &&
        find_json_special(c->given, start) == end) {
      return vtc_slice(c->given, start - 1, end + 1);
    }
  }
  vtc_cursor from = vtc_here(&c->scratch);
  vtc_put_json(&c->scratch, s);
  return vtc_keep(&c->scratch, from);
}

// Returns the length of the escape at `at`, or 0 if JSON has no such escape.
static uint32_t put_unescaped(vtc_buffer *b, vtc_str s, uint32_t at) {
  uint32_t known = vtc_find(ESCAPE_LETTERS, 0, vtc_at(s, at + 1));
  if (known < ESCAPE_LETTERS.length) {
    vtc_put_unit(b, ESCAPED_UNITS.units[known]);
    return 2;
  }
  if (vtc_at(s, at + 1) != 'u') return 0;
  uint32_t unit = 0;
  for (uint32_t i = 2; i < 6; i++) {
    uint32_t digit = vtc_digit_value(vtc_at(s, at + i));
    if (digit == 16) return 0;
    unit = unit << 4 | digit;
  }
  vtc_put_unit(b, (uint16_t)unit);
  return 6;
}

vtc_str vtc_parse_json_content(vtc_context *c, vtc_str content) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t at = 0;;) {
    uint32_t special = vtc_find_set(content, at, VTC_SET(VTC_ONLY('"'), VTC_ONLY('\\'), VTC_CONTROLS));
    if (at == 0 && special == content.length) return content;
    vtc_put_fixed(b, vtc_slice(content, at, special));
    if (special == content.length) return vtc_keep(b, from);
    uint32_t length = content.units[special] == '\\' ? put_unescaped(b, content, special) : 0;
    if (length == 0) break;
    at = special + length;
  }
  vtc_rewind(b, from);
  return VTC_UNDEFINED;
}

vtc_str vtc_camelize(vtc_context *c, vtc_str s) {
  if (!vtc_contains(s, '-')) return s;
  uint16_t *camel = vtc_alloc(c, (size_t)s.length * 2);
  uint32_t length = 0;
  for (uint32_t i = 0; i < s.length; i++) {
    bool joins = s.units[i] == '-' && vtc_in_class(vtc_at(s, i + 1), VTC_CHAR_WORD);
    camel[length++] = joins ? vtc_ascii_upper(s.units[++i]) : s.units[i];
  }
  return (vtc_str){camel, length};
}

vtc_str vtc_collapse(vtc_context *c, vtc_str s, bool (*is_blank)(uint16_t)) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  const vtc_set visible = VTC_SET({'!', '~'});
  for (uint32_t at = 0; at < s.length; at++) {
    if (vtc_in_set(s.units[at], visible)) at = vtc_skip_set_in(c->given, s, at, visible);
    uint16_t unit = vtc_at(s, at);
    if (!is_blank(unit)) continue;
    uint32_t start = at;
    while (at + 1 < s.length && is_blank(s.units[at + 1])) at++;
    if (at == start && unit == ' ') continue;
    vtc_put(b, vtc_slice(s, copied, start));
    vtc_put_unit(b, ' ');
    copied = at + 1;
  }
  if (copied == 0) return s;
  vtc_put(b, vtc_from(s, copied));
  return vtc_keep(b, from);
}

vtc_str vtc_capitalize(vtc_context *c, vtc_str s) {
  uint16_t first = vtc_ascii_upper(vtc_at(s, 0));
  return first == vtc_at(s, 0) ? s : VTC_BUILD(c, "%0%1", {&first, 1}, vtc_from(s, 1));
}
