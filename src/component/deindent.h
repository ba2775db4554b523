// The indentation of a block.
#ifndef VTC_COMPONENT_DEINDENT_H
#define VTC_COMPONENT_DEINDENT_H

#include "template/state/template.h"

// Removes the indentation that all lines share. If it changes anything, line ends become LF.
vtc_str vtc_deindent(vtc_template *t, vtc_str text);

#endif
