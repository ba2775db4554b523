#include "script/compile.h"

#include "base/buffer.h"
#include "host/journal.h"
#include "rewrite/output.h"
#include "rewrite/source.h"
#include "script/plain.h"
#include "script/setup/compile.h"

static void log_fault(const vtc_script *s) {
  vtc_log(s->context, VTC_OP_FAULT);
  vtc_log_range(s->context, vtc_range_of(s->context, s->fault_place));
  vtc_log_string(s->context, s->fault);
}

bool vtc_compile_script(vtc_buffer *out, uint32_t flags, const vtc_script_settings *settings) {
  vtc_context *c = out->context;
  vtc_script s = {.context = c, .flags = flags, .settings = *settings, .out = out};
  out->tracks_origins = flags & VTC_FLAG_SOURCE_MAP;
  bool has_output = settings->setup.units ? vtc_compile_script_setup(&s) : vtc_compile_plain_script(&s);
  if (s.fault.units) log_fault(&s);
  vtc_log(c, VTC_OP_SCRIPT_FACTS);
  vtc_log(c, (int32_t)s.facts);
  return has_output;
}

void vtc_rewrite_default(vtc_context *c, const vtc_script_settings *settings) {
  vtc_script s = {.context = c, .settings = *settings, .out = vtc_borrow_buffer(c)};
  s.settings.plain = c->given;
  vtc_rewrite_plain_default(&s);
  vtc_log_output(s.out, VTC_MAP_SCRIPT);
  vtc_return_buffer(c);
}
