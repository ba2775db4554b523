// Writes the module that <script setup> becomes.
#ifndef VTC_SCRIPT_SETUP_MODULE_H
#define VTC_SCRIPT_SETUP_MODULE_H

#include "script/setup/emits.h"
#include "script/setup/props.h"

void vtc_put_setup_module(const vtc_setup *s, const vtc_typed_props *props, const vtc_typed_emits *emits);

#endif
