#include "js/pieces.h"

#include "base/arena.h"

static bool is_operand_word(uint32_t word) {
  vtc_js_word id = vtc_word_in(word);
  return !(word & VTC_WORD_KEYWORD) || id == VTC_JS_THIS || id == VTC_JS_NULL || id == VTC_JS_TRUE ||
         id == VTC_JS_FALSE;
}

// These return whether an operand has ended.
static bool template_part(vtc_pieces *p) {
  if (!vtc_scan_template_part(&p->token, true)) return true;
  VTC_PUSH(p->token.context, p->templates, uint32_t) = p->depth++;
  return false;
}

static bool open_bracket(vtc_pieces *p) {
  if (p->statement_bracket == p->token.type)
    VTC_PUSH(p->token.context, p->statement_parts, uint32_t) = p->depth;
  p->depth++;
  return false;
}

// Takes the current depth off the list, if it is the last there.
static bool pop_depth(const vtc_pieces *p, vtc_vector *depths) {
  bool is_last = depths->count > 0 && VTC_ITEMS(*depths, uint32_t)[depths->count - 1] == p->depth;
  depths->count -= is_last;
  return is_last;
}

static bool close_bracket(vtc_pieces *p) {
  if (p->depth == 0) {
    vtc_syntax_error(&p->token, "Unexpected token '%0'");
    return true;
  }
  p->depth--;
  if (pop_depth(p, &p->statement_parts)) return false;
  return !pop_depth(p, &p->templates) || template_part(p);
}

static bool finish_piece(vtc_pieces *p) {
  switch (p->token.type) {
    case VTC_T_NAME: return is_operand_word(p->token.word);
    case VTC_T_PRIVATE_NAME:
    case VTC_T_NUMBER:
    case VTC_T_STRING: return true;
    case VTC_T_INCREMENT: return p->after_operand;
    case VTC_T_NOT: return p->after_operand && !p->token.after_newline; // TypeScript's `a!`
    case VTC_T_BACKTICK: return template_part(p);
    case VTC_T_OPEN_BRACKET: p->depth++; return false;
    case VTC_T_OPEN_PAREN:
    case VTC_T_OPEN_BRACE: return open_bracket(p);
    case VTC_T_CLOSE_PAREN:
    case VTC_T_CLOSE_BRACKET:
    case VTC_T_CLOSE_BRACE: return close_bracket(p);
    default:
      if (p->after_operand || vtc_at(p->token.text, p->token.start) != '/') return false;
      vtc_rescan_regexp(&p->token);
      return true;
  }
}

static vtc_token_type statement_bracket_after(const vtc_pieces *p) {
  switch (vtc_word_in(p->token.word)) {
    case VTC_JS_CATCH:
    case VTC_JS_FOR:
    case VTC_JS_IF:
    case VTC_JS_SWITCH:
    case VTC_JS_WHILE: return VTC_T_OPEN_PAREN;
    case VTC_JS_DO:
    case VTC_JS_ELSE:
    case VTC_JS_FINALLY:
    case VTC_JS_TRY: return VTC_T_OPEN_BRACE;
    default: return p->token.type == VTC_T_CLOSE_PAREN && !p->after_operand ? VTC_T_OPEN_BRACE : VTC_T_END;
  }
}

bool vtc_next_piece(vtc_pieces *p) {
  bool is_property = p->token.type == VTC_T_OPTIONAL_DOT;
  vtc_next_token(&p->token);
  if (is_property) p->token.word = 0;
  p->after_operand = finish_piece(p);
  p->statement_bracket = statement_bracket_after(p);
  return p->token.type != VTC_T_END;
}
