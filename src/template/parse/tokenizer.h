// HTML as Vue reads it: tags and text, with every element closed. Templates and .vue files share it.
#ifndef VTC_TEMPLATE_PARSE_TOKENIZER_H
#define VTC_TEMPLATE_PARSE_TOKENIZER_H

#include "template/tree/attributes.h"

typedef struct {
  void (*start)(void *data, const vtc_start_tag *tag, bool is_unary);
  void (*end)(void *data, vtc_range end_tag);
  // The reference gives no range for raw text and for a broken end of the template.
  void (*text)(void *data, vtc_str text, vtc_range range, bool shows_range);
  void (*comment)(void *data, vtc_str text, vtc_range range);
  // For an outermost element: where to go on, from `at`. The length of the source means no end.
  uint32_t (*find_content_end)(void *data, const vtc_start_tag *tag, uint32_t at);
  void *data;
  const bool *in_v_pre; // while this is true, the text holds no code
  bool is_template;     // knows void elements, optional end tags and the nesting limit
} vtc_html_handler;

// Reads t->source.text. All callbacks but `start` and `end` may be NULL.
void vtc_tokenize(vtc_template *t, const vtc_html_handler *handler);

#endif
