'use strict'
// Projects whose packages do not lie in one flat node_modules.

const fs = require('node:fs')
const path = require('node:path')
const { Project } = require('../../support/projects/project')
const { blocksUnder } = require('../../support/projects/recipes')
const { run } = require('../../support/projects/run')
const { keptTools } = require('../../support/projects/tools')
const { withFolderPage } = require('./support/browser')

const TOOLS = {
  '@babel/core': '7.28.5',
  '@babel/preset-env': '7.28.5',
  'babel-jest': '29.7.0',
  'babel-loader': '9.2.1',
  'css-loader': '6.11.0',
  jest: '29.7.0',
  vite: '5.4.21',
  vue: '2.7.16',
  'vue-style-loader': '4.1.3',
  webpack: '5.102.1',
  'webpack-cli': '5.1.4'
}
const FILES = {
  'babel.config.js': "module.exports = { presets: [['@babel/preset-env', { targets: { node: 18 } }]] }",
  'jest.config.js': `module.exports = { transform: { '\\\\.js$': 'babel-jest', '\\\\.vue$': 'vue-template-compiler-native/jest' } }`,
  'vite.config.mjs':
    "import vue from 'vue-template-compiler-native/vite'\nexport default { plugins: [vue()] }",
  'index.html': '<body><script type="module" src="/src/main.js"></script>',
  'src/greeting.spec.js': `import Vue from 'vue'
    import Greeting from './Greeting.vue'
    test('renders', () => expect(new Vue(Greeting)._render().children[2].tag).toBe('button'))`
}

/** An app with the set-ups of the manual, in a folder of the project. */
function writeApp(project, folder) {
  const devDependencies = { ...TOOLS, 'vue-template-compiler-native': `file:${process.env.VTCN_TARBALL}` }
  project.copy('test/slow/matrix/fixtures/greeting/src', `${folder}/src`)
  const [{ file, text }] = blocksUnder('webpack')
  const manifest = JSON.stringify({ name: 'app', private: true, devDependencies })
  for (const [name, content] of Object.entries({ ...FILES, [file]: text, 'package.json': manifest }))
    project.write(`${folder}/${name}`, content)
}

async function expectScopedPage(folder) {
  await withFolderPage(folder, async page => {
    const button = page.getByRole('button', { name: 'Clicked 0 times by nobody' })
    const seen = await button.evaluate(element => [
      getComputedStyle(element).color,
      document.styleSheets[0].cssRules[0].selectorText
    ])
    expect(seen).toEqual(['rgb(1, 2, 3)', expect.stringMatching(/^button\[data-v-\w+\]$/)])
  })
}

/** @param {(...args: string[]) => Promise<{ stderr: string }>} exec runs a tool of the app */
async function expectToolsWork(folder, exec) {
  const dist = path.join(folder, 'dist')
  await exec('webpack', '--mode', 'production')
  fs.writeFileSync(path.join(dist, 'index.html'), '<body><script src="main.js"></script>')
  await expectScopedPage(dist)
  await exec('vite', 'build')
  await expectScopedPage(dist)
  expect((await exec('jest')).stderr).toMatch(/Tests: +1 passed/)
}

test('a pnpm workspace, with nothing hoisted', async () => {
  const project = new Project()
  project.makeFolder()
  project.write('package.json', '{ "private": true }')
  project.write('pnpm-workspace.yaml', 'packages: [packages/*]\nhoist: false\n')
  writeApp(project, 'packages/app')
  const folder = project.path('packages/app')
  const pnpm = (...args) =>
    run(folder, process.execPath, [path.join(__dirname, '../../../node_modules/pnpm/bin/pnpm.cjs'), ...args])
  await pnpm('install', '--ignore-scripts', '--prefer-offline', '--no-frozen-lockfile')
  await expectToolsWork(folder, (...args) => pnpm('exec', ...args))
})

test("Yarn's Plug'n'Play", async () => {
  const project = new Project()
  project.makeFolder()
  project.write('yarn.lock', '')
  writeApp(project, '.')
  const tools = await keptTools(path.join(__dirname, 'fixtures/tools/yarn'))
  const env = {
    YARN_NPM_REGISTRY_SERVER: (await run(project.folder, 'npm', ['config', 'get', 'registry'])).stdout.trim(),
    YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
    YARN_ENABLE_SCRIPTS: 'false',
    YARN_ENABLE_TELEMETRY: 'false'
  }
  const yarn = (...args) =>
    project.node([path.join(tools, 'node_modules/@yarnpkg/cli-dist/bin/yarn.js'), ...args], env)
  await yarn('install')
  expect(fs.existsSync(project.path('node_modules/vue'))).toBe(false)
  await expectToolsWork(project.folder, yarn)
})
