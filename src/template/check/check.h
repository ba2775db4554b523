// Development mode's check of every expression in the template.
#ifndef VTC_TEMPLATE_CHECK_CHECK_H
#define VTC_TEMPLATE_CHECK_CHECK_H

#include "template/tree/node.h"

// A module's binder has parsed all code that the render functions hold. If it found nothing amiss,
// only the attributes that <template> and <slot> leave out remain to be checked.
typedef enum { VTC_CHECK_ALL, VTC_CHECK_LEFT_OUT } vtc_check_extent;

void vtc_check_expressions(vtc_template *t, vtc_node *root, vtc_check_extent extent);

#endif
