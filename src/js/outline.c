#include "js/outline.h"

#include "base/arena.h"
#include "base/scan.h"
#include "js/pieces.h"

// In a block of a larger file, a line break stands before a shebang.
static vtc_outline empty_outline(vtc_str code) {
  uint32_t start = vtc_skip_space(code, 0);
  if (!vtc_has_at(code, start, VTC_STR("#!"))) return (vtc_outline){.code = code};
  return (vtc_outline){.code = vtc_from(code, vtc_find_line_end(code, start)),
                       .before_shebang = vtc_slice(code, 0, start)};
}

static vtc_outline outline_of(vtc_context *c, vtc_str code, uint32_t dialect, bool is_full) {
  vtc_outline outline = empty_outline(code);
  code = outline.code;
  vtc_js_result result = vtc_parse_js(c, &(vtc_js_source){.code = code,
                                                          .goal = VTC_GOAL_MODULE,
                                                          .in_module = true,
                                                          .outlines_all = is_full,
                                                          .is_typed = dialect & VTC_DIALECT_TYPES,
                                                          .has_jsx = dialect & VTC_DIALECT_JSX,
                                                          .is_ambient = dialect & VTC_DIALECT_AMBIENT});
  outline.root = result.outline;
  outline.names = vtc_names_in(result.scope);
  outline.loading = result.loading;
  outline.error = result.error;
  outline.error_place = result.error_place;
  if (result.first_await)
    outline.first_await = (vtc_str){code.units + result.first_await - 1, VTC_STR("await").length};
  return outline;
}

vtc_outline vtc_outline_module(vtc_context *c, vtc_str code, uint32_t dialect) {
  return outline_of(c, code, dialect, false);
}

vtc_outline vtc_outline_in_full(vtc_context *c, vtc_str code, uint32_t dialect) {
  return outline_of(c, code, dialect, true);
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
  vtc_outline outline = empty_outline(code);
  code = outline.code;
  vtc_part *root = VTC_NEW(c, vtc_part);
  vtc_pieces walk = vtc_pieces_of(c, code, 0);
  for (uint32_t start = find_export(&walk), end; start < code.length; start = end) {
    end = find_export(&walk);
    uint32_t widest = VTC_DIALECT_TYPES | VTC_DIALECT_JSX;
    vtc_part *statement = vtc_outline_module(c, vtc_slice(code, start, end), widest).root->first;
    if (!statement) continue;
    statement->next = NULL;
    *(root->last ? &root->last->next : &root->first) = statement;
    root->last = statement;
  }
  outline.root = root;
  outline.names = VTC_NEW(c, vtc_dict);
  outline.is_partial = true;
  return outline;
}

vtc_str vtc_with_next(vtc_context *c, vtc_str code, vtc_str part, uint16_t mark) {
  vtc_lexer lexer = {.context = c, .text = code};
  uint32_t next = vtc_skip_trivia(&lexer, (uint32_t)(vtc_end_of(part) - code.units));
  return vtc_at(code, next) == mark ? vtc_between(part.units, code.units + next + 1) : part;
}
