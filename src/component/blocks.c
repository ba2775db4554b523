#include "component/blocks.h"

#include "base/scan.h"
#include "component/deindent.h"
#include "component/language.h"
#include "component/markup.h"
#include "component/opaque.h"
#include "host/engine.h"
#include "host/journal.h"
#include "template/parse/tokenizer.h"
#include "template/state/corrections.h"
#include "template/state/releases.h"

typedef struct {
  vtc_template *template;
  uint32_t depth;
  uint32_t content_start;
  bool describes;
  bool deindents;
  bool holds_no_code;      // only in a template do mends look for interpolations
  uint32_t counted, lines; // the line feeds before the offset `counted`
} splitter;

static uint32_t lines_before_content(splitter *s) {
  vtc_str before = vtc_slice(s->template->source.text, 0, s->content_start);
  s->lines += vtc_count(vtc_from(before, s->counted), '\n');
  s->counted = before.length;
  return s->lines;
}

static void log_tag(splitter *s, const vtc_start_tag *tag, vtc_language language) {
  vtc_context *c = s->template->context;
  vtc_log(c, VTC_OP_BLOCK_TAG);
  vtc_log(c, tag->range.start);
  vtc_log(c, (int32_t)language);
  vtc_log(c, (int32_t)lines_before_content(s));
}

static void open_block(splitter *s, const vtc_start_tag *tag) {
  vtc_template *t = s->template;
  bool is_known = (tag->tag_info & VTC_TAG_BLOCK) != 0;
  vtc_str type = is_known && vtc_mends(t) ? vtc_lower_case(t->context, tag->tag) : tag->tag;
  if (!vtc_equal(type, tag->tag)) vtc_corrects_at(t, VTC_FIX_BLOCKS, tag->range);
  s->content_start = (uint32_t)tag->range.end;
  s->holds_no_code = !VTC_IS(type, "template");
  vtc_block_language lang = vtc_language_of(tag, type);
  // Scripts keep their indentation, which matters inside template literals.
  bool stays_indented = vtc_vue(t, VTC_KEEPS_SCRIPTS_INDENTED) && VTC_IS(type, "script") &&
                        vtc_is_javascript(lang.language) && (lang.is_exact || s->describes);
  s->deindents =
      vtc_flag_on(t, VTC_FLAG_DEINDENT_ALL) || (!vtc_flag_on(t, VTC_FLAG_DEINDENT_NONE) && !stays_indented);
  vtc_log(t->context, VTC_OP_BLOCK);
  vtc_log_string(t->context, type);
  vtc_log(t->context, is_known);
  vtc_log(t->context, tag->range.end);
  vtc_log(t->context, (int32_t)tag->attr_count);
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    vtc_log_string(t->context, tag->attrs[i].name);
    vtc_log_string(t->context, tag->attrs[i].value);
  }
  if (s->describes) log_tag(s, tag, lang.language);
}

static void on_start(void *data, const vtc_start_tag *tag, bool is_unary) {
  splitter *s = data;
  if (s->depth == 0) open_block(s, tag);
  s->depth += !is_unary;
  s->holds_no_code |= s->depth == 0;
}

static void on_end(void *data, vtc_range end_tag) {
  splitter *s = data;
  vtc_template *t = s->template;
  if (--s->depth > 0) return;
  s->holds_no_code = true;
  // A stray </p> makes a block that ends before it starts.
  uint32_t end = (uint32_t)end_tag.start > s->content_start ? (uint32_t)end_tag.start : s->content_start;
  vtc_str content = vtc_slice(t->source.text, s->content_start, end);
  vtc_log(t->context, VTC_OP_BLOCK_END);
  vtc_log(t->context, end_tag.start);
  vtc_buffer *text = vtc_journal_text(t->context);
  uint32_t offset = text->length;
  if (s->deindents && vtc_put_deindented(text, content, &(uint32_t){0})) {
    vtc_log_text_since(t->context, offset);
  } else {
    vtc_log_string(t->context, content);
  }
  vtc_log(t->context, vtc_flag_on(t, VTC_FLAG_COUNT_LINES) ? (int32_t)lines_before_content(s) : 0);
}

static uint32_t find_content_end(void *data, const vtc_start_tag *tag, uint32_t at) {
  vtc_template *t = ((splitter *)data)->template;
  vtc_str source = t->source.text;
  if (tag->tag_info & VTC_TAG_RAW_TEXT) return at;
  uint32_t usual = vtc_skip_usual_markup(source, tag->tag, at);
  if (!vtc_mends(t)) return usual;
  // In an interpolation, an end tag ends nothing.
  if (vtc_language_of(tag, tag->tag).language == VTC_LANGUAGE_HTML)
    return vtc_ends_block(source, usual, tag->tag) ? usual : at;
  uint32_t end = vtc_skip_opaque_block(t, tag, at);
  if (end != usual) vtc_corrects_at(t, VTC_FIX_BLOCKS, tag->range);
  return end;
}

void vtc_parse_component(vtc_template *t, bool describes) {
  splitter s = {.template = t, .describes = describes, .holds_no_code = true};
  vtc_tokenize(t, &(vtc_html_handler){.start = on_start,
                                      .end = on_end,
                                      .find_content_end = find_content_end,
                                      .data = &s,
                                      .in_v_pre = &s.holds_no_code});
}
