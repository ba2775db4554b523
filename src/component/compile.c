#include "component/compile.h"

#include "base/buffer.h"
#include "component/print.h"
#include "rewrite/output.h"
#include "template/compile.h"
#include "template/settings.h"

// <script setup> counts in the whole file, since it takes from several blocks.
static void compile_script(vtc_file *file, uint32_t flags, vtc_component_settings settings,
                           vtc_compiled *parts) {
  vtc_context *c = file->context;
  bool has_setup = settings.script.setup.units != NULL;
  if (!has_setup && !settings.script.plain.units) return;
  parts->script_view = vtc_view_of(file, has_setup ? file->text : settings.script.plain,
                                   !has_setup && settings.deindents_plain);
  vtc_look_through(c, parts->script_view);
  if (!has_setup) settings.script.plain = c->given;
  settings.script.skips_plain_bindings = true;
  // Hot reload needs the code, which depends on other files.
  if (vtc_compile_component_script(parts->script, flags, &settings) && has_setup) {
    vtc_log(c, VTC_OP_CODE);
    vtc_log_string(c, vtc_since(parts->script, (vtc_cursor){0}));
  }
}

static void compile_style(vtc_file *file, uint32_t flags, vtc_style_settings settings,
                          vtc_style_block block) {
  vtc_context *c = file->context;
  vtc_look_through(c, vtc_view_of(file, block.text, false));
  vtc_buffer *css = vtc_borrow_buffer(c);
  settings.is_scoped = block.is_scoped;
  settings.trims = true;
  if (vtc_compile_style(css, flags, settings)) vtc_log_code(css, VTC_MAP_CSS);
  vtc_return_buffer(c);
}

// template = flags, range, whether it is deindented, settings, END
static void open_template(vtc_file *file, vtc_reader *layout, vtc_compiled *parts) {
  uint32_t flags = vtc_read_number(layout) | VTC_FLAG_MODULE;
  vtc_str saved = vtc_read_slice(layout);
  parts->template_view = vtc_view_of(file, saved, vtc_read_unit(layout));
  vtc_template_settings settings = vtc_default_template_settings();
  while (vtc_read_template_setting(layout, (vtc_setting)vtc_read_unit(layout), &settings)) continue;
  vtc_look_through(file->context, parts->template_view);
  vtc_open_template(&parts->template, file->context, flags, &settings, parts->template_view.text);
}

static void compile_template(vtc_context *c, vtc_compiled *parts) {
  uint32_t errors_before = vtc_session_of(c)->error_count;
  parts->static_ends = vtc_make_render_code(&parts->template);
  parts->has_render_code = vtc_session_of(c)->error_count == errors_before;
  c->scratch.tracks_origins = false;
}

void vtc_compile_component(vtc_context *c, uint32_t flags, const vtc_component_settings *settings,
                           vtc_style_settings style) {
  vtc_file file = {.context = c, .text = c->given, .wants_map = flags & VTC_FLAG_SOURCE_MAP};
  vtc_compiled parts = {.script = vtc_borrow_buffer(c), .script_view = {.text = c->given}};
  compile_script(&file, flags, *settings, &parts);
  vtc_log(c, VTC_OP_PART_END);
  for (uint32_t i = 0; i < settings->styles.count; i++) {
    compile_style(&file, flags, style, VTC_ITEMS(settings->styles, vtc_style_block)[i]);
    vtc_log(c, VTC_OP_PART_END);
  }

  // layout = whether it holds the template, template?, pieces
  vtc_log(c, VTC_OP_LAY_OUT);
  vtc_reader layout = vtc_ask(c);
  bool has_template = vtc_read_unit(&layout);
  if (has_template) open_template(&file, &layout, &parts);
  vtc_vector pieces = vtc_read_pieces(&layout);
  if (has_template) compile_template(c, &parts);
  vtc_print_module(c, pieces, &parts, file.wants_map);
  if (has_template) vtc_close_template(&parts.template);
  vtc_return_buffer(c);
}
