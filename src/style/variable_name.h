// The name of the custom property for a v-bind(), on which a component's script and styles must agree.
#ifndef VTC_STYLE_VARIABLE_NAME_H
#define VTC_STYLE_VARIABLE_NAME_H

#include "base/context.h"

// Writes it without the leading "--": readable in development, else a hash.
void vtc_put_variable_name(vtc_buffer *b, vtc_str short_id, vtc_str expression, bool is_development);

#endif
