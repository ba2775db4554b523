// v-model: a prop and a listener for each kind of form control, or a `model` for a component.
#include "base/chars.h"
#include "base/text.h"
#include "template/code/assignment.h"
#include "template/generate/generator.h"
#include "template/state/messages.h"
#include "template/tree/attributes.h"
#include "template/tree/bindings.h"

typedef struct {
  vtc_template *template;
  vtc_node *element;
  const vtc_directive *directive;
  vtc_str target;
  bool casts, trims;
} model;

static void add_prop(const model *m, vtc_str name, vtc_str value) {
  vtc_add_prop(
      m->template, m->element, VTC_F_PROPS,
      &(vtc_prop){
          .name = name, .value = value, .range = m->directive->range, .dynamic = VTC_SWITCH_UNDEFINED});
}

static void listen(const model *m, vtc_str event, vtc_str code, vtc_precedence precedence) {
  vtc_handler handler = {
      .value = vtc_trim(code), .range = m->directive->range, .dynamic = VTC_SWITCH_UNDEFINED};
  vtc_add_handler(m->template, m->element, VTC_F_EVENTS, event, &handler, precedence);
}

static vtc_str cast(const model *m, vtc_str value) {
  return m->casts ? VTC_BUILD(m->template->context, "_n(%0)", value) : value;
}

static vtc_str assign(const model *m, vtc_str value) {
  return vtc_assignment(m->template, m->target, value);
}

static vtc_str take_or(const model *m, vtc_attr_name name, vtc_str otherwise) {
  return vtc_or(vtc_take_binding(m->template, m->element, name), otherwise);
}

static void apply_to_component(const model *m) {
  vtc_template *t = m->template;
  vtc_str value = cast(m, m->trims ? VTC_STR("(typeof $$v === 'string'? $$v.trim(): $$v)") : VTC_STR("$$v"));
  vtc_set_model(t, m->element,
                (vtc_model){.value = VTC_BUILD(t->context, "(%0)", m->target),
                            .callback = VTC_BUILD(t->context, "function ($$v) {%0}", assign(m, value)),
                            .expression = vtc_json(t->context, m->target),
                            .range = m->directive->range});
}

static void apply_to_checkbox(const model *m) {
  vtc_template *t = m->template;
  vtc_str value = take_or(m, VTC_ATTR_VALUE, VTC_STR("null"));
  vtc_str on = take_or(m, VTC_ATTR_TRUE_VALUE, VTC_STR("true"));
  vtc_str off = take_or(m, VTC_ATTR_FALSE_VALUE, VTC_STR("false"));
  add_prop(m, VTC_STR("checked"),
           VTC_BUILD(t->context,
                     VTC_IS(on, "true") ? "Array.isArray(%0)?_i(%0,%1)>-1:(%0)"
                                        : "Array.isArray(%0)?_i(%0,%1)>-1:_q(%0,%2)",
                     m->target, value, on));
  listen(m, VTC_STR("change"),
         VTC_BUILD(t->context,
                   "var $$a=%0,$$el=$event.target,$$c=$$el.checked?(%1):(%2);if(Array.isArray($$a)){var "
                   "$$v=%3,$$i=_i($$a,$$v);"
                   "if($$el.checked){$$i<0&&(%4)}else{$$i>-1&&(%5)}}else{%6}",
                   m->target, on, off, cast(m, value), assign(m, VTC_STR("$$a.concat([$$v])")),
                   assign(m, VTC_STR("$$a.slice(0,$$i).concat($$a.slice($$i+1))")),
                   assign(m, VTC_STR("$$c"))),
         VTC_RUNS_FIRST);
}

static void apply_to_radio(const model *m) {
  vtc_str value = cast(m, take_or(m, VTC_ATTR_VALUE, VTC_STR("null")));
  add_prop(m, VTC_STR("checked"), VTC_BUILD(m->template->context, "_q(%0,%1)", m->target, value));
  listen(m, VTC_STR("change"), assign(m, value), VTC_RUNS_FIRST);
}

static void apply_to_select(const model *m) {
  listen(m, VTC_STR("change"),
         VTC_BUILD(m->template->context,
                   "var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return "
                   "o.selected})"
                   ".map(function(o){var val = \"_value\" in o ? o._value : o.value;return %0}); %1",
                   cast(m, VTC_STR("val")),
                   assign(m, VTC_STR("$event.target.multiple ? $$selectedVal : $$selectedVal[0]"))),
         VTC_RUNS_FIRST);
}

static void check_value_binding(vtc_template *t, const vtc_node *element) {
  if (vtc_attr_value(element, VTC_ATTR_LONG_TYPE).length ||
      vtc_attr_value(element, VTC_ATTR_SHORT_TYPE).length)
    return;
  vtc_attr_name name =
      vtc_attr_value(element, VTC_ATTR_LONG_VALUE).length ? VTC_ATTR_LONG_VALUE : VTC_ATTR_SHORT_VALUE;
  if (vtc_attr_value(element, name).length == 0) return;
  const vtc_attr *attr = vtc_find_mapped(element, name);
  VTC_REPORT(t, VTC_MSG_MODEL_WITH_VALUE, vtc_raw_range(t, element, name), attr->name, attr->value);
}

static void apply_to_text_field(const model *m, bool is_range) {
  vtc_template *t = m->template;
  if (vtc_developing(t)) check_value_binding(t, m->element);
  vtc_str code =
      assign(m, cast(m, m->trims ? VTC_STR("$event.target.value.trim()") : VTC_STR("$event.target.value")));
  add_prop(m, VTC_STR("value"), VTC_BUILD(t->context, "(%0)", m->target));
  if (VTC_MODIFIER(m->directive->modifiers, "lazy")) {
    listen(m, VTC_STR("change"), code, VTC_RUNS_FIRST);
  } else if (is_range) {
    // The runtime picks the event that works in the browser at hand.
    listen(m, VTC_STR("__r"), code, VTC_RUNS_FIRST);
  } else {
    listen(m, VTC_STR("input"), VTC_BUILD(t->context, "if($event.target.composing)return;%0", code),
           VTC_RUNS_FIRST);
  }
  if (m->trims || m->casts) listen(m, VTC_STR("blur"), VTC_STR("$forceUpdate()"), VTC_RUNS_LAST);
}

bool vtc_apply_model(vtc_template *t, vtc_node *element, const vtc_directive *directive) {
  model m = {.template = t,
             .element = element,
             .directive = directive,
             .target = directive->value,
             .casts = VTC_MODIFIER(directive->modifiers, "number"),
             .trims = VTC_MODIFIER(directive->modifiers, "trim")};
  vtc_str type = vtc_attr_value(element, VTC_ATTR_TYPE);
  bool is_input = vtc_is_tag(element, VTC_NAMED_INPUT), is_select = vtc_is_tag(element, VTC_NAMED_SELECT);
  if (vtc_developing(t) && is_input && VTC_IS(type, "file")) {
    VTC_REPORT(t, VTC_MSG_MODEL_ON_FILE, vtc_raw_range(t, element, VTC_ATTR_V_MODEL), vtc_tag_of(element),
               m.target);
  }
  bool is_control = is_input || is_select || vtc_is_tag(element, VTC_NAMED_TEXTAREA);
  // Only the compiler inside Vue's full build knows the tags of HTML here.
  bool is_element = is_control || (vtc_flag_on(t, VTC_FLAG_FULL_BUILD) &&
                                   (vtc_tag_info_of(element) & (VTC_TAG_HTML | VTC_TAG_SVG)));
  if (vtc_has(element, VTC_F_COMPONENT) || !is_element) {
    apply_to_component(&m);
    return false;
  }
  if (!is_control) {
    if (vtc_developing(t))
      VTC_REPORT(t, VTC_MSG_MODEL_ON_ELEMENT, vtc_raw_range(t, element, VTC_ATTR_V_MODEL),
                 vtc_tag_of(element), m.target);
  } else if (is_select) {
    apply_to_select(&m);
  } else if (is_input && VTC_IS(type, "checkbox")) {
    apply_to_checkbox(&m);
  } else if (is_input && VTC_IS(type, "radio")) {
    apply_to_radio(&m);
  } else {
    apply_to_text_field(&m, VTC_IS(type, "range"));
  }
  return true;
}
