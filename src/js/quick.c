// Most short code is a path such as `a.b`, in a call or a sum of strings. This accepts just
// that, at a fraction of the parser's cost, and leaves everything else to it.
#include "js/quick.h"

#include "base/arena.h"
#include "base/lookup.h"
#include "base/scan.h"
#include "js/parser.h"

typedef struct {
  vtc_context *context;
  const vtc_js_source *source;
  vtc_str code;
} scanner;

// Each step returns the end of what it read, or REFUSED.
static const uint32_t REFUSED = UINT32_MAX;

static uint32_t skip_name(vtc_str code, uint32_t at) {
  uint32_t end = vtc_skip_identifier(code, at);
  return end > at && !vtc_is_digit(code.units[at]) ? end : REFUSED;
}

// Only \n, the escape that text is full of, is let through.
static uint32_t skip_string(vtc_str code, uint32_t at) {
  uint16_t quote = code.units[at];
  for (at++;; at += 2) {
    at = vtc_find_any(code, at, VTC_UNIT(quote), VTC_UNIT('\\'), VTC_CONTROLS, VTC_CONTROLS);
    if (vtc_at(code, at) == quote) return at + 1;
    if (vtc_at(code, at) != '\\' || vtc_at(code, at + 1) != 'n') return REFUSED;
  }
}

// path = name ("." name)*
static uint32_t read_path(const scanner *s, uint32_t at) {
  uint32_t end = skip_name(s->code, at);
  if (end == REFUSED) return end;
  vtc_str name = vtc_slice(s->code, at, end);
  uint32_t word = VTC_LOOKUP(js_word, name);
  vtc_js_word keyword = vtc_word_in(word);
  if (keyword != VTC_JS_OTHER) return keyword == VTC_JS_TRUE || keyword == VTC_JS_FALSE ? end : REFUSED;
  if (word & VTC_WORD_MODULE_RESERVED) return REFUSED;
  if (s->source->uses) {
    vtc_use *use = &VTC_PUSH(s->context, *s->source->uses, vtc_use);
    *use = (vtc_use){.name = name, .scope = s->source->scope, .start = at, .end = end, .word = word};
    use->is_local = use->scope && vtc_is_declared(use);
  }
  while (vtc_at(s->code, end) == '.') end = skip_name(s->code, end + 1);
  return end;
}

// value = string | "!"? path
static uint32_t read_value(const scanner *s, uint32_t at) {
  uint16_t first = vtc_at(s->code, at);
  return first == '"' || first == '\'' ? skip_string(s->code, at) : read_path(s, at + (first == '!'));
}

// term = value | value? "(" value ")"
static uint32_t read_term(const scanner *s, uint32_t at) {
  if (vtc_at(s->code, at) != '(') at = read_value(s, at);
  if (vtc_at(s->code, at) != '(') return at;
  at = read_value(s, at + 1);
  return vtc_at(s->code, at) == ')' ? at + 1 : REFUSED;
}

// code = term ("+" term)*
bool vtc_accept_quickly(vtc_context *c, const vtc_js_source *source) {
  if (source->goal == VTC_GOAL_PARAMETERS || source->goal == VTC_GOAL_PROPERTIES) return false;
  scanner s = {.context = c, .source = source, .code = source->code};
  if (source->uses) source->uses->count = 0;
  uint32_t at = read_term(&s, 0);
  while (vtc_at(s.code, at) == '+') at = read_term(&s, at + 1);
  return at == s.code.length;
}
