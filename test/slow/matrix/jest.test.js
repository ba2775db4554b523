'use strict'
// The Jest transformer on the oldest and the newest Jest, each beside the stock transformer of its time.

const { oldNode } = require('../../support/projects/old-node')
const { blocksUnder, writeFiles } = require('../../support/projects/recipes')
const { expectCoverage } = require('./support/coverage')
const toolchains = require('./support/toolchains')

const OURS = 'vue-template-compiler-native/jest'

const configFor = transformer => ({
  testEnvironment: 'jsdom',
  cacheDirectory: '<rootDir>/.cache',
  moduleFileExtensions: ['js', 'json', 'vue'],
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/src/$1' },
  transform: { '\\.vue$': transformer, '\\.js$': 'babel-jest' },
  collectCoverageFrom: ['src/coverage/*.vue', 'src/faults/Throws.vue'],
  coverageReporters: ['json'],
  globals: {
    'vue-jest': {
      pug: { basedir: '.' },
      resources: { scss: ['./src/newest/theme/variables.scss'] },
      transform: { '^note$': './src/blocks/note.js', '^shout$': './src/blocks/shout.js' }
    }
  }
})

async function prepare(project, presets = ['@babel/preset-env']) {
  await project.install()
  project.copy('test/slow/matrix/fixtures/unit', 'src')
  project.write('babel.config.js', `module.exports = ${JSON.stringify({ presets })}`)
  const compilerOptions = { target: 'es2017', module: 'es2015', esModuleInterop: true, sourceMap: true }
  project.write('tsconfig.json', JSON.stringify({ compilerOptions }))
}

async function runJest(project, config, ...args) {
  if (config) project.write('jest.config.js', `module.exports = ${JSON.stringify(config)}`)
  const { stdout } = await project.tool('jest', ['--json', '--runInBand', ...args]).catch(error => {
    if (!error.stdout) throw error
    return error
  })
  const result = JSON.parse(stdout)
  return { ...result, messages: result.testResults.map(({ message }) => message).join('') }
}

describe.each([
  {
    name: '24.0 on Node 14 and Vue 2.6.10',
    project: toolchains.jest24,
    stock: 'vue-jest',
    node: 14,
    snapshots: 6
  },
  { name: '26 on Vue 2.6.14', project: toolchains.jest26, stock: 'vue-jest', snapshots: 7 },
  { name: '30 on Vue 2.7', project: toolchains.jest30, stock: '@vue/vue2-jest', snapshots: 11 }
])('Jest $name', ({ project, stock, node, snapshots }) => {
  const isOldest = project === toolchains.jest24
  const isNewest = project === toolchains.jest30
  const ours = (...args) => runJest(project, configFor(OURS), ...args)

  beforeAll(async () => {
    await prepare(project, isNewest ? ['@babel/preset-env', '@vue/babel-preset-jsx'] : undefined)
    if (node) project.nodeProgram = await oldNode(node)
  })

  test(`matches the snapshots that ${stock} wrote`, async () => {
    const specs = ['common', !isOldest && 'blocks', isNewest && 'newest']
      .filter(Boolean)
      .map(name => `${name}.spec`)
    const written = await runJest(project, configFor(stock), '--updateSnapshot', ...specs)
    expect(written).toMatchObject({ messages: '', snapshot: { added: snapshots } })
    expect(await ours('--ci', ...specs)).toMatchObject({ messages: '', snapshot: { matched: snapshots } })
  })

  test.each(isOldest ? ['babel'] : ['babel', 'v8'])(
    'coverage is right with the provider %s',
    async provider => {
      const choice = isOldest ? [] : ['--coverageProvider', provider]
      const specs = isNewest ? 'coverage/' : 'coverage.spec'
      expect(await ours(specs, '--coverage', ...choice)).toMatchObject({ messages: '', success: true })
      expectCoverage(project, {
        countsLines: provider === 'v8',
        hasSetup: isNewest,
        defersFallback: !isOldest
      })
    }
  )

  test.each([[[]], [['--coverage']]])('failures name their line of the .vue file %j', async args => {
    const { messages } = await ours('faults.spec', ...args)
    expect(messages).toMatch(/at .*src\/faults\/Throws\.vue:18:\d+/)
    expect(messages).toMatch(/at .*src\/faults\/Throws\.vue:4:\d+/)
    expect(messages).toContain('src/faults/BadTemplate.vue:6:6: invalid expression')
    expect(messages).toMatch(/src\/faults\/BadScript\.vue:7:15: Unexpected token/)
  })

  test('a warm cache sees a change to a src file', async () => {
    project.write('src/common/parts/external.html', '<p>changed</p>')
    const { messages, snapshot } = await ours('--ci', 'common.spec')
    expect(snapshot).toMatchObject({ matched: 5, unmatched: 1 })
    expect(messages).toContain('changed')
  })
})

test('Jest 29 finds the transformer under the alias', async () => {
  const project = toolchains.jest
  await prepare(project)
  project.copy('test/slow/matrix/fixtures/greeting/src', 'src')
  const result = await runJest(project, configFor('vue-template-compiler/jest'), 'greeting.spec')
  expect(result).toMatchObject({ messages: '', numPassedTests: 2 })
})

describe('Jest 30', () => {
  const project = toolchains.jest30

  beforeEach(() => prepare(project))

  test('runs the recipe', async () => {
    project.copy('test/slow/matrix/fixtures/greeting/src', 'src')
    writeFiles(project, blocksUnder('Jest'))
    const result = await runJest(project, undefined, 'greeting.spec', '--no-cache', '-t', 'a component is')
    expect(result).toMatchObject({ messages: '', numPassedTests: 1 })
  })

  test('loads components as ES modules', async () => {
    project.write('babel.config.js', 'module.exports = {}')
    project.write(
      'src/module.spec.mjs',
      `import Counter, { STEP } from './newest/Counter.vue'
      test('loads', () => expect([STEP, typeof Counter.render]).toEqual([2, 'function']))`
    )
    const config = {
      ...configFor(OURS),
      extensionsToTreatAsEsm: ['.vue'],
      moduleFileExtensions: ['js', 'mjs', 'vue']
    }
    project.write('jest.config.js', `module.exports = ${JSON.stringify(config)}`)
    const { stderr } = await project.tool('jest', ['module.spec'], {
      NODE_OPTIONS: '--experimental-vm-modules'
    })
    expect(stderr).toContain('1 passed')
  })

  test('leaves types to Babel in a project without TypeScript', async () => {
    await prepare(project, ['@babel/preset-env', '@babel/preset-typescript'])
    project.remove('node_modules/typescript')
    const result = await runJest(project, configFor(OURS), 'coverage/', '--coverage')
    expect(result).toMatchObject({ messages: '', success: true })
    expectCoverage(project, { hasSetup: true })
  })

  test('works with automock, and with no transform for other files', async () => {
    project.write(
      'src/mock.spec.js',
      `test('loads', () => {
      expect(jest.requireActual('./common/External.vue').default.data()).toEqual({ word: 'a word' })
    })`
    )
    const config = { ...configFor(OURS), automock: true, transform: { '\\.vue$': OURS } }
    expect(await runJest(project, config, 'mock.spec')).toMatchObject({ messages: '', numPassedTests: 1 })
  })
})
