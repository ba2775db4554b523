#include "js/outline.h"

#include "base/arena.h"
#include "base/scan.h"
#include "js/pieces.h"
#include "js/syntax.h"

// In a block of a larger file, a line break stands before it.
static vtc_str without_shebang(vtc_str code) {
  uint32_t start = vtc_skip_space(code, 0);
  return vtc_has_at(code, start, VTC_STR("#!")) ? vtc_from(code, vtc_find_line_end(code, start)) : code;
}

vtc_outline vtc_outline_module(vtc_context *c, vtc_str code, vtc_dialect dialect) {
  code = without_shebang(code);
  vtc_js_result result = vtc_parse_js(c, &(vtc_js_source){.code = code,
                                                          .goal = VTC_GOAL_MODULE,
                                                          .in_module = true,
                                                          .is_typed = dialect.is_typed,
                                                          .has_jsx = dialect.has_jsx,
                                                          .is_ambient = dialect.is_ambient});
  vtc_outline outline = {
      .code = code, .root = result.outline, .error = result.error, .error_place = result.error_place};
  if (result.first_await)
    outline.first_await = (vtc_str){code.units + result.first_await - 1, VTC_STR("await").length};
  return outline;
}

// Text in JSX may read as a broken token, and upset the count of brackets. So the walk goes on after it,
// and an export that starts a line counts at any depth. Returns the code's length after the last.
static uint32_t find_export(vtc_pieces *walk) {
  for (;;) {
    if (vtc_next_piece(walk)) {
      bool starts_statement = walk->depth == 0 || walk->token.after_newline;
      if (vtc_word_in(walk->token.word) == VTC_JS_EXPORT && starts_statement) return walk->token.start;
      continue;
    }
    vtc_lexer *token = &walk->token;
    bool is_unclosed_comment = vtc_has_at(token->text, token->error_start, VTC_STR("/*"));
    if (!token->error || token->error_end == token->text.length || is_unclosed_comment)
      return token->text.length;
    token->error = NULL;
    token->end = token->error_end;
  }
}

vtc_outline vtc_outline_exports(vtc_context *c, vtc_str code) {
  code = without_shebang(code);
  vtc_part *root = VTC_NEW(c, vtc_part);
  vtc_pieces walk = vtc_pieces_of(c, code, 0);
  for (uint32_t start = find_export(&walk), end; start < code.length; start = end) {
    end = find_export(&walk);
    vtc_dialect widest = {.is_typed = true, .has_jsx = true};
    vtc_part *statement = vtc_outline_module(c, vtc_slice(code, start, end), widest).root->first;
    if (!statement) continue;
    statement->next = NULL;
    *(root->last ? &root->last->next : &root->first) = statement;
    root->last = statement;
  }
  return (vtc_outline){.code = code, .root = root};
}
