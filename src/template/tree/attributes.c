#include "template/tree/attributes.h"

#include "base/lookup.h"
#include "host/journal.h"
#include "template/state/messages.h"

static uint8_t known_name(vtc_str name) {
  if (vtc_at(name, 0) == '#' || VTC_STARTS(name, "v-slot:")) return VTC_ATTR_V_SLOT;
  return (uint8_t)VTC_LOOKUP(attribute, name);
}

static vtc_str spelling(vtc_attr_name name) {
  const vtc_word *word = vtc_attribute_words;
  while (word->value != name) word++;
  return (vtc_str){word->units, word->length};
}

static vtc_attr *first_mapped(const vtc_attributes *attributes, uint8_t known) {
  vtc_attr *entries = attributes->map.items, *entry = &entries[attributes->first_known - 1];
  while (entry->known != known) entry = &entries[entry->next_known - 1];
  return entry;
}

void vtc_index_listed(vtc_attributes *attributes, uint32_t index) {
  vtc_attr *attr = VTC_ITEMS(attributes->list, vtc_attr) + index;
  attr->known = known_name(attr->name);
  attr->listed = true;
  attributes->in_list |= VTC_BIT(attr->known);
}

static void map_entry(vtc_attributes *attributes, uint32_t index) {
  vtc_attr *attr = VTC_ITEMS(attributes->map, vtc_attr) + index;
  attr->latest = index;
  attr->mapped = true;
  // Slot attributes share an id but not a name, and nothing looks them up in the map.
  if (attr->known == VTC_ATTR_OTHER || attr->known == VTC_ATTR_V_SLOT) return;
  if (attributes->in_map & VTC_BIT(attr->known)) {
    first_mapped(attributes, attr->known)->latest = index;
    attr->mapped = false;
    return;
  }
  attributes->in_map |= VTC_BIT(attr->known);
  attr->next_known = attributes->first_known;
  attributes->first_known = index + 1;
}

void vtc_index_mapped(vtc_attributes *attributes, uint32_t index) {
  vtc_attr *attr = VTC_ITEMS(attributes->map, vtc_attr) + index;
  attr->known = known_name(attr->name);
  map_entry(attributes, index);
}

static bool may_have_duplicates(const vtc_attr *attrs, uint32_t count) {
  uint64_t seen = 0, repeated = 0;
  for (uint32_t i = 0; i < count; i++) {
    vtc_str name = attrs[i].name;
    uint64_t bit = VTC_BIT((name.length * 11 + vtc_at(name, 1) * 5U + vtc_last(name)) & 63);
    repeated |= seen & bit;
    seen |= bit;
  }
  return repeated != 0;
}

// Only development mode walks the whole map, so only it merges repeats of names that the parser does not
// know.
static void merge_duplicates(vtc_template *t, vtc_attr *attrs, uint32_t count) {
  vtc_entry few[8];
  vtc_dict firsts = {.entries = {.items = few, .capacity = VTC_COUNT(few)}};
  for (uint32_t i = 0; i < count; i++) {
    vtc_entry *entry = vtc_dict_enter(t->context, &firsts, attrs[i].name);
    if (entry->value.number == 0) {
      entry->value.number = i + 1;
      attrs[i].latest = i;
      continue;
    }
    vtc_attr *first = &attrs[entry->value.number - 1];
    if (attrs[first->latest].value.length)
      VTC_REPORT(t, VTC_MSG_DUPLICATE_ATTRIBUTE, attrs[i].range, attrs[i].name);
    first->latest = i;
    attrs[i].mapped = false;
  }
}

static void adopt_attrs(vtc_template *t, vtc_node *element, vtc_attributes *attributes, vtc_vector attrs) {
  *attributes = (vtc_attributes){.list = attrs, .map = attrs, .written = attrs};
  element->cached.attributes = attributes;
  for (uint32_t i = 0; i < attrs.count; i++) {
    vtc_index_listed(attributes, i);
    map_entry(attributes, i);
  }
  if (attrs.count > 1 && vtc_developing(t) && may_have_duplicates(attrs.items, attrs.count))
    merge_duplicates(t, attrs.items, attrs.count);
}

static void copy_attrs(vtc_template *t, vtc_node *element, const vtc_start_tag *tag) {
  vtc_vector *spares = &t->spare_attributes, attrs = {0};
  vtc_attributes *attributes = NULL;
  if (spares->count) {
    attributes = VTC_ITEMS(*spares, vtc_attributes *)[--spares->count];
    attrs = attributes->written;
  } else {
    attributes = vtc_alloc(t->context, sizeof *attributes);
  }
  size_t size = tag->attr_count * sizeof(vtc_attr);
  if (!attrs.items || attrs.capacity < tag->attr_count)
    attrs = (vtc_vector){.items = vtc_alloc(t->context, size), .capacity = tag->attr_count};
  memcpy(attrs.items, tag->attrs, size);
  attrs.count = tag->attr_count;
  adopt_attrs(t, element, attributes, attrs);
}

void vtc_release_attrs(vtc_template *t, vtc_node *element) {
  const uint64_t read_later = VTC_ATTR_BIT(INLINE_TEMPLATE) | VTC_ATTR_BIT(SLOT_SCOPE) |
                              VTC_ATTR_BIT(V_BIND) | VTC_SPELLINGS(TYPE) | VTC_BOUND(VALUE);
  if (!element->cached.attributes || !vtc_tree_is_private(t) || vtc_maps_any(element, read_later)) return;
  VTC_PUSH(t->context, t->spare_attributes, vtc_attributes *) = element->cached.attributes;
  element->cached.attributes = NULL;
}

static void log_element(vtc_template *t, const vtc_node *element, const vtc_start_tag *tag) {
  vtc_log_edit(t, VTC_OP_ELEMENT, element->cached.parent);
  vtc_log_string(t->context, tag->tag);
  vtc_log_range(t->context, vtc_shown_range(element));
  vtc_log(t->context, (int32_t)tag->attr_count);
  for (uint32_t i = 0; i < tag->attr_count; i++) {
    vtc_log_string(t->context, tag->attrs[i].name);
    vtc_log_string(t->context, tag->attrs[i].value);
    if (vtc_flag_on(t, VTC_FLAG_RANGES)) vtc_log_range(t->context, tag->attrs[i].range);
  }
}

vtc_node *vtc_create_element(vtc_template *t, const vtc_start_tag *tag, vtc_node *parent) {
  vtc_node *element = vtc_new_node(t, VTC_ELEMENT);
  element->cached.tag = tag->tag;
  element->cached.tag_info = tag->tag_info;
  element->cached.range = tag->range;
  element->cached.parent = parent;
  if (vtc_flag_on(t, VTC_FLAG_RANGES) && tag->range.start >= 0)
    element->cached.present = VTC_FIELD(START) | VTC_FIELD(END);
  if (t->mirrors_tree) log_element(t, element, tag);
  if (tag->attr_count) copy_attrs(t, element, tag);
  return element;
}

vtc_node *vtc_create_template(vtc_template *t, vtc_node *parent, vtc_range origin) {
  vtc_str name = VTC_STR("template");
  vtc_start_tag tag = {.tag = name, .tag_info = VTC_LOOKUP(tag, name), .range = VTC_NO_RANGE};
  vtc_node *template = vtc_create_element(t, &tag, parent);
  template->cached.range = origin;
  return template;
}

vtc_node *vtc_clone_element(vtc_template *t, const vtc_node *element) {
  const vtc_cache *original = vtc_fresh(element, VTC_ALL_FIELDS);
  vtc_node *clone = vtc_new_node(t, VTC_ELEMENT);
  clone->cached.tag = original->tag;
  clone->cached.tag_info = original->tag_info;
  clone->cached.range = original->range;
  clone->cached.parent = original->parent;
  if (t->mirrors_tree) vtc_log_edit(t, VTC_OP_CLONE, element);
  vtc_vector list = vtc_attr_list(element), copies = {0};
  vtc_vector_reserve(t->context, &copies, list.count + 1, sizeof(vtc_attr));
  for (uint32_t i = 0; i < list.count; i++) {
    if (VTC_ITEMS(list, vtc_attr)[i].listed)
      VTC_PUSH(t->context, copies, vtc_attr) = VTC_ITEMS(list, vtc_attr)[i];
  }
  adopt_attrs(t, clone, VTC_NEW(t->context, vtc_attributes), copies);
  clone->cached.attributes->written = element->cached.attributes->written;
  return clone;
}

void vtc_add_raw_attr(vtc_template *t, vtc_node *clone, vtc_str name, vtc_str value) {
  vtc_attributes *attributes = clone->cached.attributes;
  VTC_PUSH(t->context, attributes->list, vtc_attr) =
      (vtc_attr){.name = name, .value = value, .range = VTC_NO_RANGE};
  attributes->map = attributes->list;
  vtc_index_listed(attributes, attributes->list.count - 1);
  map_entry(attributes, attributes->list.count - 1);
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, VTC_OP_ADD_RAW_ATTR, clone);
  vtc_log_string(t->context, name);
  vtc_log_string(t->context, value);
}

const vtc_attr *vtc_find_mapped(const vtc_node *element, vtc_attr_name name) {
  const vtc_attributes *attributes = vtc_fresh(element, VTC_FIELD(ATTRS_MAP))->attributes;
  return VTC_ITEMS(attributes->map, vtc_attr) + first_mapped(attributes, (uint8_t)name)->latest;
}

static void log_removal(vtc_template *t, vtc_op op, const vtc_node *element, vtc_str name) {
  if (!t->mirrors_tree) return;
  vtc_log_edit(t, op, element);
  vtc_log_string(t->context, name);
}

static vtc_attr *unlist(const vtc_node *element, vtc_attr_name name) {
  vtc_vector list = vtc_attr_list(element);
  for (uint32_t i = 0; i < list.count; i++) {
    vtc_attr *attr = VTC_ITEMS(list, vtc_attr) + i;
    if (attr->known != name || !attr->listed) continue;
    attr->listed = false;
    return attr;
  }
  return NULL;
}

vtc_str vtc_take_mapped(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  const vtc_attr *attr = vtc_find_mapped(element, name);
  if (!attr->value.units) return attr->value;
  // Only the parser reads the list. Later searches of it, one for each v-model, would not be linear.
  if (!t->parsed) unlist(element, name);
  log_removal(t, VTC_OP_REMOVE_ATTR, element, attr->name);
  return attr->value;
}

vtc_str vtc_forget_attr(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  if (!vtc_maps_any(element, VTC_BIT(name))) return VTC_UNDEFINED;
  vtc_str value = vtc_take_mapped(t, element, name);
  vtc_attr *first = first_mapped(element->cached.attributes, (uint8_t)name);
  first->mapped = false;
  element->cached.attributes->in_map &= ~VTC_BIT(name);
  log_removal(t, VTC_OP_FORGET_ATTR, element, first->name);
  return value;
}

const vtc_attr *vtc_take_slot_attr(vtc_template *t, vtc_node *element) {
  const vtc_attributes *attributes = vtc_fresh(element, VTC_FIELD(ATTRS_LIST))->attributes;
  if (!attributes || !(attributes->in_list & VTC_ATTR_BIT(V_SLOT))) return NULL;
  const vtc_attr *attr = unlist(element, VTC_ATTR_V_SLOT);
  if (attr) log_removal(t, VTC_OP_REMOVE_ATTR, element, attr->name);
  return attr;
}

bool vtc_has_listed_attrs(const vtc_node *element) {
  vtc_vector list = vtc_attr_list(element);
  for (uint32_t i = 0; i < list.count; i++) {
    if (VTC_ITEMS(list, vtc_attr)[i].listed) return true;
  }
  return false;
}

vtc_range vtc_raw_range_named(vtc_template *t, const vtc_node *element, vtc_str name, vtc_range known) {
  if (!vtc_flag_on(t, VTC_FLAG_RANGES)) return VTC_NO_RANGE;
  if (!t->reads_back) return element->cached.present & VTC_FIELD(START) ? known : VTC_NO_RANGE;
  vtc_log_edit(t, VTC_OP_READ_RAW_RANGE, element);
  vtc_log_string(t->context, name);
  vtc_reader reply = vtc_ask(t->context);
  return vtc_read_range(&reply);
}

vtc_range vtc_raw_range(vtc_template *t, const vtc_node *element, vtc_attr_name name) {
  vtc_range known =
      vtc_maps_any(element, VTC_BIT(name)) ? vtc_find_mapped(element, name)->range : VTC_NO_RANGE;
  return vtc_raw_range_named(t, element, spelling(name), known);
}

vtc_range vtc_raw_binding_range(vtc_template *t, const vtc_node *element, vtc_attr_name name) {
  vtc_range range = vtc_raw_range(t, element, vtc_short_binding(name));
  if (range.start < 0) range = vtc_raw_range(t, element, vtc_long_binding(name));
  return range.start < 0 ? vtc_raw_range(t, element, name) : range;
}

vtc_range vtc_written_range(const vtc_node *element, uint64_t names) {
  vtc_vector written = element->cached.attributes ? element->cached.attributes->written : (vtc_vector){0};
  for (uint32_t i = 0; names && i < written.count; i++) {
    const vtc_attr *attr = VTC_ITEMS(written, vtc_attr) + i;
    if (names & VTC_BIT(attr->known)) return attr->range;
  }
  return vtc_node_range(element);
}
