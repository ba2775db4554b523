'use strict'
// The JavaScript parser against V8, acorn and eslint-scope, on seeded code.

const assert = require('node:assert')
const { compile } = require('../..')
const { inMode } = require('../support/environment')
const { reference } = require('../support/reference')
const { compileScript } = require('./support/bound')
const { describeBound, describeTree, tryModule } = require('./support/program')
const { forEachRound } = require('./support/rounds')
const { SITES, generateScript, quoted } = require('./support/script-generator')

// Modules forbid some uses of these words, which the compiler mends. A comment may leave no code at all.
const MENDED = /\b(await|yield|let|static|package|eval|arguments|delete)\b|l\\u0065t|^\s*(\/\/|$)/

const valueOf = (object, name) => object.properties.find(({ key }) => (key.name ?? key.value) === name).value

const IN_DATA = {
  expression: data => valueOf(valueOf(data, 'directives').elements[0], 'value'),
  statements: data => valueOf(valueOf(data, 'on'), 'a'),
  parameters: data => valueOf(valueOf(data, 'scopedSlots').arguments[0].elements[0], 'fn')
}

function scriptIn(module, kind) {
  const [, returned] = module.body[0].declarations[0].init.body.body
  return IN_DATA[kind](returned.argument.arguments[1])
}

function isStrictScript(code) {
  try {
    new Function(`'use strict';${code}`)
    return true
  } catch {
    return false
  }
}

function checkModule(kind, script) {
  const landing = SITES[kind].landing(script)
  const expected = tryModule(`(function () {${landing}})`)
  const { code, errors } = compileScript(kind, script)
  if (errors.length > 0) {
    // `<!--` starts a comment in a script and is three operators in a module, so the core takes neither.
    assert.ok(!expected || script.includes('<!--'), `refused: ${errors[0]}`)
    return 'refused'
  }
  const module = tryModule(code)
  // Either judge has slips: acorn takes some regular expressions for divisions, and V8 refuses some patterns.
  assert.ok(module || isStrictScript(code), `not valid: ${code}`)
  if (!expected || !script.trim()) {
    assert.ok(MENDED.test(script) || isStrictScript(landing), `accepted: ${code}`)
    return 'mended'
  }
  const node = expected.body[0].expression.body.body[0].expression
  assert.ok(describeTree(scriptIn(module, kind)) === describeBound(expected, node), `bound wrongly: ${code}`)
  return 'accepted'
}

function checkErrors(kind, script) {
  // The second attribute is checked as an expression, with its filters.
  const template = `<div>${SITES[kind].template(script)}<p @a=${quoted(script)} :b=${quoted(script)} /></div>`
  const expected = reference().compile(template).errors
  assert.deepStrictEqual([...compile(template, { corrections: false }).errors], [...expected])
  return expected.length > 0 ? 'refused' : 'accepted'
}

describe.each(Object.keys(SITES))('generated %s', kind => {
  const generate = random => generateScript(random, kind)

  test('are refused by `compile` exactly when V8 refuses them', () => {
    const check = script => checkErrors(kind, script)
    inMode('development', () =>
      forEachRound({ rounds: 200, shares: { accepted: 0.03, refused: 0.2 }, generate, check })
    )
  })

  test('are accepted as acorn does, and read their free names from the instance', () => {
    const check = script => checkModule(kind, script)
    forEachRound({ rounds: 300, shares: { accepted: 0.3, refused: 0.2 }, generate, check })
  })
})

// No literal or keyword of the generator holds these words, so they can be swapped as text.
const swap = (script, name) => script.replace(/\b(package|eval)\b/g, 'other').replace(/\bh\b/g, name)

test.each(['package', 'eval', '_vm', '_$public'])('%s is bound wherever an ordinary name is', word => {
  forEachRound({
    rounds: 150,
    shares: { renamed: 0.01, free: 0.03 },
    generate: random => generateScript(random, 'statements'),
    check(script) {
      const ordinary = compileScript('statements', swap(script, 'ordinary'))
      if (ordinary.errors.length > 0 || !ordinary.code.includes('ordinary')) return 'skipped'
      const { code } = compileScript('statements', swap(script, word))
      assert.ok(tryModule(code) || isStrictScript(code), `not valid: ${code}`)
      const reads = (text, name) => text.split(`_vm.${name}`).length
      assert.strictEqual(reads(code, word), reads(ordinary.code, 'ordinary'))
      assert.ok(code.includes(word), 'refused')
      return code.includes(`_$${word}`) ? 'renamed' : 'free'
    }
  })
})
