#include "template/generate/ssr/html.h"

#include "base/text.h"
#include "template/generate/generator.h"

vtc_html vtc_begin_html(vtc_generator *g) {
  return (vtc_html){.generator = g,
                    .text = &g->template->context->scratch,
                    .pending = vtc_here(&g->template->context->scratch),
                    .start = g->out->length};
}

static void put_plus(const vtc_html *html) {
  vtc_generator *g = html->generator;
  if (g->out->length == html->start) return;
  vtc_layout(g, VTC_EDIT_SPACE);
  vtc_put_unit(g->out, '+');
  vtc_layout(g, VTC_EDIT_BREAK);
}

void vtc_end_html(vtc_html *html) {
  vtc_str literal = vtc_since(html->text, html->pending);
  if (literal.length == 0) return;
  put_plus(html);
  vtc_put_json(html->generator->out, literal);
  vtc_rewind(html->text, html->pending);
}

void vtc_begin_html_code(vtc_html *html) {
  vtc_end_html(html);
  put_plus(html);
}

void vtc_add_html_code(vtc_html *html, vtc_place place, const char *format, const vtc_str *arguments) {
  vtc_generator *g = html->generator;
  vtc_begin_html_code(html);
  vtc_cursor from = vtc_here(g->out);
  vtc_put_format(g->out, format, arguments);
  vtc_bind(g, from, VTC_GOAL_EXPRESSION, place);
}
