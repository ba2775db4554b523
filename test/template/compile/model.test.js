'use strict'

const { compile } = require('../../..')
const { code, errors } = require('../../support/outputs')

test.each([
  [
    'a text input',
    '<input v-model="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model",value:(a),expression:"a"}],domProps:{"value":(a)},on:{"input":function($event){if($event.target.composing)return;a=$event.target.value}}})`
  ],
  [
    '.lazy on a textarea',
    '<textarea v-model.lazy="a"></textarea>',
    `_c('textarea',{directives:[{name:"model",rawName:"v-model.lazy",value:(a),expression:"a",modifiers:{"lazy":true}}],domProps:{"value":(a)},on:{"change":function($event){a=$event.target.value}}})`
  ],
  [
    '.trim and .number',
    '<input v-model.trim.number="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model.trim.number",value:(a),expression:"a",modifiers:{"trim":true,"number":true}}],domProps:{"value":(a)},on:{"input":function($event){if($event.target.composing)return;a=_n($event.target.value.trim())},"blur":function($event){return $forceUpdate()}}})`
  ],
  [
    'a range',
    '<input type="range" v-model="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model",value:(a),expression:"a"}],attrs:{"type":"range"},domProps:{"value":(a)},on:{"__r":function($event){a=$event.target.value}}})`
  ],
  [
    'a radio button',
    '<input type="radio" value="x" v-model.number="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model.number",value:(a),expression:"a",modifiers:{"number":true}}],attrs:{"type":"radio","value":"x"},domProps:{"checked":_q(a,_n("x"))},on:{"change":function($event){a=_n("x")}}})`
  ],
  [
    'a checkbox',
    '<input type="checkbox" v-model="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model",value:(a),expression:"a"}],attrs:{"type":"checkbox"},domProps:{"checked":Array.isArray(a)?_i(a,null)>-1:(a)},on:{"change":function($event){var $$a=a,$$el=$event.target,$$c=$$el.checked?(true):(false);if(Array.isArray($$a)){var $$v=null,$$i=_i($$a,$$v);if($$el.checked){$$i<0&&(a=$$a.concat([$$v]))}else{$$i>-1&&(a=$$a.slice(0,$$i).concat($$a.slice($$i+1)))}}else{a=$$c}}}})`
  ],
  [
    'a checkbox with values of its own',
    '<input type="checkbox" :value="v" true-value="y" :false-value="n" v-model="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model",value:(a),expression:"a"}],attrs:{"type":"checkbox","true-value":"y","false-value":n},domProps:{"value":v,"checked":Array.isArray(a)?_i(a,v)>-1:_q(a,"y")},on:{"change":function($event){var $$a=a,$$el=$event.target,$$c=$$el.checked?("y"):(n);if(Array.isArray($$a)){var $$v=v,$$i=_i($$a,$$v);if($$el.checked){$$i<0&&(a=$$a.concat([$$v]))}else{$$i>-1&&(a=$$a.slice(0,$$i).concat($$a.slice($$i+1)))}}else{a=$$c}}}})`
  ],
  [
    'a select',
    '<select v-model.number="a"></select>',
    `_c('select',{directives:[{name:"model",rawName:"v-model.number",value:(a),expression:"a",modifiers:{"number":true}}],on:{"change":function($event){var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return o.selected}).map(function(o){var val = "_value" in o ? o._value : o.value;return _n(val)}); a=$event.target.multiple ? $$selectedVal : $$selectedVal[0]}}})`
  ],
  [
    'its handler runs first',
    '<input @input="go" v-model="a">',
    `_c('input',{directives:[{name:"model",rawName:"v-model",value:(a),expression:"a"}],domProps:{"value":(a)},on:{"input":[function($event){if($event.target.composing)return;a=$event.target.value},go]}})`
  ],
  [
    'a component',
    '<foo v-model.trim.number="a"/>',
    `_c('foo',{model:{value:(a),callback:function ($$v) {a=_n((typeof $$v === 'string'? $$v.trim(): $$v))},expression:"a"}})`
  ],
  [
    'an input that is a component',
    '<input is="foo" v-model="a">',
    '_c("foo",{tag:"input",model:{value:(a),callback:function ($$v) {a=$$v},expression:"a"}})'
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  ['a', 'function ($$v) {a=$$v}'],
  ['a.b.c', 'function ($$v) {$set(a.b, "c", $$v)}'],
  ['a[b]', 'function ($$v) {$set(a, b, $$v)}'],
  ["a['b.c']", "function ($$v) {$set(a, 'b.c', $$v)}"],
  ['a[b].c', 'function ($$v) {$set(a[b], "c", $$v)}'],
  ['a[b][c[d]]', 'function ($$v) {$set(a[b], c[d], $$v)}'],
  ["a[']']", "function ($$v) {$set(a, ']', $$v)}"],
  [' a.b ', 'function ($$v) {$set(a, "b", $$v)}']
])('assigns to %s', (target, expected) => {
  expect(compile(`<foo v-model="${target}"/>`).ast.model.callback).toBe(expected)
})

test.each([
  [
    'bound',
    '<input :type="t" v-model="a">',
    [
      ["(t)==='checkbox'", 'checkbox'],
      ["(t)==='radio'", 'radio'],
      [undefined, undefined]
    ]
  ],
  [
    'from an object',
    '<input v-bind="all" v-model="a">',
    [
      ["((all).type)==='checkbox'", 'checkbox'],
      ["((all).type)==='radio'", 'radio'],
      [undefined, undefined]
    ]
  ],
  [
    'under a condition',
    '<input v-if="ok" :type="t" v-model="a">',
    [
      ["(t)==='checkbox'&&(ok)", 'checkbox'],
      ["(t)==='radio'&&(ok)", 'radio'],
      ['ok', undefined]
    ]
  ]
])('a dynamic type makes three branches: %s', (_, template, expected) => {
  expect(compile(template).ast.ifConditions.map(({ exp, block }) => [exp, block.attrsMap.type])).toEqual(
    expected
  )
})

test.each([
  [
    'a file input',
    '<input type="file" v-model="a">',
    ['<input v-model="a" type="file">:\nFile inputs are read only. Use a v-on:change listener instead.']
  ],
  [
    'a bound value beside it',
    '<input :value="b" v-model="a">',
    [
      ':value="b" conflicts with v-model on the same element because the latter already expands to a value binding internally'
    ]
  ],
  [
    'a loop alias as the target',
    '<p><input v-for="a in b" v-model="a"></p>',
    [
      '<input v-model="a">: You are binding v-model directly to a v-for iteration alias. This will not be able to modify the v-for source array because writing to the alias is like modifying a function local variable. Consider using an array of objects and use v-model on an object property instead.'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
