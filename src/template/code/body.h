// The code between two delimiters.
#ifndef VTC_TEMPLATE_CODE_BODY_H
#define VTC_TEMPLATE_CODE_BODY_H

#include "template/state/template.h"

static inline bool vtc_has_usual_delimiters(const vtc_template *t) {
  return !t->settings.open_delimiter.units;
}

static inline vtc_str vtc_open_delimiter(const vtc_template *t) {
  return t->settings.open_delimiter.units ? t->settings.open_delimiter : VTC_STR("{{");
}

static inline vtc_str vtc_close_delimiter(const vtc_template *t) {
  return t->settings.close_delimiter.units ? t->settings.close_delimiter : VTC_STR("}}");
}

// Whether the code decides where it ends. In TypeScript it has to, since `f<T>(x)` holds no tag.
static inline bool vtc_lexes_bodies(const vtc_template *t) {
  return (t->flags & (VTC_FLAG_MENDS_FAULTS | VTC_FLAG_TYPESCRIPT)) != 0;
}

// Whether the text between two delimiters, as it is written, is valid code.
bool vtc_is_valid_body(vtc_template *t, vtc_str body);

// Returns where the closing delimiter of the body at `body` stands. `end` is the reference's answer; 0 stands
// for none.
// `*failed_up_to` starts at 0 for each text, and keeps the searches linear.
uint32_t vtc_correct_body_end(vtc_template *t, vtc_str text, uint32_t body, uint32_t end,
                              uint32_t *failed_up_to);

// Returns the end of an interpolation that starts in the source from `*from` on and holds `angle`, or else
// `angle`.
uint32_t vtc_skip_interpolation(vtc_template *t, uint32_t *from, uint32_t angle, uint32_t *failed_up_to);

#endif
