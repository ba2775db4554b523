#include "style/scope.h"

#include "base/buffer.h"
#include "css/selectors.h"
#include "css/values.h"

// Each one repeats the rest of its selector, so the output would otherwise grow with the square of the input.
enum { MOST_DEEP_ARGUMENTS = 256 };
static const char TOO_MANY_ARGUMENTS[] = "The list in :deep() is longer than the limit of 256 selectors";

typedef enum { CONFINED, DEEP_COMBINATOR, DEEP_PSEUDO, GLOBAL } reach;

// One selector, read up to the first part that leaves the scope.
typedef struct {
  vtc_str text;
  reach reach;
  uint32_t anchor; // where the attribute goes: after the last simple part, else first
  vtc_css_part exit, before_exit;
  bool has_attribute;
} selector;

static reach reach_of(const vtc_css_part *part) {
  vtc_str name = part->name;
  if (part->kind == VTC_CSS_COMBINATOR)
    return VTC_IS(name, ">>>") || VTC_IS(name, "/deep/") ? DEEP_COMBINATOR : CONFINED;
  if (VTC_IS(name, ":deep") || VTC_IS(name, "::v-deep")) return DEEP_PSEUDO;
  return part->arguments.units && (VTC_IS(name, ":global") || VTC_IS(name, "::v-global")) ? GLOBAL : CONFINED;
}

static selector read_selector(vtc_style *s, vtc_str text) {
  selector found = {.text = text};
  for (uint32_t at = 0; at < text.length;) {
    vtc_css_part part = vtc_css_part_at(text, at);
    at = part.end;
    if (part.kind == VTC_CSS_MISPLACED) {
      s->fault =
          (vtc_css_fault){"Unexpected \"%0\" in a selector", vtc_slice(text, part.start, part.start + 1)};
      break;
    }
    if (found.reach != CONFINED) continue;
    if (part.kind == VTC_CSS_SIMPLE) found.anchor = part.end;
    found.reach = reach_of(&part);
    *(found.reach == CONFINED ? &found.before_exit : &found.exit) = part;
  }
  return found;
}

// Writes the selector up to `end`, which is not before the anchor.
static void put_head(vtc_style *s, const selector *one, uint32_t end) {
  vtc_put_css(s->out, vtc_slice(one->text, 0, one->anchor));
  if (one->has_attribute) VTC_FORMAT(s->out, "[%0]", s->settings.id);
  vtc_put_css(s->out, vtc_slice(one->text, one->anchor, end));
}

static void put_tail(vtc_style *s, const selector *one) {
  vtc_put_css(s->out, vtc_from(one->text, one->exit.end));
}

static void put_deep_argument(vtc_style *s, const selector *one, vtc_str argument) {
  put_head(s, one, one->exit.start);
  if (one->before_exit.kind != VTC_CSS_DESCENDANT) vtc_put_unit(s->out, ' ');
  vtc_put_css(s->out, argument);
  put_tail(s, one);
}

static void put_bare_deep(vtc_style *s, const selector *one) {
  bool follows_space = one->before_exit.kind == VTC_CSS_DESCENDANT;
  if (one->exit.start == 0 && !one->has_attribute) vtc_put_unit(s->out, '&');
  put_head(s, one, follows_space ? one->before_exit.start : one->exit.start);
  uint32_t tail = one->exit.end;
  // A combinator that now comes first loses the space before it.
  if (one->exit.start == 0 && tail < one->text.length &&
      vtc_css_part_at(one->text, tail).kind == VTC_CSS_COMBINATOR)
    tail = vtc_skip_css_space(one->text, tail);
  vtc_put_css(s->out, vtc_from(one->text, tail));
}

static void put_argument(vtc_style *s, const selector *one, vtc_str argument) {
  if (one->reach == GLOBAL) {
    vtc_put_css(s->out, argument);
  } else {
    put_deep_argument(s, one, argument);
  }
}

static void put_each_argument(vtc_style *s, const selector *one) {
  vtc_str list = one->exit.arguments;
  for (uint32_t at = 0, end, count = 0; at < list.length; at = end + 1) {
    end = vtc_css_selector_end(list, at);
    vtc_str argument = vtc_trim_css(vtc_slice(list, at, end), false);
    if (argument.length == 0) continue;
    if (count++) vtc_put_unit(s->out, ',');
    put_argument(s, one, argument);
  }
}

static uint32_t count_selectors(vtc_str list) {
  uint32_t count = 0;
  for (uint32_t at = 0, end; at < list.length; at = end + 1) {
    end = vtc_css_selector_end(list, at);
    count += vtc_skip_css_space(list, at) < end;
  }
  return count;
}

// Vue keeps only the first selector of the list.
static void put_arguments(vtc_style *s, const selector *one) {
  vtc_str list = one->exit.arguments;
  uint32_t first_end = vtc_css_selector_end(list, 0), others = count_selectors(vtc_from(list, first_end));
  if (others >= MOST_DEEP_ARGUMENTS && one->reach != GLOBAL) {
    vtc_style_corrects(s, VTC_FIX_LONG_SELECTOR_LIST, one->text);
    if (s->flags & VTC_FLAG_CHANGES_HABITS) s->fault = (vtc_css_fault){TOO_MANY_ARGUMENTS, one->text};
    put_argument(s, one, vtc_slice(list, 0, first_end));
  } else if (others && vtc_style_corrects(s, VTC_FIX_SELECTOR_LIST, one->text)) {
    put_each_argument(s, one);
  } else {
    put_argument(s, one, vtc_slice(list, 0, first_end));
  }
}

static void put_selector(vtc_style *s, const selector *one) {
  if (one->reach == CONFINED) {
    put_head(s, one, one->text.length);
  } else if (one->reach == DEEP_COMBINATOR) {
    put_head(s, one, one->exit.start);
    vtc_put_unit(s->out, ' ');
    put_tail(s, one);
  } else if (one->exit.arguments.units) {
    put_arguments(s, one);
  } else {
    put_bare_deep(s, one);
  }
}

// `padded` is all that stands between two commas. Its white space goes where Vue moves the part beside it.
static reach scope_selector(vtc_style *s, vtc_str padded, bool is_in_deep) {
  vtc_str text = vtc_trim_css(padded, false);
  selector one = read_selector(s, text);
  if (s->fault.reason) return CONFINED;
  one.has_attribute =
      one.reach != GLOBAL && !(is_in_deep && vtc_style_corrects(s, VTC_FIX_NESTED_IN_DEEP, text));
  uint32_t start = (uint32_t)(text.units - padded.units);
  if (one.anchor && one.reach != GLOBAL) vtc_put_fixed(s->out, vtc_slice(padded, 0, start));
  put_selector(s, &one);
  bool keeps_last_part = one.reach != GLOBAL && one.anchor < text.length && one.exit.end < text.length;
  if (keeps_last_part) vtc_put_fixed(s->out, vtc_from(padded, start + text.length));
  return one.reach;
}

bool vtc_scope_selectors(vtc_style *s, vtc_str selectors, bool is_in_deep) {
  vtc_str list = vtc_without_css_comments(s->context, selectors);
  bool all_are_deep = true;
  uint32_t at = 0;
  vtc_replace_in_style(s, selectors);
  do {
    uint32_t end = vtc_css_selector_end(list, at);
    if (vtc_skip_css_space(list, at) == end) {
      s->fault = (vtc_css_fault){"Empty selector", selectors};
      break;
    }
    reach found = scope_selector(s, vtc_slice(list, at, end), is_in_deep);
    all_are_deep &= found == DEEP_COMBINATOR || found == DEEP_PSEUDO;
    if (end < list.length) vtc_put_unit(s->out, ',');
    at = end + 1;
  } while (vtc_skip_css_space(list, at) < list.length && !s->fault.reason);
  return is_in_deep || all_are_deep;
}
