#include "template/bind/binder.h"

#include "base/buffer.h"
#include "base/chars.h"
#include "base/lookup.h"
#include "js/parser.h"
#include "js/quick.h"
#include "template/bind/reads.h"
#include "template/state/messages.h"
#include "template/tree/attributes.h"
#include "template/tree/faults.h"

typedef struct {
  vtc_str message, code;
  vtc_place place;
} problem;

// A renamed local gains "_$", so a name that would collide with one has to be renamed in turn.
static bool needs_new_name(const vtc_use *use) {
  uint32_t word = use->word;
  vtc_str stem = use->name;
  while (VTC_STARTS(stem, "_$")) stem = vtc_from(stem, 2);
  if (stem.length < use->name.length) word = VTC_LOOKUP(js_word, stem);
  return (word & VTC_WORD_MODULE_RESERVED) || ((word & VTC_WORD_TAKEN) && use->kind == VTC_USE_NAME);
}

// Whether a free name is right as it stands. <script setup> may shadow a global, as an imported <Map> does.
static bool is_in_sight(const vtc_template *t, const vtc_use *use) {
  if (use->word & VTC_WORD_GLOBAL)
    return (use->word & VTC_WORD_TAKEN) || !vtc_dict_find(&t->settings.bindings, use->name);
  return use->word && vtc_flag_on(t, VTC_FLAG_FUNCTIONAL) && VTC_IS(use->name, "_vm");
}

// v-model and .sync call these, which the context of a functional component lacks.
static bool belongs_to_parent(const vtc_binder *binder, const vtc_use *use) {
  return vtc_flag_on(binder->template, VTC_FLAG_FUNCTIONAL) && binder->inline_depth == 0 &&
         (VTC_IS(use->name, "$set") || VTC_IS(use->name, "$forceUpdate"));
}

void vtc_note_name(const vtc_binder *binder, vtc_str name) {
  vtc_context *c = binder->template->context;
  if (!vtc_dict_find(binder->names, name)) vtc_dict_enter(c, binder->names, vtc_copy(c, name));
}

// asset = "require" "(" string ")"
static void edit_asset(vtc_template *t, const vtc_use *use, uint32_t offset) {
  vtc_lexer token = {.context = t->context,
                     .text = vtc_since(t->code, (vtc_cursor){0}),
                     .end = offset + use->end - use->start};
  vtc_next_token(&token);
  if (token.type != VTC_T_OPEN_PAREN) return;
  vtc_next_token(&token);
  if (token.type != VTC_T_STRING) return;
  vtc_str request = vtc_copy(t->context, vtc_token_value(&token));
  vtc_next_token(&token);
  if (token.type != VTC_T_CLOSE_PAREN) return;
  uint32_t count = t->assets.entries.count;
  vtc_entry *asset = vtc_dict_enter(t->context, &t->assets, request);
  if (t->assets.entries.count > count) asset->value.number = count;
  vtc_add_edit(t->code, VTC_EDIT_FIRST_ASSET + asset->value.number, offset, token.end - offset);
}

static void edit_name(const vtc_binder *binder, const vtc_use *use, uint32_t offset) {
  vtc_template *t = binder->template;
  if (binder->names && !use->is_local) vtc_note_name(binder, use->name);
  if (!use->is_local && is_in_sight(t, use)) {
    if ((use->word & VTC_WORD_COMMON_JS) && t->settings.asset_prefix.units) edit_asset(t, use, offset);
    return;
  }
  if (t->settings.lists_reads && !use->is_local && binder->inline_depth == 0 && use->kind == VTC_USE_NAME)
    vtc_log_read(t, use, offset);
  if (use->is_local && !needs_new_name(use)) return;
  vtc_module_edit edit = use->is_local                                     ? VTC_EDIT_RENAME
                         : vtc_dict_find(&t->settings.bindings, use->name) ? VTC_EDIT_SETUP
                         : belongs_to_parent(binder, use)                  ? VTC_EDIT_PARENT
                                                                           : VTC_EDIT_INSTANCE;
  if (use->is_shorthand) vtc_add_edit(t->code, VTC_EDIT_SHORTHAND, offset, use->end - use->start);
  vtc_add_edit(t->code, edit, offset, 0);
}

static void add_edits(vtc_binder *binder, uint32_t base, uint32_t length, const vtc_js_result *result) {
  vtc_buffer *code = binder->template->code;
  for (uint32_t i = 0; i < binder->uses.count; i++) {
    const vtc_use *use = VTC_ITEMS(binder->uses, vtc_use) + i;
    if (use->kind == VTC_USE_NAME || use->kind == VTC_USE_LABEL) {
      edit_name(binder, use, base + use->start);
    } else if (use->kind != VTC_USE_PRIVATE_NAME) {
      uint32_t edit = use->kind == VTC_USE_WITH_OPEN ? VTC_EDIT_PREAMBLE : VTC_EDIT_DROP;
      vtc_add_edit(code, edit, base + use->start, use->end - use->start);
      bool is_outermost = use->start == 0 || use->end == length;
      if (!is_outermost) binder->inline_depth += use->kind == VTC_USE_WITH_OPEN ? 1 : -1;
    }
  }
  // The generator's own comma or bracket comes next.
  if (result->trailing_comma) vtc_add_edit(code, VTC_EDIT_DROP, base + result->trailing_comma - 1, 1);
  if (result->ends_in_comment) vtc_add_edit(code, VTC_EDIT_END_LINE, base + length, 0);
}

static vtc_js_result parse(vtc_binder *binder, vtc_js_source *source) {
  source->scope = binder->scope;
  source->uses = &binder->uses;
  if (vtc_accept_quickly(binder->template->context, source)) return (vtc_js_result){0};
  vtc_js_result result = vtc_parse_js(binder->template->context, source);
  // A free name may be deleted only if it becomes a member.
  for (uint32_t i = 0; !result.error.units && i < binder->uses.count; i++) {
    const vtc_use *use = VTC_ITEMS(binder->uses, vtc_use) + i;
    if (use->is_deleted && (use->word & VTC_WORD_GLOBAL))
      result.error = VTC_BUILD(binder->template->context, VTC_DELETED_NAME, use->name);
  }
  return result;
}

static void bind(vtc_binder *binder, vtc_cursor from, vtc_js_source *source, vtc_place place) {
  vtc_template *t = binder->template;
  source->code = vtc_since(t->code, from);
  // The scope outlives this call, and the buffer may move.
  if (source->goal == VTC_GOAL_PARAMETERS) source->code = vtc_copy(t->context, source->code);
  vtc_js_result result = parse(binder, source);
  if (!result.error.units) {
    t->code->edits.count = from.edits;
    add_edits(binder, from.offset, source->code.length, &result);
    binder->was_lenient |= result.trailing_comma != 0;
    if (source->goal == VTC_GOAL_PARAMETERS) binder->scope = result.scope;
  } else if (!source->is_generated || binder->problems.count == 0) {
    VTC_PUSH(t->context, binder->problems, problem) =
        (problem){.message = result.error, .code = vtc_copy(t->context, source->code), .place = place};
  }
}

void vtc_bind_inside(vtc_binder *binder, vtc_cursor from, uint32_t lead, uint32_t tail, vtc_goal goal,
                     vtc_place place) {
  vtc_str whole = vtc_since(binder->template->code, from),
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

static bool lies_in(vtc_range range, vtc_range whole) {
  return range.start >= whole.start && range.start < range.end && range.end <= whole.end;
}

// A node that a hook or v-slot made has no place of its own, and takes that of an ancestor.
static vtc_range range_of(vtc_place place, vtc_range whole) {
  vtc_range range = place.range;
  const vtc_node *node = place.node;
  for (uint32_t left = VTC_LIMIT_ELEMENT_DEPTH; node && left > 0 && !lies_in(range, whole); left--) {
    range = vtc_written_range(node, place.attributes);
    node = vtc_parent_of(node);
  }
  return range;
}

static void report_problem(vtc_template *t, const problem *found) {
  vtc_range whole = vtc_range_in(&t->source, 0, t->source.text.length), range = range_of(found->place, whole);
  if (!lies_in(range, whole)) {
    VTC_REPORT(t, VTC_MSG_BAD_MODULE_CODE, whole, found->message, found->code);
  } else if (!vtc_has_error(t, range)) {
    vtc_claim_error(t, range);
    vtc_str quote = vtc_trim(vtc_text_in(t->context, vtc_narrow_to_fault(t, found->place.node, range)));
    VTC_REPORT(t, VTC_MSG_BAD_MODULE_CODE, vtc_range_of(t->context, quote), found->message, quote);
  }
}

void vtc_report_problems(const vtc_binder *binder) {
  for (uint32_t i = 0; i < binder->problems.count; i++)
    report_problem(binder->template, VTC_ITEMS(binder->problems, problem) + i);
}
