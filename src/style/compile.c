#include "style/compile.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "css/values.h"
#include "host/diagnostics.h"
#include "style/keyframes.h"
#include "style/scope.h"
#include "style/variables.h"

// What a block means for the rules in it.
typedef struct {
  bool holds_steps; // of keyframes, which are not selectors
  vtc_nesting nesting;
} block;

static void trim_gap(vtc_style *s, vtc_str gap) {
  if (gap.length == 0 || VTC_IS(gap, "\n")) return;
  vtc_replace_in_style(s, gap);
  vtc_put_unit(s->out, '\n');
}

static void rewrite_declaration(vtc_style *s, const vtc_css_item *item, bool sheet_may_bind) {
  bool may_bind = sheet_may_bind && vtc_may_bind(item->text);
  vtc_animation_property animation =
      s->keyframes.entries.count ? vtc_animation_property_of(item->name) : VTC_NO_ANIMATION;
  if (!may_bind && animation == VTC_NO_ANIMATION) return;
  vtc_str written = vtc_without_priority(vtc_from(item->text, vtc_skip_css_blanks(item->text, 0)));
  // The space at the end is part of a custom property's value.
  vtc_str plain = vtc_without_css_comments(
      s->context, VTC_STARTS(item->name, "--") ? written : vtc_trim_css(written, false));
  vtc_str value = may_bind ? vtc_bind_variables(s, plain) : plain;
  if (animation != VTC_NO_ANIMATION) value = vtc_rename_animations(s, animation, value);
  if (vtc_equal(value, plain)) return;
  vtc_replace_in_style(s, written);
  vtc_put_css(s->out, value);
}

// `blocks` are the open ones, of which the first is the stylesheet.
static void scope_rule(vtc_style *s, const vtc_css_item *item, vtc_vector *blocks) {
  block outer = VTC_ITEMS(*blocks, block)[blocks->count - 1];
  block inner = {.holds_steps = vtc_is_keyframes(item), .nesting = outer.nesting};
  if (inner.holds_steps) vtc_rename_keyframes(s, item);
  if (item->kind == VTC_CSS_RULE && !outer.holds_steps)
    inner.nesting = vtc_scope_selectors(s, item->text, outer.nesting);
  if (item->opens_block) VTC_PUSH(s->context, *blocks, block) = inner;
}

static void rewrite_items(vtc_style *s) {
  bool may_bind = vtc_may_bind(s->css);
  vtc_vector blocks = {0};
  VTC_PUSH(s->context, blocks, block) = (block){0};
  vtc_css_walk walk = vtc_walk_css(s->context, s->css);
  for (vtc_css_item item; vtc_next_css_item(&walk, &item);) {
    if (item.kind == VTC_CSS_DECLARATION) {
      rewrite_declaration(s, &item, may_bind);
      continue;
    }
    if (s->settings.trims) trim_gap(s, item.gap);
    // After a fault in a selector the walk goes on, as a fault of structure is the likelier cause.
    if (!s->settings.is_scoped || s->fault.reason) continue;
    if (item.kind == VTC_CSS_BLOCK_END) {
      blocks.count--;
    } else {
      scope_rule(s, &item, &blocks);
    }
  }
  if (walk.fault.reason) s->fault = walk.fault;
  vtc_replace_in_style(s, vtc_from(s->css, s->css.length));
}

bool vtc_compile_style(vtc_buffer *out, uint32_t flags, vtc_style_settings settings) {
  vtc_context *c = out->context;
  const vtc_str prefix = VTC_STR("data-v-");
  vtc_style s = {.context = c,
                 .flags = flags,
                 .settings = settings,
                 .short_id =
                     vtc_has_at(settings.id, 0, prefix) ? vtc_from(settings.id, prefix.length) : settings.id,
                 .css = c->given,
                 .out = out};
  s.out->tracks_origins = flags & VTC_FLAG_SOURCE_MAP;
  // A fault may lie in a selector that has lost its comments.
  c->scratch.tracks_origins = true;
  s.variable_names = vtc_variable_names_of(c, flags, s.short_id, settings.variables);
  if (settings.is_scoped) vtc_collect_keyframes(&s);
  rewrite_items(&s);
  if (s.fault.reason) {
    vtc_diagnose(c, &(vtc_diagnostic){.text = s.fault.reason, .severity = VTC_SEVERITY_SYNTAX},
                 vtc_place_in_style(&s, s.fault.place), &s.fault.place);
  }
  c->scratch.tracks_origins = false;
  return !s.fault.reason;
}
