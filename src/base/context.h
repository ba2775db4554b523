// The state of one job, which every stage takes as its first argument.
#ifndef VTC_BASE_CONTEXT_H
#define VTC_BASE_CONTEXT_H

#include "base/buffer.h"
#include "base/dict.h"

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
  uint32_t vue_patch; // see base/releases.h
  vtc_vector asset_rules;
  vtc_str asset_host, asset_path;
  vtc_built_in built_in;
  vtc_vector foreign_code; // of vtc_str
} vtc_settings;

typedef struct vtc_escape vtc_escape;

struct vtc_context {
  vtc_allocator allocator;
  vtc_arena arena;
  vtc_buffer code;    // the function being generated
  vtc_buffer statics; // finished static render functions
  vtc_buffer scratch; // strings being built, innermost last
  vtc_buffer text;    // what the journal's words refer to

  // All from here on is zero between jobs.
  uint32_t flags;
  bool mirrors_tree; // JS has an object for each node, so every edit goes to the journal
  bool reads_back;   // JS may have changed those objects
  bool parsed;
  uint32_t epoch; // counts the times that user code had the tree
  uint32_t depth;
  uint32_t stack_used, stack_granted; // see base/stack.h
  uint64_t visits;
  vtc_str given;  // the source as the host has it
  vtc_str source; // the text being parsed
  uint32_t leading_space;
  vtc_vector dropped_returns; // offsets in `source` before which a carriage return was removed
  vtc_settings settings;

  vtc_vector words;

  vtc_vector objects; // by id, while reading back
  uint32_t object_count;
  struct vtc_node *shared_blank;
  vtc_vector spare_attributes; // of vtc_attributes *
  vtc_vector kept_origins;
  vtc_dict refused; // the ranges that already have a syntax error

  vtc_host host;
  vtc_status status;
  vtc_escape *escape;
};

// Runs `work`, to which vtc_fail returns. The workspace owns all memory, so nothing leaks.
void vtc_protect(vtc_context *c, void (*work)(vtc_context *));
_Noreturn void vtc_fail(vtc_context *c, vtc_status status);

void *vtc_alloc_slowly(vtc_context *c, size_t size);

static inline size_t vtc_aligned(size_t size) {
  return (size + 7) & ~(size_t)7;
}

VTC_INLINE void *vtc_alloc(vtc_context *c, size_t size) {
  size = vtc_aligned(size);
  if (size >= c->arena.left) return vtc_alloc_slowly(c, size);
  c->arena.next += size;
  c->arena.left -= size;
  return c->arena.next - size;
}

#define VTC_NEW(c, type) ((type *)memset(vtc_alloc(c, sizeof(type)), 0, sizeof(type)))

static inline vtc_str vtc_copy(vtc_context *c, vtc_str s) {
  if (s.length == 0) return s.units ? VTC_STR("") : s;
  return (vtc_str){memcpy(vtc_alloc(c, (size_t)s.length * 2), s.units, (size_t)s.length * 2), s.length};
}

static inline bool vtc_flag_on(const vtc_context *c, vtc_flag flag) {
  return (c->flags & flag) != 0;
}

static inline bool vtc_developing(const vtc_context *c) {
  return vtc_flag_on(c, VTC_FLAG_DEVELOPMENT);
}

// Whether the tree serves only to write client code: nothing will show it, check it or point into it.
static inline bool vtc_tree_is_private(const vtc_context *c) {
  return !(c->flags &
           (VTC_FLAG_TREE | VTC_FLAG_DEVELOPMENT | VTC_FLAG_SSR | VTC_FLAG_MODULE | VTC_FLAG_CORRECTIONS));
}

static inline bool vtc_hooked(const vtc_context *c, vtc_hook hook) {
  return (c->settings.hooks & hook) != 0;
}

// Makes a string in the arena; see vtc_put_format.
vtc_str vtc_build(vtc_context *c, const char *format, const vtc_str *arguments);
#define VTC_BUILD(c, format, ...) vtc_build(c, format, (const vtc_str[]){__VA_ARGS__})

#endif
