// The job of compileComponent. It compiles the script and the styles, and logs what it has learnt of them.
// The host answers with a layout, which names the template's settings and the pieces of the module. Then it
// compiles the template, and prints the module and its map.
#ifndef VTC_COMPONENT_COMPILE_H
#define VTC_COMPONENT_COMPILE_H

#include "component/script.h"
#include "style/compile.h"

// `style` holds what all styles share, such as the attribute of their scope.
void vtc_compile_component(vtc_context *c, uint32_t flags, const vtc_component_settings *settings,
                           vtc_style_settings style);

#endif
