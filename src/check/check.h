// Development mode's check of every expression in the template.
#ifndef VTC_CHECK_CHECK_H
#define VTC_CHECK_CHECK_H

#include "tree/node.h"

void vtc_check_expressions(vtc_context *c, vtc_node *root);

#endif
