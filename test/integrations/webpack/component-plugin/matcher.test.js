'use strict'
// The matcher that stands in for Rspack's, held against both bundlers.

const path = require('node:path')
const { promisify } = require('node:util')
const { rspack } = require('@rspack/core')
const webpack = require('webpack')
const { compile } = require('../../../../lib/integrations/webpack/component-plugin/routing/rspack-matcher')
const { Random } = require('../../../support/random')
const { project } = require('../support/project')
const { generateRule, inCommon } = require('./support/rule-generator')

const FIRST_SEED = Number(process.env.SEED ?? 1)
const SEEDS = Array.from({ length: Number(process.env.ROUNDS ?? 150) }, (_, index) => FIRST_SEED + index)
const DESCRIPTIONS = { '.': { name: 'app' }, lib: { name: 'lib', custom: { kind: 'b' } } }
const MODULES = [
  ['a.js', '', ''],
  ['a.js', '?x&y=1', ''],
  ['lib/b.mjs', '?z', '#top']
]

let root, rules

beforeAll(() => {
  const files = SEEDS.flatMap(seed => [
    [`${seed}/a.js`, 'export {}'],
    [`${seed}/lib/b.mjs`, 'export {}'],
    ...Object.entries(DESCRIPTIONS).map(([at, data]) => [`${seed}/${at}/package.json`, JSON.stringify(data)])
  ])
  const main = SEEDS.flatMap(seed => MODULES.map(parts => `import './${seed}/${parts.join('')}'`)).join('\n')
  root = project({ ...Object.fromEntries(files), 'main.js': main })
  rules = SEEDS.map(seed => {
    const [random, folder] = [new Random(seed), path.join(root, String(seed))]
    return { include: folder + path.sep, rules: random.list(2, 4, () => generateRule(random, folder)) }
  })
})

const eachModule = visit =>
  SEEDS.flatMap(seed =>
    MODULES.map(([file, resourceQuery, resourceFragment]) => {
      const resource = path.join(root, String(seed), file)
      const descriptionData = DESCRIPTIONS[path.dirname(file)]
      const issuer = path.join(root, 'main.js')
      const facts = { resource, resourceQuery, resourceFragment, descriptionData, issuer, dependency: 'esm' }
      return [resource + resourceQuery + resourceFragment, visit({ ...facts, realResource: resource })]
    })
  )

const STAGES = ['post', undefined, 'pre']
const nameOf = ({ ident, options }) => (ident ? `??${ident}` : `?${options}`)

test("it finds the loaders, idents and effects that webpack's finds", () => {
  const common = inCommon(rules)
  const { ruleSet } = webpack({ module: { rules: common, defaultRules: [] } }).createNormalModuleFactory()
  const byType = effects => effects.map(effect => JSON.stringify(effect)).sort()
  const theirs = eachModule(facts => {
    const all = ruleSet.exec(facts)
    const loaders = all.filter(({ type }) => type.startsWith('use'))
    return {
      // Only webpack leaves the index out where `use` is no list.
      loaders: loaders.map(({ type, value }) => [
        type.split('-')[1],
        value.ident ? nameOf(value).replace(/\.use$/, '.use[0]') : value.loader.replace(/^[^?]*/, '')
      ]),
      effects: byType(all.filter(effect => !loaders.includes(effect)))
    }
  })
  const match = compile(common)
  const ours = eachModule(facts => {
    const { loaders, effects } = match(facts)
    return { loaders: loaders.map(({ use, enforce }) => [enforce, nameOf(use)]), effects: byType(effects) }
  })
  expect(ours).toEqual(theirs)
  expect(ours.filter(([, { loaders }]) => loaders.length > 1).length).toBeGreaterThan(SEEDS.length / 2)
})

test('it finds the loaders, idents, type and layer that Rspack gives', async () => {
  const output = { path: path.join(root, 'dist') }
  const compiler = rspack({ mode: 'none', context: root, entry: './main.js', output, module: { rules } })
  const { compilation } = await promisify(compiler.run.bind(compiler))()
  const built = new Map(
    Array.from(compilation.modules, module => [
      module.resource,
      {
        loaders: module.loaders?.map(({ loader }) => loader.replace(/^[^?]*/, '')),
        type: module.type,
        layer: module.layer
      }
    ])
  )
  const match = compile(rules)
  const ours = eachModule(facts => {
    const { loaders, effects } = match(facts)
    const last = name => effects.findLast(({ type }) => type === name)?.value
    return {
      loaders: STAGES.flatMap(stage => loaders.filter(({ enforce }) => enforce === stage)).map(({ use }) =>
        nameOf(use)
      ),
      type: last('type') ?? (facts.resource.endsWith('.mjs') ? 'javascript/esm' : 'javascript/auto'),
      layer: last('layer')
    }
  })
  expect(ours).toEqual(ours.map(([resource]) => [resource, built.get(resource)]))
  await promisify(compiler.close.bind(compiler))()
})

test("what else webpack's schema or Rspack 2 allows is a refusal, if the rule would apply", () => {
  const { definitions } = require('webpack/schemas/WebpackOptions.json')
  const facts = { resource: '/a.js', realResource: '/a.js' }
  const refuses = rule => {
    try {
      compile([rule])(facts)
    } catch (error) {
      expect(error.message).toMatch(/cannot tell whether a rule with `\w+` applies to \/a\.js/)
      expect(compile([{ test: /\.css$/, rules: [rule] }])(facts).loaders).toEqual([])
      return true
    }
  }
  const valueFor = key => ({ rules: [], oneOf: [], with: {}, descriptionData: {} }[key] ?? '/')
  const keys = [...Object.keys(definitions.RuleSetRule.properties), 'as']
  expect(keys.filter(key => refuses({ [key]: valueFor(key) })).sort()).toEqual(
    ['as', 'assert', 'compiler', 'descriptionRelativePath', 'glob', 'threads'].filter(key =>
      keys.includes(key)
    )
  )
  expect(refuses({ test: { glob: '**/*.js' } })).toBe(true)
})
