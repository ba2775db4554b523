#include "template/code/interpolation.h"

#include "base/scan.h"
#include "template/code/body.h"

// Between {{ and }} a line may end in LF or CRLF; between custom delimiters only in LF.
static bool breaks_body(vtc_str text, uint32_t at, bool is_custom) {
  uint16_t unit = text.units[at];
  if (unit == '\r') return is_custom || vtc_at(text, at + 1) != '\n';
  return unit == 0x2028 || unit == 0x2029;
}

// Returns where the closing delimiter stands, or else where the search had to stop.
static uint32_t find_body_end(vtc_str text, uint32_t body, vtc_str close, bool is_custom, bool *closed) {
  uint16_t first = vtc_at(close, 0), last = close.length ? first : UINT16_MAX;
  for (uint32_t at = body;; at++) {
    at = vtc_find_set(text, at, VTC_SET({first, last}, VTC_ONLY('\r'), VTC_UNICODE_LINE_ENDS));
    *closed = at > body && vtc_has_at(text, at, close);
    if (*closed || at == text.length || breaks_body(text, at, is_custom)) return at;
  }
}

bool vtc_next_interpolation(vtc_template *t, vtc_str text, vtc_interpolation *found) {
  vtc_str open = vtc_open_delimiter(t), close = vtc_close_delimiter(t);
  for (uint32_t at = found->end; (at = vtc_find_text(text, at, open)) < text.length;) {
    bool closed = false;
    uint32_t body = at + open.length,
             stop = find_body_end(text, body, close, !vtc_has_usual_delimiters(t), &closed);
    uint32_t end = vtc_correct_body_end(t, text, body, closed ? stop : 0, &found->failed_up_to);
    if (end) {
      *found = (vtc_interpolation){.start = at,
                                   .end = end + close.length,
                                   .body = vtc_slice(text, body, end),
                                   .failed_up_to = found->failed_up_to};
      return true;
    }
    // Any body that starts before that point would stop at it too.
    at = stop + 1 - open.length;
  }
  return false;
}

bool vtc_has_interpolation(vtc_template *t, vtc_str text) {
  // An attribute's is only ever reported, so there is nothing to correct.
  return vtc_next_interpolation(t, text, &(vtc_interpolation){.failed_up_to = UINT32_MAX});
}
