// The state of one stylesheet's compilation. Its output is the source, but for the parts that are replaced.
#ifndef VTC_STYLE_STYLE_H
#define VTC_STYLE_STYLE_H

#include "base/dict.h"
#include "css/tokens.h"
#include "style/variable_name.h"

typedef struct {
  vtc_str id; // the name of the scope's attribute
  bool is_scoped, trims;
  bool has_line_comments;
  bool has_old_keyframes; // their names end in the whole id, as before Vue 2.7
  vtc_vector variables;   // of vtc_str: the expressions that the script sets
} vtc_style_settings;

typedef struct {
  vtc_context *context;
  uint32_t flags;
  vtc_style_settings settings;
  vtc_str short_id; // without "data-v-"
  vtc_variable_names variable_names;
  vtc_str css;
  vtc_buffer *out;
  uint32_t copied;    // how much of `css` is dealt with
  vtc_dict keyframes; // the names that get a suffix
  vtc_css_fault fault;
} vtc_style;

// Writes the source up to `part`, a slice of it, and passes over that. The caller writes what replaces it.
void vtc_replace_in_style(vtc_style *s, vtc_str part);

// Writes the user's text so that it cannot end a <style> element that a server puts it in.
void vtc_put_css(vtc_buffer *b, vtc_str css);

// The part of the source that a string was made from.
vtc_range vtc_place_in_style(const vtc_style *s, vtc_str part);

// Whether to mend what Vue gets wrong at `subject`. Also notes the place, if the job is to.
bool vtc_style_corrects(const vtc_style *s, vtc_correction cause, vtc_str subject);

// On what no reading mends. Only development has it, and not with Vue's reading.
void vtc_style_tip(const vtc_style *s, const char *text, vtc_str subject);

#endif
