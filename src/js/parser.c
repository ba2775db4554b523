#include "js/parser.h"

#include "base/arena.h"
#include "base/buffer.h"

// As much as fits the engine's usual stack. A module has the larger frames.
enum { GENERATED_DEPTH = 1024, MODULE_DEPTH = 512 };

void js_unexpected(js_parser *p) {
  js_fail(p, js_at(p, VTC_T_END) ? "Unexpected end of input" : "Unexpected token '%0'");
}

void js_expect(js_parser *p, vtc_token_type type) {
  if (!js_eat(p, type)) js_unexpected(p);
}

vtc_lexer js_peek(const js_parser *p) {
  vtc_lexer next = p->token;
  vtc_next_token(&next);
  return next;
}

void js_too_deep(js_parser *p) {
  _Static_assert(VTC_LIMIT_EXPRESSION_DEPTH == 256 && GENERATED_DEPTH == 1024 && MODULE_DEPTH == 512,
                 "the messages name the limits");
  js_fail(p, js_in_module(p)           ? "The script is nested deeper than the limit of 512 levels"
             : p->source->is_generated ? "Generated code is nested deeper than the limit of 1,024 levels"
                                       : "The expression is nested deeper than the limit of 256 levels");
}

// The few levels of the code that the compiler puts around an expression are free.
static uint32_t depth_limit(const vtc_js_source *source) {
  if (source->in_module) return MODULE_DEPTH;
  return source->is_generated ? GENERATED_DEPTH : VTC_LIMIT_EXPRESSION_DEPTH + 8;
}

bool js_is_outermost(const js_parser *p) {
  return p->depth_left + 1 == depth_limit(p->source);
}

uint8_t *js_table_by_offset(const js_parser *p) {
  size_t size = (size_t)p->token.text.length + 1;
  return memset(vtc_alloc(p->token.context, size), 0, size);
}

// Remembering the reading keeps nested cases from doubling the work at each level.
void js_read_again(js_parser *p, js_checkpoint checkpoint, js_reading reading) {
  if (p->token.error) return;
  if (!p->second_reading) p->second_reading = js_table_by_offset(p);
  p->second_reading[checkpoint.begun.start] = (uint8_t)reading;
  if (js_lists(p)) js_unlist(p, checkpoint.begun.start);
  p->uses->count = checkpoint.uses;
  p->parts = checkpoint.begun.before;
  p->unfinished = checkpoint.unfinished;
  p->token.end = checkpoint.begun.start;
  js_next(p);
}

void js_leave_unfinished(js_parser *p) {
  if (!p->unfinished) p->unfinished = p->token.start + 1;
}

static void module(js_parser *p) {
  js_beginning begun = js_begin(p);
  p->function =
      (js_function){.is_async = true, .forbids_return = true, .is_top_level = true, .is_outlined = true};
  js_open_scope(p, JS_FUNCTION_BODY);
  js_module_items(p);
  JS_END(p, begun, .kind = VTC_PART_NAMESPACE);
}

static vtc_shape parse_goal(js_parser *p, vtc_goal goal) {
  switch (goal) {
    case VTC_GOAL_EXPRESSION: return js_expression(p, JS_ALLOW_IN);
    case VTC_GOAL_VALUE: return js_assignment(p, JS_ALLOW_IN);
    case VTC_GOAL_PROPERTIES: js_properties(p, VTC_T_END); break;
    case VTC_GOAL_ARGUMENTS: js_arguments(p, VTC_T_END); break;
    case VTC_GOAL_MODULE:
      if (js_in_module(p)) module(p);
      break;
    case VTC_GOAL_PARAMETERS:
      js_open_scope(p, JS_BLOCK);
      js_parameters(p, VTC_T_END);
      break;
    default:
      js_open_scope(p, JS_FUNCTION_BODY);
      if (goal == VTC_GOAL_AFTER_RETURN) js_return_value(p);
      js_statements(p);
  }
  return VTC_SHAPE_OTHER;
}

static vtc_loading loading_of(const js_parser *p) {
  vtc_loading loading = {.calls_import = p->calls_import};
  for (uint32_t i = 0; i < p->uses->count; i++) {
    const vtc_use *use = VTC_ITEMS(*p->uses, vtc_use) + i;
    if (use->kind != VTC_USE_NAME || use->is_local || !(use->word & VTC_WORD_COMMON_JS)) continue;
    *(VTC_IS(use->name, "require") ? &loading.uses_require : &loading.uses_exports) = true;
  }
  return loading;
}

vtc_js_result vtc_parse_js(vtc_context *c, const vtc_js_source *source) {
  vtc_vector private_names = {0};
  js_parser p = {.token = {.context = c, .text = source->code, .knows_decorators = source->in_module},
                 .source = source,
                 .uses = source->uses ? source->uses : &private_names,
                 .scope = source->scope,
                 .depth_left = depth_limit(source),
                 .is_typed = source->is_typed,
                 .is_ambient = source->is_ambient};
  p.uses->count = 0;
  js_next(&p);
  vtc_js_result result = {.shape = parse_goal(&p, source->goal)};
  if (!js_at(&p, VTC_T_END)) js_unexpected(&p);
  if (p.unfinished && !p.token.error) {
    p.token.end = p.unfinished - 1;
    js_next(&p);
    js_unexpected(&p);
  }
  js_resolve(&p);
  if (p.token.error) {
    result.error_place = vtc_slice(source->code, p.token.error_start, p.token.error_end);
    result.error = VTC_BUILD(c, p.token.error, result.error_place);
  }
  if (js_in_module(&p)) result.loading = loading_of(&p);
  result.has_newer_syntax = p.has_newer_syntax;
  result.outline = p.parts;
  result.first_await = p.first_await;
  result.scope = p.scope;
  result.trailing_comma = p.trailing_comma;
  result.ends_in_comment = p.token.ends_in_comment;
  return result;
}
