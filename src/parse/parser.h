// Builds the tree of a template.
#ifndef VTC_PARSE_PARSER_H
#define VTC_PARSE_PARSER_H

#include "tree/node.h"

// Returns the root element, or NULL if there is none.
vtc_node *vtc_parse(vtc_context *c);

#endif
