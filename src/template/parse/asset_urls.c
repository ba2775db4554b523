// URLs are handled as they stand between the quotes of a string literal, and are never cut inside an escape.
#include "template/parse/asset_urls.h"

#include "base/buffer.h"
#include "base/scan.h"
#include "template/tree/data.h"

static bool is_external(vtc_str url) {
  return VTC_STARTS(url, "//") || VTC_STARTS(url, "http://") || VTC_STARTS(url, "https://") ||
         vtc_has_at_caseless(url, vtc_skip_space(url, 0), VTC_STR("data:"));
}

static void push_segments(vtc_template *t, vtc_vector *segments, vtc_str path, bool is_absolute) {
  for (uint32_t at = 0, end; at < path.length; at = end + 1) {
    end = vtc_find(path, at, '/');
    vtc_str segment = vtc_slice(path, at, end);
    if (segment.length == 0 || VTC_IS(segment, ".")) continue;
    bool goes_up = VTC_IS(segment, "..");
    if (goes_up && segments->count && !VTC_IS(VTC_ITEMS(*segments, vtc_str)[segments->count - 1], "..")) {
      segments->count--;
    } else if (!goes_up || !is_absolute) {
      VTC_PUSH(t->context, *segments, vtc_str) = segment;
    }
  }
}

static void put_under_base(vtc_template *t, vtc_str url) {
  vtc_buffer *b = &t->context->scratch;
  vtc_str base = t->settings.asset_path, path = vtc_slice(url, 0, vtc_find_either(url, 0, '?', '#'));
  bool is_absolute = vtc_at(base, 0) == '/';
  vtc_vector segments = {0};
  push_segments(t, &segments, base, is_absolute);
  push_segments(t, &segments, path, is_absolute);
  VTC_FORMAT(b, is_absolute ? "\"%0/" : "\"%0", t->settings.asset_host);
  for (uint32_t i = 0; i < segments.count; i++)
    VTC_FORMAT(b, i ? "/%0" : "%0", VTC_ITEMS(segments, vtc_str)[i]);
  if (!segments.count && !is_absolute) vtc_put_unit(b, '.');
  if (vtc_last(path) == '/' && (segments.count || !is_absolute)) vtc_put_unit(b, '/');
  VTC_FORMAT(b, "%0\"", vtc_from(url, path.length));
}

static void put_url(vtc_template *t, vtc_str url) {
  vtc_buffer *b = &t->context->scratch;
  uint16_t first = vtc_at(url, 0);
  vtc_str request = first == '~' ? vtc_from(url, vtc_at(url, 1) == '/' ? 2 : 1) : url;
  bool is_relative = first == '.' || first == '~';
  bool is_asset = is_relative || first == '@' || vtc_flag_on(t, VTC_FLAG_ABSOLUTE_URLS);
  uint32_t fragment = vtc_find(request, 0, '#');
  if (!is_asset || fragment == 0 || is_external(request)) {
    VTC_FORMAT(b, "\"%0\"", url);
  } else if (is_relative && t->settings.asset_path.units) {
    put_under_base(t, request);
  } else {
    VTC_FORMAT(b, fragment < request.length ? "require(\"%0\") + \"%1\"" : "require(\"%0\")",
               vtc_slice(request, 0, fragment), vtc_from(request, fragment));
  }
}

// The length of the blank at `at`, which is 2 for an escaped one and 0 for none.
static uint32_t blank_length(vtc_str s, uint32_t at) {
  if (vtc_at(s, at) == '\\') return vtc_contains(VTC_STR("tnfr"), vtc_at(s, at + 1)) ? 2 : 0;
  return vtc_at(s, at) == ' ';
}

static uint32_t skip_blanks(vtc_str s, uint32_t at) {
  while (blank_length(s, at)) at += blank_length(s, at);
  return at;
}

static uint32_t skip_word(vtc_str s, uint32_t at, bool stops_at_comma) {
  while (at < s.length && !blank_length(s, at) && !(stops_at_comma && s.units[at] == ',')) {
    at += s.units[at] == '\\' && at + 1 < s.length ? 2 : 1;
  }
  return at;
}

static bool starts_request(vtc_str s) {
  return VTC_STARTS(s, "./") || VTC_STARTS(s, "../") || VTC_STARTS(s, "@/") || VTC_STARTS(s, "~");
}

// As in the HTML standard, a URL runs to the next blank, and only commas at its end separate. But
// `./a.png,./b.png` names two files: no bundler could find it as one.
static uint32_t skip_url(vtc_str srcset, uint32_t start) {
  bool is_request = starts_request(vtc_from(srcset, start));
  uint32_t end = skip_word(srcset, start, true);
  while (end > start && vtc_at(srcset, end) == ',' &&
         !(is_request && starts_request(vtc_from(srcset, end + 1)))) {
    end = skip_word(srcset, end + 1, true);
  }
  while (end > start && srcset.units[end - 1] == ',') end--;
  return end;
}

// candidate = url descriptor* ","?
static void put_srcset(vtc_template *t, vtc_str srcset) {
  vtc_buffer *b = &t->context->scratch;
  for (uint32_t at = 0;; at++) {
    uint32_t start = skip_blanks(srcset, at);
    at = skip_url(srcset, start);
    put_url(t, vtc_slice(srcset, start, at));
    at = skip_blanks(srcset, at);
    if (at == srcset.length) return;
    VTC_PUT(b, " + \"");
    for (; at < srcset.length && srcset.units[at] != ','; at = skip_blanks(srcset, at)) {
      start = at;
      at = skip_word(srcset, at, true);
      VTC_FORMAT(b, " %0", vtc_slice(srcset, start, at));
    }
    vtc_put_fixed(b, at < srcset.length ? VTC_STR(", \" + ") : VTC_STR("\""));
    if (at == srcset.length) return;
  }
}

static bool has_bare_quote(vtc_str content) {
  for (uint32_t at = 0; (at = vtc_find_either(content, at, '"', '\\')) < content.length; at += 2) {
    if (content.units[at] == '"') return true;
  }
  return false;
}

// Returns whether the attribute has that name and a quoted value.
static bool rewrite(vtc_template *t, vtc_node *element, uint32_t index, vtc_str name, bool is_srcset) {
  const vtc_prop *attr = VTC_ITEMS(vtc_items(element, VTC_F_ATTRS), vtc_prop) + index;
  vtc_str value = attr->value;
  if (!vtc_equal(attr->name, name) || value.length < 2 || value.units[0] != '"' || vtc_last(value) != '"')
    return false;
  vtc_str content = vtc_slice(value, 1, value.length - 1);
  // A sum of strings makes a usable require(), but cannot be cut into candidates.
  if (is_srcset && has_bare_quote(content)) return true;
  vtc_cursor from = vtc_here(&t->context->scratch);
  (is_srcset ? put_srcset : put_url)(t, content);
  vtc_set_attr_value(t, element, index, vtc_keep(&t->context->scratch, from));
  return true;
}

void vtc_rewrite_asset_urls(vtc_template *t, vtc_node *element) {
  uint32_t count = vtc_items(element, VTC_F_ATTRS).count;
  if (count == 0) return;
  for (uint32_t r = 0; r < t->settings.asset_rules.count; r++) {
    const vtc_asset_rule *rule = VTC_ITEMS(t->settings.asset_rules, vtc_asset_rule) + r;
    if (!vtc_equal(rule->tag, vtc_tag_of(element)) && !VTC_IS(rule->tag, "*")) continue;
    for (uint32_t i = 0; i < count && !rewrite(t, element, i, rule->attribute, false);) i++;
  }
  if (!VTC_IS(vtc_tag_of(element), "img") && !VTC_IS(vtc_tag_of(element), "source")) return;
  for (uint32_t i = 0; i < count; i++) rewrite(t, element, i, VTC_STR("srcset"), true);
}
