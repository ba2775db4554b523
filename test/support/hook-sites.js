'use strict'
// Every place from which the compiler calls back into JS.

/** A template that reaches every site, under `compile` and `ssrCompile` alike. */
const TEMPLATE = '<div :a="b" v-mine><p v-if="c">{{ d }}</p><foo :e="f | g" v-model="h[i]"/></div>'

// `job` runs first; the hook then answers so as to change nothing.
const inModule = (hook, answer) => [
  hook,
  job => ({ modules: [{ [hook]: (el, code) => (job(), answer?.(code)) }] })
]
const predicate = (name, answer) => [name, job => ({ [name]: tag => (job(), answer?.(tag)) })]
const wrapper = name => [
  name,
  job => ({ directives: { mine: el => void (el[name] = code => (job(), code)) } })
]

/** Pairs of a name and a function that gives the options under which `job` is called there. */
const SITES = [
  inModule('preTransformNode'),
  inModule('transformNode'),
  inModule('postTransformNode'),
  inModule('genData', () => ''),
  inModule('transformCode', code => code),
  ['a directive', job => ({ directives: { mine: () => void job() } })],
  wrapper('wrapData'),
  wrapper('wrapListeners'),
  predicate('isReservedTag', tag => tag !== 'foo'),
  ...['isUnaryTag', 'canBeLeftOpenTag', 'isPreTag', 'mustUseProp', 'getTagNamespace'].map(name =>
    predicate(name)
  )
]

module.exports = { SITES, TEMPLATE }
