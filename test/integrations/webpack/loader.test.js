'use strict'

const { build, project, render } = require('./support/build')

jest.setTimeout(60_000)

function buildTemplate(template, options, settings) {
  const rules = [{ test: /\.html$/, loader: require.resolve('../../../loader'), options }]
  return build(project({ 'page.html': template }), {
    entry: './page.html',
    plugin: false,
    rules,
    ...settings
  })
}

async function renderTemplate(template, options, settings) {
  const { errors, load } = await buildTemplate(template, options, settings)
  expect(errors).toEqual([])
  const html = await render({ ...load(), data: () => ({ name: 'Ada' }) })
  return html.replace(' data-server-rendered="true"', '')
}

test('exports render and staticRenderFns', async () => {
  const { load } = await buildTemplate('<div>{{ name }}<p><b>static</b></p></div>')
  expect({ ...load() }).toEqual({ render: expect.any(Function), staticRenderFns: [expect.any(Function)] })
})

test.each([
  ['<img src="./dot.svg">', undefined, /^<img src="\/\w+\.svg">$/],
  ['<img src="./dot.svg">', { transformAssetUrls: false }, /^<img src="\.\/dot\.svg">$/],
  ['<a href="./dot.svg"></a>', { transformAssetUrls: { a: 'href' } }, /href="\/\w+\.svg"/],
  ['<p>[[ name ]]</p>', { compilerOptions: { delimiters: ['[[', ']]'] } }, /^<p>Ada<\/p>$/],
  ['<p>{{ "}}" }}</p>', { corrections: true }, /^<p>}}<\/p>$/]
])('%s with the options %j', async (template, options, html) => {
  expect(await renderTemplate(template, options)).toMatch(html)
})

test('compiles a functional template', async () => {
  const { load } = await buildTemplate('<div>{{ parent.$root === parent }}<p><b>static</b></p></div>', {
    functional: true
  })
  expect(await render({ ...load(), functional: true, _compiled: true })).toContain('true<p><b>static</b></p>')
})

test('follows the target and the mode', async () => {
  const renderOf = async (options, settings) =>
    (await buildTemplate('<div><p>{{ a }}</p></div>', options, settings)).load().render
  expect(String(await renderOf({}, { target: 'node' }))).toContain('_ssrNode')
  expect(String(await renderOf({ optimizeSSR: false }, { target: 'node' }))).not.toContain('_ssrNode')
  expect((await renderOf())._withStripped).toBe(true)
  expect((await renderOf({}, { mode: 'production' }))._withStripped).toBeUndefined()
})

test('reports an error at its place', async () => {
  const { errors } = await buildTemplate('<div>\n  <p :a="b c"></p>\n</div>')
  expect(errors).toEqual([expect.stringContaining('page.html:2:6: invalid expression')])
})

test('reports the one wrong interpolation of a text', async () => {
  const { errors } = await buildTemplate('<p>\n  {{ a }} and\n  {{ b c }}\n</p>')
  expect(errors).toEqual([expect.stringContaining('page.html:3:3: invalid expression')])
})

test('checks its options', async () => {
  const { errors } = await buildTemplate('<p></p>', { transformAssetUrls: 'img' })
  expect(errors).toEqual([expect.stringContaining('options.transformAssetUrls should be one of these')])
})
