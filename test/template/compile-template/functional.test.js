/** @jest-environment jsdom */
'use strict'

const Vue = require('vue/dist/vue.runtime.common.dev')
const { compileTemplate } = require('../../..')
const { reference } = require('../../support/reference')

Object.assign(Vue.config, { productionTip: false, devtools: false })

describe.each([
  ['this compiler', undefined],
  ['another compiler', reference()]
])('in a functional template from %s', (_, compiler) => {
  /** Types into the input, and returns the form that the template was given. */
  function typeInto(source, components = {}) {
    const { code, errors } = compileTemplate({ source, isFunctional: true, compiler })
    expect(errors).toEqual([])
    const field = {
      ...new Function(`${code}; return { render, staticRenderFns }`)(),
      functional: true,
      _compiled: true
    }
    const form = {}
    const failures = []
    Vue.config.errorHandler = error => failures.push(error)
    const input = new Vue({ components, render: h => h('p', [h(field, { attrs: { form } })]) })
      .$mount()
      .$el.querySelector('input')
    input.value = ' b '
    for (const type of ['input', 'blur']) input.dispatchEvent(new Event(type))
    expect(failures).toEqual([])
    return form
  }

  test('v-model sets a member', () => {
    expect(typeInto('<input v-model.trim="props.form.city">')).toEqual({ city: 'b' })
  })

  test('.sync sets a member', () => {
    const child = {
      render(h) {
        return h('input', { on: { input: () => this.$emit('update:a', 1) } })
      }
    }
    expect(typeInto('<child :a.sync="props.form.city"/>', { child })).toEqual({ city: 1 })
  })

  test('an inline template has an instance of its own', () => {
    const source =
      '<p><child inline-template :own="props.form"><input v-model="own.a"></child><input v-model="props.form.b"></p>'
    expect(typeInto(source, { child: { props: ['own'] } })).toEqual({ a: ' b ' })
    expect(compileTemplate({ source, isFunctional: true, compiler }).code).toContain(
      '_vm.parent.$set(_vm.props.form'
    )
  })
})
