#include "html/escaping.h"

#include "base/buffer.h"
#include "base/scan.h"

static uint32_t find_special(vtc_str text, uint32_t at) {
  return vtc_find_set(text, at, VTC_SET(VTC_ONLY('<'), VTC_ONLY('>'), VTC_ONLY('"'), VTC_ONLY('&')));
}

bool vtc_needs_html_escape(vtc_str text) {
  return find_special(text, 0) < text.length;
}

void vtc_put_escaped_html(vtc_buffer *b, vtc_str text) {
  for (uint32_t at = 0; at < text.length; at++) {
    uint32_t special = find_special(text, at);
    vtc_put_fixed(b, vtc_slice(text, at, special));
    at = special;
    switch (vtc_at(text, at)) {
      case '<': VTC_PUT(b, "&lt;"); break;
      case '>': VTC_PUT(b, "&gt;"); break;
      case '"': VTC_PUT(b, "&quot;"); break;
      case '&': VTC_PUT(b, "&amp;"); break;
      default: break;
    }
  }
}
