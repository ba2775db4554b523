// Names that are written into code, and the names of directives.
#ifndef VTC_TEMPLATE_CODE_NAMES_H
#define VTC_TEMPLATE_CODE_NAMES_H

#include "base/scan.h"
#include "template/state/corrections.h"

// Returns what to put between quotes for a name in generated code.
vtc_str vtc_escape_name(vtc_template *t, vtc_str name);

static inline vtc_str vtc_correct_name(vtc_template *t, vtc_str name) {
  bool may_need_escape =
      vtc_mends_syntax(t) && vtc_part_has_any(t->source.text, name, VTC_SET({1, '"'}, VTC_ONLY('\\')));
  return may_need_escape ? vtc_escape_name(t, name) : name;
}

// The length of the run of ASCII names and dots that the code starts with.
uint32_t vtc_skip_plain_path(const vtc_template *t, vtc_str code);

bool vtc_is_directive_name(vtc_str name);

#endif
