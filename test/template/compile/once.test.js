'use strict'

const { errors, functions } = require('../../support/outputs')

test.each([
  [
    'v-once hoists its element',
    '<div><p v-once>{{ a }}</p></div>',
    ["_c('div',[_m(0)])", "_c('p',[_v(_s(a))])"]
  ],
  [
    'the inner of two is hoisted first',
    '<div v-once><p v-once>{{ a }}</p></div>',
    ['_m(1)', "_c('p',[_v(_s(a))])", "_c('div',[_m(0)])"]
  ],
  [
    'a condition stays outside the hoisted tree',
    '<div><p v-if="a" v-once>{{ b }}</p><i v-else v-once/></div>',
    ["_c('div',[(a)?_m(0):_m(1)])", "_c('p',[_v(_s(b))])", "_c('i')"]
  ],
  [
    'a loop goes inside it',
    '<div><p v-for="a in b" v-once/></div>',
    ["_c('div',_m(0),0)", "_l((b),function(a){return _c('p')})"]
  ],
  [
    'inside a keyed loop it is marked, not hoisted',
    '<div><p v-for="a in b" :key="a"><i v-once/><b v-once/></p></div>',
    ["_c('div',_l((b),function(a){return _c('p',{key:a},[_o(_c('i'),0,a),_o(_c('b'),1,a)])}),0)"]
  ],
  [
    'inside a loop without a key it has no effect',
    '<div><p v-for="a in b"><i v-once/></p></div>',
    ["_c('div',_l((b),function(a){return _c('p',[_c('i')])}),0)"]
  ]
])('%s', (_, template, expected) => {
  expect(functions(template)).toEqual(expected)
})

test.each([
  [
    'v-once inside a loop without a key',
    '<div><p v-for="a in b"><i v-once/></p></div>',
    ['v-once can only be used inside v-for that is keyed. ']
  ]
])('reports %s', (_, template, expected) => {
  expect(errors(template)).toEqual(expected)
})
