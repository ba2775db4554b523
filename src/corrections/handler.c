// Handlers, classified by the parser.
#include "corrections/corrections.h"

#include "base/text.h"
#include "expr/expr.h"
#include "expr/pieces.h"

static bool reads_event(vtc_vector uses) {
  for (uint32_t i = 0; i < uses.count; i++) {
    if (VTC_IS(VTC_ITEMS(uses, vtc_use)[i].name, "$event")) return true;
  }
  return false;
}

// A path is read while rendering, when there is no $event.
static vtc_handler_kind kind_of_shape(vtc_shape shape, vtc_vector uses) {
  switch (shape) {
    case VTC_SHAPE_NAME:
    case VTC_SHAPE_MEMBER:
    case VTC_SHAPE_OPTIONAL_MEMBER: return reads_event(uses) ? VTC_HANDLER_STATEMENTS : VTC_HANDLER_PATH;
    case VTC_SHAPE_FUNCTION: return VTC_HANDLER_FUNCTION;
    case VTC_SHAPE_CALL: return VTC_HANDLER_CALL;
    default: return VTC_HANDLER_STATEMENTS;
  }
}

static bool calls_bind(vtc_context *c, vtc_str call) {
  vtc_pieces pieces = vtc_pieces_of(c, call, 0);
  vtc_str callee = VTC_UNDEFINED;
  while (vtc_next_piece(&pieces)) {
    if (pieces.depth == 0 && pieces.token.end < call.length) callee = vtc_token_text(&pieces.token);
  }
  return VTC_IS(callee, "bind");
}

vtc_handler_kind vtc_correct_handler(vtc_context *c, vtc_str *code, vtc_handler_kind kind, vtc_range range) {
  if (!vtc_correcting(c) || kind == VTC_HANDLER_CALL) return kind;
  // Two statements are spelled like a name.
  if (kind == VTC_HANDLER_PATH && !VTC_IS(*code, "return") && !VTC_IS(*code, "debugger")) return kind;
  vtc_str bare = vtc_bare_code(c, *code);
  vtc_vector uses = {0};
  vtc_js_source source = {.code = bare, .goal = VTC_GOAL_EXPRESSION, .uses = &uses};
  vtc_js_result parsed = vtc_parse_js(c, &source);
  vtc_handler_kind right = parsed.error.units ? VTC_HANDLER_STATEMENTS : kind_of_shape(parsed.shape, uses);
  uint32_t bare_end = (uint32_t)(bare.units - code->units) + bare.length;
  bool has_semicolon = vtc_contains(vtc_from(*code, bare_end), ';');
  bool differs;
  if (kind != VTC_HANDLER_FUNCTION) {
    // `a;` is a statement.
    differs = right != kind && !(right == VTC_HANDLER_PATH && has_semicolon);
  } else if (parsed.error.units) {
    source.goal = VTC_GOAL_STATEMENTS;
    differs = !vtc_parse_js(c, &source).error.units;
  } else {
    // `function () {}.bind(a)` is a call, but one that gives the handler.
    if (right != VTC_HANDLER_CALL || calls_bind(c, bare)) right = kind;
    differs = right != kind || has_semicolon;
  }
  if (!differs ||
      !vtc_corrects_at(c,
                       right == VTC_HANDLER_CALL && kind == VTC_HANDLER_STATEMENTS ? VTC_MSG_FIX_CALL
                                                                                   : VTC_MSG_FIX_HANDLER,
                       range))
    return kind;
  *code = bare;
  return right;
}
