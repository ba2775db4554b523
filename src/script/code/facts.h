// What a tool must know of a script before it lets other code into the script's module.
#ifndef VTC_SCRIPT_CODE_FACTS_H
#define VTC_SCRIPT_CODE_FACTS_H

#include "js/outline.h"

// Both return a set of vtc_fact.
//   IS_INERT       Nothing shows when its top level runs. That holds only imports, declarations
//                  without effects, and an object literal as the default export, whose calls count as
//                  harmless.
//   IS_STATELESS   Inert, and a second run makes nothing that could be told from what the first made. It has
//                  no named export, no variable but a constant string, no class, and no call in its options.
//   IS_COMMON_JS   It uses `module` or `exports`, and declares no import or export.
//   HAS_DEFAULT    A plain script has a default export.
//   CALLS_REQUIRE  Anywhere, as for CALLS_IMPORT.
uint32_t vtc_facts_of_plain(const vtc_outline *module);

// `plain` has no root if there is no such script.
uint32_t vtc_facts_of_setup(const vtc_outline *setup, const vtc_outline *plain);

#endif
