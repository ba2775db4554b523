// A JavaScript expression that makes HTML: string literals and code, joined with +.
#ifndef VTC_TEMPLATE_GENERATE_SSR_HTML_H
#define VTC_TEMPLATE_GENERATE_SSR_HTML_H

#include "template/bind/binder.h"
#include "template/generate/agenda.h"
#include "template/tree/data.h"

typedef struct {
  vtc_generator *generator;
  vtc_buffer *text;   // literal HTML gathers here until code interrupts it
  vtc_cursor pending; // where in `text`
  uint32_t start;     // of the expression in the output
} vtc_html;

vtc_html vtc_begin_html(vtc_generator *g);
void vtc_end_html(vtc_html *html);

// Starts a part that the caller writes to the output.
void vtc_begin_html_code(vtc_html *html);

// Adds a part of code; see vtc_put_format.
void vtc_add_html_code(vtc_html *html, vtc_place place, const char *format, const vtc_str *arguments);
#define VTC_HTML_CODE(html, place, format, ...)                                                              \
  vtc_add_html_code(html, place, format, (const vtc_str[]){__VA_ARGS__})

// start_tag.c
void vtc_add_start_tag(vtc_html *html, vtc_node *element);

// Whether corrections are on and write this DOM property between the tags.
bool vtc_corrects_as_content(vtc_template *t, const vtc_node *element, const vtc_prop *prop);

// style.c
void vtc_add_style(vtc_html *html, vtc_node *element);

static inline vtc_str vtc_string_or_null(const vtc_node *element, vtc_field field) {
  return vtc_or(vtc_string(element, field), VTC_STR("null"));
}

#endif
