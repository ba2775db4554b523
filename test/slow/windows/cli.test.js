'use strict'

const fs = require('node:fs')
const path = require('node:path')
const { temporaryFolder } = require('../release/support')
const { HOME, apps, mount, withLf } = require('./support/projects')

const { linux, windows } = apps()
const otherDrive = temporaryFolder()
beforeAll(() => mount('Q', otherDrive))

const filesIn = folder =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter(file => fs.statSync(path.join(folder, file)).isFile())
    .sort()
/** The map of a style may have a further point at a line that follows CRLF. */
function textOf(file) {
  const text = withLf(fs.readFileSync(file, 'utf8'))
  return file.endsWith('.css.map') ? JSON.parse(text).sources : text
}
const textsIn = folder =>
  Object.fromEntries(filesIn(folder).map(file => [file, textOf(path.join(folder, file))]))

describe('check', () => {
  test.each([
    ['src\\组件\\', 4],
    [`${HOME}\\src\\组件\\卡 片.vue`, 1],
    ['src\\*.vue', 1],
    [`${HOME.toLowerCase()}\\src\\组件\\*.vue`, 3]
  ])('finds the files of %s', async (given, files) => {
    const { stdout } = await windows.vtcn('check', '--format', 'json', given)
    expect(JSON.parse(stdout)).toMatchObject({ files, errors: 0 })
  })

  test('reports as on Linux', async () => {
    const source =
      '<script setup>\nconst a =\n</script>\n<template>\n  <p :a="b c" />\n</template>\n<style>\np {\n</style>\n'
    const [expected, actual] = await Promise.all(
      [linux, windows].map(app => {
        app.write('坏 的/Bad.vue', source)
        return app.vtcn('check', '坏 的').catch(error => error)
      })
    )
    expect(actual.code).toBe(1)
    expect(actual.stdout).toContain('坏 的\\Bad.vue:5:6: error: invalid expression')
    expect(actual.stdout).toBe(expected.stdout.replaceAll('/Bad', '\\Bad'))
  })
})

describe('compile', () => {
  test.each([[[]], [['--component']], [['--component', '--production']]])(
    '%j writes the files of Linux',
    async flags => {
      const [expected, actual] = await Promise.all(
        [linux, windows].map(async app => {
          app.remove('输 出')
          await app.vtcn(
            'compile',
            'src/App.vue',
            'src/组件/{Apart,Typed}.vue',
            '--out-dir',
            '输 出',
            '--source-map',
            ...flags
          )
          return textsIn(app.path('输 出'))
        })
      )
      expect(actual).toEqual(expected)
      expect(JSON.parse(actual['组件/Typed.vue.js.map'] ?? actual['组件/Typed.vue.ts.map']).sources).toEqual([
        '../../src/%E7%BB%84%E4%BB%B6/Typed.vue'
      ])
    }
  )

  test('--component follows a type through tsconfig.json', async () => {
    const { stdout } = await windows.vtcn('compile', '--component', 'src\\组件\\Typed.vue')
    const { code, dependencies } = JSON.parse(stdout)
    expect(code).toMatch(/size: \{ type: Number, required: true \}/)
    const files = ['tsconfig.json', 'src\\类型\\属 性.ts', 'src\\类型\\size.ts']
    expect(dependencies).toEqual(expect.arrayContaining(files.map(file => `${HOME}\\${file}`)))
  })

  test('a map on another drive names its source by a URL', async () => {
    await windows.vtcn('compile', 'src\\App.vue', '--source-map', '-o', 'Q:\\maps')
    const { sources } = JSON.parse(textsIn(path.join(otherDrive, 'maps'))['App.vue.js.map'])
    expect(sources).toEqual([encodeURI('file:///P:/我的 项目/src/App.vue')])
  })

  test('paths that differ in case alone name one folder', async () => {
    await windows.vtcn(
      'compile',
      'src\\App.vue',
      `${HOME.toLowerCase()}\\SRC\\组件\\Typed.vue`,
      '-o',
      'cased'
    )
    expect(filesIn(windows.path('cased'))).toEqual(['App.vue.js', '组件/Typed.vue.js'])
  })

  test('inputs from two drives get a folder for each', async () => {
    fs.writeFileSync(path.join(otherDrive, 'Far.vue'), '<template><p/></template>')
    await windows.vtcn('compile', 'src\\App.vue', 'Q:\\*.vue', '-o', 'both')
    expect(filesIn(windows.path('both'))).toEqual(['P/我的 项目/src/App.vue.js', 'Q/Far.vue.js'])
  })
})
