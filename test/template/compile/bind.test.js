'use strict'

const { code, errors } = require('../../support/outputs')

test.each([
  [
    'both spellings',
    '<a :href="a" v-bind:title="b" id="c"/>',
    `_c('a',{attrs:{"href":a,"title":b,"id":"c"}})`
  ],
  [
    'value is a property of form controls only',
    '<p><input :value="a"><input type="button" :value="a"><li :value="a"/></p>',
    `_c('p',[_c('input',{domProps:{"value":a}}),_c('input',{attrs:{"type":"button","value":a}})])`
  ],
  [
    'checked, selected and muted are properties',
    '<p><input :checked="a"><option :selected="a"/><video :muted="a"/></p>',
    `_c('p',[_c('input',{domProps:{"checked":a}})])`
  ],
  ['a static muted is both', '<video muted/>', `_c('video',{attrs:{"muted":""},domProps:{"muted":true}})`],
  [
    '.prop',
    '<p :text-content.prop="a" :inner-html.prop="b"/>',
    `_c('p',{domProps:{"textContent":a,"innerHTML":b}})`
  ],
  ['.camel', '<svg :view-box.camel="a"/>', `_c('svg',{attrs:{"viewBox":a}})`],
  [
    '.sync listens to both spellings',
    '<foo :my-prop.sync="a.b"/>',
    `_c('foo',{attrs:{"my-prop":a.b},on:{"update:myProp":function($event){return $set(a, "b", $event)},"update:my-prop":function($event){return $set(a, "b", $event)}}})`
  ],
  [
    '.sync listens once to a single word',
    '<foo :open.sync="a"/>',
    `_c('foo',{attrs:{"open":a},on:{"update:open":function($event){a=$event}}})`
  ],
  ['a dynamic argument', '<p id="a" :[b.c]="d"/>', `_c('p',_b({attrs:{"id":"a"}},"p",_d({},[b.c,d])))`],
  ['a dynamic property', '<p :[a].prop="b"/>', "_c('p',{domProps:_d({},[a,b])})"],
  [
    'a dynamic .sync',
    '<foo :[a].sync="b"/>',
    `_c('foo',_b({on:_d({},["update:"+(a),function($event){b=$event}])},"foo",_d({},[a,b])))`
  ],
  ['an object', '<p id="a" v-bind="b"/>', `_c('p',_b({attrs:{"id":"a"}},'p',b,false))`],
  ['an object with modifiers', '<foo v-bind.prop.sync="a"/>', "_c('foo',_b({},'foo',a,true,true))"],
  ['key and ref', '<p key="a" :ref="b"/>', `_c('p',{key:"a",ref:b})`],
  [
    'line separators in a value are escaped',
    `<p a="\u2028" :b="'\u2029'"/>`,
    `_c('p',{attrs:{"a":"\\u2028","b":'\\u2029'}})`
  ]
])('%s', (_, template, expected) => {
  expect(code(template)).toBe(expected)
})

test.each([
  [
    'an empty binding',
    '<p :a=" "/>',
    ['The value for a v-bind expression cannot be empty. Found in "v-bind:a"']
  ],
  [
    'a space in a dynamic argument',
    '<p :[a + b]="c"/>',
    ['Invalid dynamic argument expression: attribute names cannot contain spaces, quotes, <, >, / or =.']
  ],
  [
    'interpolation in an attribute',
    '<p id="{{ a }}"/>',
    [
      'id="{{ a }}": Interpolation inside attributes has been removed. Use v-bind or the colon shorthand instead. For example, instead of <div id="{{ val }}">, use <div :id="val">.'
    ]
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
