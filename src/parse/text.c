#include "parse/text.h"

#include "base/text.h"
#include "corrections/corrections.h"
#include "parse/entities.h"
#include "parse/interpolation.h"
#include "tree/read_back.h"

static bool keeps_blank(const vtc_context *c, vtc_str blank) {
  if (vtc_flag_on(c, VTC_FLAG_CONDENSE)) return vtc_find_either(blank, 0, '\n', '\r') == blank.length;
  return !vtc_flag_on(c, VTC_FLAG_DROP_WHITESPACE);
}

static void add_blank(vtc_context *c, vtc_node *parent, vtc_text_spec *spec) {
  if (!keeps_blank(c, spec->text)) return;
  const vtc_node *last = vtc_last_child(c, parent);
  if (!last || vtc_is_one_space(last)) return;
  // A third of all nodes are these, and they differ only in their ranges.
  if (c->shared_blank) {
    vtc_append_child(c, parent, c->shared_blank);
    return;
  }
  spec->text = VTC_STR(" ");
  vtc_append_text(c, parent, spec);
  if (vtc_tree_is_private(c)) c->shared_blank = vtc_last_child(c, parent);
}

static vtc_str condense(vtc_context *c, vtc_str text, vtc_text_mode mode) {
  vtc_str right = mode.in_pre ? text : vtc_collapse(c, text, vtc_is_html_space);
  bool is_misread = !vtc_vue(c, mode.in_pre ? VTC_KEEPS_PRE_UNCONDENSED : VTC_CONDENSES_ONLY_HTML_SPACE);
  if (is_misread) {
    vtc_str theirs = vtc_collapse(c, text, vtc_is_space);
    if (vtc_equal(theirs, right) ||
        !vtc_corrects(c, mode.in_pre ? VTC_MSG_FIX_PRE_SPACE : VTC_MSG_FIX_SPACE, text))
      right = theirs;
  }
  return mode.in_v_pre ? right : vtc_correct_condensed(c, text, right);
}

static void add_content(vtc_context *c, vtc_node *parent, vtc_text_spec *spec, vtc_text_mode mode) {
  vtc_refresh(c, parent, VTC_FIELD(TAG));
  if (!vtc_is_tag(parent, VTC_NAMED_SCRIPT) && !vtc_is_tag(parent, VTC_NAMED_STYLE)) {
    vtc_str decoded = vtc_decode_text(c, spec->text);
    spec->text = vtc_mends_syntax(c) && !mode.in_v_pre ? vtc_correct_text(c, spec->text, decoded) : decoded;
  }
  if (spec->text.length == 0) return;
  if (vtc_flag_on(c, VTC_FLAG_CONDENSE)) spec->text = condense(c, spec->text, mode);
  if (VTC_IS(spec->text, " ")) {
    const vtc_node *last = vtc_last_child(c, parent);
    if (last && vtc_is_one_space(last)) return;
  } else if (!mode.in_v_pre) {
    spec->expression = vtc_compile_text(c, spec->text);
  }
  vtc_append_text(c, parent, spec);
}

// The search runs in the source, where a short text has enough after it to fill a block.
static bool is_blank(vtc_context *c, vtc_str text) {
  uint32_t start = (uint32_t)(text.units - c->source.units);
  if (vtc_skip_indentation(c->source, start) < start + text.length) return false;
  for (uint32_t i = 0; vtc_correcting(c) && i < text.length; i++) {
    if (!vtc_is_html_space(text.units[i]))
      return !vtc_corrects(c, VTC_MSG_FIX_SPACE, vtc_slice(text, i, i + 1));
  }
  return true;
}

// The text of a <textarea> is its value. Mere indentation before the end tag is still dropped.
static bool is_textarea_value(vtc_context *c, const vtc_node *parent, vtc_str text) {
  if (!vtc_is_tag(parent, VTC_NAMED_TEXTAREA)) return false;
  if (vtc_skip_space(text, 0) == text.length)
    return vtc_at(text, 0) == '\n' && vtc_corrects(c, VTC_MSG_FIX_NEWLINE, text);
  return vtc_flag_on(c, VTC_FLAG_CONDENSE) && !vtc_equal(text, vtc_collapse(c, text, vtc_is_html_space)) &&
         vtc_corrects(c, VTC_MSG_FIX_TEXTAREA, text);
}

void vtc_add_text(vtc_context *c, vtc_node *parent, vtc_text_spec *spec, vtc_text_mode mode) {
  if (vtc_correcting(c) && !mode.in_pre) mode.in_pre = is_textarea_value(c, parent, spec->text);
  if (mode.in_pre || !is_blank(c, spec->text)) {
    add_content(c, parent, spec, mode);
  } else {
    add_blank(c, parent, spec);
  }
}

void vtc_trim_trailing_space(vtc_context *c, vtc_node *element) {
  for (;;) {
    const vtc_node *last = vtc_last_child(c, element);
    if (!last || last->type != VTC_PLAIN_TEXT || !vtc_is_one_space(last)) return;
    vtc_pop_child(c, element);
  }
}
