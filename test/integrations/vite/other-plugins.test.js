'use strict'
// Beside a preset's plugin for Vue 2.

const { Project, nodeRequire, vue } = require('./support/project')

const stock = nodeRequire('@vitejs/plugin-vue2')
const FILES = { 'App.page': '<template><p>[[ a ]]<b/> <b/></p></template><script>export default {}</script>' }
const PRESET = {
  include: '**/*.page',
  template: { compilerOptions: { delimiters: ['[[', ']]'], whitespace: 'condense' } }
}

/** The app that a list of plugins builds. */
async function codeWith(...plugins) {
  const project = new Project(FILES)
  project.config.plugins = plugins
  return (await project.build('App.page')).code
}

test.each([
  ['after the stock plugin', () => [stock(PRESET), vue()]],
  ['before it', () => [vue(), stock(PRESET)]],
  ['beside a fork', () => [{ ...stock(PRESET), name: 'vite:maker-vue2' }, vue()]],
  ['beside another of ours', () => [vue(PRESET), vue()]]
])('%s, the plugin takes its options, also for a second build', async (_, arrange) => {
  const [plugins, alone] = [arrange(), await codeWith(vue(PRESET))]
  const withoutFolder = code => code.replace(/vtcn-vite-\w+/g, '')
  expect(alone).toContain('_vm.a')
  for (const code of [await codeWith(...plugins), await codeWith(...plugins)])
    expect(withoutFolder(code)).toBe(withoutFolder(alone))
})

test('its own options go before, and it stands where the other stood', async () => {
  let seen
  const between = { name: 'between', transform: (code, id) => void (id.endsWith('.page') && (seen = code)) }
  await codeWith(stock(PRESET), between, vue({ template: { compilerOptions: { delimiters: ['((', '))'] } } }))
  expect(seen).toContain('_v("[[ a ]]")')
})

test('a plugin whose options cannot be read is an error, as is one that is not known', async () => {
  const transform = () => 'export default {}'
  await expect(codeWith({ name: 'vite-plugin-vue2', transform }, vue(PRESET))).rejects.toThrow(
    /"vite-plugin-vue2" compiles components too/
  )
  await expect(codeWith({ name: 'other', transform }, vue(PRESET))).rejects.toThrow(
    /Another plugin has compiled/
  )
})
