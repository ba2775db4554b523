#include "generate/ssr/html.h"

vtc_html vtc_begin_html(vtc_generator *g) {
  return (vtc_html){g, &g->context->scratch, vtc_here(&g->context->scratch), g->out->length};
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

static uint32_t find_special(vtc_str text, uint32_t at) {
  return vtc_find_any(text, at, VTC_UNIT('<'), VTC_UNIT('>'), VTC_UNIT('"'), VTC_UNIT('&'));
}

bool vtc_needs_html_escape(vtc_str text) {
  return find_special(text, 0) < text.length;
}

void vtc_add_escaped_html(vtc_html *html, vtc_str text) {
  for (uint32_t at = 0; at < text.length; at++) {
    uint32_t special = find_special(text, at);
    vtc_put_fixed(html->text, vtc_slice(text, at, special));
    at = special;
    switch (vtc_at(text, at)) {
      case '<': VTC_PUT(html->text, "&lt;"); break;
      case '>': VTC_PUT(html->text, "&gt;"); break;
      case '"': VTC_PUT(html->text, "&quot;"); break;
      case '&': VTC_PUT(html->text, "&amp;"); break;
      default: break;
    }
  }
}
