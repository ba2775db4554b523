// Turns the URLs of images and their like into require() calls, so that a bundler sees them.
#ifndef VTC_TEMPLATE_PARSE_ASSET_URLS_H
#define VTC_TEMPLATE_PARSE_ASSET_URLS_H

#include "template/tree/node.h"

void vtc_rewrite_asset_urls(vtc_template *t, vtc_node *element);

#endif
