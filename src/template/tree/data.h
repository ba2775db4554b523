// What an element's attributes become: props, directives, listeners and a model.
#ifndef VTC_TEMPLATE_TREE_DATA_H
#define VTC_TEMPLATE_TREE_DATA_H

#include "template/tree/node.h"

// Each key's text is undefined for `true`, or else the JSON of the value that a hook gave it.
typedef vtc_dict vtc_modifiers;

typedef struct {
  vtc_str name, value;
  vtc_range range;
  uint8_t dynamic;  // a vtc_switch
  bool shows_range; // whether the JS object has the range
  bool is_literal;  // the value is a string literal that the compiler wrote
} vtc_prop;

typedef struct {
  vtc_str name, raw_name, value;
  vtc_str argument; // undefined stands for null
  vtc_modifiers *modifiers;
  vtc_range range;
  bool has_dynamic_argument;
} vtc_directive;

typedef struct vtc_handler {
  struct vtc_handler *next;
  vtc_str value;
  vtc_modifiers *modifiers;
  vtc_range range;
  uint8_t dynamic; // a vtc_switch
  bool shows_range;
} vtc_handler;

// The handlers of one event.
typedef struct {
  vtc_handler *first, *last;
  bool is_array;
} vtc_listeners;

typedef struct {
  vtc_str value, callback, expression;
  vtc_range range;
} vtc_model;

// What v-bind="object" and v-on="object" put around the data. A hook's own wrapper has none of this.
typedef struct {
  vtc_str arguments; // those after the data and the tag
  vtc_range range;
} vtc_wrapper;

typedef enum { VTC_RUNS_LAST, VTC_RUNS_FIRST } vtc_precedence;

bool vtc_modifier_on(const vtc_modifiers *modifiers, vtc_str name);
#define VTC_MODIFIER(modifiers, name) ((modifiers) && vtc_modifier_on(modifiers, VTC_STR(name)))

static inline uint8_t vtc_switch_of(bool value) {
  return value ? VTC_SWITCH_TRUE : VTC_SWITCH_FALSE;
}

// `list` is attrs, dynamicAttrs or props. Like the two below, this makes the element not plain.
void vtc_add_prop(vtc_template *t, vtc_node *element, vtc_field list, const vtc_prop *prop);
void vtc_add_directive(vtc_template *t, vtc_node *element, const vtc_directive *directive);

// `events` is events or nativeEvents.
void vtc_add_handler(vtc_template *t, vtc_node *element, vtc_field events, vtc_str name,
                     const vtc_handler *handler, vtc_precedence precedence);

// Adds a copy of `handler`, and logs nothing.
void vtc_link_handler(vtc_context *c, vtc_listeners *listeners, const vtc_handler *handler,
                      vtc_precedence precedence);

// Starts attrs anew, for an element under v-pre. Its entries leave `plain` alone.
void vtc_clear_attrs(vtc_template *t, vtc_node *element);
void vtc_append_prop(vtc_template *t, vtc_node *element, vtc_field list, const vtc_prop *prop);

void vtc_set_attr_value(vtc_template *t, vtc_node *element, uint32_t index, vtc_str value);
void vtc_drop_value_props(vtc_template *t, vtc_node *element);
void vtc_set_model(vtc_template *t, vtc_node *element, vtc_model model);

// `field` is wrapData or wrapListeners.
void vtc_set_wrapper(vtc_template *t, vtc_node *element, vtc_field field, vtc_wrapper wrapper);

#endif
