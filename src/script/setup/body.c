// Sorts the statements of <script setup> into the module and setup(). Each takes along the comments before
// it.
#include "base/scan.h"
#include "rewrite/copier.h"
#include "script/setup/setup.h"

void vtc_put_hoisted_statements(const vtc_setup *s) {
  vtc_copier copier = {.out = s->script->out, .rest = s->setup.code};
  VTC_EACH_PART(statement, s->setup.root) {
    vtc_str comments = vtc_pass_until(&copier, statement->text.units);
    vtc_pass_until(&copier, vtc_end_of(statement->text));
    if (!vtc_is_hoisted(statement)) continue;
    vtc_put(copier.out, vtc_from(comments, vtc_skip_space(comments, 0)));
    if (statement->kind == VTC_PART_IMPORT) {
      vtc_put_import(s, statement);
    } else {
      vtc_put(copier.out, statement->text);
    }
    vtc_put_unit(copier.out, '\n');
  }
}

vtc_str vtc_expose_name(const vtc_setup *s) {
  for (uint32_t i = 0; i < s->setup_bindings.count; i++) {
    if (VTC_IS(VTC_ITEMS(s->setup_bindings, vtc_bound_name)[i].name, "expose")) return VTC_STR("__expose");
  }
  return VTC_STR("expose");
}

// `holder` is a statement or a declarator.
static bool holds_option(const vtc_setup *s, const vtc_part *holder) {
  const vtc_part *value = holder->last;
  return value && (value == s->props.call || value == s->emits.call || value == s->options.call ||
                   value == s->slots.call);
}

static bool is_left_out(const vtc_setup *s, const vtc_part *statement) {
  if (vtc_is_hoisted(statement)) return true;
  if (statement->kind != VTC_PART_VARIABLES) return holds_option(s, statement);
  VTC_EACH_PART(declarator, statement) {
    if (!holds_option(s, declarator)) return false;
  }
  return true;
}

static void put_declarators(const vtc_setup *s, vtc_copier *copier, const vtc_part *variables) {
  const vtc_part *previous = NULL;
  bool has_written = false;
  VTC_EACH_PART(declarator, variables) {
    if (!holds_option(s, declarator)) {
      has_written = true;
    } else if (has_written) {
      vtc_leave_out(copier, vtc_between(vtc_end_of(previous->text), vtc_end_of(declarator->text)));
    } else {
      vtc_leave_out(copier, vtc_with_next(s->context, variables->text, declarator->text, ','));
    }
    previous = declarator;
  }
}

// Without the statements that stood between the two, `next` could be read as the rest of `last`.
static bool would_join(const vtc_part *last, const vtc_part *next) {
  bool is_closed =
      vtc_last(last->text) == ';' || last->kind == VTC_PART_FUNCTION || last->kind == VTC_PART_CLASS;
  return !is_closed && vtc_contains(VTC_STR("([`+-/<"), vtc_at(next->text, 0));
}

void vtc_put_setup_statements(const vtc_setup *s) {
  vtc_copier copier = {.out = s->script->out, .rest = s->setup.code};
  const vtc_part *last = NULL;
  VTC_EACH_PART(statement, s->setup.root) {
    if (is_left_out(s, statement)) {
      vtc_pass_until(&copier, vtc_end_of(statement->text));
      continue;
    }
    if (last && last->next != statement) {
      if (would_join(last, statement)) vtc_put_unit(copier.out, ';');
      if (!vtc_is_line_end(vtc_at(copier.rest, 0))) vtc_put_unit(copier.out, '\n');
    }
    if (statement->kind == VTC_PART_VARIABLES) put_declarators(s, &copier, statement);
    if (s->expose.call && statement->last == s->expose.call) {
      vtc_leave_out(&copier, s->expose.call->first->text);
      vtc_put_fixed(copier.out, vtc_expose_name(s));
    }
    vtc_copy_through(&copier, statement->text);
    last = statement;
  }
  vtc_copy_rest(&copier);
}
