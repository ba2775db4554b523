'use strict'
// Imported types come from the file that TypeScript finds. TYPESCRIPT may name the folder of another release.

const fs = require('node:fs')
const path = require('node:path')
const { forEachRound } = require('../js/support/rounds')
const { runNode } = require('../support/child')
const { compile, folderWith, propsIn, typed } = require('./support/compile')
const { COMPONENT, generateLayout, moduleAt } = require('./support/layouts')

const TYPESCRIPT = process.env.TYPESCRIPT || path.dirname(require.resolve('typescript/package.json'))
const ts = require(TYPESCRIPT)

function foundByTypeScript(root, { request, config }) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} }
  const { options } = ts.getParsedCommandLineOfConfigFile(path.join(root, config), {}, host)
  // An old release does not know the mode.
  if (!options.moduleResolution) return undefined
  const importer = path.join(root, `${COMPONENT}.ts`)
  const isNode = options.moduleResolution === ts.ModuleResolutionKind.NodeNext
  const format = isNode ? ts.getImpliedNodeFormatForFile?.(importer, undefined, host, options) : undefined
  const { resolvedModule } = ts.resolveModuleName(
    request,
    importer,
    options,
    host,
    undefined,
    undefined,
    format
  )
  // With `moduleSuffixes` it may name a file that is not there.
  if (!resolvedModule || !fs.existsSync(resolvedModule.resolvedFileName)) return undefined
  return path.relative(root, resolvedModule.resolvedFileName).replaceAll('\\', '/')
}

function foundByUs(root, { request }) {
  const source = typed(`import type { P } from '${request}'\ndefineProps<P>()`)
  try {
    const { content, dependencies, missingDependencies } = compile(source, {
      filename: path.join(root, COMPONENT)
    })
    return { file: Object.keys(propsIn(content))[0], watched: [...dependencies, ...missingDependencies] }
  } catch (error) {
    expect(error.reason).toMatch(/No file with types/)
    return { file: undefined, watched: [...error.dependencies, ...error.missingDependencies] }
  }
}

/** Takes a file away, or makes it. */
function toggle(root, name) {
  const file = path.join(root, name)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  if (fs.existsSync(file)) fs.rmSync(file)
  else fs.writeFileSync(file, moduleAt(name))
  return file
}

test('generated layouts give the file of ts.resolveModuleName, also as files come and go', () => {
  forEachRound({
    rounds: 200,
    shares: { found: process.env.TYPESCRIPT ? 0.2 : 0.6 },
    generate(random) {
      const layout = generateLayout(random)
      return { ...layout, changes: random.list(4, 4, () => random.pick(layout.candidates)) }
    },
    check(layout) {
      const root = folderWith(layout.files)
      fs.symlinkSync(TYPESCRIPT, path.join(root, 'node_modules/typescript'), 'junction')
      let ours = foundByUs(root, layout)
      let expected = foundByTypeScript(root, layout)
      if (expected) expect(ours.file).toBe(expected)
      for (const name of layout.changes) {
        const [changed, { watched }, before] = [toggle(root, name), ours, expected]
        ours = foundByUs(root, layout)
        expected = foundByTypeScript(root, layout)
        if (expected) expect(ours.file).toBe(expected)
        if (expected !== before) expect(watched).toContain(changed)
      }
      return expected ? 'found' : 'not found'
    }
  })
})

test('TypeScript is loaded only for an imported type, and is then the only library', () => {
  const filename = path.join(folderWith({ 't.ts': 'export type P = {}' }), 'App.vue')
  const program = `const sfc = require('./compiler-sfc')
    JSON.stringify(['type P = {}', 'import { P } from "./t"'].map(line => {
      const source = '<script setup lang="ts">' + line + ';defineProps<Partial<P>>()</script>'
      sfc.compileScript(sfc.parse({ source, filename: ${JSON.stringify(filename)} }))
      return ['typescript', 'enhanced-resolve'].filter(name => require.cache[require.resolve(name)])
    }))`
  expect(runNode(['--print', program])).toEqual([[], ['typescript']])
})
