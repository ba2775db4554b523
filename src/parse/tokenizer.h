// HTML as Vue reads it: tags and text, with every element closed. Templates and .vue files share it.
#ifndef VTC_PARSE_TOKENIZER_H
#define VTC_PARSE_TOKENIZER_H

#include "tree/attributes.h"

typedef struct {
  void (*start)(void *data, const vtc_start_tag *tag, bool is_unary);
  void (*end)(void *data, vtc_range end_tag);
  // The reference gives no range for raw text and for a broken end of the template.
  void (*text)(void *data, vtc_str text, vtc_range range, bool shows_range);
  void (*comment)(void *data, vtc_str text, vtc_range range);
  void *data;
  const bool *in_v_pre; // while this is true, the text holds no code
  bool is_template;     // knows void elements, optional end tags and the nesting limit
} vtc_html_handler;

// Reads c->source. `text` and `comment` may be NULL.
void vtc_tokenize(vtc_context *c, const vtc_html_handler *handler);

#endif
