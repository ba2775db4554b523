// Reads the settings of a template.
#ifndef VTC_TEMPLATE_SETTINGS_H
#define VTC_TEMPLATE_SETTINGS_H

#include "host/journal.h"
#include "template/state/template.h"

vtc_template_settings vtc_default_template_settings(void);

// Reads the values that follow `setting`. Returns false, and reads nothing, if it is not a template's.
bool vtc_read_template_setting(vtc_reader *r, vtc_setting setting, vtc_template_settings *s);

#endif
