#include "style/scope.h"

#include "base/buffer.h"
#include "css/values.h"
#include "style/markers.h"

// Each one repeats the rest of its selector, so the output would otherwise grow with the square of the input.
enum { MOST_DEEP_ARGUMENTS = 256 };
static const char TOO_MANY_ARGUMENTS[] = "The list in :deep() is longer than the limit of 256 selectors";

static const char SLOTTED[] = "Vue 2 has no :slotted(), so a browser drops this rule. A plain selector "
                              "of a scoped style also reaches the content of the component's slots.";

// One selector, read up to the first part that leaves the scope.
typedef struct {
  vtc_str text;
  vtc_reach reach;
  uint32_t anchor; // where the attribute goes: after the last simple part, else first
  vtc_css_part exit, before_exit;
  vtc_css_part choice; // the first :is() or :where() before the exit that has a deep marker in it
  bool has_attribute;
  bool has_stray_marker; // beside the exit
  bool unwraps_global;
} selector;

static bool is_choice(vtc_str name) {
  return VTC_IS(name, ":is") || VTC_IS(name, ":where");
}

static void read_pseudo(vtc_style *s, selector *one, const vtc_css_part *part) {
  if (VTC_IS(part->name, ":slotted") || VTC_IS(part->name, "::v-slotted"))
    vtc_style_tip(s, SLOTTED, vtc_slice(one->text, part->start, part->end));
  if (!part->arguments.length || !vtc_has_deep_marker(part->arguments)) return;
  one->has_stray_marker = true;
  if (one->reach == VTC_CONFINED && !one->choice.end && is_choice(part->name)) one->choice = *part;
}

static selector read_selector(vtc_style *s, vtc_str text, bool unwraps_global) {
  selector found = {.text = text, .unwraps_global = unwraps_global};
  for (uint32_t at = 0; at < text.length;) {
    vtc_css_part part = vtc_css_part_at(text, at);
    at = part.end;
    if (part.kind == VTC_CSS_MISPLACED) {
      s->fault =
          (vtc_css_fault){"Unexpected \"%0\" in a selector", vtc_slice(text, part.start, part.start + 1)};
      break;
    }
    if (part.kind == VTC_CSS_PSEUDO) read_pseudo(s, &found, &part);
    vtc_reach reach = vtc_reach_of(&part);
    if (found.reach != VTC_CONFINED) {
      found.has_stray_marker |= reach == VTC_DEEP_COMBINATOR || reach == VTC_DEEP_PSEUDO;
      continue;
    }
    if (part.kind == VTC_CSS_SIMPLE) found.anchor = part.end;
    found.reach = reach == VTC_GLOBAL && unwraps_global ? VTC_CONFINED : reach;
    *(found.reach == VTC_CONFINED ? &found.before_exit : &found.exit) = part;
  }
  return found;
}

static void put_piece(vtc_style *s, const selector *one, vtc_str piece) {
  if (one->has_stray_marker || one->unwraps_global) {
    vtc_put_unmarked(s->out, piece, one->unwraps_global);
  } else {
    vtc_put_css(s->out, piece);
  }
}

// A :deep() that comes first in it must stay apart from what is written before.
static void put_rest(vtc_style *s, const selector *one, uint32_t start, uint32_t end) {
  vtc_str rest = vtc_slice(one->text, start, end);
  if (one->has_stray_marker && rest.length) {
    vtc_css_part first = vtc_css_part_at(rest, 0);
    if (first.arguments.units && vtc_reach_of(&first) == VTC_DEEP_PSEUDO) vtc_put_unit(s->out, ' ');
  }
  put_piece(s, one, rest);
}

// Writes the selector up to `end`, which is not before the anchor.
static void put_head(vtc_style *s, const selector *one, uint32_t end) {
  put_piece(s, one, vtc_slice(one->text, 0, one->anchor));
  if (one->has_attribute) VTC_FORMAT(s->out, "[%0]", s->settings.id);
  put_rest(s, one, one->anchor, end);
}

static void put_tail(vtc_style *s, const selector *one) {
  put_rest(s, one, one->exit.end, one->text.length);
}

static void put_deep_argument(vtc_style *s, const selector *one, vtc_str argument) {
  put_head(s, one, one->exit.start);
  if (one->before_exit.kind != VTC_CSS_DESCENDANT) vtc_put_unit(s->out, ' ');
  put_piece(s, one, argument);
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
  put_piece(s, one, vtc_from(one->text, tail));
}

static void put_argument(vtc_style *s, const selector *one, vtc_str argument) {
  if (one->reach == VTC_GLOBAL) {
    put_piece(s, one, argument);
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
  if (others >= MOST_DEEP_ARGUMENTS && one->reach != VTC_GLOBAL) {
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
  if (one->reach == VTC_CONFINED) {
    put_head(s, one, one->text.length);
  } else if (one->reach == VTC_DEEP_COMBINATOR) {
    put_head(s, one, one->exit.start);
    vtc_put_unit(s->out, ' ');
    put_tail(s, one);
  } else if (one->exit.arguments.units) {
    put_arguments(s, one);
  } else {
    put_bare_deep(s, one);
  }
}

// Vue writes the argument of the first :global() for the whole selector.
static bool drops_parts(const selector *one) {
  return one->reach == VTC_GLOBAL && (one->exit.start || one->exit.end < one->text.length);
}

// In a nested rule, "&" stands before such a marker, and has the attribute already.
static bool starts_deep(const selector *one) {
  bool is_first =
      one->exit.start == 0 || (one->before_exit.start == 0 && one->before_exit.kind == VTC_CSS_COMBINATOR);
  return is_first && (one->reach == VTC_DEEP_COMBINATOR || one->reach == VTC_DEEP_PSEUDO);
}

static bool needs_attribute(vtc_style *s, const selector *one, vtc_nesting outer) {
  if (one->reach == VTC_GLOBAL) return false;
  if (one->unwraps_global && !one->anchor && one->reach == VTC_CONFINED) return false;
  if (outer == VTC_IN_DEEP) return !vtc_style_corrects(s, VTC_FIX_NESTED_IN_DEEP, one->text);
  return !(outer == VTC_IN_OWN && starts_deep(one) && vtc_style_corrects(s, VTC_FIX_NESTED_DEEP, one->text));
}

static selector plan_selector(vtc_style *s, vtc_str text, vtc_nesting outer) {
  selector one = read_selector(s, text, false);
  if (s->fault.reason) return one;
  if (drops_parts(&one) && vtc_style_corrects(s, VTC_FIX_BESIDE_GLOBAL, text))
    one = read_selector(s, text, true);
  if (one.has_stray_marker && (one.reach == VTC_GLOBAL || !vtc_style_corrects(s, VTC_FIX_STRAY_DEEP, text))) {
    one.has_stray_marker = false;
    one.choice = (vtc_css_part){0};
  }
  one.has_attribute = needs_attribute(s, &one, outer);
  return one;
}

static vtc_nesting nesting_under(const selector *one) {
  if (one->reach == VTC_CONFINED) return one->has_attribute ? VTC_IN_OWN : VTC_IN_ANY;
  return one->reach == VTC_GLOBAL ? VTC_IN_ANY : VTC_IN_DEEP;
}

// NOLINTBEGIN(misc-no-recursion): up to VTC_DEEPEST_MARKER
static void put_choice(vtc_style *s, const selector *one, uint32_t level);

// Writes the arguments that have a deep marker, each in the scope, or else the others as they are.
static uint32_t put_alternatives(vtc_style *s, vtc_buffer *out, const selector *one, bool deep,
                                 uint32_t level) {
  vtc_str list = one->choice.arguments;
  uint32_t count = 0;
  for (uint32_t at = 0, end; at < list.length; at = end + 1) {
    end = vtc_css_selector_end(list, at);
    vtc_str text = vtc_trim_css(vtc_slice(list, at, end), false);
    if (text.length == 0 || vtc_has_deep_marker(text) != deep) continue;
    if (count++) vtc_put_unit(out, ',');
    if (!deep) {
      vtc_put(out, text);
      continue;
    }
    selector inner = read_selector(s, text, one->unwraps_global);
    inner.has_attribute = one->has_attribute;
    if (!s->fault.reason) put_choice(s, &inner, level + 1);
  }
  return count;
}

// As postcss-nesting leaves them: `:is(.a :deep(.b), .c) .d` is `.a :deep(.b) .d` and `.c .d`.
static void put_choice(vtc_style *s, const selector *one, uint32_t level) {
  if (!one->choice.end || level >= VTC_DEEPEST_MARKER) {
    put_selector(s, one);
    return;
  }
  vtc_str before = vtc_between(one->text.units, one->choice.arguments.units),
          after = vtc_between(vtc_end_of(one->choice.arguments), vtc_end_of(one->text));
  put_piece(s, one, before);
  put_alternatives(s, s->out, one, true, level);
  put_piece(s, one, after);

  vtc_buffer *scratch = &s->context->scratch;
  vtc_cursor from = vtc_here(scratch);
  vtc_put(scratch, before);
  bool has_others = put_alternatives(s, scratch, one, false, level);
  vtc_put(scratch, after);
  selector others = {.text = vtc_keep(scratch, from)};
  if (!has_others) return;
  others = read_selector(s, others.text, one->unwraps_global);
  others.has_attribute = one->has_attribute;
  vtc_put_unit(s->out, ',');
  // Each further copy would double the output.
  put_choice(s, &others, level + VTC_DEEPEST_MARKER / 2);
}
// NOLINTEND(misc-no-recursion)

// `padded` is all that stands between two commas. Its white space goes where Vue moves the part beside it.
static vtc_nesting scope_selector(vtc_style *s, vtc_str padded, vtc_nesting outer) {
  vtc_str text = vtc_trim_css(padded, false);
  selector one = plan_selector(s, text, outer);
  if (s->fault.reason) return VTC_IN_ANY;
  uint32_t start = (uint32_t)(text.units - padded.units);
  if (one.anchor && one.reach != VTC_GLOBAL) vtc_put_fixed(s->out, vtc_slice(padded, 0, start));
  put_choice(s, &one, 0);
  bool keeps_last_part = one.reach != VTC_GLOBAL && one.anchor < text.length && one.exit.end < text.length;
  if (keeps_last_part) vtc_put_fixed(s->out, vtc_from(padded, start + text.length));
  return nesting_under(&one);
}

vtc_nesting vtc_scope_selectors(vtc_style *s, vtc_str selectors, vtc_nesting outer) {
  vtc_str list = vtc_without_css_comments(s->context, selectors);
  vtc_nesting weakest = VTC_IN_DEEP;
  uint32_t at = 0;
  vtc_replace_in_style(s, selectors);
  do {
    uint32_t end = vtc_css_selector_end(list, at);
    if (vtc_skip_css_space(list, at) == end) {
      s->fault = (vtc_css_fault){"Empty selector", selectors};
      break;
    }
    vtc_nesting found = scope_selector(s, vtc_slice(list, at, end), outer);
    if (found < weakest) weakest = found;
    if (end < list.length) vtc_put_unit(s->out, ',');
    at = end + 1;
  } while (vtc_skip_css_space(list, at) < list.length && !s->fault.reason);
  return outer > weakest ? outer : weakest;
}
