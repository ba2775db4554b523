// One listener, with the guards that its modifiers ask for.
#include "base/chars.h"
#include "base/text.h"
#include "host/journal.h"
#include "template/code/handler_kind.h"
#include "template/generate/memo.h"
#include "template/generate/sites.h"
#include "template/state/corrections.h"
#include "template/state/releases.h"

typedef struct {
  vtc_str name;
  const char *guard;
  const char *key; // the code and the name of the key, as the runtime's _k takes them
} modifier;

#define GUARD(condition) "if(" condition ")return null;"
#define BUTTON(number) GUARD("'button' in $event && $event.button !== " #number)

static const modifier MODIFIERS[] = {
    {.name = VTC_LITERAL("stop"), .guard = "$event.stopPropagation();"},
    {.name = VTC_LITERAL("prevent"), .guard = "$event.preventDefault();"},
    {.name = VTC_LITERAL("self"), .guard = GUARD("$event.target !== $event.currentTarget")},
    {.name = VTC_LITERAL("exact"), .guard = ""},
    {.name = VTC_LITERAL("alt"), .guard = GUARD("!$event.altKey")},
    {.name = VTC_LITERAL("ctrl"), .guard = GUARD("!$event.ctrlKey")},
    {.name = VTC_LITERAL("meta"), .guard = GUARD("!$event.metaKey")},
    {.name = VTC_LITERAL("shift"), .guard = GUARD("!$event.shiftKey")},
    {.name = VTC_LITERAL("left"), .guard = BUTTON(0), .key = "37,$event.key,[\"Left\",\"ArrowLeft\"]"},
    {.name = VTC_LITERAL("middle"), .guard = BUTTON(1)},
    {.name = VTC_LITERAL("right"), .guard = BUTTON(2), .key = "39,$event.key,[\"Right\",\"ArrowRight\"]"},
    {.name = VTC_LITERAL("up"), .key = "38,$event.key,[\"Up\",\"ArrowUp\"]"},
    {.name = VTC_LITERAL("down"), .key = "40,$event.key,[\"Down\",\"ArrowDown\"]"},
    {.name = VTC_LITERAL("delete"), .key = "[8,46],$event.key,[\"Backspace\",\"Delete\",\"Del\"]"},
    {.name = VTC_LITERAL("enter"), .key = "13,$event.key,\"Enter\""},
    {.name = VTC_LITERAL("esc"), .key = "27,$event.key,[\"Esc\",\"Escape\"]"},
    {.name = VTC_LITERAL("space"), .key = "32,$event.key,[\" \",\"Spacebar\"]"},
    {.name = VTC_LITERAL("tab"), .key = "9,$event.key,\"Tab\""},
};
static const modifier OTHER_KEY = {.name = VTC_LITERAL(""), .key = "undefined,$event.key,undefined"};

static const modifier *find_modifier(vtc_str name) {
  for (uint32_t i = 0; i < VTC_COUNT(MODIFIERS); i++) {
    if (vtc_equal(name, MODIFIERS[i].name)) return &MODIFIERS[i];
  }
  return &OTHER_KEY;
}

// The key code that a modifier starts with, as JavaScript prints it; empty for none or zero.
static vtc_str key_code(vtc_template *t, vtc_str name) {
  enum { EXACT_DIGITS = 15 };
  uint32_t end = 0;
  while (vtc_is_digit(vtc_at(name, end))) end++;
  uint16_t first = vtc_at(name, 0);
  if (end > EXACT_DIGITS || first == '0' || first == '-' || first == '+' || vtc_is_space(first)) {
    return vtc_ask_for_string(t->context, VTC_OP_PARSE_INT, name);
  }
  return vtc_slice(name, 0, end);
}

static void put_key_test(vtc_generator *g, vtc_str name, const modifier *known) {
  vtc_str code = key_code(g->template, name);
  if (code.length) {
    VTC_FORMAT(g->out, "&&$event.keyCode!==%0", code);
    return;
  }
  VTC_PUT(g->out, "&&_k($event.keyCode,");
  vtc_put_json(g->out, name);
  vtc_put_unit(g->out, ',');
  vtc_put_format(g->out, known->key, NULL);
  vtc_put_unit(g->out, ')');
}

static void put_exact_guard(vtc_generator *g, const vtc_handler *handler) {
  static const vtc_str KEYS[] = {VTC_LITERAL("ctrl"), VTC_LITERAL("shift"), VTC_LITERAL("alt"),
                                 VTC_LITERAL("meta")};
  bool is_first = true;
  VTC_PUT(g->out, "if(");
  for (uint32_t i = 0; i < VTC_COUNT(KEYS); i++) {
    if (vtc_modifier_on(handler->modifiers, KEYS[i])) continue;
    VTC_FORMAT(g->out, is_first ? "$event.%0Key" : "||$event.%0Key", KEYS[i]);
    is_first = false;
  }
  // With all four keys named, the reference leaves the condition empty.
  if (is_first && (g->binder || vtc_corrects_at(g->template, VTC_FIX_MODIFIERS, handler->range)))
    VTC_PUT(g->out, "false");
  VTC_PUT(g->out, ")return null;");
}

// Keys are tested first, so that .prevent and .stop apply to those keys alone.
static void put_guards(vtc_generator *g, const vtc_handler *handler) {
  const vtc_modifiers *modifiers = handler->modifiers;
  const vtc_entry *entries = vtc_dict_ordered(g->template->context, modifiers);
  vtc_str if_key_event = vtc_vue(g->template, VTC_TESTS_TYPE_OF_KEY_EVENT)
                             ? VTC_STR("if(!$event.type.indexOf('key')")
                             : VTC_STR("if(('keyCode' in $event)");
  bool tests_keys = false;
  for (uint32_t i = 0; i < modifiers->entries.count; i++) {
    const modifier *known = find_modifier(entries[i].key);
    if (!known->key) continue;
    if (!tests_keys) vtc_put_fixed(g->out, if_key_event);
    tests_keys = true;
    put_key_test(g, entries[i].key, known);
  }
  if (tests_keys) VTC_PUT(g->out, ")return null;");
  for (uint32_t i = 0; i < modifiers->entries.count; i++) {
    const modifier *known = find_modifier(entries[i].key);
    if (VTC_IS(known->name, "exact")) put_exact_guard(g, handler);
    if (known->guard) vtc_put_format(g->out, known->guard, NULL);
  }
}

static void put_body(vtc_generator *g, vtc_str code, vtc_handler_kind kind) {
  if (kind != VTC_HANDLER_STATEMENTS) VTC_PUT(g->out, "return ");
  VTC_FORMAT(g->out, kind == VTC_HANDLER_FUNCTION ? "(%0)" : "%0", code);
  if (kind != VTC_HANDLER_PATH && kind != VTC_HANDLER_FUNCTION) return;
  vtc_put_fixed(g->out, vtc_vue(g->template, VTC_PASSES_ALL_ARGUMENTS) ? VTC_STR(".apply(null, arguments)")
                                                                       : VTC_STR("($event)"));
}

void vtc_emit_handler(vtc_generator *g, const vtc_node *element, const vtc_handler *handler) {
  if (!handler->value.units) {
    VTC_PUT(g->out, "function(){}");
    return;
  }
  vtc_str code = handler->value;
  vtc_handler_kind kind =
      vtc_correct_handler(g->template, &code, vtc_classify_handler(g->template, code), handler->range);
  vtc_place place = vtc_place_at(element, handler->range);
  bool is_as_written = !handler->modifiers && (kind == VTC_HANDLER_PATH || kind == VTC_HANDLER_FUNCTION);
  // Only the parser can tell that what looks like a function is one.
  bool is_closure = !is_as_written || (kind == VTC_HANDLER_FUNCTION && vtc_mends(g->template));
  if (!is_closure && vtc_in_block(g)) {
    vtc_put_value(g, code, VTC_AS_IT_IS, place);
    return;
  }
  bool is_memoized = is_closure && g->template->settings.memoizes;
  if (is_memoized) vtc_open_closure(g);
  vtc_cursor from = vtc_here(g->out);
  if (is_as_written) {
    bool is_site = vtc_has_sites(g) && vtc_mark_listener(g, handler, VTC_SITE_LISTENER);
    vtc_put(g->out, code);
    if (is_site) vtc_close_site(g);
  } else {
    VTC_PUT(g->out, "function($event){");
    if (handler->modifiers) put_guards(g, handler);
    if (vtc_has_sites(g)) vtc_mark_listener(g, handler, VTC_SITE_HANDLER);
    put_body(g, code, kind);
    vtc_put_unit(g->out, '}');
  }
  vtc_bind(g, from, VTC_GOAL_ARGUMENTS, place);
  if (is_memoized) vtc_close_closure(g, place);
}
