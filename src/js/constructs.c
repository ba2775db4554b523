#include "js/constructs.h"

#include "host/diagnostics.h"
#include "host/journal.h"
#include "js/syntax.h"
#include "rewrite/source.h"

bool vtc_list_constructs(vtc_context *c, vtc_constructs *found) {
  vtc_vector uses = {0};
  *found = (vtc_constructs){0};
  vtc_js_result result = vtc_parse_js(c, &(vtc_js_source){.code = c->given,
                                                          .goal = VTC_GOAL_STATEMENTS,
                                                          .uses = &uses,
                                                          .constructs = found,
                                                          .is_generated = true});
  found->has_newer_syntax |= result.has_newer_syntax;
  if (result.error.units)
    vtc_diagnose(c, &(vtc_diagnostic){.text = "%0", .severity = VTC_SEVERITY_SYNTAX},
                 vtc_range_of(c, result.error_place), &result.error);
  return !result.error.units;
}

void vtc_log_constructs(vtc_context *c) {
  vtc_constructs found;
  if (!vtc_list_constructs(c, &found)) return;
  for (uint32_t i = 0; i < found.list.count; i++) {
    const vtc_js_construct *construct = VTC_ITEMS(found.list, vtc_js_construct) + i;
    bool is_optional_link =
        construct->kind == VTC_CONSTRUCT_LINK && (construct->traits & VTC_TRAIT_IS_OPTIONAL);
    if (construct->kind > VTC_CONSTRUCT_CLAUSE && !is_optional_link) continue;
    vtc_log(c, VTC_OP_CONSTRUCT);
    vtc_log(c, (int32_t)construct->kind);
    vtc_log(c, (int32_t)construct->traits);
    vtc_log_range(c, construct->whole);
    for (uint32_t part = 0; part < VTC_COUNT(construct->parts); part++)
      vtc_log_range(c, construct->parts[part]);
    for (uint32_t mark = 0; mark < VTC_COUNT(construct->marks); mark++) vtc_log(c, construct->marks[mark]);
  }
}
