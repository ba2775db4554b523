#include "module/binder.h"

#include "base/chars.h"
#include "base/diagnostics.h"
#include "expr/quick.h"
#include "parse/interpolation.h"
#include "tree/attributes.h"

typedef struct {
  vtc_str message, code;
  vtc_place place;
} problem;

// A renamed local gains "_$", so a name that would collide with one has to be renamed in turn.
static bool needs_new_name(const vtc_use *use) {
  uint32_t word = use->word;
  vtc_str stem = use->name;
  while (VTC_STARTS(stem, "_$")) stem = vtc_from(stem, 2);
  if (stem.length < use->name.length) word = vtc_lookup_js_word(stem);
  return (word & VTC_WORD_MODULE_RESERVED) || ((word & VTC_WORD_TAKEN) && use->kind == VTC_USE_NAME);
}

// Whether a free name is right as it stands. <script setup> may shadow a global, as an imported <Map> does.
static bool is_in_sight(const vtc_context *c, const vtc_use *use) {
  if (use->word & VTC_WORD_GLOBAL)
    return (use->word & VTC_WORD_TAKEN) || !vtc_dict_find(&c->settings.bindings, use->name);
  return use->word && vtc_flag_on(c, VTC_FLAG_FUNCTIONAL) && VTC_IS(use->name, "_vm");
}

// v-model and .sync call these, which the context of a functional component lacks.
static bool belongs_to_parent(const vtc_binder *binder, const vtc_use *use) {
  return vtc_flag_on(binder->context, VTC_FLAG_FUNCTIONAL) && binder->inline_depth == 0 &&
         (VTC_IS(use->name, "$set") || VTC_IS(use->name, "$forceUpdate"));
}

static void edit_name(const vtc_binder *binder, const vtc_use *use, uint32_t offset) {
  vtc_context *c = binder->context;
  if (use->is_local ? !needs_new_name(use) : is_in_sight(c, use)) return;
  vtc_edit edit = use->is_local                                     ? VTC_EDIT_RENAME
                  : vtc_dict_find(&c->settings.bindings, use->name) ? VTC_EDIT_SETUP
                  : belongs_to_parent(binder, use)                  ? VTC_EDIT_PARENT
                                                                    : VTC_EDIT_INSTANCE;
  if (use->is_shorthand) vtc_add_edit(&c->code, VTC_EDIT_SHORTHAND, offset, use->end - use->start);
  vtc_add_edit(&c->code, edit, offset, 0);
}

static void add_edits(vtc_binder *binder, uint32_t base, uint32_t length, const vtc_js_result *result) {
  vtc_buffer *code = &binder->context->code;
  for (uint32_t i = 0; i < binder->uses.count; i++) {
    const vtc_use *use = VTC_ITEMS(binder->uses, vtc_use) + i;
    if (use->kind == VTC_USE_NAME || use->kind == VTC_USE_LABEL) {
      edit_name(binder, use, base + use->start);
    } else if (use->kind != VTC_USE_PRIVATE_NAME) {
      vtc_edit edit = use->kind == VTC_USE_WITH_OPEN ? VTC_EDIT_PREAMBLE : VTC_EDIT_DROP;
      vtc_add_edit(code, edit, base + use->start, use->end - use->start);
      bool is_outermost = use->start == 0 || use->end == length;
      if (!is_outermost) binder->inline_depth += use->kind == VTC_USE_WITH_OPEN ? 1 : -1;
    }
  }
  // The generator's own comma or bracket comes next.
  if (result->trailing_comma) vtc_add_edit(code, VTC_EDIT_DROP, base + result->trailing_comma - 1, 1);
  if (result->ends_in_comment) vtc_add_edit(code, VTC_EDIT_END_COMMENT, base + length, 0);
}

static vtc_js_result parse(vtc_binder *binder, vtc_js_source *source) {
  source->scope = binder->scope;
  source->uses = &binder->uses;
  return vtc_accept_quickly(binder->context, source) ? (vtc_js_result){0}
                                                     : vtc_parse_js(binder->context, source);
}

static void bind(vtc_binder *binder, vtc_cursor from, vtc_js_source *source, vtc_place place) {
  vtc_context *c = binder->context;
  source->code = vtc_since(&c->code, from);
  // The scope outlives this call, and the buffer may move.
  if (source->goal == VTC_GOAL_PARAMETERS) source->code = vtc_copy(c, source->code);
  vtc_js_result result = parse(binder, source);
  if (!result.error.units) {
    c->code.edits.count = from.edits;
    add_edits(binder, from.offset, source->code.length, &result);
    binder->was_lenient |= result.trailing_comma != 0;
    if (source->goal == VTC_GOAL_PARAMETERS) binder->scope = result.scope;
  } else if (!source->is_generated || binder->problems.count == 0) {
    VTC_PUSH(c, binder->problems, problem) = (problem){result.error, vtc_copy(c, source->code), place};
  }
}

void vtc_bind_inside(vtc_binder *binder, vtc_cursor from, uint32_t lead, uint32_t tail, vtc_goal goal,
                     vtc_place place) {
  vtc_str whole = vtc_since(&binder->context->code, from),
          inner = vtc_slice(whole, lead, whole.length - tail);
  // After a key, a comma would start another property.
  vtc_js_source source = {.code = inner,
                          .goal = goal == VTC_GOAL_PROPERTIES ? VTC_GOAL_VALUE : VTC_GOAL_EXPRESSION};
  vtc_js_result result = parse(binder, &source);
  if (result.error.units) {
    binder->was_lenient = true;
    vtc_bind_code(binder, from, goal, place);
  } else {
    add_edits(binder, from.offset + lead, inner.length, &result);
  }
}

void vtc_bind_code(vtc_binder *binder, vtc_cursor from, vtc_goal goal, vtc_place place) {
  bind(binder, from, &(vtc_js_source){.goal = goal}, place);
}

void vtc_bind_generated(vtc_binder *binder, vtc_cursor from, vtc_goal goal, vtc_place place) {
  bind(binder, from, &(vtc_js_source){.goal = goal, .is_generated = true}, place);
}

bool vtc_has_error(const vtc_context *c, vtc_range range) {
  uint16_t key[] = {(uint16_t)range.start, (uint16_t)((uint32_t)range.start >> 16)};
  return vtc_dict_find(&c->refused, (vtc_str){key, VTC_COUNT(key)}) != NULL;
}

void vtc_claim_error(vtc_context *c, vtc_range range) {
  uint16_t key[] = {(uint16_t)range.start, (uint16_t)((uint32_t)range.start >> 16)};
  if (range.start >= 0) vtc_dict_enter(c, &c->refused, vtc_copy(c, (vtc_str){key, VTC_COUNT(key)}));
}

static bool lies_in(vtc_range range, vtc_str template) {
  return range.start >= 0 && range.start < range.end && (uint32_t)range.end <= template.length;
}

// A node that a hook or v-slot made has no place of its own, and takes that of an ancestor.
static vtc_range range_of(vtc_place place, vtc_str template) {
  vtc_range range = place.range;
  const vtc_node *node = place.node;
  for (uint32_t left = VTC_LIMIT_ELEMENT_DEPTH; node && left > 0 && !lies_in(range, template); left--) {
    range = vtc_written_range(node, place.attributes);
    node = node->parent;
  }
  return range;
}

static void report_problem(vtc_context *c, const problem *found) {
  vtc_str template = vtc_from(c->given, c->leading_space), quote = found->code;
  vtc_range range = range_of(found->place, template);
  if (lies_in(range, template)) {
    if (vtc_has_error(c, range)) return;
    vtc_claim_error(c, range);
    range = vtc_narrow_to_fault(c, found->place.node, range);
    quote = vtc_trim(vtc_slice(template, (uint32_t)range.start, (uint32_t)range.end));
    range.start = (int32_t)(quote.units - template.units);
    range.end = range.start + (int32_t)quote.length;
  } else {
    range = (vtc_range){0, (int32_t)vtc_trim(template).length};
  }
  VTC_REPORT(c, VTC_MSG_BAD_MODULE_CODE, range, found->message, quote);
}

void vtc_report_problems(const vtc_binder *binder) {
  for (uint32_t i = 0; i < binder->problems.count; i++)
    report_problem(binder->context, VTC_ITEMS(binder->problems, problem) + i);
}
