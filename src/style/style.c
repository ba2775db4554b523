#include "style/style.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "host/corrections.h"
#include "host/diagnostics.h"
#include "rewrite/source.h"

static bool starts_markup(vtc_str css, uint32_t at) {
  if (vtc_has_at(css, at, VTC_STR("!--"))) return true;
  const vtc_str tag = VTC_STR("style");
  if (vtc_at(css, at) == '/') at++;
  return vtc_has_at_caseless(css, at, tag) && !vtc_in_class(vtc_at(css, at + tag.length), VTC_CHAR_WORD);
}

void vtc_put_css(vtc_buffer *b, vtc_str css) {
  uint32_t copied = 0;
  for (uint32_t at = vtc_find(css, 0, '<'); at < css.length; at = vtc_find(css, at + 1, '<')) {
    if (!starts_markup(css, at + 1)) continue;
    vtc_put(b, vtc_slice(css, copied, at));
    VTC_PUT(b, "\\3c ");
    copied = at + 1;
  }
  vtc_put(b, vtc_from(css, copied));
}

void vtc_replace_in_style(vtc_style *s, vtc_str part) {
  uint32_t start = (uint32_t)(part.units - s->css.units);
  vtc_put_css(s->out, vtc_slice(s->css, s->copied, start));
  s->copied = start + part.length;
}

vtc_range vtc_place_in_style(const vtc_style *s, vtc_str part) {
  return vtc_lies_in(part, s->css) ? vtc_range_of(s->context, part) : vtc_origin_of(s->context, part);
}

bool vtc_style_corrects(const vtc_style *s, vtc_correction cause, vtc_str subject) {
  if (s->flags & VTC_FLAG_NOTE_CORRECTIONS)
    vtc_note_correction(s->context, cause, vtc_place_in_style(s, subject));
  return vtc_takes_correction(s->flags, cause);
}

void vtc_style_tip(const vtc_style *s, const char *text, vtc_str subject) {
  if (vtc_gives_tips(s->flags))
    vtc_diagnose(s->context, &(vtc_diagnostic){text, VTC_SEVERITY_TIP}, vtc_place_in_style(s, subject), NULL);
}
