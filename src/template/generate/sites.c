#include "template/generate/sites.h"

#include "base/chars.h"
#include "host/journal.h"
#include "template/tree/attributes.h"

static void mark_edge(vtc_generator *g, uint32_t offset) {
  VTC_PUSH(g->template->context, g->out->origins, vtc_mark) =
      (vtc_mark){.offset = offset, .value = VTC_SITE_BIT | (g->template->site_count - 1)};
}

// An attribute's range starts one unit after the attribute before it, and so may start in its indentation.
static vtc_range from_its_name(const vtc_generator *g, vtc_range range) {
  if (range.start >= 0)
    range.start = (int32_t)vtc_skip_space(g->template->context->given, (uint32_t)range.start);
  return range;
}

static void open_site(vtc_generator *g, vtc_site kind, vtc_range range) {
  vtc_context *c = g->template->context;
  vtc_log(c, VTC_OP_SITE);
  vtc_log(c, (int32_t)kind);
  vtc_log_range(c, range);
  g->template->site_count++;
  mark_edge(g, g->out->length - 1);
}

void vtc_close_site(vtc_generator *g) {
  mark_edge(g, g->out->length);
}

static void mark_region(vtc_generator *g, vtc_range range) {
  if (range.start >= 0 && range.end > range.start) open_site(g, VTC_SITE_REGION, range);
}

static vtc_range range_of_content(vtc_node *element) {
  vtc_vector children = vtc_children_of(element);
  if (children.count == 0) return VTC_NO_RANGE;
  return (vtc_range){vtc_node_range(vtc_node_at(children, 0)).start,
                     vtc_node_range(vtc_node_at(children, children.count - 1)).end};
}

// With a v-if, the element counts as that arm.
static bool counts_as_loop(const vtc_node *element) {
  return vtc_has(element, VTC_F_FOR) && !vtc_has(element, VTC_F_IF) && !vtc_has(element, VTC_F_SLOT_SCOPE);
}

void vtc_mark_loop(vtc_generator *g, const vtc_node *element) {
  if (counts_as_loop(element)) mark_region(g, vtc_node_range(element));
}

// With v-slot on a component, the slot has no element of its own.
void vtc_mark_slot(vtc_generator *g, vtc_node *slot) {
  mark_region(g, vtc_attr_map(slot).count ? vtc_node_range(slot) : range_of_content(slot));
}

void vtc_mark_fallback(vtc_generator *g, vtc_node *outlet) {
  mark_region(g, range_of_content(outlet));
}

bool vtc_mark_listener(vtc_generator *g, const vtc_handler *handler, vtc_site kind) {
  vtc_str given = g->template->context->given;
  vtc_range range = from_its_name(g, handler->range);
  uint32_t start = (uint32_t)range.start;
  bool is_written = vtc_at(given, start) == '@' || vtc_has_at(given, start, VTC_STR("v-on:"));
  if (!is_written || handler->value.length == 0) return false;
  open_site(g, kind, range);
  return true;
}

// An arm counts by itself too, unless a loop or a slot inside may still leave it out.
static void log_arm(vtc_context *c, const vtc_node *block, bool is_taken) {
  vtc_log_range(c, block ? vtc_node_range(block) : VTC_NO_RANGE);
  vtc_log(c, block && is_taken && !vtc_has(block, VTC_F_SLOT_SCOPE) && !counts_as_loop(block));
}

// The compiler writes tests of its own for an <input> with a bound type.
static bool is_written_test(vtc_str test, const vtc_node *block) {
  return vtc_equal(test, vtc_attr_value(block, VTC_ATTR_V_IF)) ||
         vtc_equal(test, vtc_attr_value(block, VTC_ATTR_V_ELSE_IF));
}

void vtc_put_test(vtc_generator *g, vtc_str test, const vtc_node *block, const vtc_node *next) {
  const uint64_t attributes = VTC_ATTR_BIT(V_IF) | VTC_ATTR_BIT(V_ELSE_IF);
  if (!vtc_has_sites(g) || !g->binder || !is_written_test(test, block)) {
    vtc_put_parenthesized(g, test, vtc_place_of(block, attributes));
    return;
  }
  vtc_cursor from = vtc_here(g->out);
  vtc_put_unit(g->out, '(');
  open_site(g, VTC_SITE_CONDITION, from_its_name(g, vtc_written_range(block, attributes)));
  log_arm(g->template->context, block, true);
  log_arm(g->template->context, next, next && vtc_has(next, VTC_F_ELSE));
  vtc_put(g->out, test);
  vtc_close_site(g);
  vtc_put_unit(g->out, ')');
  vtc_bind_inside(g->binder, from, 1, 1, VTC_GOAL_EXPRESSION, vtc_place_of(block, attributes));
}
