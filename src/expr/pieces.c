#include "expr/pieces.h"

static bool is_operand_word(uint32_t word) {
  vtc_js_word id = (vtc_js_word)(word & 0xff);
  return !(word & VTC_WORD_KEYWORD) || id == VTC_JS_THIS || id == VTC_JS_NULL || id == VTC_JS_TRUE ||
         id == VTC_JS_FALSE;
}

// These return whether an operand has ended.
static bool template_part(vtc_pieces *p) {
  if (!vtc_scan_template_part(&p->token, true)) return true;
  VTC_PUSH(p->token.context, p->templates, uint32_t) = p->depth++;
  return false;
}

static bool close_bracket(vtc_pieces *p) {
  if (p->depth == 0) {
    vtc_syntax_error(&p->token, "Unexpected token '%0'");
    return true;
  }
  p->depth--;
  if (p->templates.count == 0 || VTC_ITEMS(p->templates, uint32_t)[p->templates.count - 1] != p->depth)
    return true;
  p->templates.count--;
  return template_part(p);
}

static bool finish_piece(vtc_pieces *p) {
  switch (p->token.type) {
    case VTC_T_NAME: return is_operand_word(p->token.word);
    case VTC_T_PRIVATE_NAME:
    case VTC_T_NUMBER:
    case VTC_T_STRING: return true;
    case VTC_T_INCREMENT: return p->after_operand;
    case VTC_T_BACKTICK: return template_part(p);
    case VTC_T_OPEN_PAREN:
    case VTC_T_OPEN_BRACKET:
    case VTC_T_OPEN_BRACE: p->depth++; return false;
    case VTC_T_CLOSE_PAREN:
    case VTC_T_CLOSE_BRACKET:
    case VTC_T_CLOSE_BRACE: return close_bracket(p);
    default:
      if (p->after_operand || vtc_at(p->token.text, p->token.start) != '/') return false;
      vtc_rescan_regexp(&p->token);
      return true;
  }
}

bool vtc_next_piece(vtc_pieces *p) {
  bool is_property = p->token.type == VTC_T_OPTIONAL_DOT;
  p->previous_end = p->token.end;
  vtc_next_token(&p->token);
  if (is_property) p->token.word = 0;
  p->after_operand = finish_piece(p);
  return p->token.type != VTC_T_END;
}
