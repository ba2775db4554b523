#include "template/bind/reads.h"

#include "base/buffer.h"
#include "host/journal.h"
#include "js/lexer.h"

static int32_t origin_at(const vtc_buffer *code, uint32_t offset) {
  const vtc_mark *marks = code->origins.items;
  uint32_t low = 0, high = code->origins.count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (marks[middle].offset <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (low == 0 || offset - marks[low - 1].offset >= marks[low - 1].length) return VTC_NOWHERE;
  return (int32_t)(marks[low - 1].value + offset - marks[low - 1].offset);
}

// The `b` of `a.b`, `a?.b` or `a["b"]`.
static vtc_str key_after(vtc_template *t, uint32_t end) {
  vtc_lexer token = {.context = t->context, .text = vtc_since(t->code, (vtc_cursor){0}), .end = end};
  vtc_next_token(&token);
  vtc_token_type link = token.type;
  if (link != VTC_T_DOT && link != VTC_T_OPTIONAL_DOT && link != VTC_T_OPEN_BRACKET) return VTC_UNDEFINED;
  vtc_next_token(&token);
  if (link != VTC_T_OPEN_BRACKET) return token.type == VTC_T_NAME ? token.name : VTC_UNDEFINED;
  vtc_str key = token.type == VTC_T_STRING ? vtc_token_value(&token) : VTC_UNDEFINED;
  vtc_next_token(&token);
  return token.type == VTC_T_CLOSE_BRACKET ? key : VTC_UNDEFINED;
}

void vtc_log_read(vtc_template *t, const vtc_use *use, uint32_t offset) {
  int32_t start = origin_at(t->code, offset);
  if (start == VTC_NOWHERE) return;
  vtc_str key = VTC_STARTS(use->name, "$") ? key_after(t, offset + use->end - use->start) : VTC_UNDEFINED;
  vtc_log(t->context, VTC_OP_READ);
  vtc_log_string(t->context, use->name);
  vtc_log(t->context, start);
  vtc_log_string(t->context, key);
}
