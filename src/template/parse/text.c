#include "template/parse/text.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "base/text.h"
#include "html/entities.h"
#include "template/code/filters.h"
#include "template/code/interpolation.h"
#include "template/code/types.h"
#include "template/parse/text_code.h"
#include "template/parse/typed.h"
#include "template/state/corrections.h"
#include "template/state/releases.h"
#include "template/tree/read_back.h"

static bool keeps_blank(const vtc_template *t, vtc_str blank) {
  if (vtc_flag_on(t, VTC_FLAG_CONDENSE)) return vtc_find_either(blank, 0, '\n', '\r') == blank.length;
  return !vtc_flag_on(t, VTC_FLAG_DROP_WHITESPACE);
}

static void add_blank(vtc_template *t, vtc_node *parent, vtc_text_spec *spec) {
  if (!keeps_blank(t, spec->text)) return;
  const vtc_node *last = vtc_last_child(t, parent);
  if (!last || vtc_is_one_space(last)) return;
  // A third of all nodes are these, and they differ only in their ranges.
  if (t->shared_blank) {
    vtc_append_child(t, parent, t->shared_blank);
    return;
  }
  spec->text = VTC_STR(" ");
  vtc_append_text(t, parent, spec);
  if (!(t->flags & (VTC_FLAG_TREE | VTC_FLAG_SOURCE_MAP | VTC_FLAG_CHANGES_HABITS)))
    t->shared_blank = vtc_last_child(t, parent);
}

static void begin_part(vtc_template *t, vtc_cursor from, vtc_str token, bool is_binding) {
  if (t->context->scratch.length > from.offset) vtc_put_unit(&t->context->scratch, '+');
  if (!t->mirrors_tree) return;
  vtc_log(t->context, VTC_OP_TOKEN);
  vtc_log(t->context, is_binding);
  vtc_log_string(t->context, token);
}

static void put_literal_part(vtc_template *t, vtc_cursor from, vtc_str literal) {
  if (literal.length == 0) return;
  begin_part(t, from, literal, false);
  vtc_put_json(&t->context->scratch, literal);
}

// Returns the code that joins the text's parts, or undefined if it has no interpolation.
// Logs the parts, for the text node that the caller appends next.
static vtc_str compile_text(vtc_template *t, vtc_str text) {
  vtc_buffer *b = &t->context->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t at = 0;
  for (vtc_interpolation found = {0}; vtc_next_interpolation(t, text, &found); at = found.end) {
    put_literal_part(t, from, vtc_slice(text, at, found.start));
    vtc_str expression = vtc_apply_filters(t, vtc_trim(found.body));
    begin_part(t, from, expression, true);
    VTC_PUT(b, "_s(");
    vtc_put(b, expression);
    vtc_put_unit(b, ')');
  }
  if (at == 0) return VTC_UNDEFINED;
  put_literal_part(t, from, vtc_from(text, at));
  return vtc_keep(b, from);
}

static vtc_str condense(vtc_template *t, vtc_str text, vtc_text_mode mode) {
  vtc_str right = mode.in_pre ? text : vtc_collapse(t->context, text, vtc_is_html_space);
  bool is_misread = !vtc_vue(t, mode.in_pre ? VTC_KEEPS_PRE_UNCONDENSED : VTC_CONDENSES_ONLY_HTML_SPACE);
  if (is_misread) {
    vtc_str theirs = vtc_collapse(t->context, text, vtc_is_space);
    if (vtc_equal(theirs, right) || !vtc_corrects(t, mode.in_pre ? VTC_FIX_PRE_SPACE : VTC_FIX_SPACE, text))
      right = theirs;
  }
  return mode.in_v_pre ? right : vtc_correct_condensed(t, text, right);
}

static void add_content(vtc_template *t, vtc_node *parent, vtc_text_spec *spec, vtc_text_mode mode) {
  if (!vtc_is_tag(parent, VTC_NAMED_SCRIPT) && !vtc_is_tag(parent, VTC_NAMED_STYLE)) {
    vtc_str decoded = vtc_decode_text(t->context, spec->text);
    spec->text = vtc_mends_syntax(t) && !mode.in_v_pre ? vtc_correct_text(t, spec->text, decoded) : decoded;
  }
  if (spec->text.length == 0) return;
  if (vtc_flag_on(t, VTC_FLAG_CONDENSE)) spec->text = condense(t, spec->text, mode);
  if (VTC_IS(spec->text, " ")) {
    const vtc_node *last = vtc_last_child(t, parent);
    if (last && vtc_is_one_space(last)) return;
  } else if (!mode.in_v_pre) {
    if (vtc_is_typed(t)) spec->text = vtc_untyped_text(t, spec->text, spec->range);
    spec->expression = compile_text(t, spec->text);
  }
  vtc_append_text(t, parent, spec);
}

// The search runs in the source, where a short text has enough after it to fill a block.
static bool is_blank(vtc_template *t, vtc_str text) {
  uint32_t start = (uint32_t)(text.units - t->source.text.units);
  if (vtc_skip_indentation(t->source.text, start) < start + text.length) return false;
  for (uint32_t i = 0; vtc_changes_habits(t) && i < text.length; i++) {
    if (!vtc_is_html_space(text.units[i])) return !vtc_corrects(t, VTC_FIX_SPACE, vtc_slice(text, i, i + 1));
  }
  return true;
}

// The text of a <textarea> is its value. Mere indentation before the end tag is still dropped.
static bool is_textarea_value(vtc_template *t, const vtc_node *parent, vtc_str text) {
  if (!vtc_is_tag(parent, VTC_NAMED_TEXTAREA)) return false;
  if (vtc_skip_space(text, 0) == text.length)
    return vtc_at(text, 0) == '\n' && vtc_corrects(t, VTC_FIX_NEWLINE, text);
  return vtc_flag_on(t, VTC_FLAG_CONDENSE) &&
         !vtc_equal(text, vtc_collapse(t->context, text, vtc_is_html_space)) &&
         vtc_corrects(t, VTC_FIX_TEXTAREA, text);
}

void vtc_add_text(vtc_template *t, vtc_node *parent, vtc_text_spec *spec, vtc_text_mode mode) {
  if (vtc_changes_habits(t) && !mode.in_pre) mode.in_pre = is_textarea_value(t, parent, spec->text);
  if (mode.in_pre || !is_blank(t, spec->text)) {
    add_content(t, parent, spec, mode);
  } else {
    add_blank(t, parent, spec);
  }
}

void vtc_trim_trailing_space(vtc_template *t, vtc_node *element) {
  for (;;) {
    const vtc_node *last = vtc_last_child(t, element);
    if (!last || vtc_type_of(last) != VTC_PLAIN_TEXT || !vtc_is_one_space(last)) return;
    vtc_pop_child(t, element);
  }
}
