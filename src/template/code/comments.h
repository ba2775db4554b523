// Comments in the code of a template, which the reference takes for code.
#ifndef VTC_TEMPLATE_CODE_COMMENTS_H
#define VTC_TEMPLATE_CODE_COMMENTS_H

#include "base/scan.h"
#include "template/state/corrections.h"

// An open line comment would swallow the code after it. Other comments only get in the way
// where the compiler looks into the code.
typedef enum { VTC_OPEN_COMMENT, VTC_ANY_COMMENT } vtc_comment_kind;

vtc_str vtc_cut_comment(vtc_template *t, vtc_str code, vtc_comment_kind kind);

vtc_str vtc_without_line_comments(vtc_template *t, vtc_str code);

static inline vtc_str vtc_correct_comment(vtc_template *t, vtc_str code, vtc_comment_kind kind) {
  return vtc_mends_syntax(t) && vtc_part_contains(t->source.text, code, '/') ? vtc_cut_comment(t, code, kind)
                                                                             : code;
}

// From the first token to the last that is no semicolon; all of `code` if the lexer cannot read it.
vtc_str vtc_bare_code(vtc_template *t, vtc_str code);

#endif
