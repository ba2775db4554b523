#include "script/survey/values.h"

#include "host/journal.h"

enum { DEEPEST_VALUE = 20 };

typedef struct {
  vtc_context *context;
  uint32_t depth;
  bool skips_bodies; // under `methods` and its like only the keys count
} level;

void vtc_open_node(vtc_context *c, vtc_survey kind, vtc_str name) {
  vtc_log(c, (int32_t)kind);
  vtc_log_string(c, name);
}

void vtc_close_node(vtc_context *c) {
  vtc_log(c, VTC_SURVEY_END);
}

void vtc_log_leaf(vtc_context *c, vtc_survey kind, vtc_str name) {
  vtc_open_node(c, kind, name);
  vtc_close_node(c);
}

// Vue keeps the names that start with "$" for plugins, so the rest of such a key does not matter.
vtc_str vtc_key_of_member(const vtc_part *member) {
  if (!vtc_part_has(member, VTC_PART_IS_COMPUTED)) return member->name;
  const vtc_part *key = member->last;
  if (vtc_part_is(key, VTC_PART_STRING)) return key->name;
  while (vtc_part_is(key, VTC_PART_FRESH) && key->first && key->first->text.units == key->text.units)
    key = key->first;
  bool is_plugins =
      key && (key->kind == VTC_PART_STRING ? VTC_STARTS(key->name, "$")
                                           : VTC_STARTS(key->text, "`$") && !VTC_STARTS(key->text, "`${"));
  return is_plugins ? VTC_STR("$") : VTC_UNDEFINED;
}

// In `a = b = value`, the value.
static const vtc_part *assigned_value(const vtc_part *part) {
  const vtc_part *child = part->first;
  if (part->kind != VTC_PART_OTHER || !vtc_part_is(child, VTC_PART_ASSIGNED)) return part;
  while (vtc_part_is(child, VTC_PART_ASSIGNED)) child = child->next;
  return child && !child->next ? child : NULL;
}

static bool holds_only_functions(vtc_str key) {
  return VTC_IS(key, "methods") || VTC_IS(key, "computed") || VTC_IS(key, "watch") || VTC_IS(key, "filters");
}

// NOLINTBEGIN(misc-no-recursion): up to DEEPEST_VALUE
static void log_value(level at, const vtc_part *part);

static void log_around(level at, vtc_survey kind, vtc_str name, const vtc_part *value) {
  vtc_open_node(at.context, kind, name);
  log_value(at, value);
  vtc_close_node(at.context);
}

static void log_list(level at, vtc_survey kind, vtc_str name, const vtc_part *parent) {
  vtc_open_node(at.context, kind, name);
  VTC_EACH_PART(child, parent) {
    if (child->kind != VTC_PART_TYPE_ARGUMENTS) log_value(at, child);
  }
  vtc_close_node(at.context);
}

static void log_bindings(vtc_context *c, const vtc_part *target) {
  VTC_EACH_PART(binding, target) {
    if (binding->kind == VTC_PART_BINDING) vtc_log_leaf(c, VTC_SURVEY_LOCAL, binding->name);
  }
}

static void log_declarator(level at, const vtc_part *declarator) {
  const vtc_part *target = declarator->first;
  if (vtc_part_has(target, VTC_PART_IS_PATTERN) || !target->next) {
    log_bindings(at.context, target);
  } else {
    log_around(at, VTC_SURVEY_LOCAL, target->first->name, target->next);
  }
}

static void log_locals(level at, const vtc_part *part) {
  switch (part->kind) {
    case VTC_PART_VARIABLES: VTC_EACH_PART(declarator, part) log_declarator(at, declarator); break;
    case VTC_PART_DECLARATOR: log_declarator(at, part); break;
    case VTC_PART_TARGET: log_bindings(at.context, part); break;
    case VTC_PART_BINDING: vtc_log_leaf(at.context, VTC_SURVEY_LOCAL, part->name); break;
    case VTC_PART_FUNCTION:
    case VTC_PART_CLASS:
      if (part->name.length && !vtc_part_has(part, VTC_PART_IS_TYPE_ONLY))
        log_around(at, VTC_SURVEY_LOCAL, part->name, part);
      break;
    default: break;
  }
}

static void log_function(level at, const vtc_part *function) {
  bool returns = false;
  VTC_EACH_PART(child, function) returns |= child->kind == VTC_PART_RETURN;
  if (returns && at.skips_bodies) {
    vtc_log_leaf(at.context, VTC_SURVEY_UNKNOWN, VTC_UNDEFINED);
    return;
  }
  vtc_open_node(at.context, VTC_SURVEY_FUNCTION, VTC_UNDEFINED);
  for (const vtc_part *child = function->first; child && returns; child = child->next) {
    if (child->kind == VTC_PART_RETURN) log_around(at, VTC_SURVEY_RETURN, VTC_UNDEFINED, child->last);
    log_locals(at, child);
  }
  vtc_close_node(at.context);
}

static void log_entry(level at, const vtc_part *entry, bool is_of_class) {
  bool is_computed = vtc_part_has(entry, VTC_PART_IS_COMPUTED);
  const vtc_part *child = entry->first;
  while (vtc_part_is(child, VTC_PART_DECORATOR)) child = child->next;
  vtc_str key = !is_computed                          ? entry->name
                : vtc_part_is(child, VTC_PART_STRING) ? child->name
                                                      : VTC_UNDEFINED;
  vtc_open_node(at.context, VTC_SURVEY_ENTRY, key);
  for (child = entry->first; vtc_part_is(child, VTC_PART_DECORATOR); child = child->next)
    log_value(at, child);
  at.skips_bodies |= is_of_class ? !VTC_IS(key, "data") && !VTC_IS(key, "setup") : holds_only_functions(key);
  if (entry->kind == VTC_PART_METHOD) {
    log_function(at, entry);
  } else {
    log_value(at, is_of_class ? NULL : entry->last);
  }
  vtc_close_node(at.context);
}

static void log_class(level at, const vtc_part *class) {
  vtc_open_node(at.context, VTC_SURVEY_CLASS, VTC_UNDEFINED);
  VTC_EACH_PART(child, class) {
    bool is_member = child->kind == VTC_PART_PROPERTY || child->kind == VTC_PART_METHOD;
    if (is_member && !vtc_part_has(child, VTC_PART_IS_STATIC)) log_entry(at, child, true);
    if (child->kind == VTC_PART_DECORATOR || child->kind == VTC_PART_BASE) log_value(at, child);
  }
  vtc_close_node(at.context);
}

static void log_value(level at, const vtc_part *part) {
  if (part) part = assigned_value(part);
  switch (part && at.depth++ < DEEPEST_VALUE ? part->kind : VTC_PART_OTHER) {
    case VTC_PART_NAME: vtc_log_leaf(at.context, VTC_SURVEY_NAME, part->name); break;
    case VTC_PART_STRING: vtc_log_leaf(at.context, VTC_SURVEY_STRING, part->name); break;
    case VTC_PART_FRESH: vtc_log_leaf(at.context, VTC_SURVEY_CONSTANT, part->name); break;
    case VTC_PART_MEMBER: log_around(at, VTC_SURVEY_MEMBER, vtc_key_of_member(part), part->first); break;
    case VTC_PART_ARRAY: log_list(at, VTC_SURVEY_ARRAY, VTC_UNDEFINED, part); break;
    case VTC_PART_OBJECT: log_list(at, VTC_SURVEY_OBJECT, VTC_UNDEFINED, part); break;
    case VTC_PART_CALL: log_list(at, VTC_SURVEY_CALL, VTC_UNDEFINED, part); break;
    case VTC_PART_DECORATOR: log_list(at, VTC_SURVEY_DECORATOR, part->name, part); break;
    case VTC_PART_SPREAD: log_around(at, VTC_SURVEY_SPREAD, VTC_UNDEFINED, part->first); break;
    case VTC_PART_BASE: log_around(at, VTC_SURVEY_BASE, VTC_UNDEFINED, part->first); break;
    case VTC_PART_PROPERTY:
    case VTC_PART_METHOD: log_entry(at, part, false); break;
    case VTC_PART_FUNCTION: log_function(at, part); break;
    case VTC_PART_CLASS: log_class(at, part); break;
    default: vtc_log_leaf(at.context, VTC_SURVEY_UNKNOWN, VTC_UNDEFINED);
  }
}
// NOLINTEND(misc-no-recursion)

void vtc_log_value(vtc_context *c, const vtc_part *part) {
  log_value((level){.context = c}, part);
}

void vtc_log_locals(vtc_context *c, const vtc_part *part) {
  log_locals((level){.context = c}, part);
}
