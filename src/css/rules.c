#include "css/rules.h"

#include "base/arena.h"

typedef struct {
  uint32_t start;
  bool is_rule;
} open_block;

typedef enum { PLAIN, CUSTOM_PROPERTY, PRELUDE } extent_kind;

// How far an item reaches. The colons are those outside brackets, and 0 stands for none.
typedef struct {
  uint32_t stop;        // at ";", "{", "}" or the end
  uint32_t content_end; // before the final blanks
  uint32_t after_colon;
  uint32_t missed_semicolon; // where one belongs, given a second colon
  bool has_stray_parenthesis;
} extent;

static bool fail(vtc_css_walk *w, const char *reason, uint32_t start, uint32_t end) {
  w->fault = (vtc_css_fault){reason, vtc_slice(w->css, start, end)};
  return false;
}

static bool fail_at_word(vtc_css_walk *w, uint32_t at) {
  enum { LONGEST_QUOTE = 40 };
  uint32_t end = at + 1;
  for (; end < w->css.length && end - at < LONGEST_QUOTE; end++) {
    uint16_t unit = w->css.units[end];
    if (vtc_is_html_space(unit) || unit == ':' || unit == ';' || unit == '}') break;
  }
  return fail(w, "Unknown word %0", at, end);
}

// Nothing counts inside parentheses that hold plain text on one line, not even an unpaired bracket.
static uint32_t plain_parentheses_end(vtc_str css, uint32_t at) {
  for (; at < css.length; at++) {
    uint16_t unit = css.units[at];
    if (unit == ')') return at + 1;
    if (unit == '(' || unit == '"' || unit == '\'' || unit == '/' || unit == '\\' || unit == '\n' ||
        unit == '\r')
      break;
  }
  return 0;
}

// Internet Explorer's filters are the one value with a colon.
static bool follows_progid(vtc_str css, uint32_t colon) {
  const vtc_str word = VTC_STR("progid");
  return colon >= word.length && vtc_has_at(css, colon - word.length, word);
}

static void note_colon(vtc_str css, extent *e, uint32_t at, uint32_t last_gap) {
  if (!e->after_colon) {
    e->after_colon = at + 1;
  } else if (!e->missed_semicolon && !follows_progid(css, at)) {
    e->missed_semicolon = last_gap > e->after_colon ? last_gap : at;
  }
}

// Returns the end of the token, or of all that the bracket holds.
static uint32_t track_brackets(vtc_css_walk *w, vtc_css_token token, bool braces_nest) {
  vtc_vector *closers = &w->closers;
  if (token.kind == '(') {
    uint32_t end = plain_parentheses_end(w->css, token.end);
    if (end) return end;
    VTC_PUSH(w->context, *closers, uint8_t) = ')';
  } else if (token.kind == '[') {
    VTC_PUSH(w->context, *closers, uint8_t) = ']';
  } else if (token.kind == '{' && braces_nest) {
    VTC_PUSH(w->context, *closers, uint8_t) = '}';
  } else if (closers->count && token.kind == VTC_ITEMS(*closers, uint8_t)[closers->count - 1]) {
    closers->count--;
  }
  return token.end;
}

static bool measure(vtc_css_walk *w, uint32_t at, extent_kind kind, extent *e) {
  uint32_t outermost_bracket = at, last_gap = 0;
  *e = (extent){.content_end = at};
  w->closers.count = 0;
  for (;;) {
    vtc_css_token token = vtc_css_token_at(w->css, at);
    bool is_outside = w->closers.count == 0;
    bool braces_nest = kind == PRELUDE ? !is_outside : kind == CUSTOM_PROPERTY && e->after_colon;
    e->stop = at;
    switch (token.kind) {
      case VTC_CSS_UNCLOSED_COMMENT: return fail(w, "Unclosed comment", at, at + 2);
      case VTC_CSS_UNCLOSED_STRING: return fail(w, "Unclosed string", at, at + 1);
      case VTC_CSS_UNCLOSED_URL: return fail(w, "Unclosed bracket", at + 3, at + 4);
      case VTC_CSS_END:
        return is_outside || kind == PRELUDE ||
               fail(w, "Unclosed bracket", outermost_bracket, outermost_bracket + 1);
      case VTC_CSS_SPACE:
      case VTC_CSS_COMMENT:
        last_gap = e->content_end;
        at = token.end;
        continue;
      default: break;
    }
    if (is_outside) {
      if (token.kind == ';' || token.kind == '}' || (token.kind == '{' && !braces_nest)) return true;
      if (token.kind == ':' && at > w->at) note_colon(w->css, e, at, last_gap);
      e->has_stray_parenthesis |= token.kind == ')';
      outermost_bracket = at;
    }
    at = e->content_end = track_brackets(w, token, braces_nest);
  }
}

static void pass_stop(vtc_css_walk *w, vtc_css_item *item, uint32_t stop) {
  uint16_t unit = vtc_at(w->css, stop);
  item->opens_block = unit == '{';
  if (item->opens_block)
    VTC_PUSH(w->context, w->blocks, open_block) = (open_block){w->at, item->kind == VTC_CSS_RULE};
  w->at = unit == '{' || unit == ';' ? stop + 1 : stop;
}

// at-rule: "@" name prelude (";" | block)
static bool read_at_rule(vtc_css_walk *w, vtc_css_item *item) {
  uint32_t start = w->at + 1;
  vtc_css_token name = vtc_css_token_at(w->css, start);
  if (name.kind == VTC_CSS_END || vtc_is_css_blank(name) || name.kind == '{' || name.kind == ';')
    return fail(w, "At-rule without name", w->at, start);
  uint32_t name_end = name.kind == VTC_CSS_WORD ? name.end : start;
  extent e;
  if (!measure(w, name_end, PRELUDE, &e)) return false;
  item->kind = VTC_CSS_AT_RULE;
  item->name = vtc_slice(w->css, start, name_end);
  vtc_str prelude = vtc_slice(w->css, name_end, e.content_end);
  item->text = vtc_from(prelude, vtc_skip_css_blanks(prelude, 0));
  pass_stop(w, item, e.stop);
  return true;
}

// A property is one run of tokens, as hacks put all kinds of punctuation in it.
static bool read_property(vtc_css_walk *w, vtc_css_item *item, uint32_t colon) {
  vtc_str head = vtc_slice(w->css, 0, colon);
  uint32_t at = w->at;
  for (vtc_css_token token; at < colon && !vtc_is_css_blank(token = vtc_css_token_at(head, at));)
    at = token.end;
  item->name = vtc_slice(head, w->at, at);
  while (at < colon) {
    vtc_css_token token = vtc_css_token_at(head, at);
    if (token.kind == VTC_CSS_WORD && vtc_in_class(head.units[at], VTC_CHAR_WORD)) return fail_at_word(w, at);
    at = token.end;
  }
  return true;
}

// Old browsers were told apart by what they pass over before a property.
static bool starts_with_hack(const vtc_css_walk *w) {
  uint16_t unit = w->css.units[w->at];
  return unit == ':' || unit == '(' || unit == ')' || unit == '[' || unit == ']' || unit == '"' ||
         unit == '\'';
}

// declaration: property ":" value ";"?
static bool read_declaration(vtc_css_walk *w, vtc_css_item *item, extent e, bool is_custom) {
  if (!e.after_colon && w->css.units[w->at] == ':') e.after_colon = w->at + 1;
  if (!e.after_colon) return fail_at_word(w, w->at);
  item->name = vtc_slice(w->css, w->at, w->at);
  if (!starts_with_hack(w)) {
    if (!read_property(w, item, e.after_colon - 1)) return false;
    if (e.missed_semicolon && !e.has_stray_parenthesis && !is_custom)
      return fail(w, "Missed semicolon", e.missed_semicolon, e.missed_semicolon);
  } else if (e.content_end == w->at + 1) {
    return fail_at_word(w, w->at);
  }
  uint32_t end = is_custom || vtc_at(w->css, e.stop) == ';' ? e.stop : e.content_end;
  item->kind = VTC_CSS_DECLARATION;
  item->text = vtc_slice(w->css, e.after_colon, end);
  pass_stop(w, item, end);
  return true;
}

static bool read_rule_or_declaration(vtc_css_walk *w, vtc_css_item *item) {
  bool is_custom = vtc_has_at(w->css, w->at, VTC_STR("--"));
  extent e;
  if (!measure(w, w->at, is_custom ? CUSTOM_PROPERTY : PLAIN, &e)) return false;
  if (vtc_at(w->css, e.stop) != '{') return read_declaration(w, item, e, is_custom);
  item->kind = VTC_CSS_RULE;
  item->text = vtc_slice(w->css, w->at, e.content_end);
  pass_stop(w, item, e.stop);
  return true;
}

static bool close_block(vtc_css_walk *w, vtc_css_item *item) {
  if (w->blocks.count == 0) return fail(w, "Unexpected }", w->at, w->at + 1);
  w->follows_rule = VTC_ITEMS(w->blocks, open_block)[--w->blocks.count].is_rule;
  w->at++;
  item->kind = VTC_CSS_BLOCK_END;
  return true;
}

// A comment ends a gap, and the first semicolon after a rule belongs to that rule.
static vtc_str read_gap(vtc_css_walk *w) {
  uint32_t start = w->at;
  for (;;) {
    w->at = vtc_skip_css_space(w->css, w->at);
    uint16_t unit = vtc_at(w->css, w->at);
    if (unit != ';' && unit != '/') break;
    vtc_css_token token = vtc_css_token_at(w->css, w->at);
    if (token.kind != ';' && token.kind != VTC_CSS_COMMENT) break;
    w->at = token.end;
    if (token.kind == VTC_CSS_COMMENT || w->follows_rule) start = w->at;
    w->follows_rule = false;
  }
  w->follows_rule = false;
  return vtc_slice(w->css, start, w->at);
}

vtc_css_walk vtc_walk_css(vtc_context *c, vtc_str css) {
  enum { BYTE_ORDER_MARK = 0xfeff };
  return (vtc_css_walk){.context = c, .css = css, .at = vtc_at(css, 0) == BYTE_ORDER_MARK};
}

bool vtc_next_css_item(vtc_css_walk *w, vtc_css_item *item) {
  *item = (vtc_css_item){.gap = read_gap(w)};
  if (w->at == w->css.length) {
    if (w->blocks.count == 0) return false;
    uint32_t start = VTC_ITEMS(w->blocks, open_block)[w->blocks.count - 1].start;
    return fail(w, "Unclosed block", start, start + 1);
  }
  switch (w->css.units[w->at]) {
    case '}': return close_block(w, item);
    case '@': return read_at_rule(w, item);
    default: return read_rule_or_declaration(w, item);
  }
}
