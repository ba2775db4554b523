#include "script/code/default_export.h"

#include "base/scan.h"
#include "base/text.h"
#include "rewrite/copier.h"
#include "rewrite/source.h"

#define IMPORTED_DEFAULT VTC_STR("__VUE_DEFAULT__")

typedef struct {
  const vtc_outline *module;
  vtc_copier copier;
  vtc_str name;
  vtc_str holder; // the variable that has the value, if `name` is still to be declared
} naming;

static bool is_default_export(const vtc_part *statement) {
  return statement->kind == VTC_PART_EXPORT && vtc_part_has(statement, VTC_PART_IS_DEFAULT);
}

// An interface, or the signature of an overload.
static bool exports_only_type(const vtc_part *statement) {
  return statement->first && vtc_part_has(statement->first, VTC_PART_IS_TYPE_ONLY);
}

static const vtc_part *default_specifier(const vtc_part *statement) {
  if (statement->kind != VTC_PART_EXPORT_LIST || vtc_part_has(statement, VTC_PART_IS_TYPE_ONLY)) return NULL;
  VTC_EACH_PART(specifier, statement) {
    if (VTC_IS(specifier->name, "default") && !vtc_part_has(specifier, VTC_PART_IS_TYPE_ONLY))
      return specifier;
  }
  return NULL;
}

const vtc_part *vtc_default_export(const vtc_outline *module) {
  VTC_EACH_PART(statement, module->root) {
    if (is_default_export(statement) ? !exports_only_type(statement) : default_specifier(statement) != NULL)
      return statement;
  }
  return NULL;
}

const vtc_part *vtc_default_value(const vtc_outline *module) {
  const vtc_part *statement = vtc_default_export(module);
  return vtc_part_is(statement, VTC_PART_EXPORT) ? statement->first : NULL;
}

static bool is_name_unit(uint16_t unit) {
  return unit >= 128 || vtc_in_class(unit, VTC_CHAR_IDENTIFIER);
}

static bool has_word(vtc_str code, vtc_str word) {
  for (uint32_t start = 0, end; start < code.length; start = end + 1) {
    for (end = start; is_name_unit(vtc_at(code, end));) end++;
    if (vtc_equal(vtc_slice(code, start, end), word)) return true;
  }
  return false;
}

// A yes for a word in a comment or a string is harmless: it only selects the form that is always right.
static bool may_occur_outside(vtc_str code, vtc_str part, vtc_str name) {
  return has_word(vtc_between(code.units, part.units), name) ||
         has_word(vtc_between(vtc_end_of(part), vtc_end_of(code)), name);
}

static void name_expression(naming *n, vtc_str keywords) {
  vtc_buffer *out = n->copier.out;
  vtc_leave_out(&n->copier, keywords);
  if (out->tracks_origins) vtc_point_to(out, vtc_range_of(out->context, keywords).start);
  VTC_FORMAT(out, "const %0 =", n->name);
}

static void name_declaration(naming *n, const vtc_part *statement, const vtc_part *declaration) {
  bool is_class = declaration->kind == VTC_PART_CLASS;
  bool has_modifiers = is_class && (vtc_part_has(statement, VTC_PART_IS_DECORATED) ||
                                    declaration->text.units != declaration->other.units);
  if (declaration->name.length &&
      (is_class || may_occur_outside(n->module->code, declaration->text, declaration->name))) {
    vtc_leave_out(&n->copier, statement->other);
    n->holder = declaration->name;
  } else if (has_modifiers) {
    // An expression can be neither abstract nor, in TypeScript, decorated.
    vtc_leave_out(&n->copier, statement->other);
    vtc_copy_through(&n->copier, declaration->other);
    VTC_FORMAT(n->copier.out, " %0", n->name);
  } else {
    name_expression(n, statement->other);
    if (n->module->is_partial) return;
    vtc_copy_through(&n->copier, declaration->text);
    vtc_put_unit(n->copier.out, ';');
  }
}

// What follows the list of a re-export: its module, and any attributes.
static vtc_str from_clause(const naming *n, const vtc_part *list) {
  vtc_context *c = n->copier.out->context;
  vtc_str last = vtc_with_next(c, list->text, list->last->text, ',');
  return vtc_between(vtc_end_of(vtc_with_next(c, list->text, last, '}')), vtc_end_of(list->text));
}

static void import_default(naming *n, const vtc_part *list, const vtc_part *specifier) {
  vtc_buffer *out = n->copier.out;
  vtc_str taken = specifier->other, rest = from_clause(n, list);
  bool is_namespace = vtc_part_has(specifier, VTC_PART_IS_NAMESPACE),
       is_quoted = vtc_part_has(specifier, VTC_PART_IS_QUOTED);
  bool keeps_name = !is_namespace && !is_quoted && !VTC_IS(taken, "default") && !vtc_equal(taken, n->name) &&
                    !may_occur_outside(n->module->code, list->text, taken);
  n->holder = keeps_name ? taken : IMPORTED_DEFAULT;
  VTC_FORMAT(out, is_namespace ? "import * as %1%2" : "import { %0 as %1 }%2",
             is_quoted ? vtc_json(out->context, taken) : taken, n->holder, rest);
  if (vtc_last(rest) != ';') vtc_put_unit(out, ';');
}

static void name_specifier(naming *n, const vtc_part *list) {
  const vtc_part *specifier = default_specifier(list);
  n->holder = specifier->other;
  if (list->name.units) import_default(n, list, specifier);
  vtc_leave_out(&n->copier, vtc_with_next(n->copier.out->context, list->text, specifier->text, ','));
  if (vtc_part_has(specifier, VTC_PART_IS_NAMESPACE)) VTC_PUT(n->copier.out, "{}");
}

static void name_default(naming *n, const vtc_part *statement) {
  const vtc_part *value = statement->first;
  if (statement->kind == VTC_PART_EXPORT_LIST) {
    name_specifier(n, statement);
  } else if (vtc_part_is(value, VTC_PART_CLASS) || vtc_part_is(value, VTC_PART_FUNCTION)) {
    name_declaration(n, statement, value);
  } else {
    name_expression(n, statement->other);
  }
}

bool vtc_put_with_named_default(vtc_buffer *out, const vtc_outline *module, vtc_str name) {
  naming n = {.module = module, .copier = {.out = out, .rest = module->code}, .name = name};
  const vtc_part *exported = vtc_default_export(module);
  vtc_put_fixed(out, module->before_shebang);
  // A re-export writes its import first.
  if (vtc_part_is(exported, VTC_PART_EXPORT_LIST)) name_default(&n, exported);
  VTC_EACH_PART(statement, module->root) {
    if (!is_default_export(statement) || statement->text.units < n.copier.rest.units) continue;
    if (statement == exported) {
      name_default(&n, statement);
    } else if (exports_only_type(statement)) {
      vtc_leave_out(&n.copier,
                    statement->first->kind == VTC_PART_INTERFACE ? statement->other : statement->text);
    }
  }
  vtc_copy_rest(&n.copier);
  if (n.holder.units && !vtc_equal(n.holder, name)) VTC_FORMAT(out, "\nconst %0 = %1", name, n.holder);
  return exported != NULL;
}

void vtc_put_with_default_as(vtc_buffer *out, const vtc_outline *module, vtc_str name) {
  if (!vtc_put_with_named_default(out, module, name)) VTC_FORMAT(out, "\nconst %0 = {}", name);
}
