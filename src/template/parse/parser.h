// Builds the tree of a template.
#ifndef VTC_TEMPLATE_PARSE_PARSER_H
#define VTC_TEMPLATE_PARSE_PARSER_H

#include "template/tree/node.h"

// Returns the root element, or NULL if there is none.
vtc_node *vtc_parse(vtc_template *t);

// As the content of a <template>, so that every root is in the tree.
vtc_node *vtc_parse_fragment(vtc_template *t);

#endif
