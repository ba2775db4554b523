#include "template/built_in.h"

#include "template/generate/generator.h"
#include "template/parse/asset_urls.h"
#include "template/parse/directives/directives.h"
#include "template/tree/read_back.h"

// The host holds the directive as the only one of a pass.
static vtc_directive *read_directive(vtc_template *t) {
  vtc_directive_pass pass = {
      .directives = {.items = VTC_NEW(t->context, vtc_directive), .count = 1, .capacity = 1},
      .hook_ran = true};
  return vtc_directive_at(t, &pass, 0);
}

// The job's code is what a genData returns, or "true" for a directive that needs its runtime counterpart.
void vtc_apply_built_in(vtc_template *t, vtc_built_in step) {
  t->reads_back = t->mirrors_tree = true;
  t->read_back = vtc_read_back;
  vtc_node *element = vtc_new_unread_node(t);
  vtc_generator g = {.template = t, .out = t->code};
  vtc_prefetch(t, element);
  switch (step) {
    case VTC_BUILT_IN_CLASS: vtc_process_class(t, element); break;
    case VTC_BUILT_IN_STYLE: vtc_process_style(t, element); break;
    case VTC_BUILT_IN_CLASS_DATA: vtc_emit_class_data(&g, element); break;
    case VTC_BUILT_IN_STYLE_DATA: vtc_emit_style_data(&g, element); break;
    case VTC_BUILT_IN_TEXT: vtc_apply_content(t, element, read_directive(t), VTC_STR("textContent")); break;
    case VTC_BUILT_IN_HTML: vtc_apply_content(t, element, read_directive(t), VTC_STR("innerHTML")); break;
    case VTC_BUILT_IN_ASSET_URLS: vtc_rewrite_asset_urls(t, element); break;
    case VTC_BUILT_IN_INPUT_TYPES: element = vtc_expand_input_types(t, element); break;
    case VTC_BUILT_IN_MODEL:
      if (vtc_apply_model(t, element, read_directive(t))) VTC_PUT(g.out, "true");
      break;
  }
  vtc_log_edit(t, VTC_OP_ROOT, element);
  vtc_log(t->context, VTC_OP_CODE);
  vtc_log_string(t->context, vtc_since(g.out, (vtc_cursor){0}));
}
