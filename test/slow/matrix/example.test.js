'use strict'
// The example app, in Chromium.

const manifest = require('../../../examples/app/package.json')
const { freePort, withFolderPage, withPage } = require('./support/browser')
const { example } = require('./support/toolchains')

beforeAll(async () => {
  await example.install()
  example.copy('examples/app/src', 'src')
  example.copy('examples/app/webpack.config.js', 'webpack.config.js')
})

async function addBook(page, title, author) {
  await page.getByLabel('Title').pressSequentially(title)
  await page.getByLabel('Author').pressSequentially(author)
  await page.getByRole('button', { name: 'Add' }).click()
}

const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element).getPropertyValue(property), name)

test("the locked tools are the example's own, and vue-loader for the stock build", () => {
  const { devDependencies } = JSON.parse(example.read('package.json'))
  expect({ ...devDependencies, 'vue-template-compiler-native': 'file:../..' }).toEqual({
    'vue-loader': expect.any(String),
    ...manifest.dependencies,
    ...manifest.devDependencies
  })
})

test('the production build works, and is what the stock build is', async () => {
  const pageAfterUse = async () => {
    await example.tool('webpack', ['--mode', 'production', '--fail-on-warnings'])
    let html
    await withFolderPage(example.path('dist'), async page => {
      await page.getByText('Nothing to read yet.').waitFor()
      await addBook(page, 'Emma', 'Austen')
      await addBook(page, 'Ulysses', '')
      await page.getByLabel('Emma').check()
      await page.getByText('1 of 2 left').waitFor()
      expect(await styleOf(page.locator('.read'), 'text-decoration-line')).toBe('line-through')
      expect(await page.locator('img').evaluate(image => image.decode().then(() => image.naturalWidth))).toBe(
        40
      )
      await page.getByRole('button', { name: 'Remove' }).last().click()
      await page.getByText('0 of 1 left').waitFor()
      html = (await page.innerHTML('main')).replace(/:\d+\//, '/')
    })
    return html
  }
  const ours = await pageAfterUse()
  example.write(
    'webpack.config.js',
    example
      .read('webpack.config.js')
      .replace('new VueComponentPlugin()', "new (require('vue-loader').VueLoaderPlugin)()")
      .replace('rules: [', "$&{ test: /\\.vue$/, loader: 'vue-loader' },")
      .replace('devServer:', 'ignoreWarnings: [/imported as .style/], $&')
  )
  expect(await pageAfterUse()).toBe(ours)
  example.copy('examples/app/webpack.config.js', 'webpack.config.js')
})

test('an edited template arrives under webpack-dev-server, and the state is kept', async () => {
  const edit = (file, from, to) => example.write(file, example.read(file).replace(from, to))
  const port = await freePort()
  const server = await example.start(
    'webpack',
    ['serve', '--mode', 'development', '--port', port],
    /compiled/
  )
  try {
    await withPage(`http://127.0.0.1:${port}/`, async page => {
      await addBook(page, 'Emma', 'Austen')
      await page.getByLabel('Title').pressSequentially('Half a ti')

      edit('src/App.vue', '<h1>Reading list</h1>', '<h1>Shelf of {{ books.length }}</h1>')
      await page.getByText('Shelf of 1').waitFor()
      edit('src/components/BookForm.vue', '>Add<', '>Add {{ title }}<')
      await page.getByRole('button', { name: 'Add Half a ti' }).waitFor()
      expect(await page.locator('li').innerText()).toContain('Emma by Austen')
    })
  } finally {
    await server.stop()
  }
})
