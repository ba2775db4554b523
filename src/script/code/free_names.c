#include "script/code/free_names.h"

#include "base/arena.h"

vtc_js_result vtc_find_free_names(const vtc_script *s, vtc_str expression, vtc_vector *uses) {
  vtc_js_result result =
      vtc_parse_js(s->context, &(vtc_js_source){.code = expression,
                                                .goal = VTC_GOAL_EXPRESSION,
                                                .uses = uses,
                                                .in_module = true,
                                                .is_typed = s->settings.dialect & VTC_DIALECT_TYPES,
                                                .has_jsx = s->settings.dialect & VTC_DIALECT_JSX});
  vtc_use *all = uses->items;
  uint32_t count = uses->count;
  uses->count = 0;
  for (uint32_t i = 0; i < count && !result.error.units; i++) {
    if (all[i].kind == VTC_USE_NAME && !all[i].is_local) all[uses->count++] = all[i];
  }
  return result;
}
