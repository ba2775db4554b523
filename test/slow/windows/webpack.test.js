'use strict'

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping')
const { HOME, apps } = require('./support/projects')

const { linux, windows } = apps()
const build = async (app, settings) =>
  JSON.parse((await app.node(['build.js', JSON.stringify(settings)])).stdout)

/** Where the map puts each colour. The loaders of CSS escape some parts of a name, and not the same everywhere. */
function originsOfColours(app) {
  const map = new TraceMap(app.read('dist/main.css.map'))
  return app
    .read('dist/main.css')
    .split('\n')
    .flatMap((text, index) => {
      const column = text.search(/(color|background):/)
      if (column < 0) return []
      const { source, line } = originalPositionFor(map, { line: index + 1, column })
      return `${decodeURI(source).replace('webpack:///', '')}:${line}`
    })
}

describe.each(['VueTemplatePlugin', 'VueComponentPlugin'])('%s', plugin => {
  test.each(['development', 'production'])(
    'gives the page, styles and scope ids of Linux in %s',
    async mode => {
      const [expected, actual] = await Promise.all([linux, windows].map(app => build(app, { plugin, mode })))
      expect(actual).toEqual(expected)
      expect(originsOfColours(windows)).toEqual(originsOfColours(linux))
      expect(originsOfColours(windows)).toContain('src/组件/卡 片.vue:16')
      const ids = new Set(actual.css.match(/data-v-\w+/g))
      expect(ids.size).toBe(3)
      expect(new Set(actual.html.match(/data-v-\w+/g))).toEqual(ids)
      expect(actual.html).toMatch(/class="own-card"[^>]*>标题<\/p>.*>外<\/i>.*src="\/图 标.svg"/)
      expect(actual.scripts).toContainEqual(expect.stringContaining('/src/组件/卡 片.vue'))
    }
  )

  test('places an error in a file with CRLF', async () => {
    windows.write(
      'src/组件/坏 的.vue',
      '<script>\nexport default {}\n</script>\n<template>\n  <p :a="b c" />\n</template>\n'
    )
    const { errors } = await build(windows, { plugin, entry: './src/组件/坏 的.vue' })
    expect(errors).toEqual([expect.stringContaining('src\\组件\\坏 的.vue:5:6: invalid expression')])
  })
})

test('VueComponentPlugin follows a type through tsconfig.json, with the drive in lower case as editors give it', async () => {
  const settings = { plugin: 'VueComponentPlugin', entry: './src/typed.js', context: HOME.toLowerCase() }
  expect(await build(windows, settings)).toEqual({
    props: [
      ['size', 'Number'],
      ['note', 'String']
    ]
  })
})
