#include "template/parse/tokenizer.h"

#include "base/scan.h"
#include "host/diagnostics.h"
#include "host/engine.h"
#include "html/open_tags.h"
#include "template/code/body.h"
#include "template/parse/tag_scanner.h"
#include "template/state/corrections.h"
#include "template/state/messages.h"
#include "template/tree/hooks.h"

_Static_assert(VTC_LIMIT_ELEMENT_DEPTH == 1024, "the message names the limit");
static const char NESTED_TOO_DEEP[] = "The template is nested deeper than the limit of 1,024 elements.";

typedef struct {
  vtc_template *template;
  const vtc_html_handler *handler;
  vtc_str source;
  uint32_t at;
  uint32_t after_last_angle; // no tag can end from here on
  uint32_t failed_up_to;     // for the searches that corrections make
  vtc_open_tags open;
  vtc_tag_scanner scanner;
} tokenizer;

static vtc_range range_since(const tokenizer *tokens, uint32_t start) {
  return vtc_range_in(&tokens->template->source, start, tokens->at);
}

static void emit_text(const tokenizer *tokens, uint32_t start, uint32_t end, bool shows_range) {
  if (!tokens->handler->text) return;
  tokens->handler->text(tokens->handler->data, vtc_slice(tokens->source, start, end),
                        vtc_range_in(&tokens->template->source, start, end), shows_range);
}

static void close_innermost(tokenizer *tokens, vtc_range end_tag) {
  tokens->handler->end(tokens->handler->data, end_tag);
  vtc_pop_tag(tokens->template->context, &tokens->open);
}

static void close_unmatched(tokenizer *tokens, uint32_t depth, vtc_range end_tag) {
  while (tokens->open.tags.count > depth) {
    const vtc_open_tag *tag = vtc_innermost_tag(&tokens->open);
    if (vtc_developing(tokens->template))
      VTC_REPORT(tokens->template, VTC_MSG_NO_END_TAG, tag->range, tag->name);
    close_innermost(tokens, end_tag);
  }
}

static void handle_end_tag(tokenizer *tokens, vtc_str name, vtc_range range) {
  uint32_t depth = vtc_depth_of_tag(tokens->template->context, &tokens->open, name);
  if (depth) {
    close_unmatched(tokens, depth, range);
    close_innermost(tokens, range);
    return;
  }
  // As in a browser, a stray </br> or </p> makes an element.
  bool is_br = name.length == 2 && vtc_has_at_caseless(name, 0, VTC_STR("br"));
  if (!is_br && !VTC_IS(name, "p") && !VTC_IS(name, "P")) return;
  tokens->handler->start(
      tokens->handler->data,
      &(vtc_start_tag){.tag = name, .tag_info = vtc_tag_info(tokens->template, name), .range = range}, is_br);
  if (!is_br) tokens->handler->end(tokens->handler->data, range);
}

static void close_implied(tokenizer *tokens, const vtc_start_tag *tag) {
  const vtc_open_tag *last = vtc_innermost_tag(&tokens->open);
  if (last && vtc_named_tag_in(last->info) == VTC_NAMED_P && (tag->tag_info & VTC_TAG_CLOSES_P)) {
    close_innermost(tokens, range_since(tokens, tokens->at));
    last = vtc_innermost_tag(&tokens->open);
  }
  if (vtc_can_be_left_open(tokens->template, tag->tag, tag->tag_info) && last &&
      vtc_equal(last->name, tag->tag)) {
    close_innermost(tokens, range_since(tokens, tokens->at));
  }
}

static bool at_newline_to_skip(const tokenizer *tokens, uint32_t tag_info) {
  return (tag_info & VTC_TAG_SKIPS_NEWLINE) && vtc_at(tokens->source, tokens->at) == '\n';
}

// A browser drops the first line break of the server's HTML too, so that one has to stay if another follows.
// In a textarea the reference drops the second as well.
static bool leaves_newline_to_browser(const tokenizer *tokens, const vtc_start_tag *tag) {
  vtc_template *t = tokens->template;
  bool drops_two = (tag->tag_info & VTC_TAG_RAW_TEXT) && !vtc_changes_habits(t);
  return vtc_flag_on(t, VTC_FLAG_SSR) && (tag->tag_info & VTC_TAG_HTML) &&
         vtc_has_at(tokens->source, tokens->at + 1, drops_two ? VTC_STR("\n\n") : VTC_STR("\n")) &&
         vtc_corrects_at(t, VTC_FIX_SSR_CONTENT, tag->range);
}

static void skip_content(tokenizer *tokens, const vtc_start_tag *tag) {
  if (tokens->at < tokens->failed_up_to) return;
  tokens->failed_up_to = tokens->handler->find_content_end(tokens->handler->data, tag, tokens->at);
  if (tokens->failed_up_to < tokens->source.length) tokens->at = tokens->failed_up_to;
}

static void handle_start_tag(tokenizer *tokens, const vtc_start_tag *tag, bool is_unary) {
  vtc_template *t = tokens->template;
  if (tokens->handler->is_template) {
    if (!vtc_flag_on(t, VTC_FLAG_NOT_HTML)) close_implied(tokens, tag);
    is_unary = vtc_is_unary_tag(t, tag->tag, tag->tag_info) || is_unary;
    if (tokens->open.tags.count == VTC_LIMIT_ELEMENT_DEPTH)
      vtc_fail_past_limit(t->context, NESTED_TOO_DEEP, tag->range);
  }
  if (!is_unary)
    vtc_push_tag(
        t->context, &tokens->open,
        (vtc_open_tag){
            .name = tag->tag, .lower_name = VTC_UNDEFINED, .range = tag->range, .info = tag->tag_info});
  tokens->handler->start(tokens->handler->data, tag, is_unary);
  if (at_newline_to_skip(tokens, tag->tag_info) &&
      !(is_unary ? vtc_corrects_at(t, VTC_FIX_NEWLINE_AFTER, tag->range)
                 : leaves_newline_to_browser(tokens, tag)))
    tokens->at++;
  if (tokens->handler->find_content_end && !is_unary && tokens->open.tags.count == 1)
    skip_content(tokens, tag);
}

static void report_broken_tag(vtc_template *t, vtc_range range, vtc_str name) {
  if (vtc_changes_habits(t) || vtc_developing(t))
    VTC_REPORT(t, vtc_changes_habits(t) ? VTC_MSG_BROKEN_START_TAG : VTC_MSG_DROPPED_START_TAG, range, name);
}

static bool read_start_tag(tokenizer *tokens) {
  uint32_t start = tokens->at, name_end = vtc_scan_tag_name(tokens->source, start + 1);
  if (name_end == start + 1) return false;
  vtc_str name = vtc_slice(tokens->source, start + 1, name_end);
  tokens->at = name_end;
  vtc_tag_ending ending = vtc_scan_attributes(&tokens->scanner, name, &tokens->at);
  if (ending == VTC_TAG_BROKEN) {
    if (tokens->handler->is_template && vtc_mends(tokens->template))
      report_broken_tag(tokens->template, range_since(tokens, start), name);
    return false;
  }
  vtc_start_tag tag = {.tag = name,
                       .tag_info = vtc_tag_info(tokens->template, name),
                       .range = range_since(tokens, start),
                       .attrs = tokens->scanner.attrs.items,
                       .attr_count = tokens->scanner.attrs.count};
  handle_start_tag(tokens, &tag, ending == VTC_TAG_SELF_CLOSED);
  return true;
}

// end tag = "</" name [^>]* ">"
static bool is_end_tag(const tokenizer *tokens, uint32_t at) {
  return vtc_at(tokens->source, at + 1) == '/' &&
         vtc_in_class(vtc_at(tokens->source, at + 2), VTC_CHAR_TAG_START) && at < tokens->after_last_angle;
}

// Nearly every end tag is the innermost open name and nothing else, which needs no scan.
static bool read_expected_end_tag(tokenizer *tokens) {
  const vtc_open_tag *tag = vtc_innermost_tag(&tokens->open);
  uint32_t start = tokens->at, angle = tag ? start + 2 + tag->name.length : 0;
  if (!tag || vtc_at(tokens->source, angle) != '>' || !vtc_has_at(tokens->source, start + 2, tag->name))
    return false;
  tokens->at = angle + 1;
  close_innermost(tokens, range_since(tokens, start));
  return true;
}

static void read_end_tag(tokenizer *tokens) {
  if (read_expected_end_tag(tokens)) return;
  uint32_t start = tokens->at, name_end = vtc_scan_tag_name(tokens->source, start + 2);
  tokens->at = vtc_find(tokens->source, name_end, '>') + 1;
  handle_end_tag(tokens, vtc_slice(tokens->source, start + 2, name_end), range_since(tokens, start));
}

static bool skip_past(tokenizer *tokens, vtc_str terminator) {
  uint32_t end = vtc_find_text(tokens->source, tokens->at, terminator);
  if (end == tokens->source.length) return false;
  tokens->at = end + terminator.length;
  return true;
}

static bool read_comment(tokenizer *tokens) {
  uint32_t start = tokens->at;
  if (!skip_past(tokens, VTC_STR("-->"))) return false;
  if (tokens->handler->comment) {
    // In <!--> the two markers overlap, and the reference takes the overlap for the text.
    uint32_t from = start + 4, to = tokens->at - 3;
    vtc_str text = from < to ? vtc_slice(tokens->source, from, to) : vtc_slice(tokens->source, to, from);
    tokens->handler->comment(tokens->handler->data, text, range_since(tokens, start));
  }
  return true;
}

// A search that fails here is not repeated: an unclosed comment ends the template.
static bool read_declaration(tokenizer *tokens) {
  if (vtc_has_at(tokens->source, tokens->at, VTC_STR("<!--"))) return read_comment(tokens);
  if (vtc_at(tokens->source, tokens->at + 2) == '[') return skip_past(tokens, VTC_STR("]>"));
  vtc_str doctype = VTC_STR("<!doctype ");
  return vtc_has_at_caseless(tokens->source, tokens->at, doctype) &&
         vtc_at(tokens->source, tokens->at + doctype.length) != '>' &&
         tokens->at < tokens->after_last_angle && skip_past(tokens, VTC_STR(">"));
}

static bool read_markup(tokenizer *tokens) {
  if (vtc_at(tokens->source, tokens->at + 1) == '!') return read_declaration(tokens);
  if (!is_end_tag(tokens, tokens->at)) return read_start_tag(tokens);
  read_end_tag(tokens);
  return true;
}

static bool ends_text(const tokenizer *tokens, uint32_t at) {
  if (vtc_at(tokens->source, at) != '<') return false;
  uint16_t next = vtc_at(tokens->source, at + 1);
  if (next == '!')
    return vtc_at(tokens->source, at + 2) == '[' || vtc_has_at(tokens->source, at, VTC_STR("<!--"));
  return vtc_in_class(next, VTC_CHAR_TAG_START) || is_end_tag(tokens, at);
}

// Text runs from `angle` on to the next markup. If there is none it stops at the last "<".
static uint32_t find_text_end(const tokenizer *tokens, uint32_t angle) {
  while (angle < tokens->source.length && !ends_text(tokens, angle)) {
    uint32_t next = vtc_find(tokens->source, angle + 1, '<');
    if (next == tokens->source.length) break;
    angle = next;
  }
  return angle;
}

// An interpolation that starts from `from` on may hold what looks like markup.
static uint32_t extend_text(tokenizer *tokens, uint32_t from, uint32_t end) {
  while (vtc_lexes_bodies(tokens->template) && !*tokens->handler->in_v_pre) {
    uint32_t resume = vtc_skip_interpolation(tokens->template, &from, end, &tokens->failed_up_to);
    if (resume == end) break;
    end = find_text_end(tokens, vtc_find(tokens->source, resume, '<'));
  }
  return end;
}

// Most texts have no brace before their end, which one search shows.
static void read_text(tokenizer *tokens) {
  uint32_t mark = vtc_find_set_far(tokens->source, tokens->at, VTC_SET(VTC_ONLY('<'), VTC_ONLY('{')));
  uint32_t angle = vtc_at(tokens->source, mark) == '{' ? vtc_find_far(tokens->source, mark, '<') : mark;
  uint32_t end = find_text_end(tokens, angle),
           from = vtc_has_usual_delimiters(tokens->template) ? mark : tokens->at;
  if (from < end) end = extend_text(tokens, from, end);
  if (end > tokens->at) emit_text(tokens, tokens->at, end, true);
  tokens->at = end;
}

static void read_raw_text(tokenizer *tokens, const vtc_open_tag *tag) {
  vtc_str source = tokens->source, name = vtc_lower_case(tokens->template->context, tag->name);
  uint32_t end = vtc_find(source, tokens->at, '<');
  while (end < source.length &&
         !(vtc_at(source, end + 1) == '/' && vtc_has_at_caseless(source, end + 2, name))) {
    end = vtc_find_far(source, end + 1, '<');
  }
  if (end < tokens->after_last_angle) {
    // The reference drops a second line break in a textarea.
    bool skips_newline = at_newline_to_skip(tokens, tag->info) &&
                         !vtc_corrects_at(tokens->template, VTC_FIX_NEWLINE, tag->range);
    emit_text(tokens, tokens->at + skips_newline, end, false);
    tokens->at = vtc_find(source, end, '>') + 1;
  } else {
    end = tokens->at;
  }
  close_innermost(tokens, range_since(tokens, end));
}

static void read_next(tokenizer *tokens) {
  const vtc_open_tag *tag = vtc_innermost_tag(&tokens->open);
  if (tag && (tag->info & VTC_TAG_RAW_TEXT)) {
    read_raw_text(tokens, tag);
  } else if (tokens->source.units[tokens->at] != '<' || !read_markup(tokens)) {
    read_text(tokens);
  }
}

static void give_up(const tokenizer *tokens) {
  vtc_template *t = tokens->template;
  emit_text(tokens, tokens->at, tokens->source.length, false);
  if (!vtc_developing(t) || tokens->open.tags.count) return;
  vtc_range range = {vtc_range_in(&t->source, 0, tokens->source.length).end, VTC_NOWHERE};
  VTC_REPORT(t, VTC_MSG_MALFORMED_TAG, range, vtc_from(tokens->source, tokens->at));
}

void vtc_tokenize(vtc_template *t, const vtc_html_handler *handler) {
  tokenizer tokens = {.template = t,
                      .handler = handler,
                      .source = t->source.text,
                      .scanner = {.template = t, .in_v_pre = handler->in_v_pre}};
  tokens.after_last_angle = vtc_after_last(tokens.source, '>');
  vtc_vector_reserve(t->context, &tokens.open.tags, 16, sizeof(vtc_open_tag));
  vtc_vector_reserve(t->context, &tokens.scanner.attrs, 16, sizeof(vtc_attr));
  while (tokens.at < tokens.source.length) {
    uint32_t before = tokens.at;
    read_next(&tokens);
    if (tokens.at == before) {
      give_up(&tokens);
      break;
    }
  }
  close_unmatched(&tokens, 0, range_since(&tokens, tokens.at));
}
