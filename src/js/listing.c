// Lists the constructs that js/constructs.h describes, as the parser meets them.
#include "base/scan.h"
#include "js/constructs.h"
#include "js/parser.h"

static vtc_range range_since(const js_parser *p, uint32_t start) {
  return (vtc_range){(int32_t)start, (int32_t)p->token.previous_end};
}

static vtc_js_construct *add(js_parser *p, vtc_vector *list, vtc_construct kind, vtc_range whole) {
  vtc_js_construct *added = &VTC_PUSH(p->token.context, *list, vtc_js_construct);
  *added = (vtc_js_construct){.kind = kind,
                              .whole = whole,
                              .parts = {VTC_NO_RANGE, VTC_NO_RANGE, VTC_NO_RANGE},
                              .marks = {VTC_NOWHERE, VTC_NOWHERE}};
  return added;
}

static vtc_js_construct *add_finished(js_parser *p, vtc_construct kind, uint32_t start) {
  return add(p, &p->source->constructs->list, kind, range_since(p, start));
}

static vtc_js_construct *add_pending(js_parser *p, vtc_construct kind, uint32_t start) {
  return add(p, &p->source->constructs->pending, kind, range_since(p, start));
}

// The last of a list, if it began at `start` or later.
static vtc_js_construct *last_since(const vtc_vector *list, uint32_t start) {
  vtc_js_construct *last = list->count ? VTC_ITEMS(*list, vtc_js_construct) + list->count - 1 : NULL;
  return last && (uint32_t)last->whole.start >= start ? last : NULL;
}

static vtc_js_construct *pending_since(const js_parser *p, uint32_t start) {
  return last_since(&p->source->constructs->pending, start);
}

void js_list(js_parser *p, vtc_construct kind, uint32_t start, uint32_t traits) {
  add_finished(p, kind, start)->traits = traits;
}

void js_list_function(js_parser *p, uint32_t start, uint32_t body_start) {
  vtc_js_construct *function = add_finished(p, VTC_CONSTRUCT_FUNCTION, start);
  function->parts[0] = range_since(p, body_start);
  if (vtc_at(p->token.text, body_start) == '{') function->traits = VTC_TRAIT_HAS_BLOCK;
}

void js_list_operand(js_parser *p, uint32_t start) {
  if (p->source->constructs->latest_growth > start) add_finished(p, VTC_CONSTRUCT_OPERAND, start);
}

static void end_last_pending(js_parser *p) {
  vtc_constructs *all = p->source->constructs;
  vtc_js_construct ended = VTC_ITEMS(all->pending, vtc_js_construct)[--all->pending.count];
  vtc_range *last = &ended.parts[ended.kind == VTC_CONSTRUCT_LOGICAL ? 1 : 2];
  ended.whole.end = (int32_t)p->token.previous_end;
  if (last->start != VTC_NOWHERE) last->end = ended.whole.end;
  VTC_PUSH(p->token.context, all->list, vtc_js_construct) = ended;
}

void js_end_pending(js_parser *p, uint32_t start) {
  while (pending_since(p, start)) end_last_pending(p);
}

void js_unlist(js_parser *p, uint32_t start) {
  vtc_constructs *all = p->source->constructs;
  while (last_since(&all->list, start)) all->list.count--;
  while (last_since(&all->pending, start)) all->pending.count--;
}

void js_list_test(js_parser *p, vtc_construct kind, uint32_t start, vtc_range test) {
  js_end_pending(p, start);
  vtc_js_construct *choice = add_pending(p, kind, start);
  choice->parts[0] = test;
  if (kind == VTC_CONSTRUCT_CONDITIONAL) choice->marks[0] = (int32_t)p->token.start;
}

void js_list_first_arm(js_parser *p, uint32_t start) {
  vtc_js_construct *choice = pending_since(p, 0);
  if (!choice) return;
  choice->parts[1] = range_since(p, start);
  if (choice->kind == VTC_CONSTRUCT_IF && js_word(p) != VTC_JS_ELSE) return;
  choice->marks[1] = (int32_t)p->token.start;
  choice->parts[2].start = (int32_t)js_peek(p).start;
}

static bool is_and(const js_parser *p, const vtc_js_construct *logical) {
  return logical && vtc_at(p->token.text, (uint32_t)logical->marks[0]) == '&';
}

// "&&" binds more tightly than "||", and "??" mixes with neither.
static void list_logical(js_parser *p, uint32_t start) {
  if (is_and(p, pending_since(p, start))) end_last_pending(p);
  const vtc_js_construct *looser = pending_since(p, start);
  if (looser && js_first_unit(p) == '&') {
    start = (uint32_t)looser->parts[1].start;
  } else {
    js_end_pending(p, start);
  }
  vtc_js_construct *logical = add_pending(p, VTC_CONSTRUCT_LOGICAL, start);
  logical->parts[0] = logical->whole;
  logical->marks[0] = (int32_t)p->token.start;
  logical->parts[1].start = (int32_t)js_peek(p).start;
}

void js_list_operator(js_parser *p, uint32_t start, vtc_shape shape) {
  vtc_constructs *all = p->source->constructs;
  if (js_at(p, VTC_T_LOGICAL) || js_at(p, VTC_T_NULLISH)) list_logical(p, start);
  if (!js_at(p, VTC_T_POWER) && !js_at(p, VTC_T_ASSIGN) && !js_at(p, VTC_T_COMPOUND_ASSIGN)) return;
  all->latest_growth = p->token.start + 1;
  all->has_newer_syntax |=
      js_at(p, VTC_T_POWER) || JS_IS(p, "**=") || JS_IS(p, "&&=") || JS_IS(p, "||=") || JS_IS(p, "?\?=");
  if (JS_IS(p, "**=") && shape != VTC_SHAPE_NAME) js_list_refusal(p, "it has `**=`");
}

void js_list_link(js_parser *p, uint32_t start, vtc_shape shape) {
  bool is_call = js_at(p, VTC_T_OPEN_PAREN), is_computed = js_at(p, VTC_T_OPEN_BRACKET);
  bool is_tag = js_at(p, VTC_T_BACKTICK);
  if (!is_call && !is_computed && !is_tag && !js_at(p, VTC_T_DOT) && !js_at(p, VTC_T_OPTIONAL_DOT)) return;
  vtc_js_construct *link = pending_since(p, start);
  bool is_first = !link;
  bool follows_dots =
      link && link->traits & VTC_TRAIT_IS_OPTIONAL && (uint32_t)link->marks[0] + 2 == p->token.previous_end;
  if (!follows_dots) {
    link = add_pending(p, VTC_CONSTRUCT_LINK, start);
    link->marks[0] = (int32_t)p->token.start;
    if (js_at(p, VTC_T_OPTIONAL_DOT)) link->traits = VTC_TRAIT_IS_OPTIONAL;
    if (shape == VTC_SHAPE_MEMBER || shape == VTC_SHAPE_OPTIONAL_MEMBER)
      link->traits |= VTC_TRAIT_FOLLOWS_MEMBER;
    // Only parentheses can have given the start of a chain such a shape.
    if (is_first) link->parts[0] = link->whole;
  }
  if (is_computed) link->traits |= VTC_TRAIT_IS_COMPUTED;
  if (is_tag) link->traits |= VTC_TRAIT_IS_CALL;
  if (!is_call) return;
  link->marks[1] = (int32_t)p->token.start;
  link->traits |= VTC_TRAIT_IS_CALL | (js_peek(p).type == VTC_T_CLOSE_PAREN ? 0U : VTC_TRAIT_HAS_ARGUMENTS);
  // In `(a?.b)()` and `(a.b)?.()` the call's `this` reaches through the parentheses.
  bool is_through = link->parts[0].start != VTC_NOWHERE && (link->traits & VTC_TRAIT_FOLLOWS_MEMBER);
  if (is_through && (follows_dots || shape == VTC_SHAPE_OPTIONAL_MEMBER))
    p->source->constructs->loses_this = true;
}

void js_list_chain(js_parser *p, uint32_t start, bool is_optional) {
  vtc_constructs *all = p->source->constructs;
  uint32_t end = all->pending.count;
  while (pending_since(p, start)) all->pending.count--;
  if (!is_optional) return;
  for (uint32_t i = all->pending.count; i < end; i++)
    VTC_PUSH(p->token.context, all->list, vtc_js_construct) = VTC_ITEMS(all->pending, vtc_js_construct)[i];
  add_finished(p, VTC_CONSTRUCT_CHAIN, start);
}

void js_list_deletion(js_parser *p, uint32_t keyword, vtc_shape shape) {
  vtc_js_construct *chain = last_since(&p->source->constructs->list, keyword);
  if (shape != VTC_SHAPE_OPTIONAL_MEMBER || !chain || chain->kind != VTC_CONSTRUCT_CHAIN) return;
  chain->traits |= VTC_TRAIT_IS_DELETED;
  chain->marks[0] = (int32_t)keyword;
}

// Bublé would keep both the parameter and the method's object in one variable.
void js_list_spread(js_parser *p) {
  const vtc_js_construct *call = pending_since(p, 0);
  if (p->function.in_parameters && call && (call->traits & VTC_TRAIT_FOLLOWS_MEMBER))
    js_list_refusal(p, "a parameter's default calls a method with `...`");
}

static bool is_newer_number(vtc_str text) {
  uint16_t base = text.units[0] == '0' ? vtc_ascii_lower(vtc_at(text, 1)) : 0;
  return base == 'b' || base == 'o' || vtc_last(text) == 'n' || vtc_contains(text, '_');
}

static bool has_code_point_escape(vtc_str text) {
  for (uint32_t at = vtc_find(text, 0, '\\'); at < text.length; at = vtc_find(text, at + 2, '\\')) {
    if (vtc_has_at(text, at + 1, VTC_STR("u{"))) return true;
  }
  return false;
}

static bool has_newer_flag(vtc_str regexp) {
  vtc_set older = VTC_SET(VTC_ONLY('g'), VTC_ONLY('i'), VTC_ONLY('m'));
  return vtc_skip_set(regexp, vtc_after_last(regexp, '/'), older) < regexp.length;
}

void js_list_literal(js_parser *p) {
  vtc_str text = vtc_token_text(&p->token);
  if (text.length == 0) return;
  if (js_at(p, VTC_T_STRING)) js_list_text(p, p->token.start);
  p->source->constructs->has_newer_syntax |= js_at(p, VTC_T_STRING) ? has_code_point_escape(text)
                                             : js_at(p, VTC_T_NUMBER)
                                                 ? is_newer_number(text)
                                                 : text.units[0] == '/' && has_newer_flag(text);
}

void js_list_text(js_parser *p, uint32_t start) {
  add(p, &p->source->constructs->list, VTC_CONSTRUCT_TEXT,
      (vtc_range){(int32_t)start, (int32_t)p->token.end});
}

void js_list_refusal(js_parser *p, const char *reason) {
  if (!p->source->constructs->defeats_buble) p->source->constructs->defeats_buble = reason;
}
