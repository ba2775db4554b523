#include "html/entities.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "generated/entities.h"

typedef struct {
  uint32_t length; // 0 if the ampersand starts no reference
  uint32_t code_point;
  uint16_t second_unit;
} reference;

// The ways to read references, beside the sets of vtc_basic_references.
enum { IN_TEXT = 1 << 8, IN_ATTRIBUTE, TERMINATED };

static bool is_alphanumeric(uint16_t unit) {
  return unit != '_' && vtc_in_class(unit, VTC_CHAR_WORD);
}

static int compare_name(vtc_str name, const vtc_entity *entity) {
  const uint8_t *letters = vtc_entity_names + entity->name_offset;
  for (uint32_t i = 0; i < name.length && i < entity->name_length; i++) {
    if (name.units[i] != letters[i]) return name.units[i] - letters[i];
  }
  return (int)name.length - entity->name_length;
}

static const vtc_entity *find_entity(vtc_str name) {
  uint32_t low = 0, high = VTC_ENTITY_COUNT;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    int order = compare_name(name, &vtc_entities[middle]);
    if (order == 0) return &vtc_entities[middle];
    if (order < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return NULL;
}

static reference read_named(vtc_str text) {
  uint32_t end = 1;
  while (end <= VTC_LONGEST_ENTITY && is_alphanumeric(vtc_at(text, end))) end++;
  const vtc_entity *entity = vtc_at(text, end) == ';' ? find_entity(vtc_slice(text, 1, end)) : NULL;
  if (entity)
    return (reference){.length = end + 1, .code_point = entity->units[0], .second_unit = entity->units[1]};
  if (end > VTC_LONGEST_LEGACY_ENTITY + 1) end = VTC_LONGEST_LEGACY_ENTITY + 1;
  for (; end > 2; end--) {
    entity = find_entity(vtc_slice(text, 1, end));
    if (entity && entity->is_legacy) return (reference){.length = end, .code_point = entity->units[0]};
  }
  return (reference){0};
}

static reference read_numeric(vtc_str text) {
  enum { PAST_UNICODE = 0x110000, REPLACEMENT = 0xfffd };
  uint32_t base = vtc_ascii_lower(vtc_at(text, 2)) == 'x' ? 16 : 10;
  uint32_t first = base == 16 ? 3 : 2, end = first, value = 0;
  for (; vtc_digit_value(vtc_at(text, end)) < base; end++) {
    if (value < PAST_UNICODE) value = value * base + vtc_digit_value(text.units[end]);
  }
  if (end == first) return (reference){0};
  if (value == 0 || value >= PAST_UNICODE || (value >= 0xd800 && value <= 0xdfff)) value = REPLACEMENT;
  if (value >= 128 && value < 160) value = vtc_windows_1252[value - 128];
  return (reference){.length = end + (vtc_at(text, end) == ';'), .code_point = value};
}

static reference read_any(vtc_str text) {
  return vtc_at(text, 1) == '#' ? read_numeric(text) : read_named(text);
}

static reference read_terminated(vtc_str text) {
  reference found = read_any(text);
  return vtc_at(text, found.length - 1) == ';' ? found : (reference){0};
}

static reference read_in_attribute(vtc_str text) {
  reference found = read_any(text);
  uint16_t next = vtc_at(text, found.length);
  bool is_open_name = vtc_at(text, 1) != '#' && vtc_at(text, found.length - 1) != ';';
  return is_open_name && (next == '=' || is_alphanumeric(next)) ? (reference){0} : found;
}

static reference read_basic(vtc_str text, uint32_t known) {
  static const struct {
    vtc_str spelling;
    uint16_t unit;
    vtc_basic_references set;
  } BASIC[] = {{VTC_LITERAL("&lt;"), '<', VTC_MARKUP_REFERENCES},
               {VTC_LITERAL("&gt;"), '>', VTC_MARKUP_REFERENCES},
               {VTC_LITERAL("&amp;"), '&', VTC_MARKUP_REFERENCES},
               {VTC_LITERAL("&quot;"), '"', VTC_MARKUP_REFERENCES},
               {VTC_LITERAL("&#39;"), '\'', VTC_APOSTROPHE_REFERENCE},
               {VTC_LITERAL("&#10;"), '\n', VTC_BLANK_REFERENCES},
               {VTC_LITERAL("&#9;"), '\t', VTC_BLANK_REFERENCES}};
  for (uint32_t i = 0; i < VTC_COUNT(BASIC); i++) {
    if ((known & BASIC[i].set) && vtc_has_at(text, 0, BASIC[i].spelling))
      return (reference){.length = BASIC[i].spelling.length, .code_point = BASIC[i].unit};
  }
  return (reference){0};
}

// Reads the reference at the start of `text`.
static reference read_reference(vtc_str text, uint32_t way) {
  switch (way) {
    case IN_TEXT: return read_any(text);
    case IN_ATTRIBUTE: return read_in_attribute(text);
    case TERMINATED: return read_terminated(text);
    default: return read_basic(text, way);
  }
}

static vtc_str decode(vtc_context *c, vtc_str text, uint32_t way) {
  vtc_buffer *b = &c->scratch;
  vtc_cursor from = vtc_here(b);
  uint32_t copied = 0;
  for (uint32_t at = vtc_find(text, 0, '&'); at < text.length; at = vtc_find(text, at + 1, '&')) {
    reference found = read_reference(vtc_from(text, at), way);
    if (found.length == 0) continue;
    vtc_put(b, vtc_slice(text, copied, at));
    vtc_put_code_point(b, found.code_point);
    if (found.second_unit) vtc_put_unit(b, found.second_unit);
    copied = at + found.length;
  }
  if (copied == 0) return text;
  vtc_put(b, vtc_from(text, copied));
  return vtc_keep(b, from);
}

vtc_str vtc_decode_text(vtc_context *c, vtc_str text) {
  return decode(c, text, IN_TEXT);
}

vtc_str vtc_decode_static_attribute(vtc_context *c, vtc_str value) {
  return decode(c, value, IN_ATTRIBUTE);
}

vtc_str vtc_decode_code(vtc_context *c, vtc_str code) {
  return decode(c, code, TERMINATED);
}

vtc_str vtc_decode_basic(vtc_context *c, vtc_str text, uint32_t references) {
  return decode(c, text, references);
}
