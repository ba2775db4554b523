// The state of one component's scripts. Their output is the source, but for the parts that are moved or
// replaced.
#ifndef VTC_SCRIPT_STATE_SCRIPT_H
#define VTC_SCRIPT_STATE_SCRIPT_H

#include "js/outline.h"
#include "script/state/messages.h"

typedef struct {
  vtc_str name, expression;
} vtc_css_variable;

typedef struct {
  vtc_str plain, setup;           // undefined for a block that the component lacks
  uint32_t dialect;               // a set of vtc_dialect
  vtc_str component_name;         // from the file's
  vtc_str default_name;           // if not empty, a constant that takes the place of the default export
  vtc_vector variables;           // of vtc_css_variable
  const vtc_dict *template_names; // NULL if they are not known
  bool is_lang_js;
  bool lists_props;          // with the code of each, for a check to show
  bool skips_plain_bindings; // which neither render code nor a check depends on
} vtc_script_settings;

typedef struct {
  vtc_context *context;
  uint32_t flags;
  vtc_script_settings settings;
  vtc_buffer *out;
  vtc_vector bindings;        // of vtc_bound_name
  uint32_t facts;             // see code/facts.h
  vtc_str fault, fault_place; // the first one
} vtc_script;

// Where the script's own default export is kept while code is added to it.
#define VTC_OWN_DEFAULT VTC_STR("__default__")

void vtc_refuse(vtc_script *s, vtc_script_message message, vtc_str place, const vtc_str *arguments);
#define VTC_REFUSE(s, message, place, ...) vtc_refuse(s, message, place, (const vtc_str[]){__VA_ARGS__})

// Whether to mend what Vue gets wrong at `subject`. Also notes the place, if the job is to.
bool vtc_script_corrects(const vtc_script *s, vtc_correction cause, vtc_str subject);

// On what no reading mends. Only development has it, and not with Vue's reading.
void vtc_script_tip(const vtc_script *s, vtc_script_message message, vtc_str place, vtc_str argument);

// Writes what precedes the value of the component.
void vtc_open_default_export(const vtc_script *s);

void vtc_log_names(vtc_context *c, const vtc_dict *names);

#endif
