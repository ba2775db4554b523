'use strict'
// How the release of Vue is chosen. test/slow/old-vue holds the code against each release's own compiler.

const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { compile, compileTemplate, compileToFunctions, parseComponent } = require('../..')
const { code } = require('../support/outputs')

const ROOT = path.join(__dirname, '../..')
const SLOT = '<p><slot>OK</slot></p>'
const [EAGER, DEFERRED] = ['"default",[', '"default",function(){']

test.each([
  ['2.6.12', SLOT, `_c('p',[_t("default",[_v("OK")])],2)`],
  ['2.6.13', SLOT, `_c('p',[_t("default",function(){return [_v("OK")]})],2)`],
  [
    '2.6.6',
    '<c #[a]/>',
    `_c('c',{scopedSlots:_u([{key:a,fn:function(){return undefined},proxy:true}],true)})`
  ],
  ['2.6.10', '<c @a.once="b"/>', `_c('c',{on:{"~a":function($event){return b($event)}}})`],
  ['v2.6.0-beta.3', '<p class=" a"/>', `_c('p',{staticClass:" a"})`],
  ['2.7', '<p class=" a"/>', `_c('p',{staticClass:"a"})`]
])('vueVersion %s compiles %s', (vueVersion, template, expected) => {
  expect(code(template, { vueVersion })).toBe(expected)
})

test('the option reaches every function, and the AST', () => {
  const options = { vueVersion: '2.6.10' }
  expect(compileTemplate({ source: SLOT, isProduction: true, ...options }).code).toContain(EAGER)
  expect(compileTemplate({ source: SLOT, isProduction: true, compilerOptions: options }).code).toContain(
    EAGER
  )
  expect(parseComponent('<script>\n  a\n</script>', options).script.content).toBe('\na\n')
  expect(compile('<p class=" a"/>', options).ast.staticClass).toBe('" a"')
})

test('cached functions are those of the version', () => {
  const renders = ['2.6.10', undefined, '2.6.10'].map(
    vueVersion => compileToFunctions(SLOT, { vueVersion }).render
  )
  expect(renders.map(render => String(render).includes(EAGER))).toEqual([true, false, true])
  expect(renders[2]).toBe(renders[0])
})

test.each([
  ['2.6.8', '<pre>a  b</pre>', '"a  b"'],
  ['2.6.12', '<p>a&nbsp; b</p>', '"a\xa0 b"'],
  ['2.6.6', '<p><c v-for="a in b" #d/></p>', '],true)'],
  ['2.6.6', '<p><c v-if="a" #d/><c v-else #e/></p>', '],true)'],
  ['2.6.10', '<p @a="functionOf(b)"/>', 'return functionOf(b)']
])('corrections mend what only Vue %s makes of %s', (vueVersion, template, right) => {
  const options = { vueVersion, whitespace: 'condense' }
  expect(code(template, options)).not.toContain(right)
  expect(code(template, { ...options, corrections: true })).toContain(right)
})

test.each([['2.6'], ['latest'], ['^2.6.10'], [2.6]])('%p is refused as a version', vueVersion => {
  expect(() => compile(SLOT, { vueVersion })).toThrow(/must be one such as "2.6.10"/)
})

describe('in a project', () => {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-version-')))
  afterAll(() => fs.rmSync(scratch, { recursive: true }))

  /** A folder with a Vue that throws if it is run. */
  function withVue(name, version) {
    const vue = path.join(scratch, name, 'node_modules/vue')
    fs.mkdirSync(vue, { recursive: true })
    fs.writeFileSync(path.join(vue, 'package.json'), JSON.stringify({ name: 'vue', version }))
    fs.writeFileSync(path.join(vue, 'index.js'), 'throw new Error("Vue was run")')
    return path.join(scratch, name)
  }

  const node = (cwd, args, input) => spawnSync(process.execPath, args, { cwd, input, encoding: 'utf8' })

  function compileIn(cwd, entry = ROOT) {
    const script = `
      const { compile, ssrCompile, compileTemplate } = require(process.argv[1])
      const source = process.argv[2]
      console.log(compile(source).render, ssrCompile(source).render, compileTemplate({ source, prettify: false }).code)`
    const { stdout, stderr } = node(cwd, ['-e', script, entry, SLOT])
    return { eager: stdout.split(EAGER).length - 1, deferred: stdout.split(DEFERRED).length - 1, stderr }
  }

  test.each([
    ['2.6.10', 3],
    ['2.6.14', 0],
    ['3.4.0', 0]
  ])('the installed Vue %s decides', (version, eager) => {
    expect(compileIn(withVue(version, version))).toEqual({ eager, deferred: 3 - eager, stderr: '' })
  })

  test('a Vue before 2.6 gets the oldest form, and one warning', () => {
    const { eager, stderr } = compileIn(withVue('old', '2.5.22'))
    expect(eager).toBe(3)
    expect(stderr.match(/Vue 2\.5\.22 is not supported/g)).toHaveLength(1)
  })

  test("from the root of a workspace, a member's copy takes the member's Vue", () => {
    const root = withVue('workspace', '2.7.16')
    const copy = path.join(withVue('workspace/member', '2.6.10'), 'node_modules/copy')
    for (const part of ['package.json', 'lib', 'build/Release/vtc.node', 'dist']) {
      if (fs.existsSync(path.join(ROOT, part)))
        fs.cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true })
    }
    expect(compileIn(root, copy)).toEqual({ eager: 3, deferred: 0, stderr: '' })
  })

  test('vtcn takes the installed Vue, or its flag', () => {
    const vtcn = [path.join(ROOT, require('../../package.json').bin.vtcn), 'compile', '-', '--production']
    const project = withVue('vtcn', '2.6.10')
    expect(node(project, vtcn, SLOT).stdout).toContain(EAGER)
    expect(node(project, [...vtcn, '--vue-version', '2.7.16'], SLOT).stdout).toContain(DEFERRED)
    expect(node(project, [...vtcn, '--vue-version', '2.6'], SLOT)).toMatchObject({ status: 2, stdout: '' })
  })
})
