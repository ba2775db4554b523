#include "generate/generator.h"
#include "job/job.h"
#include "parse/asset_urls.h"
#include "parse/directives/directives.h"

// The host holds the directive as the only one of a pass.
static vtc_directive *read_directive(vtc_context *c) {
  vtc_directive_pass pass = {NULL, {VTC_NEW(c, vtc_directive), 1, 1}, true};
  return vtc_directive_at(c, &pass, 0);
}

// The job's code is what a genData returns, or "true" for a directive that needs its runtime counterpart.
void vtc_apply_built_in(vtc_context *c) {
  c->reads_back = c->mirrors_tree = true;
  vtc_node *element = vtc_new_node(c, VTC_ELEMENT);
  vtc_generator g = {.context = c, .out = &c->code};
  element->fresh = 0;
  vtc_read_back(c, element, VTC_ALL_FIELDS);
  switch (c->settings.built_in) {
    case VTC_BUILT_IN_CLASS: vtc_process_class(c, element); break;
    case VTC_BUILT_IN_STYLE: vtc_process_style(c, element); break;
    case VTC_BUILT_IN_CLASS_DATA: vtc_emit_class_data(&g, element); break;
    case VTC_BUILT_IN_STYLE_DATA: vtc_emit_style_data(&g, element); break;
    case VTC_BUILT_IN_TEXT: vtc_apply_content(c, element, read_directive(c), VTC_STR("textContent")); break;
    case VTC_BUILT_IN_HTML: vtc_apply_content(c, element, read_directive(c), VTC_STR("innerHTML")); break;
    case VTC_BUILT_IN_ASSET_URLS: vtc_rewrite_asset_urls(c, element); break;
    case VTC_BUILT_IN_INPUT_TYPES: element = vtc_expand_input_types(c, element); break;
    case VTC_BUILT_IN_MODEL:
      if (vtc_apply_model(c, element, read_directive(c))) VTC_PUT(g.out, "true");
      break;
  }
  vtc_log_edit(c, VTC_OP_ROOT, element);
  vtc_log(c, VTC_OP_CODE);
  vtc_log_string(c, vtc_since(g.out, (vtc_cursor){0}));
}
