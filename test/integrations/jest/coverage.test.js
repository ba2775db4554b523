'use strict'
// A script's coverage equals that of the same code in a file of its own. Real runs of Jest measure both.

const { execFile } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { promisify } = require('node:util')
const { Random } = require('../../support/random')
const { generateScript } = require('./support/script-generator')

const ROOT = path.join(__dirname, '../../..')
const FIRST_SEED = Number(process.env.SEED ?? 1)
const SEEDS = Array.from({ length: Number(process.env.ROUNDS ?? 8) }, (_, index) => FIRST_SEED + index)
const CASES = SEEDS.map(seed => ({ seed, lang: seed % 2 ? 'js' : 'ts' }))
const SETUP = `<script setup lang="ts">
import { sep } from 'path'
import { ref } from 'vue'
defineProps<{ size: number }>()
const word = ref(sep)
</script>`

let root

beforeAll(() => {
  root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-coverage-')))
  const write = (name, text) => fs.writeFileSync(path.join(root, name), text)
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction')
  const calls = CASES.flatMap(({ seed, lang }) => {
    const script = `${generateScript(new Random(seed), lang === 'ts')}\n`
    write(`own${seed}.${lang}`, `\n${script}`)
    write(`own${seed}.vue`, `<script lang="${lang}">\n${script}</script>\n<template><p/></template>\n`)
    return [lang, 'vue'].map(extension => `[0, 1].forEach(require('./own${seed}.${extension}').run);`)
  })
  write('Setup.vue', SETUP)
  write('all.test.js', `test('runs', () => {\n${calls.join('\n')}\nrequire('./Setup.vue')\n})`)
  // V8 counts what a transpiler has made, so there both files go through TypeScript.
  write(
    'ts.js',
    `const ts = require('typescript')
    const compilerOptions = { target: 'es2019', module: 'commonjs', esModuleInterop: true, inlineSourceMap: true, inlineSources: true }
    const babel = require('babel-jest').default.createTransformer()
    exports.process = (code, fileName, options) =>
      babel.process(ts.transpileModule(code, { compilerOptions, fileName }).outputText, fileName, options)`
  )
  const presets = [require.resolve('@babel/preset-typescript')]
  write(
    '.babelrc',
    JSON.stringify({ presets, plugins: [require.resolve('@babel/plugin-transform-modules-commonjs')] })
  )
})
afterAll(() => fs.rmSync(root, { recursive: true }))

async function measure(coverageProvider) {
  const config = {
    coverageProvider,
    collectCoverage: true,
    coverageReporters: ['json'],
    coverageDirectory: coverageProvider,
    transform: {
      '\\.js$': 'babel-jest',
      '\\.ts$': coverageProvider === 'v8' ? './ts.js' : 'babel-jest',
      '\\.vue$': [path.join(ROOT, 'jest.js'), { templateCoverage: false }]
    }
  }
  const command = [require.resolve('jest/bin/jest'), '--no-cache', '--config', JSON.stringify(config)]
  await promisify(execFile)(process.execPath, command, { cwd: root })
  const report = JSON.parse(fs.readFileSync(path.join(root, coverageProvider, 'coverage-final.json'), 'utf8'))
  return name => report[path.join(root, name)]
}

/** Each count, with the place where its construct starts. V8's statements are the lines of the whole file. */
function countsOf({ statementMap, fnMap, branchMap, s, f, b }, lastLine) {
  const listed = (map, counts) =>
    Object.keys(counts)
      .map(key => [(map[key].loc ?? map[key]).start, counts[key]])
      .filter(([{ line }]) => line > 1 && line <= lastLine)
      .map(([{ line, column }, count]) => `${line}:${column} ${count}`)
      .sort()
  return { statements: listed(statementMap, s), functions: listed(fnMap, f), branches: listed(branchMap, b) }
}

describe.each(['babel', 'v8'])('the provider %s', provider => {
  let coverageOf
  beforeAll(async () => (coverageOf = await measure(provider)), 60000)

  test.each(CASES)('seed $seed, in $lang', ({ seed, lang }) => {
    const lastLine = fs.readFileSync(path.join(root, `own${seed}.${lang}`), 'utf8').split('\n').length - 1
    const [own, inComponent] = [lang, 'vue'].map(extension =>
      countsOf(coverageOf(`own${seed}.${extension}`), lastLine)
    )
    expect(own.functions.length).toBeGreaterThan(1)
    expect(inComponent).toEqual(own)
  })

  test('a typed <script setup> that never ran has run no statement', () => {
    const missed = countsOf(coverageOf('Setup.vue'), 5).statements
    expect(provider === 'v8' ? missed.slice(-1) : missed).toEqual([expect.stringMatching(/^5:\d+ 0$/)])
  })
})
