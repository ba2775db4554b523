// The scripts of a component, with what they need from its template and its styles.
#ifndef VTC_COMPONENT_SCRIPT_H
#define VTC_COMPONENT_SCRIPT_H

#include "script/state/script.h"
#include "template/state/template.h"

typedef struct {
  vtc_str text;
  bool is_scoped;
} vtc_style_block;

typedef struct {
  vtc_script_settings script; // without its variables
  vtc_vector variables;       // of vtc_str: the expressions of v-bind()
  bool deindents_plain;
  vtc_str id;       // without "data-v-"
  vtc_str template; // undefined if there is none that we can read
  const vtc_template_settings *template_settings;
  vtc_vector styles; // of vtc_style_block
} vtc_component_settings;

// Returns false if it has written nothing, as the script is refused or needs no change.
bool vtc_compile_component_script(vtc_buffer *out, uint32_t flags, const vtc_component_settings *settings);

// Logs the names that the given template would read from <script setup>.
void vtc_list_template_names(vtc_context *c, uint32_t flags, const vtc_template_settings *settings);

#endif
