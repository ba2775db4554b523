#include "style/variables.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/scan.h"
#include "css/values.h"
#include "host/journal.h"

#define KEYWORD VTC_STR("v-bind")

static const char UNREACHED[] = "Nothing sets this v-bind(). Only those that are written in a <style> of the "
                                "component's own file count, and not those of a `src`, an import or a mixin.";

bool vtc_may_bind(vtc_str css) {
  return vtc_find_text(css, 0, KEYWORD) < css.length;
}

// For each offset, where an expression that starts there is closed, or the length if it never is. Found from
// the end in one pass, since a search from each unclosed v-bind( would take quadratic time.
static const uint32_t *find_closers(vtc_context *c, vtc_str value) {
  uint32_t never = value.length, next_single = never, next_double = never;
  uint32_t *closers = vtc_alloc(c, ((size_t)never + 2) * sizeof *closers);
  closers[never] = closers[never + 1] = never;
  for (uint32_t at = never; at--;) {
    uint16_t unit = value.units[at];
    if (unit == '"' || unit == '\'') {
      uint32_t *next = unit == '"' ? &next_double : &next_single;
      closers[at] = closers[*next + 1];
      *next = at;
    } else if (unit == '(') {
      closers[at] = closers[closers[at + 1] + 1];
    } else {
      closers[at] = unit == ')' ? at : closers[at + 1];
    }
  }
  return closers;
}

static vtc_str unquoted(vtc_str text) {
  uint16_t first = vtc_at(text, 0);
  bool is_quoted = text.length >= 2 && (first == '"' || first == '\'') && vtc_last(text) == first;
  return is_quoted ? vtc_slice(text, 1, text.length - 1) : text;
}

typedef struct {
  vtc_str text;
  const uint32_t *closers;
  uint32_t start, end; // of the latest v-bind(), without its closing bracket
  vtc_str expression;
} search;

static search search_in(vtc_context *c, vtc_str text) {
  return (search){.text = text, .closers = find_closers(c, text)};
}

static bool find_next(search *s) {
  while ((s->start = vtc_find_text(s->text, s->end, KEYWORD)) < s->text.length) {
    uint32_t opener = s->end = vtc_skip_space(s->text, s->start + KEYWORD.length);
    if (vtc_at(s->text, opener) != '(' || s->closers[opener + 1] == s->text.length) continue;
    s->end = s->closers[opener + 1];
    s->expression = unquoted(vtc_trim(vtc_slice(s->text, opener + 1, s->end)));
    return true;
  }
  return false;
}

vtc_str vtc_bind_variables(const vtc_style *s, vtc_str value) {
  search found = search_in(s->context, value);
  vtc_buffer *b = &s->context->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  for (; find_next(&found); copied = found.end) {
    vtc_variable_name name = vtc_name_variable(s->context, &s->variable_names, found.expression);
    if (name.is_mended) vtc_style_corrects(s, VTC_FIX_VARIABLE_NAME, found.expression);
    if (name.is_unknown) vtc_style_tip(s, UNREACHED, found.expression);
    vtc_put(b, vtc_slice(value, copied, found.start));
    // The keyword's "v" lends var() its place in the source map.
    vtc_put(b, vtc_slice(value, found.start, found.start + 1));
    VTC_PUT(b, "ar(--");
    vtc_put_fixed(b, name.text);
  }
  vtc_put(b, vtc_from(value, copied));
  return vtc_keep(b, from);
}

void vtc_log_variables(vtc_context *c, vtc_str source, bool has_line_comments) {
  search found = search_in(c, vtc_without_source_comments(c, source, has_line_comments));
  while (find_next(&found)) {
    vtc_log(c, VTC_OP_NAME);
    vtc_log_string(c, found.expression);
  }
}
