'use strict'
// Parts of a result, so that a table of expected values holds only what its topic is about.

const product = require('../..')

// The topics describe Vue's reading. test/template/corrections has the others.
const compile = (template, options) => product.compile(template, { corrections: false, ...options })
const ssrCompile = (template, options) => product.ssrCompile(template, { corrections: false, ...options })

/** The expression that a render function returns. Code in any other form is left whole. */
const unwrap = render => render.replace(/^with\(this\)\{return (.*)\}$/s, '$1')

/** The render expression, with static trees left in place. */
const code = (template, options) => unwrap(compile(template, { optimize: false, ...options }).render)

/** The render expression, then that of each hoisted tree. */
function functions(template, options) {
  const { render, staticRenderFns } = compile(template, options)
  return [render, ...staticRenderFns].map(unwrap)
}

const ssrCode = (template, options) => unwrap(ssrCompile(template, options).render)
const errors = (template, options) => compile(template, options).errors
const tips = (template, options) => compile(template, options).tips

module.exports = { code, errors, functions, ssrCode, tips }
