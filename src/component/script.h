// A component's scripts, with what they need to know of its template and its styles.
#ifndef VTC_COMPONENT_SCRIPT_H
#define VTC_COMPONENT_SCRIPT_H

#include "script/state/script.h"

typedef struct {
  vtc_script_settings script; // its variables have no names yet
  vtc_str id;                 // without "data-v-"
  vtc_str open_delimiter, close_delimiter;
  vtc_str template; // undefined if there is none that we can read
} vtc_component_settings;

void vtc_compile_component_script(vtc_context *c, uint32_t flags, vtc_component_settings settings);
void vtc_list_template_names(vtc_context *c, uint32_t flags, vtc_str template);

#endif
