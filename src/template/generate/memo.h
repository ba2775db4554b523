// The code for what optimize/memo.h has marked. lib/component/runtime/memoize has the methods that it calls.
//
// A block is generated once, as any element is. But each piece of the user's code moves to a list of values
// as soon as it is written, and leaves behind a call that reads it back. Branches and loops stand in both.
#ifndef VTC_TEMPLATE_GENERATE_MEMO_H
#define VTC_TEMPLATE_GENERATE_MEMO_H

#include "template/generate/generator.h"

static inline bool vtc_in_block(const vtc_generator *g) {
  return g->memo.values != NULL;
}

// Writes the callee for an element's vnode. Returns whether the element is a block, whose children are then
// left to vtc_emit_block.
bool vtc_open_memo(vtc_generator *g, vtc_node *element);
void vtc_emit_block(vtc_generator *g, vtc_node *element);

// Comes before the children of any other element.
void vtc_enter_content(vtc_generator *g, const vtc_node *element);

// These are for the inside of a block.
typedef enum { VTC_AS_IT_IS, VTC_AS_TEXT, VTC_AS_CLASS, VTC_AS_STYLE } vtc_value_form;
void vtc_put_value(vtc_generator *g, vtc_str code, vtc_value_form form, vtc_place place);

// Take what was written since `from`: a test, or a loop up to the brace of its function.
void vtc_move_test(vtc_generator *g, vtc_cursor from, bool is_first);
void vtc_move_loop(vtc_generator *g, vtc_cursor from, const vtc_node *element, const vtc_scope *outer);
void vtc_end_moved_branch(vtc_generator *g);
void vtc_open_moved_else(vtc_generator *g);
void vtc_end_moved_loop(vtc_generator *g);

// Around a function, or a `model`, that is written and bound in between. They say which variables of loops
// and slots it closes over, where that decides whether it is the same as the last.
void vtc_open_closure(vtc_generator *g);
void vtc_close_closure(vtc_generator *g, vtc_place place);

#endif
