#include "template/state/template.h"

#include "base/buffer.h"

void vtc_open_template(vtc_template *t, vtc_context *c, uint32_t flags, const vtc_template_settings *settings,
                       vtc_str text) {
  enum {
    TREE_HOOKS = VTC_HOOK_PRE_TRANSFORM | VTC_HOOK_TRANSFORM | VTC_HOOK_POST_TRANSFORM | VTC_HOOK_GEN_DATA |
                 VTC_HOOK_TRANSFORM_CODE | VTC_HOOK_DIRECTIVE
  };
  *t = (vtc_template){.context = c,
                      .flags = flags,
                      .settings = *settings,
                      .source = vtc_source_of(c, text),
                      .mirrors_tree = (flags & VTC_FLAG_TREE) != 0,
                      .reads_back = (settings->hooks & TREE_HOOKS) != 0};
  t->code = vtc_borrow_buffer(c);
  t->statics = vtc_borrow_buffer(c);
}

void vtc_close_template(vtc_template *t) {
  vtc_return_buffer(t->context);
  vtc_return_buffer(t->context);
}
