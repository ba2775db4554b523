// `corrections: true`. A stage reads the template as the reference does, then offers that reading to a
// function here, which returns the right one and notes any difference. With the option off each returns what
// it was given.
#ifndef VTC_CORRECTIONS_CORRECTIONS_H
#define VTC_CORRECTIONS_CORRECTIONS_H

#include "base/diagnostics.h"
#include "generate/handler_kind.h"
#include "tree/attributes.h"

static inline bool vtc_correcting(const vtc_context *c) {
  return vtc_flag_on(c, VTC_FLAG_CORRECTIONS);
}

// A module is always mended where the reference's would not even parse.
static inline bool vtc_mends_syntax(const vtc_context *c) {
  return (c->flags & (VTC_FLAG_CORRECTIONS | VTC_FLAG_MODULE)) != 0;
}

// notes.c: for a place where the two readings differ. These return whether to take the right one.
bool vtc_corrects_at(vtc_context *c, vtc_message_id cause, vtc_range range);
bool vtc_corrects(vtc_context *c, vtc_message_id cause, vtc_str subject);

// Returns the right reading.
vtc_str vtc_prefer(vtc_context *c, vtc_message_id cause, vtc_str subject, vtc_str theirs, vtc_str right);

// Returns what to put between quotes for a name in generated code.
vtc_str vtc_escape_name(vtc_context *c, vtc_str name);

static inline vtc_str vtc_correct_name(vtc_context *c, vtc_str name) {
  return vtc_mends_syntax(c) ? vtc_escape_name(c, name) : name;
}

// comments.c: an open line comment would swallow the code after it. Other comments only get in the way
// where the compiler looks into the code.
typedef enum { VTC_OPEN_COMMENT, VTC_ANY_COMMENT } vtc_comment_kind;
vtc_str vtc_cut_comment(vtc_context *c, vtc_str code, vtc_comment_kind kind);
vtc_str vtc_without_line_comments(vtc_context *c, vtc_str code);

static inline vtc_str vtc_correct_comment(vtc_context *c, vtc_str code, vtc_comment_kind kind) {
  return vtc_mends_syntax(c) ? vtc_cut_comment(c, code, kind) : code;
}

// From the first token to the last that is no semicolon; all of `code` if the lexer cannot read it.
vtc_str vtc_bare_code(vtc_context *c, vtc_str code);

// expressions.c
vtc_vector vtc_correct_pipes(vtc_context *c, vtc_str code, vtc_vector pipes);
vtc_str vtc_correct_filter_name(vtc_context *c, vtc_str name);

// Puts parentheses around a comma expression that would be invalid as the value of a property.
vtc_str vtc_enclose_sequence(vtc_context *c, vtc_str code);

static inline vtc_str vtc_correct_binding(vtc_context *c, vtc_str code) {
  return vtc_correcting(c) ? vtc_enclose_sequence(c, code) : code;
}

// The source, then the alias and the two iterators; all undefined if the value has no separator.
typedef struct {
  vtc_str parts[4];
} vtc_loop;
vtc_loop vtc_correct_loop(vtc_context *c, vtc_str value, vtc_loop loop);

// What v-model or .sync assigns to. `key` is undefined if the target is no member of an object.
typedef struct {
  vtc_str object, key;
  bool is_computed;
} vtc_member;
vtc_member vtc_correct_member(vtc_context *c, vtc_str target, vtc_member member);

// handler.c: may shorten `*code` to the part that is the handler.
vtc_handler_kind vtc_correct_handler(vtc_context *c, vtc_str *code, vtc_handler_kind kind, vtc_range range);

// interpolation.c
// Returns where the closing delimiter of the body at `body` stands. `end` is the reference's answer; 0 stands
// for none.
// `*failed_up_to` starts at 0 for each text, and keeps the searches linear.
uint32_t vtc_correct_body_end(vtc_context *c, vtc_str text, uint32_t body, uint32_t end,
                              uint32_t *failed_up_to);

// Returns the end of an interpolation that starts in the source from `*from` on and holds `angle`, or else
// `angle`.
uint32_t vtc_skip_interpolation(vtc_context *c, uint32_t *from, uint32_t angle, uint32_t *failed_up_to);

// Decodes text, and treats the code in it as code. `decoded` is the reference's reading.
vtc_str vtc_correct_text(vtc_context *c, vtc_str text, vtc_str decoded);

// Condenses text, but not the literals of the code in it. `condensed` is the reference's reading.
vtc_str vtc_correct_condensed(vtc_context *c, vtc_str text, vtc_str condensed);

// slots.c: how the branches of a v-if chain with slot-scope relate to the function of the slot.
typedef enum {
  VTC_FIRST_TEST_INSIDE, // the reference's way, which for a <template> loses all other branches
  VTC_CHAIN_INSIDE,
  VTC_CHAIN_OUTSIDE, // each branch has a function of its own, as with v-slot
} vtc_chain_place;
vtc_chain_place vtc_correct_slot_chain(vtc_context *c, const vtc_node *head);

// The key under which `parent` files a scoped slot: its name, unless that would drop another.
vtc_str vtc_slot_key(vtc_context *c, const vtc_node *parent, const vtc_node *slot);

// once.c: keeps the text of each <template v-once> among the children from the text beside it.
void vtc_separate_once_text(vtc_context *c, vtc_node *parent);

// style.c
vtc_dict vtc_split_css(vtc_context *c, vtc_str css);

// blocks.c: returns where the content of a block in another language ends, or `at` for any other block.
// Returns the length of the source if the block has no end.
uint32_t vtc_skip_opaque_block(vtc_context *c, const vtc_start_tag *tag, uint32_t at);

#endif
