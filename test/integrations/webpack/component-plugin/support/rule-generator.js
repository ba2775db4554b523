'use strict'
// Seeded rules with each condition and effect that webpack and Rspack have in common.

const LOADER = require.resolve('./edit-loader')

/** For each condition: prefixes and patterns, some of which the test's modules meet. */
const valuesIn = folder => {
  const onFile = [folder, `${folder}/lib`, `${folder}/a`, /\.js$/, /\.m?js$/, /lib/, /B\.MJS/i, /^$/]
  return {
    test: onFile,
    include: onFile,
    exclude: onFile,
    resource: onFile,
    issuer: [folder, `${folder}/lib`, /main/, /other/],
    issuerLayer: ['one', /./, /^$/],
    resourceQuery: ['?', '?x', /y=1/, /^$/],
    resourceFragment: ['#', /top/, /^$/],
    dependency: ['esm', 'url', /common/],
    scheme: ['data', /^$/],
    mimetype: ['text/', /^$/],
    descriptionData: ['lib', 'app', /^$/, /b/],
    with: ['text', /^$/, /x/]
  }
}

function condition(random, values, depth = 0) {
  const inner = () => condition(random, values, depth + 1)
  const plain = random.pick(values)
  if (depth > 1) return plain
  return random.weighted([
    [6, () => plain],
    [1, () => value => typeof plain === 'string' ? value.startsWith(plain) : plain.test(value)],
    [1, () => random.list(1, 2, inner)],
    [1, () => ({ or: random.list(1, 2, inner) })],
    [1, () => ({ and: random.list(1, 2, inner) })],
    [2, () => ({ not: inner() })]
  ])()
}

function loaders(random) {
  const options = () => ({ from: 'nothing', to: String(random.below(1e6)) })
  const item = () =>
    random.weighted([
      [3, () => ({ loader: LOADER, options: options() })],
      [1, () => ({ loader: LOADER, options: options(), ident: `given-${random.below(1e9)}` })],
      [1, () => `${LOADER}?n=${random.below(1e6)}`]
    ])()
  const list = random.list(1, 2, item)
  const named = { loader: LOADER, options: options(), ident: `made-${random.below(1e9)}` }
  const form = random.pick([
    { use: list },
    { use: [false, ...list] },
    { use: list[0] },
    { use: () => [named] }
  ])
  return { ...form, ...random.pick([{}, {}, { enforce: 'pre' }, { enforce: 'post' }]) }
}

const EFFECTS = [
  { type: 'javascript/auto' },
  { type: 'javascript/esm' },
  { layer: 'one' },
  { layer: 'two' },
  { sideEffects: true },
  { parser: { url: false } },
  { generator: {} },
  { resolve: { preferRelative: true } },
  { extractSourceMap: true }
]

function generateRule(random, folder, depth = 0) {
  const values = valuesIn(folder)
  const rule = {}
  for (const key of random.list(0, 2, () => random.pick(Object.keys(values)))) {
    const made = condition(random, values[key])
    const field = { descriptionData: random.pick(['name', 'custom.kind']), with: 'as' }[key]
    rule[key] = field ? { [field]: made } : made
  }
  if (random.chance(0.7)) Object.assign(rule, loaders(random))
  if (random.chance(0.3)) Object.assign(rule, random.pick(EFFECTS))
  for (const key of ['rules', 'oneOf'])
    if (depth < 2 && random.chance(0.3))
      rule[key] = random.list(1, 3, () => random.chance(0.9) && generateRule(random, folder, depth + 1))
  return rule
}

/** Keeps out where the two differ: whether a list matches an absent value, and a `oneOf` in which none matches. */
function inCommon(value, isCondition) {
  if (Array.isArray(value)) {
    const items = value.map(item => inCommon(item, isCondition !== undefined || undefined))
    return isCondition ? { or: items } : items
  }
  if (Object(value).constructor !== Object || !value) return value
  const kindOf = key => (['rules', 'oneOf', 'use'].includes(key) ? undefined : !['and', 'or'].includes(key))
  const entries = Object.entries({ ...value, ...(value.oneOf && { oneOf: [...value.oneOf, {}] }) })
  return Object.fromEntries(entries.map(([key, each]) => [key, inCommon(each, kindOf(key))]))
}

module.exports = { generateRule, inCommon }
