#include "component/language.h"

#include "base/chars.h"

static const vtc_str NAMES[] = {
    [VTC_LANGUAGE_HTML] = VTC_LITERAL("html"),       [VTC_LANGUAGE_PUG] = VTC_LITERAL("pug"),
    [VTC_LANGUAGE_JADE] = VTC_LITERAL("jade"),       [VTC_LANGUAGE_JS] = VTC_LITERAL("js"),
    [VTC_LANGUAGE_JSX] = VTC_LITERAL("jsx"),         [VTC_LANGUAGE_TS] = VTC_LITERAL("ts"),
    [VTC_LANGUAGE_TSX] = VTC_LITERAL("tsx"),         [VTC_LANGUAGE_CSS] = VTC_LITERAL("css"),
    [VTC_LANGUAGE_POSTCSS] = VTC_LITERAL("postcss"), [VTC_LANGUAGE_PCSS] = VTC_LITERAL("pcss"),
    [VTC_LANGUAGE_SCSS] = VTC_LITERAL("scss"),       [VTC_LANGUAGE_SASS] = VTC_LITERAL("sass"),
    [VTC_LANGUAGE_LESS] = VTC_LITERAL("less"),       [VTC_LANGUAGE_STYL] = VTC_LITERAL("styl"),
    [VTC_LANGUAGE_STYLUS] = VTC_LITERAL("stylus"),
};

// A custom block that has the name of an element is read as HTML.
static vtc_language default_of(const vtc_start_tag *tag, vtc_str type) {
  if (VTC_IS(type, "script")) return VTC_LANGUAGE_JS;
  if (VTC_IS(type, "style")) return VTC_LANGUAGE_CSS;
  return tag->tag_info & (VTC_TAG_BLOCK | VTC_TAG_HTML | VTC_TAG_SVG) ? VTC_LANGUAGE_HTML
                                                                      : VTC_LANGUAGE_OTHER;
}

vtc_block_language vtc_language_of(const vtc_start_tag *tag, vtc_str type) {
  vtc_str written = VTC_UNDEFINED;
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    if (VTC_IS(tag->attrs[i].name, "lang")) written = tag->attrs[i].value;
  }
  if (written.length == 0) return (vtc_block_language){default_of(tag, type), true};
  for (uint32_t i = VTC_LANGUAGE_HTML; i < VTC_COUNT(NAMES); i++) {
    if (vtc_equal_caseless(written, NAMES[i]))
      return (vtc_block_language){(vtc_language)i, vtc_equal(written, NAMES[i])};
  }
  return (vtc_block_language){VTC_LANGUAGE_OTHER, true};
}
