#include "script/setup/module.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/text.h"
#include "host/journal.h"
#include "script/code/css_variables.h"
#include "script/code/default_export.h"

static bool is_typescript(const vtc_setup *s) {
  return s->script->flags & VTC_FLAG_TYPESCRIPT;
}

static void put_helper_imports(const vtc_setup *s, const vtc_typed_props *props) {
  vtc_str helpers[4];
  uint32_t count = 0;
  if (s->script->settings.variables.count) helpers[count++] = VTC_STR("useCssVars");
  if (s->slots.target) helpers[count++] = VTC_STR("useSlots");
  if (vtc_merges_defaults(props)) helpers[count++] = VTC_STR("mergeDefaults");
  if (is_typescript(s)) helpers[count++] = VTC_STR("defineComponent");
  for (uint32_t i = 0; i < count; i++)
    VTC_FORMAT(s->script->out, i ? ", %0 as _%0" : "import { %0 as _%0", helpers[i]);
  if (count) VTC_PUT(s->script->out, " } from 'vue'\n");
}

// Returns whether it has a default export.
static bool put_plain_script(const vtc_setup *s) {
  bool has_default = vtc_put_with_named_default(s->script->out, &s->plain, VTC_OWN_DEFAULT);
  vtc_put_unit(s->script->out, '\n');
  return has_default;
}

// Vue puts a plain script that comes second before the imports of <script setup>, and one that comes first
// after them. That decides the order in which modules run, and so the order of their CSS.
static bool put_module_level(const vtc_setup *s) {
  bool is_second = s->plain.root && s->plain.code.units > s->setup.code.units;
  bool has_default = is_second && put_plain_script(s);
  vtc_put_hoisted_statements(s);
  return s->plain.root && !is_second ? put_plain_script(s) : has_default;
}

static bool has_own_name(const vtc_setup *s) {
  const vtc_part *options = s->plain.root ? vtc_default_value(&s->plain) : NULL;
  if (options && options->kind == VTC_PART_CALL) options = vtc_first_argument(options);
  if (!vtc_part_is(options, VTC_PART_OBJECT)) return false;
  VTC_EACH_PART(option, options) {
    if (option->kind == VTC_PART_PROPERTY && vtc_has_bare_key(option) && VTC_IS(option->name, "name"))
      return true;
  }
  return false;
}

static void put_options(const vtc_setup *s, const vtc_typed_props *props, const vtc_typed_emits *emits) {
  vtc_buffer *out = s->script->out;
  vtc_str name = s->script->settings.component_name;
  if (name.length && !has_own_name(s)) VTC_FORMAT(out, "\n  __name: %0,", vtc_json(s->context, name));
  if (s->props.value) VTC_FORMAT(out, "\n  props: %0,", s->props.value->text);
  vtc_put_typed_props(s, props);
  if (s->emits.value) VTC_FORMAT(out, "\n  emits: %0,", s->emits.value->text);
  vtc_put_typed_emits(s, emits);
}

static void put_context_parameter(const vtc_setup *s, const vtc_typed_emits *emits) {
  vtc_buffer *out = s->script->out;
  const vtc_part *emit = s->emits.target;
  if (!s->expose.call && !emit) return;
  VTC_PUT(out, ", { ");
  vtc_str expose = vtc_expose_name(s);
  if (s->expose.call) VTC_FORMAT(out, VTC_IS(expose, "expose") ? "%0" : "expose: %0", expose);
  if (s->expose.call && emit) VTC_PUT(out, ", ");
  if (emit) {
    vtc_str target = vtc_part_has(emit, VTC_PART_IS_PATTERN) ? emit->text : emit->first->text;
    VTC_FORMAT(out, VTC_IS(target, "emit") ? "%0" : "emit: %0", target);
  }
  VTC_PUT(out, " }");
  if (!s->emits.type) return;
  VTC_PUT(out, ": { emit: (");
  vtc_put_emit_type(s, emits);
  VTC_PUT(out, "), expose: any, slots: any, attrs: any }");
}

// Vue returns the value that a `let` has at the end of setup().
static bool stays_live(const vtc_setup *s, const vtc_entry *variable) {
  const vtc_dict *read = s->script->settings.template_names;
  const vtc_bound_name *bound = variable->value.pointer;
  if (!bound || bound->kind != VTC_BINDING_LET || (read && !vtc_dict_find(read, variable->key))) return false;
  return vtc_script_corrects(s->script, VTC_FIX_COPIED_LET, bound->place);
}

static void put_return(const vtc_setup *s) {
  vtc_buffer *out = s->script->out;
  vtc_dict names = {0};
  const vtc_vector *declared[] = {&s->plain_bindings, &s->setup_bindings};
  for (uint32_t list = 0; list < VTC_COUNT(declared); list++) {
    for (uint32_t i = 0; i < declared[list]->count; i++) {
      const vtc_bound_name *bound = VTC_ITEMS(*declared[list], vtc_bound_name) + i;
      vtc_dict_enter(s->context, &names, bound->name)->value.pointer = (void *)bound;
    }
  }
  for (uint32_t i = 0; i < s->imports.entries.count; i++) {
    const vtc_import *import = VTC_ITEMS(s->imports.entries, vtc_entry)[i].value.pointer;
    if (import->is_used && !import->is_type) vtc_dict_enter(s->context, &names, import->specifier->name);
  }
  VTC_PUT(out, "\nreturn { __sfc: true");
  for (uint32_t i = 0; i < names.entries.count; i++) {
    const vtc_entry *variable = VTC_ITEMS(names.entries, vtc_entry) + i;
    VTC_PUT(out, ", ");
    if (stays_live(s, variable)) {
      VTC_FORMAT(out, "get %0() { return %0 }, set %0(%0$) { %0 = %0$ }", variable->key);
    } else {
      vtc_put_fixed(out, variable->key);
    }
  }
  VTC_PUT(out, " }\n");
}

static void put_setup_function(const vtc_setup *s, const vtc_typed_props *props,
                               const vtc_typed_emits *emits) {
  vtc_buffer *out = s->script->out;
  VTC_PUT(out, "\n  ");
  vtc_range head = {.start = (int32_t)out->length};
  vtc_put_fixed(out, s->props.type ? VTC_STR("setup(__props: any") : VTC_STR("setup(__props"));
  put_context_parameter(s, emits);
  VTC_PUT(out, ") {");
  head.end = (int32_t)out->length;
  vtc_put_unit(out, '\n');
  if (s->props.target) {
    VTC_FORMAT(out, s->props.type ? "const %0 = __props as " : "const %0 = __props", s->props.target->text);
    if (s->props.type) vtc_put_props_type(s, props);
    VTC_PUT(out, ";\n");
  }
  if (s->slots.target) VTC_FORMAT(out, "const %0 = _useSlots();\n", s->slots.target->text);
  if (s->script->settings.variables.count) vtc_put_css_variables(s->script, &s->script->bindings);
  vtc_put_setup_statements(s);
  put_return(s);
  // For coverage: up to the opening brace, and the closing one.
  vtc_log(s->context, VTC_OP_SETUP_FUNCTION);
  vtc_log_range(s->context, head);
  vtc_log(s->context, (int32_t)out->length);
  VTC_PUT(out, "}\n");
}

void vtc_put_setup_module(const vtc_setup *s, const vtc_typed_props *props, const vtc_typed_emits *emits) {
  vtc_buffer *out = s->script->out;
  put_helper_imports(s, props);
  bool has_default = put_module_level(s);
  vtc_open_default_export(s->script);
  bool is_merged = has_default || s->options.call;
  if (is_typescript(s)) {
    VTC_PUT(out, "/*#__PURE__*/_defineComponent({");
    if (has_default) VTC_FORMAT(out, "\n  ...%0,", VTC_OWN_DEFAULT);
    if (s->options.call) VTC_FORMAT(out, "\n  ...%0,", s->options.value->text);
  } else {
    if (is_merged) VTC_PUT(out, "/*#__PURE__*/Object.assign(");
    if (has_default) VTC_FORMAT(out, "%0, ", VTC_OWN_DEFAULT);
    if (s->options.call) VTC_FORMAT(out, "%0, ", s->options.value->text);
    vtc_put_unit(out, '{');
  }
  put_options(s, props, emits);
  put_setup_function(s, props, emits);
  vtc_put_fixed(out, is_typescript(s) || is_merged ? VTC_STR("})") : VTC_STR("}"));
}
