#include "template/state/messages.h"

#include "host/diagnostics.h"

// Tools match on these texts, so the errors and tips are the reference's, letter for letter.
static const vtc_diagnostic MESSAGES[] = {
#define ERROR(id, text) [VTC_MSG_##id] = {text, VTC_SEVERITY_ERROR}
#define TIP(id, text) [VTC_MSG_##id] = {text, VTC_SEVERITY_TIP}
    ERROR(MALFORMED_TAG, "Mal-formatted tag at end of template: \"%0\""),
    ERROR(NO_END_TAG, "tag <%0> has no matching end tag."),
    ERROR(SEVERAL_ROOTS, "Component template should contain exactly one root element. If you are using v-if "
                         "on multiple elements, use v-else-if to chain them instead."),
    ERROR(ROOT_TAG, "Cannot use <%0> as component root element because it may contain multiple nodes."),
    ERROR(ROOT_FOR,
          "Cannot use v-for on stateful component root element because it renders multiple elements."),
    ERROR(ONLY_TEXT, "Component template requires a root element, rather than just text."),
    ERROR(TEXT_OUTSIDE_ROOT, "text \"%0\" outside root element will be ignored."),
    ERROR(
        BAD_DYNAMIC_ARGUMENT,
        "Invalid dynamic argument expression: attribute names cannot contain spaces, quotes, <, >, / or =."),
    ERROR(SIDE_EFFECT_TAG,
          "Templates should only be responsible for mapping the state to the UI. Avoid placing tags with "
          "side-effects in your templates, such as <%0>, as they will not be parsed."),
    ERROR(DUPLICATE_ATTRIBUTE, "duplicate attribute: %0"),
    ERROR(KEYED_TEMPLATE, "<template> cannot be keyed. Place the key on real elements instead."),
    TIP(INDEX_AS_KEY,
        "Do not use v-for index as key on <transition-group> children, this is the same as not using keys."),
    ERROR(KEYED_SLOT, "`key` does not work on <slot> because slots are abstract outlets and can possibly "
                      "expand into multiple elements. Use the key on a wrapping element instead."),
    ERROR(BAD_FOR, "Invalid v-for expression: %0"),
    ERROR(ELSE_WITHOUT_IF, "v-else used on element <%0> without corresponding v-if."),
    ERROR(ELSE_IF_WITHOUT_IF, "v-else-if=\"%1\" used on element <%0> without corresponding v-if."),
    ERROR(TEXT_BETWEEN_BRANCHES, "text \"%0\" between v-if and v-else(-if) will be ignored."),
    TIP(SCOPE_ATTRIBUTE, "the \"scope\" attribute for scoped slots have been deprecated and replaced by "
                         "\"slot-scope\" since 2.5. The new \"slot-scope\" attribute can also be used on "
                         "plain elements in addition to <template> to denote scoped slots."),
    TIP(SLOT_SCOPE_WITH_FOR, "Ambiguous combined usage of slot-scope and v-for on <%0> (v-for takes higher "
                             "priority). Use a wrapper <template> for the scoped slot to make it clearer."),
    ERROR(MIXED_SLOT_SYNTAX, "Unexpected mixed usage of different slot syntaxes."),
    ERROR(MISPLACED_SLOT_TEMPLATE,
          "<template v-slot> can only appear at the root level inside the receiving component"),
    ERROR(SLOT_ON_ELEMENT, "v-slot can only be used on components or <template>."),
    ERROR(AMBIGUOUS_DEFAULT_SLOT, "To avoid scope ambiguity, the default slot should also use <template> "
                                  "syntax when there are other named slots."),
    ERROR(NAMELESS_SLOT, "v-slot shorthand syntax requires a slot name."),
    ERROR(EMPTY_BINDING, "The value for a v-bind expression cannot be empty. Found in \"v-bind:%0\""),
    ERROR(INTERPOLATED_ATTRIBUTE,
          "%0=\"%1\": Interpolation inside attributes has been removed. Use v-bind or the colon shorthand "
          "instead. For example, instead of <div %2=\"{{ val }}\">, use <div :%2=\"val\">."),
    ERROR(PASSIVE_PREVENT,
          "passive and prevent can't be used together. Passive handler can't prevent default event."),
    ERROR(
        MODEL_ON_ALIAS,
        "<%0 v-model=\"%1\">: You are binding v-model directly to a v-for iteration alias. This will not be "
        "able to modify the v-for source array because writing to the alias is like modifying a function "
        "local variable. Consider using an array of objects and use v-model on an object property instead."),
    ERROR(
        MODEL_ON_FILE,
        "<%0 v-model=\"%1\" type=\"file\">:\nFile inputs are read only. Use a v-on:change listener instead."),
    ERROR(MODEL_WITH_VALUE, "%0=\"%1\" conflicts with v-model on the same element because the latter already "
                            "expands to a value binding internally"),
    ERROR(MODEL_ON_ELEMENT, "<%0 v-model=\"%1\">: v-model is not supported on this element type. If you are "
                            "working with contenteditable, it's recommended to wrap a library dedicated for "
                            "that purpose inside a custom component."),
    [VTC_MSG_LISTENERS_WITH_MODIFIERS] = {"v-on without argument does not support modifiers.",
                                          VTC_SEVERITY_CONSOLE},
    ERROR(ONCE_IN_UNKEYED_FOR, "v-once can only be used inside v-for that is keyed. "),
    TIP(UNKEYED_COMPONENT_LIST,
        "<%0 v-for=\"%1 in %2\">: component lists rendered with v-for should have explicit keys. See "
        "https://v2.vuejs.org/v2/guide/list.html#key for more info."),
    ERROR(INLINE_TEMPLATE_CHILDREN, "Inline-template components must have exactly one child element."),
    ERROR(OPERATOR_AS_PROPERTY,
          "avoid using JavaScript unary operator as property name: \"%0\" in expression %1"),
    TIP(DELETE_AS_CALL,
        "\"%0\" deletes a property, and calls no method. Leave out the parentheses if that is meant."),
    ERROR(KEYWORD_AS_PROPERTY,
          "avoid using JavaScript keyword as property name: \"%0\"\n  Raw expression: %1"),
    ERROR(BAD_EXPRESSION, "invalid expression: %0 in\n\n    %1\n\n  Raw expression: %2\n"),
    ERROR(BAD_PARAMETERS, "invalid function parameter expression: %0 in\n\n    %1\n\n  Raw expression: %2\n"),
    ERROR(BAD_ALIAS, "invalid v-for %0 \"%1\" in expression: %2"),
    [VTC_MSG_BAD_MODULE_CODE] = {"invalid expression: %0 in\n\n    %1\n", VTC_SEVERITY_SYNTAX},
    [VTC_MSG_BROKEN_START_TAG] = {"The start tag <%0 lacks its \">\", or has a stray character before it, so "
                                  "the element would be dropped.",
                                  VTC_SEVERITY_LOSS},
    TIP(DROPPED_START_TAG, "The start tag <%0 lacks its \">\", or has a stray character before it. Vue drops "
                           "the element, and that is kept."),
};

void vtc_report(vtc_template *t, vtc_message_id id, vtc_range range, const vtc_str *arguments) {
  vtc_diagnose(t->context, &MESSAGES[id], range, arguments);
}
