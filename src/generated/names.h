// Written by scripts/generate. Do not edit.
#ifndef VTC_GENERATED_NAMES_H
#define VTC_GENERATED_NAMES_H

#include <stdint.h>

typedef struct {
  const uint16_t *units;
  uint32_t length;
  uint32_t value;
} vtc_word;

// The value of a tag or a JavaScript word holds its id in the low byte and its groups above.
typedef enum {
  VTC_NAMED_OTHER = 0, VTC_NAMED_A = 1, VTC_NAMED_BR = 2, VTC_NAMED_INPUT = 3, VTC_NAMED_MATH = 4,
  VTC_NAMED_OPTION = 5, VTC_NAMED_P = 6, VTC_NAMED_PRE = 7, VTC_NAMED_SCRIPT = 8, VTC_NAMED_SELECT = 9,
  VTC_NAMED_SLOT = 10, VTC_NAMED_STYLE = 11, VTC_NAMED_TEMPLATE = 12, VTC_NAMED_TEXTAREA = 13,
  VTC_NAMED_VIDEO = 14,
} vtc_named_tag;

typedef enum {
  VTC_TAG_HTML = 1 << 8, VTC_TAG_VOID = 1 << 9, VTC_TAG_OPTIONAL_END = 1 << 10, VTC_TAG_CLOSES_P = 1 << 11,
  VTC_TAG_HAS_VALUE = 1 << 12, VTC_TAG_SVG = 1 << 13, VTC_TAG_RAW_TEXT = 1 << 14,
  VTC_TAG_SKIPS_NEWLINE = 1 << 15, VTC_TAG_BUILT_IN = 1 << 16, VTC_TAG_BLOCK = 1 << 17,
} vtc_tag_group;

#define VTC_CASELESS_TAG_GROUPS (VTC_TAG_SVG | VTC_TAG_RAW_TEXT | VTC_TAG_SKIPS_NEWLINE | VTC_TAG_BUILT_IN | VTC_TAG_BLOCK)

typedef enum {
  VTC_JS_OTHER = 0, VTC_JS_BREAK = 1, VTC_JS_CASE = 2, VTC_JS_CATCH = 3, VTC_JS_CLASS = 4, VTC_JS_CONST = 5,
  VTC_JS_CONTINUE = 6, VTC_JS_DEBUGGER = 7, VTC_JS_DEFAULT = 8, VTC_JS_DELETE = 9, VTC_JS_DO = 10,
  VTC_JS_ELSE = 11, VTC_JS_ENUM = 12, VTC_JS_EXPORT = 13, VTC_JS_EXTENDS = 14, VTC_JS_FALSE = 15,
  VTC_JS_FINALLY = 16, VTC_JS_FOR = 17, VTC_JS_FUNCTION = 18, VTC_JS_IF = 19, VTC_JS_IMPORT = 20,
  VTC_JS_IN = 21, VTC_JS_INSTANCEOF = 22, VTC_JS_NEW = 23, VTC_JS_NULL = 24, VTC_JS_RETURN = 25,
  VTC_JS_SUPER = 26, VTC_JS_SWITCH = 27, VTC_JS_THIS = 28, VTC_JS_THROW = 29, VTC_JS_TRUE = 30,
  VTC_JS_TRY = 31, VTC_JS_TYPEOF = 32, VTC_JS_VAR = 33, VTC_JS_VOID = 34, VTC_JS_WHILE = 35, VTC_JS_WITH = 36,
  VTC_JS_ARGUMENTS = 37, VTC_JS_ASYNC = 38, VTC_JS_AWAIT = 39, VTC_JS_EVAL = 40, VTC_JS_GET = 41,
  VTC_JS_LET = 42, VTC_JS_OF = 43, VTC_JS_SET = 44, VTC_JS_STATIC = 45, VTC_JS_YIELD = 46,
} vtc_js_word;

typedef enum {
  VTC_WORD_KEYWORD = 1 << 8, VTC_WORD_MODULE_RESERVED = 1 << 9, VTC_WORD_GLOBAL = 1 << 10,
  VTC_WORD_COMMON_JS = 1 << 11, VTC_WORD_TAKEN = 1 << 12, VTC_WORD_BLAMED = 1 << 13,
} vtc_word_group;

// A name that can be bound is followed by its :short and v-bind:long spellings.
typedef enum {
  VTC_ATTR_OTHER = 0, VTC_ATTR_KEY = 1, VTC_ATTR_SHORT_KEY = 2, VTC_ATTR_LONG_KEY = 3, VTC_ATTR_REF = 4,
  VTC_ATTR_SHORT_REF = 5, VTC_ATTR_LONG_REF = 6, VTC_ATTR_SLOT = 7, VTC_ATTR_SHORT_SLOT = 8,
  VTC_ATTR_LONG_SLOT = 9, VTC_ATTR_NAME = 10, VTC_ATTR_SHORT_NAME = 11, VTC_ATTR_LONG_NAME = 12,
  VTC_ATTR_IS = 13, VTC_ATTR_SHORT_IS = 14, VTC_ATTR_LONG_IS = 15, VTC_ATTR_CLASS = 16,
  VTC_ATTR_SHORT_CLASS = 17, VTC_ATTR_LONG_CLASS = 18, VTC_ATTR_STYLE = 19, VTC_ATTR_SHORT_STYLE = 20,
  VTC_ATTR_LONG_STYLE = 21, VTC_ATTR_TYPE = 22, VTC_ATTR_SHORT_TYPE = 23, VTC_ATTR_LONG_TYPE = 24,
  VTC_ATTR_VALUE = 25, VTC_ATTR_SHORT_VALUE = 26, VTC_ATTR_LONG_VALUE = 27, VTC_ATTR_TRUE_VALUE = 28,
  VTC_ATTR_SHORT_TRUE_VALUE = 29, VTC_ATTR_LONG_TRUE_VALUE = 30, VTC_ATTR_FALSE_VALUE = 31,
  VTC_ATTR_SHORT_FALSE_VALUE = 32, VTC_ATTR_LONG_FALSE_VALUE = 33, VTC_ATTR_V_PRE = 34, VTC_ATTR_V_FOR = 35,
  VTC_ATTR_V_IF = 36, VTC_ATTR_V_ELSE = 37, VTC_ATTR_V_ELSE_IF = 38, VTC_ATTR_V_ONCE = 39,
  VTC_ATTR_SCOPE = 40, VTC_ATTR_SLOT_SCOPE = 41, VTC_ATTR_INLINE_TEMPLATE = 42, VTC_ATTR_V_MODEL = 43,
  VTC_ATTR_V_BIND = 44, VTC_ATTR_V_BIND_PROP = 45, VTC_ATTR_V_HTML = 46, VTC_ATTR_V_TEXT = 47,
  VTC_ATTR_V_SHOW = 48, VTC_ATTR_V_SLOT = 49,
} vtc_attr_name;

typedef enum {
  VTC_SSR_RENDERABLE = 1 << 0, VTC_SSR_BOOLEAN = 1 << 1, VTC_SSR_ENUMERATED = 1 << 2,
} vtc_ssr_group;

typedef enum {
  VTC_CHAR_SPACE = 1 << 0, VTC_CHAR_WORD = 1 << 1, VTC_CHAR_IDENTIFIER = 1 << 2, VTC_CHAR_TAG_START = 1 << 3,
  VTC_CHAR_TAG_NAME = 1 << 4, VTC_CHAR_ENDS_ATTRIBUTE_NAME = 1 << 5, VTC_CHAR_ENDS_BARE_VALUE = 1 << 6,
} vtc_char_class;

extern const uint8_t vtc_tag_slots[2048];
extern const vtc_word vtc_tag_words[154];
#define vtc_tag_hash 2611960117U, 11

extern const uint8_t vtc_attribute_slots[256];
extern const vtc_word vtc_attribute_words[50];
#define vtc_attribute_hash 1878616853U, 8

extern const uint8_t vtc_ssr_attribute_slots[2048];
extern const vtc_word vtc_ssr_attribute_words[139];
#define vtc_ssr_attribute_hash 4049496861U, 11

extern const uint8_t vtc_js_word_slots[512];
extern const vtc_word vtc_js_word_words[83];
#define vtc_js_word_hash 3780247399U, 9

extern const uint8_t vtc_ascii_classes[128];

#endif
