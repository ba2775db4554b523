#include "script/state/messages.h"

static const char *const TEXTS[] = {
    [VTC_SCRIPT_SYNTAX] = "%0",
    [VTC_SCRIPT_BAD_CSS_VARIABLE] = "The expression of v-bind(%0) is not valid: %1",
    [VTC_SCRIPT_AWAIT] = "<script setup> cannot use top level await: in Vue 2, setup() is not asynchronous.",
    [VTC_SCRIPT_EXPORT] =
        "<script setup> cannot contain ES module exports of values. Move this to a plain <script>.",
    [VTC_SCRIPT_REF_LABEL] = "The label \"ref:\" declares nothing. Write `const name = ref(value)`.",
    [VTC_SCRIPT_IMPORT_CONFLICT] = "The two scripts give different imports the name \"%0\".",
    [VTC_SCRIPT_REPEATED_MACRO] = "A component may call the macro once: duplicate %0() call.",
    [VTC_SCRIPT_TYPE_AND_VALUE] = "%0() takes a type argument or a value, but not both.",
    [VTC_SCRIPT_DEFAULTS_WITHOUT_PROPS] =
        "withDefaults() needs a call of defineProps() as its first argument.",
    [VTC_SCRIPT_DEFAULTS_WITHOUT_TYPE] = "withDefaults() needs props that are declared by a type.",
    [VTC_SCRIPT_DEFAULTS_NOT_LITERAL] = "withDefaults() needs an object literal as its second argument.",
    [VTC_SCRIPT_LOCAL_IN_MACRO] =
        "%0() is moved out of setup(), so it cannot use \"%1\". Declare that in a plain <script>.",
    [VTC_SCRIPT_UNREADABLE_TYPE] = "%0() cannot resolve the type `%1`: %2",
    [VTC_SCRIPT_IDLE_CSS_VARIABLES] = "No v-bind() of this component's styles is set. %0",
    [VTC_SCRIPT_UNKNOWN_MACRO] =
        ("Vue 2 has no %0(), so the component throws when it is created. Declare the "
         "prop with defineProps(), and emit its event."),
    [VTC_SCRIPT_IMMOVABLE_OPTIONS] =
        ("This defineOptions() stays in the code, where it throws. It works once, as a statement, with an "
         "object literal that uses no variable of <script setup>."),
    [VTC_SCRIPT_DEFAULT_IN_PATTERN] = ("In Vue 2 the prop \"%0\" does not get this default, so the template "
                                       "does not see it. Use withDefaults(), or the prop's `default`."),
    [VTC_TYPE_NOT_DECLARED] = "`%0` is neither declared nor imported, and global types are not read.",
    [VTC_TYPE_NOT_EXPORTED] = "\"%1\" exports no type `%0`.",
    [VTC_TYPE_NO_MODULE] = "the module \"%0\" cannot be read. %1",
    [VTC_TYPE_BROKEN_MODULE] = "%0:%1: %2",
    [VTC_TYPE_NO_MEMBER] = "`%0` has no member `%1`.",
    [VTC_TYPE_CIRCULAR] = "`%0` is circular.",
    [VTC_TYPE_NEEDS_CHECKER] = "`%0` cannot be read without a type checker.",
    [VTC_TYPE_NO_OBJECT] = "it is not an object type whose members can be listed.",
    [VTC_TYPE_TOO_DEEP] = "it is nested deeper than the limit of 512 levels.",
    [VTC_TYPE_TOO_LARGE] = "it takes more than the limit of 250,000 steps.",
};

const char *vtc_script_text(vtc_script_message message) {
  return TEXTS[message];
}
