// The state of one template, which every stage takes as its first argument. A job may have several.
#ifndef VTC_TEMPLATE_STATE_TEMPLATE_H
#define VTC_TEMPLATE_STATE_TEMPLATE_H

#include "base/dict.h"
#include "rewrite/source.h"

typedef struct {
  vtc_str tag, attribute;
} vtc_asset_rule;

typedef struct {
  vtc_str open_delimiter, close_delimiter; // undefined for {{ and }}
  vtc_str scope_id;
  vtc_dict bindings;   // name to vtc_binding
  vtc_dict directives; // the names that JS handles
  uint64_t static_keys;
  uint32_t hooks;
  uint32_t vue_patch; // see releases.h
  vtc_vector asset_rules;
  vtc_str asset_host, asset_path;
  vtc_str name_prefix;        // of the variables that a module declares
  vtc_str asset_prefix;       // if defined, each require("a") becomes a variable with this prefix
  bool has_sites;             // see generate/sites.h
  bool memoizes, lists_memos; // see optimize/memo.h
  bool lists_reads; // the names that its code takes from the instance, its comments and its children
} vtc_template_settings;

// The variable of render code that holds the helper of `memoize`.
#define VTC_MEMO "_$$"

struct vtc_node;

typedef struct vtc_template {
  vtc_context *context;
  uint32_t flags;
  vtc_template_settings settings;
  vtc_source source;
  vtc_buffer *code;    // the function being generated
  vtc_buffer *statics; // finished static render functions
  vtc_dict assets;     // the requests that have a variable, to its number
  uint32_t site_count;
  bool calls_memo;    // the code needs the helper of `memoize`
  bool notes_nothing; // it is read for its names, and compiled elsewhere
  vtc_dict refused;   // the ranges that already have a syntax error

  // Of the tree.
  bool mirrors_tree; // JS has an object for each node, so every edit goes to the journal
  bool reads_back;   // JS may have changed those objects
  bool parsed;
  bool has_namesakes; // a scoped slot is filed beside an earlier one of its name
  // Fetches fields of a node from JS. It builds nodes, so it stands above the functions that call it.
  void (*read_back)(struct vtc_template *t, struct vtc_node *node, uint64_t fields);
  uint32_t epoch; // counts the times that user code had the tree
  uint32_t depth;
  uint64_t visits;
  vtc_vector objects; // by id, while reading back
  uint32_t object_count;
  struct vtc_node *shared_blank;
  vtc_vector spare_attributes; // of vtc_attributes *
} vtc_template;

// Starts on `text`, a part of the given one. Templates are closed in the reverse order of their opening.
void vtc_open_template(vtc_template *t, vtc_context *c, uint32_t flags, const vtc_template_settings *settings,
                       vtc_str text);
void vtc_close_template(vtc_template *t);

static inline bool vtc_flag_on(const vtc_template *t, vtc_flag flag) {
  return (t->flags & flag) != 0;
}

static inline bool vtc_developing(const vtc_template *t) {
  return vtc_flag_on(t, VTC_FLAG_DEVELOPMENT);
}

// Whether the tree serves only to write client code: nothing will show it, check it or point into it.
static inline bool vtc_tree_is_private(const vtc_template *t) {
  return !(t->flags &
           (VTC_FLAG_TREE | VTC_FLAG_DEVELOPMENT | VTC_FLAG_SSR | VTC_FLAG_MODULE | VTC_FLAG_CHANGES_HABITS));
}

static inline bool vtc_hooked(const vtc_template *t, vtc_hook hook) {
  return (t->settings.hooks & hook) != 0;
}

#endif
