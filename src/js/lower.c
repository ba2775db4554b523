#include "js/lower.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "host/diagnostics.h"
#include "host/journal.h"
#include "js/constructs.h"

typedef struct {
  vtc_context *context;
  const vtc_js_construct *all;
  uint32_t index;          // of the construct at hand
  bool *opens_parenthesis; // by offset: whether an edit does
  vtc_vector variables;    // of vtc_str
} lowering;

// Edits at one offset are applied by rank: what closes, inner constructs first, then what opens, outer ones
// first.
static void log_edit(const lowering *l, vtc_range range, int32_t rank, vtc_str text) {
  vtc_log(l->context, VTC_OP_EDIT);
  vtc_log_range(l->context, range);
  vtc_log(l->context, rank);
  vtc_log_string(l->context, text);
}

static void replace(const lowering *l, int32_t start, int32_t length, vtc_str text) {
  log_edit(l, (vtc_range){start, start + length}, (int32_t)l->index, text);
}

static void surround(const lowering *l, vtc_range range, vtc_str before, vtc_str after) {
  log_edit(l, (vtc_range){range.start, range.start}, INT32_MAX - (int32_t)l->index, before);
  replace(l, range.end, 0, after);
}

static vtc_str name_of(const lowering *l, uint32_t index) {
  vtc_buffer *b = &l->context->scratch;
  vtc_cursor from = vtc_here(b);
  VTC_PUT(b, "_held");
  vtc_put_number(b, index);
  return vtc_keep(b, from);
}

// Each construct can have one.
static vtc_str declare_variable(lowering *l, uint32_t index) {
  vtc_str name = name_of(l, index);
  VTC_PUSH(l->context, l->variables, vtc_str) = name;
  return name;
}

static void parenthesize(const lowering *l, vtc_range range, vtc_str opening) {
  surround(l, range, VTC_BUILD(l->context, "(%0", opening), VTC_STR(")"));
  l->opens_parenthesis[range.start] = true;
}

// `a ?? b` becomes `((t = a) != null ? t : b)`.
static void lower_nullish(lowering *l, const vtc_js_construct *logical) {
  vtc_str held = declare_variable(l, l->index);
  parenthesize(l, logical->whole, VTC_BUILD(l->context, "(%0 = ", held));
  replace(l, logical->marks[0], 2, VTC_BUILD(l->context, ") != null ? %0 :", held));
}

// `a.b?.(c)` goes on as `t.call(self, c)`. Returns what must open the callee, so that `self` is kept.
static vtc_str lower_method_call(lowering *l, uint32_t index) {
  const vtc_js_construct *call = l->all + index, *member = call - 1;
  vtc_str self = name_of(l, index - 1);
  replace(l, call->marks[1], 1,
          VTC_BUILD(l->context, call->traits & VTC_TRAIT_HAS_ARGUMENTS ? ".call(%0, " : ".call(%0", self));
  if (member->traits & VTC_TRAIT_IS_OPTIONAL) return VTC_STR("");
  replace(l, member->marks[0], 0, VTC_STR(")"));
  return VTC_BUILD(l->context, "(%0 = ", declare_variable(l, index - 1));
}

static bool is_link(const lowering *l, uint32_t end) {
  return end > 0 && l->all[end - 1].kind == VTC_CONSTRUCT_LINK;
}

// `a?.b.c?.d` becomes `((t = a) == null ? void 0 : (u = t.b.c) == null ? void 0 : u.d)`, from right to left.
// A chain that is deleted deletes for itself, at its last link.
static void lower_chain(lowering *l, const vtc_js_construct *chain) {
  vtc_context *c = l->context;
  bool is_deleted = chain->traits & VTC_TRAIT_IS_DELETED;
  vtc_str cut_short = is_deleted ? VTC_STR("true") : VTC_STR("void 0");
  vtc_str opening = is_deleted ? VTC_STR("delete ") : VTC_STR("");
  if (is_deleted) replace(l, chain->marks[0], (int32_t)VTC_STR("delete").length, VTC_STR("!!"));
  for (uint32_t end = l->index; is_link(l, end); end--) {
    const vtc_js_construct *link = l->all + end - 1;
    if (!(link->traits & VTC_TRAIT_IS_OPTIONAL)) continue;
    vtc_str held = declare_variable(l, end - 1);
    bool has_name = !(link->traits & (VTC_TRAIT_IS_CALL | VTC_TRAIT_IS_COMPUTED));
    replace(l, link->marks[0], 2,
            VTC_BUILD(c, has_name ? ") == null ? %0 : %1%2." : ") == null ? %0 : %1%2", cut_short, opening,
                      held));
    bool calls_method =
        (link->traits & VTC_TRAIT_IS_CALL) && is_link(l, end - 1) && !(link[-1].traits & VTC_TRAIT_IS_CALL);
    opening = VTC_BUILD(c, "(%0 = %1", held, calls_method ? lower_method_call(l, end - 1) : VTC_STR(""));
  }
  parenthesize(l, chain->whole, opening);
}

// Bublé inserts text at the edges of nodes, so where two touch, what closes the first can land after the
// second: `if(a)return;[b]=c` would become `if(a){return;b=c[0]}`.
static void fence(const lowering *l, const vtc_js_construct *construct) {
  bool has_block = construct->traits & VTC_TRAIT_HAS_BLOCK;
  if (construct->kind == VTC_CONSTRUCT_FUNCTION && !has_block) {
    surround(l, construct->parts[0], VTC_STR(" { return "), VTC_STR(" } "));
  } else if (construct->kind == VTC_CONSTRUCT_OPERAND) {
    surround(l, construct->whole, VTC_STR(" ("), VTC_STR(")"));
  } else if (construct->kind == VTC_CONSTRUCT_STATEMENT && (construct->traits & VTC_TRAIT_IS_CONTROLLED) &&
             !has_block) {
    surround(l, construct->whole, VTC_STR(" { "), VTC_STR(" } "));
  } else if (construct->kind == VTC_CONSTRUCT_STATEMENT || construct->kind == VTC_CONSTRUCT_BLOCK) {
    surround(l, construct->whole, VTC_STR(" "), VTC_STR(" "));
  }
}

// After a backslash a line end only continues the line.
static bool is_escaped(vtc_str code, uint32_t at) {
  uint32_t count = 0;
  while (vtc_at(code, at - 1 - count) == '\\') count++;
  return count % 2 == 1;
}

// ES5 allows no U+2028 or U+2029 in a string, and Bublé's source maps count only line feeds.
static void replace_rare_line_ends(const lowering *l, uint32_t count) {
  vtc_str code = l->context->given;
  vtc_set rare = VTC_SET(VTC_ONLY('\r'), VTC_UNICODE_LINE_ENDS);
  const vtc_js_construct *text = l->all, *end = count ? text + count : text;
  for (uint32_t at = vtc_find_set(code, 0, rare); at < code.length; at = vtc_find_set(code, at + 1, rare)) {
    while (text != end && (text->kind != VTC_CONSTRUCT_TEXT || (uint32_t)text->whole.end <= at)) text++;
    uint16_t unit = code.units[at];
    bool is_text = text != end && (uint32_t)text->whole.start <= at && unit != '\r' && !is_escaped(code, at);
    replace(l, (int32_t)at, vtc_has_at(code, at, VTC_STR("\r\n")) ? 2 : 1,
            !is_text         ? VTC_STR("\n")
            : unit == 0x2028 ? VTC_STR("\\u2028")
                             : VTC_STR("\\u2029"));
  }
}

static void declare_all(const lowering *l) {
  vtc_buffer *b = &l->context->scratch;
  vtc_cursor from = vtc_here(b);
  for (uint32_t i = 0; i < l->variables.count; i++)
    VTC_FORMAT(b, i ? ", %0" : "\nvar %0", VTC_ITEMS(l->variables, vtc_str)[i]);
  vtc_put_unit(b, '\n');
  replace(l, (int32_t)l->context->given.length, 0, vtc_keep(b, from));
}

static void lower(lowering *l, const vtc_js_construct *construct) {
  if (construct->kind == VTC_CONSTRUCT_CHAIN) {
    lower_chain(l, construct);
  } else if (construct->kind == VTC_CONSTRUCT_LOGICAL &&
             l->context->given.units[construct->marks[0]] == '?') {
    lower_nullish(l, construct);
  } else if (construct->kind == VTC_CONSTRUCT_STATEMENT && l->opens_parenthesis[construct->whole.start]) {
    // After a line without a semicolon, that would make a call.
    log_edit(l, (vtc_range){construct->whole.start, construct->whole.start}, INT32_MAX - (int32_t)l->index,
             VTC_STR("void 0, "));
  }
}

void vtc_log_lowering(vtc_context *c) {
  vtc_constructs found;
  if (!vtc_list_constructs(c, &found)) return;
  const char *refusal =
      found.loses_this ? "a method in parentheses is called with `?.`" : found.defeats_buble;
  if (refusal) {
    vtc_diagnose(c, &(vtc_diagnostic){.text = refusal, .severity = VTC_SEVERITY_SYNTAX}, VTC_NO_RANGE, NULL);
    return;
  }
  size_t size = (size_t)c->given.length + 1;
  lowering l = {
      .context = c, .all = found.list.items, .opens_parenthesis = memset(vtc_alloc(c, size), 0, size)};
  for (; l.index < found.list.count; l.index++) {
    // Of two edits with one rank, the earlier stands further left.
    if (found.has_newer_syntax) fence(&l, l.all + l.index);
    lower(&l, l.all + l.index);
  }
  replace_rare_line_ends(&l, found.list.count);
  if (l.variables.count) declare_all(&l);
  vtc_log(c, VTC_OP_SYNTAX_FACTS);
  vtc_log(c, found.has_newer_syntax);
}
