// Names are declared as they are met and bound after the parse, when hoisting has had its effect.
#include "base/arena.h"
#include "base/dict.h"
#include "js/parser.h"

struct vtc_scope {
  vtc_scope *outer;
  js_scope_kind kind;
  vtc_dict names; // to a set of js_declaration
};

void js_open_scope(js_parser *p, js_scope_kind kind) {
  vtc_scope *scope = vtc_alloc(p->token.context, sizeof *scope);
  *scope = (vtc_scope){.outer = p->scope, .kind = kind};
  p->scope = scope;
}

void js_close_scope(js_parser *p) {
  p->scope = p->scope->outer;
}

bool js_in_function_body(const js_parser *p) {
  return p->scope->kind == JS_FUNCTION_BODY;
}

static void fail_on(js_parser *p, uint32_t start, uint32_t end, const char *message) {
  if (p->token.error) return;
  p->token.start = start;
  p->token.end = end;
  js_fail(p, message);
}

vtc_use *js_record(js_parser *p, const vtc_lexer *token, vtc_use_kind kind) {
  vtc_use *use = &VTC_PUSH(p->token.context, *p->uses, vtc_use);
  *use = (vtc_use){.name = token->name,
                   .scope = p->scope,
                   .start = token->start,
                   .end = token->end,
                   .word = token->word,
                   .kind = (uint8_t)kind};
  return use;
}

// A caller that rewrites can rename a reserved name or make it a property. Other callers leave such code to
// the engine.
static bool is_usable(const js_parser *p, const vtc_lexer *name) {
  if (name->type != VTC_T_NAME || (name->word & VTC_WORD_KEYWORD)) return false;
  if (!(name->word & VTC_WORD_MODULE_RESERVED)) return true;
  vtc_js_word word = vtc_word_in(name->word);
  return (js_will_rewrite(p) || p->is_ambient) && !(word == VTC_JS_AWAIT && p->function.is_async) &&
         !(word == VTC_JS_YIELD && p->function.is_generator);
}

static void use_name(js_parser *p, const vtc_lexer *name, bool is_shorthand) {
  if (!is_usable(p, name)) {
    fail_on(p, name->start, name->end,
            name->type == VTC_T_END ? "Unexpected end of input" : "Unexpected token '%0'");
  } else if (js_will_rewrite(p)) {
    js_record(p, name, VTC_USE_NAME)->is_shorthand = is_shorthand;
  }
}

void js_refer(js_parser *p, const vtc_lexer *name, bool is_shorthand) {
  p->last_word = vtc_word_in(name->word);
  if (p->last_word == VTC_JS_ARGUMENTS && p->function.forbids_arguments) {
    fail_on(p, name->start, name->end, "'arguments' is not allowed in a class field or static block");
  }
  use_name(p, name, is_shorthand);
  if ((name->word & VTC_WORD_COMMON_JS) && !js_will_rewrite(p)) js_record(p, name, VTC_USE_NAME);
}

void js_name_label(js_parser *p, const vtc_lexer *name) {
  if (!is_usable(p, name)) {
    js_unexpected(p);
  } else if (js_will_rewrite(p)) {
    js_record(p, name, VTC_USE_LABEL)->is_local = true;
  }
}

static uint32_t declared_as(const vtc_scope *scope, vtc_str name) {
  const vtc_entry *entry = vtc_dict_find(&scope->names, name);
  return entry ? entry->value.number : 0;
}

// Returns how the name was declared before.
static uint32_t add_name(js_parser *p, vtc_scope *scope, vtc_str name, uint32_t kinds) {
  uint32_t *declared = &vtc_dict_enter(p->token.context, &scope->names, name)->value.number;
  uint32_t before = *declared;
  *declared |= kinds;
  return before;
}

static bool hoist(js_parser *p, vtc_str name) {
  vtc_scope *scope = p->scope;
  for (; scope->kind != JS_FUNCTION_BODY; scope = scope->outer) {
    if (add_name(p, scope, name, JS_PASSED_BY_VAR) & (JS_LEXICAL | JS_PARAMETER)) return false;
  }
  return !(add_name(p, scope, name, JS_VAR) & JS_LEXICAL);
}

static bool declare_here(js_parser *p, vtc_str name, js_declaration kind) {
  uint32_t before = add_name(p, p->scope, name, kind);
  if (kind == JS_MERGED) return true;
  if (before & ~(uint32_t)JS_MERGED) return false;
  // A body shares its names with the parameters in the scope around it.
  bool is_body = p->scope->kind == JS_FUNCTION_BODY || p->scope->kind == JS_CATCH_BODY;
  const vtc_scope *outer = is_body ? p->scope->outer : NULL;
  return !outer || !(declared_as(outer, name) & (JS_PARAMETER | JS_SIMPLE_CATCH));
}

void js_declare(js_parser *p, const vtc_lexer *name, js_declaration kind, bool is_shorthand) {
  use_name(p, name, is_shorthand);
  if (p->token.error) return;
  // `declare const module` only describes the bundler's.
  if (p->is_ambient && (name->word & VTC_WORD_COMMON_JS)) return;
  vtc_js_word word = vtc_word_in(name->word);
  if ((word == VTC_JS_EVAL || word == VTC_JS_ARGUMENTS) && !js_will_rewrite(p) && !p->is_ambient) {
    fail_on(p, name->start, name->end, "Unexpected eval or arguments in strict mode");
  } else if (!(kind == JS_VAR ? hoist(p, name->name) : declare_here(p, name->name, kind))) {
    fail_on(p, name->start, name->end, "Identifier '%0' has already been declared");
  }
}

void js_declare_private(js_parser *p, const vtc_lexer *name, uint32_t kinds) {
  uint32_t before = add_name(p, p->scope, name->name, kinds);
  if (js_in_typed_module(p)) return; // a method may have overloads
  // Only a getter and a setter of the same placement may share a name.
  if ((before && (before ^ kinds) != (JS_GETTER | JS_SETTER)) || VTC_IS(name->name, "#constructor")) {
    fail_on(p, name->start, name->end, "Identifier '%0' has already been declared");
  }
}

bool vtc_is_declared(const vtc_use *use) {
  for (const vtc_scope *scope = use->scope; scope; scope = scope->outer) {
    if (declared_as(scope, use->name) & ~(uint32_t)JS_PASSED_BY_VAR) return true;
    if (scope->kind == JS_FUNCTION_HEAD && vtc_word_in(use->word) == VTC_JS_ARGUMENTS) return false;
  }
  return false;
}

const vtc_dict *vtc_names_in(const vtc_scope *scope) {
  return &scope->names;
}

void js_resolve(js_parser *p) {
  for (uint32_t i = 0; i < p->uses->count && !p->token.error; i++) {
    vtc_use *use = VTC_ITEMS(*p->uses, vtc_use) + i;
    if (use->kind != VTC_USE_NAME && use->kind != VTC_USE_PRIVATE_NAME) continue;
    use->is_local = vtc_is_declared(use);
    if (use->kind == VTC_USE_PRIVATE_NAME && !use->is_local) {
      fail_on(p, use->start, use->end, "Private field '%0' must be declared in an enclosing class");
    } else if (use->is_deleted && use->is_local) {
      fail_on(p, use->start, use->end, VTC_DELETED_NAME);
    }
  }
}
