// Turns the URLs of images and their like into require() calls, so that a bundler sees them.
#ifndef VTC_PARSE_ASSET_URLS_H
#define VTC_PARSE_ASSET_URLS_H

#include "tree/node.h"

void vtc_rewrite_asset_urls(vtc_context *c, vtc_node *element);

#endif
