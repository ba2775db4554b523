// The syntax that coverage and lowering act on. The parser lists it on request, inner constructs first.
//
//   FUNCTION     Part 0 is the body.
//   CONDITIONAL  The parts are the test and the two arms, and the marks are the "?" and the ":".
//   LOGICAL      The parts are the operands of "&&", "||" or "??", and mark 0 is the operator.
//   IF           The parts are the test and the two arms, of which the second may be missing.
//   STATEMENT    One that an `if` or a loop controls says so.
//   CLAUSE       The start of a `case`, a `default` or a `catch`.
//   BLOCK        Braces around statements.
//   OPERAND      An argument, an item of an array or a returned value that holds an assignment or "**".
//   TEXT         A string, or the text of a template literal up to a substitution.
//   CHAIN        An optional chain. Its LINKs come just before it. Mark 0 is the `delete` in front of it.
//   LINK         A member access or a call. Mark 0 is its first token, and mark 1 the "(" of a call.
#ifndef VTC_JS_CONSTRUCTS_H
#define VTC_JS_CONSTRUCTS_H

#include "base/context.h"

typedef struct {
  vtc_construct kind;
  uint32_t traits; // a set of vtc_trait
  vtc_range whole, parts[3];
  int32_t marks[2];
} vtc_js_construct;

typedef struct vtc_constructs {
  vtc_vector list;
  vtc_vector pending;        // those whose end is still to come
  uint32_t latest_growth;    // the offset of the latest assignment or "**", plus one
  bool has_newer_syntax;     // than ES5, apart from "?." and "??"
  bool loses_this;           // in a call through parentheses, if its "?." is lowered
  const char *defeats_buble; // the first thing that it would garble
} vtc_constructs;

// Parses the given text as render code. After a syntax error, which it logs, it returns false.
bool vtc_list_constructs(vtc_context *c, vtc_constructs *found);

// Logs those up to CLAUSE, and the optional links.
void vtc_log_constructs(vtc_context *c);

#endif
