// Finds the blocks of a .vue file. JS makes the descriptor from the journal.
#ifndef VTC_COMPONENT_BLOCKS_H
#define VTC_COMPONENT_BLOCKS_H

#include "template/state/template.h"

// With `describes`, each block also has its start tag, its language and its line.
void vtc_parse_component(vtc_template *t, bool describes);

#endif
