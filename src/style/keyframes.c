#include "style/keyframes.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "css/values.h"

static vtc_str suffix_of(const vtc_style *s) {
  return s->settings.has_old_keyframes ? s->settings.id : s->short_id;
}

static bool ends_with(vtc_str text, vtc_str end) {
  return text.length >= end.length && vtc_has_at(text, text.length - end.length, end);
}

bool vtc_is_keyframes(const vtc_css_item *item) {
  return item->kind == VTC_CSS_AT_RULE && ends_with(item->name, VTC_STR("keyframes"));
}

static bool has_suffix(const vtc_style *s, vtc_str name) {
  return ends_with(name, suffix_of(s)) && vtc_at(name, name.length - suffix_of(s).length - 1) == '-';
}

void vtc_collect_keyframes(vtc_style *s) {
  if (vtc_find_text(s->css, 0, VTC_STR("keyframes")) >= s->css.length) return;
  vtc_css_walk walk = vtc_walk_css(s->context, s->css);
  for (vtc_css_item item; vtc_next_css_item(&walk, &item);) {
    if (!vtc_is_keyframes(&item)) continue;
    vtc_str name = vtc_without_css_comments(s->context, item.text);
    if (name.length && !has_suffix(s, name)) vtc_dict_enter(s->context, &s->keyframes, name);
  }
}

void vtc_rename_keyframes(vtc_style *s, const vtc_css_item *item) {
  vtc_str name = vtc_without_css_comments(s->context, item->text);
  if (!vtc_dict_find(&s->keyframes, name)) return;
  vtc_replace_in_style(s, item->text);
  vtc_put_css(s->out, name);
  VTC_FORMAT(s->out, "-%0", suffix_of(s));
}

// property: hack? ("-" vendor "-")? "animation" "-name"?
vtc_animation_property vtc_animation_property_of(vtc_str property) {
  uint32_t at = vtc_at(property, 0) == '*' || vtc_at(property, 0) == '_';
  if (vtc_at(property, at) == '-') {
    uint32_t vendor_end = vtc_skip_class(property, at + 1, VTC_CHAR_WORD);
    if (vendor_end == at + 1 || vtc_at(property, vendor_end) != '-') return VTC_NO_ANIMATION;
    at = vendor_end + 1;
  }
  vtc_str name = vtc_from(property, at);
  if (VTC_IS(name, "animation")) return VTC_ANIMATION_SHORTHAND;
  return VTC_IS(name, "animation-name") ? VTC_ANIMATION_NAMES : VTC_NO_ANIMATION;
}

static bool put_name(vtc_style *s, vtc_str name) {
  vtc_buffer *b = &s->context->scratch;
  vtc_put(b, name);
  if (!vtc_dict_find(&s->keyframes, name)) return false;
  VTC_FORMAT(b, "-%0", suffix_of(s));
  return true;
}

// The first word that names keyframes is taken for the name.
static void put_shorthand(vtc_style *s, vtc_str animation) {
  vtc_buffer *b = &s->context->scratch;
  vtc_cursor from = vtc_here(b);
  bool is_renamed = false;
  for (uint32_t at = vtc_skip_space(animation, 0), end; at < animation.length;
       at = vtc_skip_space(animation, end)) {
    for (end = at; end < animation.length && !vtc_is_space(animation.units[end]);) end++;
    if (b->length > from.offset) vtc_put_unit(b, ' ');
    if (is_renamed) {
      vtc_put(b, vtc_slice(animation, at, end));
    } else {
      is_renamed = put_name(s, vtc_slice(animation, at, end));
    }
  }
  if (is_renamed) return;
  vtc_rewind(b, from);
  vtc_put(b, animation);
}

vtc_str vtc_rename_animations(vtc_style *s, vtc_animation_property property, vtc_str value) {
  vtc_buffer *b = &s->context->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t at = 0, end; at <= value.length; at = end + 1) {
    end = vtc_find(value, at, ',');
    if (at) vtc_put_unit(b, ',');
    if (property == VTC_ANIMATION_NAMES) {
      put_name(s, vtc_trim(vtc_slice(value, at, end)));
    } else {
      put_shorthand(s, vtc_slice(value, at, end));
    }
  }
  return vtc_keep(b, from);
}
