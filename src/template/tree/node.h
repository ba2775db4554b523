// The nodes of the tree. While hooks run, the JS objects are the tree and these nodes are a cache of them. So
// each read goes through a function here, which fetches a stale field, and so does each edit, which it logs.
#ifndef VTC_TEMPLATE_TREE_NODE_H
#define VTC_TEMPLATE_TREE_NODE_H

#include "base/arena.h"
#include "html/tags.h"
#include "template/state/template.h"

typedef enum { VTC_ELEMENT = 1, VTC_INTERPOLATION, VTC_PLAIN_TEXT } vtc_node_type;

// How much of a node the server can write as a string. The numbers show in the AST.
typedef enum {
  VTC_STRING_NONE,
  VTC_STRING_ALL,
  VTC_STRING_SELF,     // the element, but not all of its children
  VTC_STRING_CHILDREN, // all of the children, but not the element
  VTC_STRING_PARTS,
} vtc_optimizability;

// A set of vtc_field.
typedef uint64_t vtc_fields;
#define VTC_FIELD(name) VTC_BIT(VTC_F_##name)
#define VTC_ALL_FIELDS (~(vtc_fields)0)
// What the stages after the parser read.
#define VTC_PARSED_FIELDS (VTC_ALL_FIELDS & ~VTC_FIELD(ATTRS_LIST))
_Static_assert(VTC_F_COUNT <= 64, "a set of fields is one word");

// A node has few of its sixty fields, so the optional ones hang from it in a list.
typedef struct vtc_slot {
  struct vtc_slot *next;
  vtc_field field;
  union {
    vtc_str string;
    vtc_vector items;
    void *object;
  } value;
} vtc_slot;

typedef struct vtc_attributes vtc_attributes;

typedef struct vtc_node vtc_node;

// What a node held when the core last saw it.
typedef struct {
  uint8_t type;
  uint8_t optimizability;
  uint32_t tag_info;
  vtc_range range;
  vtc_fields present; // the keys that the JS object has
  vtc_fields truthy;
  union {
    vtc_str tag;
    vtc_str text;
  };
  vtc_node *parent;
  vtc_vector children;
  vtc_attributes *attributes; // NULL for none
  vtc_slot *slots;
} vtc_cache;

// The tie to a JS object that hooks may change.
typedef struct {
  vtc_template *template;
  vtc_node *node;
  uint32_t epoch;
  vtc_fields fresh;    // the fields read back in `epoch`
  uint32_t tail_epoch; // in this one, stale children still end as those of the object do
  uint8_t entered;     // how many calls of the current walk are at this node
  uint8_t level;       // the low byte of the depth at which the first of them began
} vtc_mirror;

struct vtc_node {
  vtc_fields may_hold; // includes each field that is truthy or has a slot, stale or not
  vtc_mirror *mirror;  // NULL without hooks
  vtc_cache cached;    // lint keeps this word inside tree/
  uint32_t id;
  // What optimize/memo.c has found. JS never sees these.
  uint8_t memo;    // a vtc_memo
  bool is_watched; // it may be a component, so the helper makes its vnode
  bool holds_field, holds_listener;
};

typedef struct {
  vtc_str test; // empty for v-else
  vtc_node *block;
} vtc_condition;

static inline vtc_fields vtc_stale_fields(const vtc_mirror *mirror) {
  return mirror->epoch == mirror->template->epoch ? ~mirror->fresh : VTC_ALL_FIELDS;
}

VTC_COLD void vtc_fetch_stale(vtc_mirror *mirror, vtc_fields fields);

// May ask the host, so it is not for the middle of a journal entry or of a reply. Nor are two reads
// for the arguments of one call, unless one question serves both: a transcript needs the questions in order.
VTC_INLINE const vtc_cache *vtc_fresh(const vtc_node *node, vtc_fields fields) {
  if (node->mirror) vtc_fetch_stale(node->mirror, fields);
  return &node->cached;
}

// Those of `fields` that are truthy.
VTC_INLINE vtc_fields vtc_held(const vtc_node *node, vtc_fields fields) {
  return node->may_hold & fields ? vtc_fresh(node, fields)->truthy & fields : 0;
}

VTC_INLINE bool vtc_has(const vtc_node *node, vtc_field field) {
  return vtc_held(node, VTC_BIT(field)) != 0;
}

VTC_INLINE bool vtc_has_any(const vtc_node *node, vtc_fields fields) {
  return vtc_held(node, fields) != 0;
}

// Those of `fields` that the JS object has as keys, whatever their values.
VTC_INLINE vtc_fields vtc_keys_among(const vtc_node *node, vtc_fields fields) {
  return vtc_fresh(node, fields)->present & fields;
}

static inline vtc_slot *vtc_find_slot(const vtc_cache *cache, vtc_field field) {
  vtc_slot *slot = cache->slots;
  while (slot && slot->field != field) slot = slot->next;
  return slot;
}

static inline vtc_str vtc_string(const vtc_node *node, vtc_field field) {
  const vtc_slot *slot = vtc_keys_among(node, VTC_BIT(field)) ? vtc_find_slot(&node->cached, field) : NULL;
  return slot ? slot->value.string : VTC_UNDEFINED;
}

static inline vtc_vector vtc_items(const vtc_node *node, vtc_field field) {
  return vtc_has(node, field) ? vtc_find_slot(&node->cached, field)->value.items : (vtc_vector){0};
}

static inline void *vtc_object(const vtc_node *node, vtc_field field) {
  return vtc_has(node, field) ? vtc_find_slot(&node->cached, field)->value.object : NULL;
}

VTC_INLINE vtc_node_type vtc_type_of(const vtc_node *node) {
  return (vtc_node_type)vtc_fresh(node, VTC_FIELD(TYPE))->type;
}

VTC_INLINE vtc_str vtc_tag_of(const vtc_node *element) {
  return vtc_fresh(element, VTC_FIELD(TAG))->tag;
}

// See vtc_find_tag.
VTC_INLINE uint32_t vtc_tag_info_of(const vtc_node *element) {
  return vtc_fresh(element, VTC_FIELD(TAG))->tag_info;
}

VTC_INLINE bool vtc_is_tag(const vtc_node *element, vtc_named_tag tag) {
  return vtc_named_tag_in(vtc_tag_info_of(element)) == tag;
}

VTC_INLINE vtc_str vtc_text_of(const vtc_node *node) {
  return vtc_fresh(node, VTC_FIELD(TEXT))->text;
}

static inline bool vtc_is_one_space(const vtc_node *node) {
  return vtc_type_of(node) != VTC_ELEMENT && VTC_IS(vtc_text_of(node), " ");
}

VTC_INLINE vtc_node *vtc_parent_of(const vtc_node *node) {
  return vtc_fresh(node, VTC_FIELD(PARENT))->parent;
}

VTC_INLINE vtc_vector vtc_children_of(const vtc_node *node) {
  return vtc_fresh(node, VTC_FIELD(CHILDREN))->children;
}

VTC_INLINE vtc_optimizability vtc_optimizability_of(const vtc_node *node) {
  return (vtc_optimizability)vtc_fresh(node, VTC_FIELD(SSR_OPTIMIZABILITY))->optimizability;
}

VTC_INLINE vtc_range vtc_node_range(const vtc_node *node) {
  return vtc_fresh(node, VTC_FIELD(START) | VTC_FIELD(END))->range;
}

// The range as the JS object has it. The core knows more ranges than it shows.
static inline vtc_range vtc_shown_range(const vtc_node *node) {
  const vtc_cache *cache = vtc_fresh(node, VTC_FIELD(START) | VTC_FIELD(END));
  return (vtc_range){.start = cache->present & VTC_FIELD(START) ? cache->range.start : VTC_NOWHERE,
                     .end = cache->present & VTC_FIELD(END) ? cache->range.end : VTC_NOWHERE};
}

static inline vtc_range vtc_shown_start(const vtc_node *node) {
  return (vtc_range){.start = vtc_shown_range(node).start, .end = VTC_NOWHERE};
}

static inline vtc_node *vtc_node_at(vtc_vector nodes, uint32_t index) {
  return VTC_ITEMS(nodes, vtc_node *)[index];
}

static inline vtc_node *vtc_block_at(vtc_vector conditions, uint32_t index) {
  return VTC_ITEMS(conditions, vtc_condition)[index].block;
}

// Logs nothing: the caller's journal entry makes the same change in JS.
static inline void vtc_note_field(vtc_node *node, vtc_field field, bool truthy) {
  node->cached.present |= VTC_BIT(field);
  node->cached.truthy = (node->cached.truthy & ~VTC_BIT(field)) | (uint64_t)truthy << field;
  node->may_hold |= (uint64_t)truthy << field;
}

// As vtc_find_tag, for the project's Vue.
uint32_t vtc_tag_info(vtc_template *t, vtc_str tag);

// Logs nothing: the caller describes the new node to JS.
vtc_node *vtc_new_node(vtc_template *t, vtc_node_type type);
void vtc_log_edit(vtc_template *t, vtc_op op, const vtc_node *node);
void vtc_log_node(vtc_template *t, const vtc_node *node);

vtc_slot *vtc_slot_for(vtc_template *t, vtc_node *node, vtc_field field);

// These start the list or dictionary if the node has none. The caller logs what it adds.
vtc_vector *vtc_items_to_extend(vtc_template *t, vtc_node *node, vtc_field field);
vtc_dict *vtc_dict_to_extend(vtc_template *t, vtc_node *node, vtc_field field);

void vtc_log_flag(vtc_template *t, const vtc_node *node, vtc_field field, bool value);

static inline void vtc_set_flag(vtc_template *t, vtc_node *node, vtc_field field, bool value) {
  vtc_note_field(node, field, value);
  if (t->mirrors_tree) vtc_log_flag(t, node, field, value);
}

void vtc_set_string(vtc_template *t, vtc_node *node, vtc_field field, vtc_str value);
void vtc_inherit_pre(vtc_template *t, vtc_node *element, const vtc_node *parent);
void vtc_set_end(vtc_template *t, vtc_node *node, int32_t end);
void vtc_set_optimizability(vtc_template *t, vtc_node *node, uint8_t value);
void vtc_set_parent(vtc_template *t, vtc_node *node, vtc_node *parent);
void vtc_set_children(vtc_template *t, vtc_node *node, vtc_vector children);
void vtc_append_child(vtc_template *t, vtc_node *parent, vtc_node *child);
void vtc_pop_child(vtc_template *t, vtc_node *parent);
void vtc_add_condition(vtc_template *t, vtc_node *node, vtc_str test, vtc_node *block);
void vtc_set_scoped_slot(vtc_template *t, vtc_node *node, vtc_str name, vtc_node *content);

typedef struct {
  vtc_str text;
  vtc_str expression; // defined for an interpolation
  vtc_range range;
  bool shows_range;
  bool is_comment;
} vtc_text_spec;

void vtc_append_text(vtc_template *t, vtc_node *parent, const vtc_text_spec *spec);

#endif
