// What a prop's `type` can name.
#ifndef VTC_SCRIPT_TYPES_CONSTRUCTORS_H
#define VTC_SCRIPT_TYPES_CONSTRUCTORS_H

#include "base/str.h"

typedef enum {
  VTC_UNCHECKED, // written as null
  VTC_NEW_STRING,
  VTC_NEW_NUMBER,
  VTC_NEW_BOOLEAN,
  VTC_NEW_SYMBOL,
  // A type has the name of each of these.
  VTC_NEW_OBJECT,
  VTC_NEW_ARRAY,
  VTC_NEW_FUNCTION,
  VTC_NEW_SET,
  VTC_NEW_MAP,
  VTC_NEW_WEAK_SET,
  VTC_NEW_WEAK_MAP,
  VTC_NEW_DATE,
  VTC_NEW_PROMISE,
  // Vue does not know these.
  VTC_NEW_REG_EXP,
  VTC_NEW_ERROR,
  VTC_CONSTRUCTOR_COUNT
} vtc_constructor;

// The order decides how Vue casts a Boolean that may also be a String.
typedef struct {
  uint32_t set;
  uint8_t count, items[VTC_CONSTRUCTOR_COUNT];
  bool is_open; // other values are right too
} vtc_constructors;

static inline vtc_str vtc_constructor_name(vtc_constructor constructor) {
  static const vtc_str NAMES[VTC_CONSTRUCTOR_COUNT] = {
      VTC_LITERAL("null"),   VTC_LITERAL("String"),  VTC_LITERAL("Number"),  VTC_LITERAL("Boolean"),
      VTC_LITERAL("Symbol"), VTC_LITERAL("Object"),  VTC_LITERAL("Array"),   VTC_LITERAL("Function"),
      VTC_LITERAL("Set"),    VTC_LITERAL("Map"),     VTC_LITERAL("WeakSet"), VTC_LITERAL("WeakMap"),
      VTC_LITERAL("Date"),   VTC_LITERAL("Promise"), VTC_LITERAL("RegExp"),  VTC_LITERAL("Error")};
  return NAMES[constructor];
}

static inline bool vtc_has_constructor(const vtc_constructors *list, vtc_constructor constructor) {
  return (list->set >> constructor & 1) != 0;
}

static inline void vtc_add_constructor(vtc_constructors *list, vtc_constructor constructor) {
  if (!vtc_has_constructor(list, constructor)) list->items[list->count++] = (uint8_t)constructor;
  list->set |= 1U << constructor;
}

static inline void vtc_add_constructors(vtc_constructors *list, const vtc_constructors *more) {
  for (uint32_t i = 0; i < more->count; i++) vtc_add_constructor(list, more->items[i]);
  list->is_open |= more->is_open;
}

#endif
