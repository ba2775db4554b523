// The attributes of an element as written: Vue's attrsList, attrsMap and rawAttrsMap.
#ifndef VTC_TEMPLATE_TREE_ATTRIBUTES_H
#define VTC_TEMPLATE_TREE_ATTRIBUTES_H

#include "template/tree/node.h"

typedef struct {
  vtc_str name, value;
  vtc_range range;
  uint32_t latest;     // the last entry of this name, whose value the map holds
  uint32_t next_known; // chains the mapped entries that have a vtc_attr_name; an index plus one
  uint8_t known;
  bool has_dynamic_argument; // as the tokenizer sees it
  bool listed;               // not yet taken by a step of the parser
  bool mapped;               // the first entry of its name, and not forgotten
  bool is_json;              // a hook gave a value that is no string, and this is its JSON
} vtc_attr;

// The three vectors share one array until a hook changes the list or the map.
struct vtc_attributes {
  vtc_vector list, map, written;
  uint64_t in_list, in_map; // sets of vtc_attr_name; `in_list` may keep one that has been taken
  uint32_t first_known;
};

#define VTC_ATTR_BIT(name) VTC_BIT(VTC_ATTR_##name)
#define VTC_BOUND(name) (VTC_ATTR_BIT(SHORT_##name) | VTC_ATTR_BIT(LONG_##name))
#define VTC_SPELLINGS(name) (VTC_ATTR_BIT(name) | VTC_BOUND(name))

static inline vtc_attr_name vtc_short_binding(vtc_attr_name name) {
  return (vtc_attr_name)(name + 1);
}

static inline vtc_attr_name vtc_long_binding(vtc_attr_name name) {
  return (vtc_attr_name)(name + 2);
}

static inline uint64_t vtc_spellings_of(vtc_attr_name name) {
  return VTC_BIT(name) | VTC_BIT(vtc_short_binding(name)) | VTC_BIT(vtc_long_binding(name));
}

VTC_INLINE bool vtc_maps_any(const vtc_node *element, uint64_t names) {
  const vtc_attributes *attributes = vtc_fresh(element, VTC_FIELD(ATTRS_MAP))->attributes;
  return attributes && (attributes->in_map & names);
}

static inline vtc_vector vtc_attr_list(const vtc_node *element) {
  const vtc_attributes *attributes = vtc_fresh(element, VTC_FIELD(ATTRS_LIST))->attributes;
  return attributes ? attributes->list : (vtc_vector){0};
}

static inline vtc_vector vtc_attr_map(const vtc_node *element) {
  const vtc_attributes *attributes = vtc_fresh(element, VTC_FIELD(ATTRS_MAP))->attributes;
  return attributes ? attributes->map : (vtc_vector){0};
}

typedef struct {
  vtc_str tag;
  uint32_t tag_info;
  vtc_range range;
  const vtc_attr *attrs;
  uint32_t attr_count;
} vtc_start_tag;

vtc_node *vtc_create_element(vtc_template *t, const vtc_start_tag *tag, vtc_node *parent);

// Lets a later element reuse the attributes of a closed one, if the optimizer and the generator need none.
void vtc_release_attrs(vtc_template *t, vtc_node *element);

// A <template> that the compiler adds, for what is written at `origin`. The JS object has no range.
vtc_node *vtc_create_template(vtc_template *t, vtc_node *parent, vtc_range origin);

// A new element with the attributes that are still listed, and room for one vtc_add_raw_attr.
vtc_node *vtc_clone_element(vtc_template *t, const vtc_node *element);
void vtc_add_raw_attr(vtc_template *t, vtc_node *clone, vtc_str name, vtc_str value);

// Enter the entry at `index` of the list or the map into the sets of known names.
void vtc_index_listed(vtc_attributes *attributes, uint32_t index);
void vtc_index_mapped(vtc_attributes *attributes, uint32_t index);

const vtc_attr *vtc_find_mapped(const vtc_node *element, vtc_attr_name name);

static inline vtc_str vtc_attr_value(const vtc_node *element, vtc_attr_name name) {
  return vtc_maps_any(element, VTC_BIT(name)) ? vtc_find_mapped(element, name)->value : VTC_UNDEFINED;
}

vtc_str vtc_take_mapped(vtc_template *t, vtc_node *element, vtc_attr_name name);

// Returns the value in the map, where it stays, and removes the attribute from the list.
static inline vtc_str vtc_take_attr(vtc_template *t, vtc_node *element, vtc_attr_name name) {
  return vtc_maps_any(element, VTC_BIT(name)) ? vtc_take_mapped(t, element, name) : VTC_UNDEFINED;
}

// The same, but removes it from the map as well.
vtc_str vtc_forget_attr(vtc_template *t, vtc_node *element, vtc_attr_name name);

// Removes the first v-slot or # attribute from the list.
const vtc_attr *vtc_take_slot_attr(vtc_template *t, vtc_node *element);

bool vtc_has_listed_attrs(const vtc_node *element);

// The range in rawAttrsMap. `known` is the range of the map's entry of that name.
vtc_range vtc_raw_range_named(vtc_template *t, const vtc_node *element, vtc_str name, vtc_range known);
vtc_range vtc_raw_range(vtc_template *t, const vtc_node *element, vtc_attr_name name);
vtc_range vtc_raw_binding_range(vtc_template *t, const vtc_node *element, vtc_attr_name name);

// The range of the first attribute written with one of `names`, whatever hooks did; else the element's.
vtc_range vtc_written_range(const vtc_node *element, uint64_t names);

#endif
