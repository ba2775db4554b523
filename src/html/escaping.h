// Text on its way into HTML.
#ifndef VTC_HTML_ESCAPING_H
#define VTC_HTML_ESCAPING_H

#include "base/context.h"

bool vtc_needs_html_escape(vtc_str text);
void vtc_put_escaped_html(vtc_buffer *b, vtc_str text);

#endif
