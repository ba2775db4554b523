// Finds the blocks of a .vue file. JS makes the descriptor from the journal.
#ifndef VTC_SFC_SFC_H
#define VTC_SFC_SFC_H

#include "base/context.h"

void vtc_parse_component(vtc_context *c);

// Removes the indentation that all lines share. If it changes anything, line ends become LF.
vtc_str vtc_deindent(vtc_context *c, vtc_str text);

#endif
