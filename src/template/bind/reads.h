// For a check: the names that the user's code takes from the instance, with their places in the template.
#ifndef VTC_TEMPLATE_BIND_READS_H
#define VTC_TEMPLATE_BIND_READS_H

#include "js/syntax.h"
#include "template/state/template.h"

// Logs a READ for the name at `offset` in the template's code, unless the compiler has written it.
void vtc_log_read(vtc_template *t, const vtc_use *use, uint32_t offset);

#endif
