// Walks over JavaScript that need not be whole or valid, a literal or a token at a time, and counts brackets.
// Without a parser, a slash divides if the piece before it could end an operand.
#ifndef VTC_JS_PIECES_H
#define VTC_JS_PIECES_H

#include "js/lexer.h"

typedef struct {
  vtc_lexer token;
  uint32_t depth;                   // of brackets, after the current piece
  vtc_vector templates;             // the depths at which template literals go on
  vtc_vector statement_parts;       // those of the open heads and blocks of statements, which end no operand
  vtc_token_type statement_bracket; // what would open one next
  bool after_operand;
} vtc_pieces;

static inline vtc_pieces vtc_pieces_of(vtc_context *c, vtc_str code, uint32_t from) {
  return (vtc_pieces){.token = {.context = c, .text = code, .start = from, .end = from}};
}

// Returns false at the end, and at anything that is no JavaScript, which sets `token.error`.
bool vtc_next_piece(vtc_pieces *p);

#endif
