#include "script/survey/survey.h"

#include "host/journal.h"
#include "script/survey/values.h"

static void log_import(vtc_context *c, vtc_str module, const vtc_part *specifier) {
  vtc_open_node(c, VTC_SURVEY_IMPORT, specifier->name);
  vtc_log_leaf(c, VTC_SURVEY_STRING, module);
  vtc_log_leaf(c, VTC_SURVEY_STRING, specifier->other);
  vtc_close_node(c);
}

static void export_local(vtc_context *c, vtc_str name, vtc_str local) {
  vtc_open_node(c, VTC_SURVEY_EXPORT, name);
  vtc_log_leaf(c, VTC_SURVEY_NAME, local);
  vtc_close_node(c);
}

static void log_export_list(vtc_context *c, const vtc_part *list) {
  VTC_EACH_PART(specifier, list) {
    if (!list->name.units) {
      export_local(c, specifier->name, specifier->other);
      continue;
    }
    vtc_open_node(c, VTC_SURVEY_EXPORT, specifier->name);
    log_import(c, list->name, specifier);
    vtc_close_node(c);
  }
}

static void log_export(vtc_context *c, const vtc_part *export) {
  const vtc_part *held = export->last;
  if (!held) return;
  bool is_default = vtc_part_has(export, VTC_PART_IS_DEFAULT);
  bool is_declared = (held->kind == VTC_PART_FUNCTION || held->kind == VTC_PART_CLASS) && held->name.length;
  vtc_log_locals(c, held);
  if (is_declared) {
    export_local(c, is_default ? VTC_STR("default") : held->name, held->name);
  } else if (is_default) {
    vtc_open_node(c, VTC_SURVEY_EXPORT, VTC_STR("default"));
    vtc_log_value(c, held);
    vtc_close_node(c);
  } else if (held->kind == VTC_PART_VARIABLES) {
    VTC_EACH_PART(declarator, held) {
      VTC_EACH_PART(binding, declarator->first) {
        if (binding->kind == VTC_PART_BINDING) export_local(c, binding->name, binding->name);
      }
    }
  }
}

static void log_statement(vtc_context *c, const vtc_part *statement) {
  if (vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY)) return;
  switch (statement->kind) {
    case VTC_PART_IMPORT:
      VTC_EACH_PART(specifier, statement) log_import(c, statement->name, specifier);
      break;
    case VTC_PART_EXPORT: log_export(c, statement); break;
    case VTC_PART_EXPORT_LIST: log_export_list(c, statement); break;
    case VTC_PART_EXPORT_ALL: vtc_log_leaf(c, VTC_SURVEY_EXPORT_ALL, statement->name); break;
    default: vtc_log_locals(c, statement);
  }
}

static bool is_named(const vtc_part *part, vtc_str name) {
  return (vtc_part_is(part, VTC_PART_NAME) || vtc_part_is(part, VTC_PART_MEMBER)) &&
         vtc_equal(part->name, name);
}

static bool is_slots(vtc_str name) {
  return VTC_IS(name, "$slots") || VTC_IS(name, "$scopedSlots");
}

static bool may_add_names(const vtc_part *callee) {
  static const vtc_str CALLEES[] = {VTC_LITERAL("mixin"),          VTC_LITERAL("assign"),
                                    VTC_LITERAL("defineProperty"), VTC_LITERAL("defineProperties"),
                                    VTC_LITERAL("defineReactive"), VTC_LITERAL("defineProps"),
                                    VTC_LITERAL("defineOptions"),  VTC_LITERAL("useSlots"),
                                    VTC_LITERAL("defineSlots"),    VTC_LITERAL("provide"),
                                    VTC_LITERAL("push"),           VTC_LITERAL("unshift"),
                                    VTC_LITERAL("$set"),           VTC_LITERAL("set")};
  for (uint32_t i = 0; i < VTC_COUNT(CALLEES); i++) {
    if (is_named(callee, CALLEES[i])) return true;
  }
  return false;
}

static bool is_export(const vtc_part *target) {
  const vtc_str exports = VTC_STR("exports");
  return target->kind == VTC_PART_MEMBER && (is_named(target, exports) || is_named(target->first, exports));
}

static void log_assignment(vtc_context *c, const vtc_part *target, const vtc_part *value) {
  bool is_whole = value && !value->next;
  vtc_open_node(c, VTC_SURVEY_ASSIGNMENT, VTC_UNDEFINED);
  if (target->kind == VTC_PART_BINDING) {
    vtc_log_leaf(c, VTC_SURVEY_LOCAL, target->name);
  } else {
    vtc_log_value(c, target);
  }
  if (is_whole && (is_named(value, VTC_STR("this")) || is_export(target))) vtc_log_value(c, value);
  vtc_close_node(c);
}

// Returns the first of the parts inside it that are still to be searched.
static const vtc_part *log_event(vtc_context *c, const vtc_part *part) {
  const vtc_part *first = part->first;
  if (part->kind == VTC_PART_ASSIGNED && first) {
    // Only the last of a chain gets the value, which keeps the work linear.
    log_assignment(c, first, vtc_part_is(part->next, VTC_PART_ASSIGNED) ? NULL : part->next);
  } else if (part->kind == VTC_PART_DECLARATOR && is_named(first->next, VTC_STR("this")) &&
             !vtc_part_has(first, VTC_PART_IS_PATTERN)) {
    log_assignment(c, first->first, first->next);
  } else if (part->kind == VTC_PART_CALL && may_add_names(first)) {
    vtc_log_value(c, part);
  } else if (part->kind == VTC_PART_BINDING && (is_slots(part->name) || VTC_IS(part->name, "slots"))) {
    vtc_log_leaf(c, VTC_SURVEY_NAME, part->name);
  } else if (part->kind == VTC_PART_MEMBER) {
    bool takes_slot = vtc_part_is(first, VTC_PART_MEMBER) && is_slots(first->name);
    if (takes_slot || is_slots(part->name) || VTC_IS(part->name, "slots")) vtc_log_value(c, part);
    if (takes_slot) return first->first;
  }
  return first;
}

// A chain of members or calls may be as deep as it is long.
static void log_events(vtc_context *c, const vtc_part *root) {
  vtc_vector pending = {0};
  VTC_PUSH(c, pending, const vtc_part *) = root;
  while (pending.count) {
    const vtc_part *part = VTC_ITEMS(pending, const vtc_part *)[--pending.count];
    for (; part; part = log_event(c, part)) {
      if (part->next) VTC_PUSH(c, pending, const vtc_part *) = part->next;
    }
  }
}

void vtc_log_survey(vtc_context *c, vtc_str code, uint32_t dialect) {
  vtc_outline module = vtc_outline_in_full(c, code, dialect);
  if (module.error.units) return;
  vtc_log(c, VTC_OP_SURVEY);
  VTC_EACH_PART(statement, module.root) log_statement(c, statement);
  log_events(c, module.root);
  vtc_close_node(c);
}
