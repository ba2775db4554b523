'use strict'
// One app as it is checked out on Linux, and on Windows, where it has a drive of its own and CRLF.

const fs = require('node:fs')
const path = require('node:path')
const { PREFIX, preparePrefix, runInWine } = require('../../../../scripts/release/wine')
const { TARBALL } = require('../../release/support')
const { windowsNode } = require('../../../support/projects/old-node')
const { Project } = require('../../../support/projects/project')

const TOOLS = path.join(__dirname, '../fixtures/tools/windows')
const APP = path.join(__dirname, '../fixtures/app')
const HOME = 'P:\\我的 项目'

const drives = []
afterAll(() => drives.forEach(link => fs.rmSync(link, { force: true })))

/** Gives Wine a folder as a drive. */
async function mount(letter, folder) {
  await preparePrefix()
  const link = path.join(PREFIX, 'dosdevices', `${letter.toLowerCase()}:`)
  fs.rmSync(link, { force: true })
  fs.symlinkSync(folder, link)
  drives.push(link)
}

class App extends Project {
  constructor() {
    super(TOOLS, TARBALL)
  }

  makeFolder() {
    super.makeFolder()
    this.folder = this.path(path.win32.basename(HOME))
  }

  async install() {
    await super.install()
    for (const file of fs.readdirSync(APP, { recursive: true })) {
      const source = path.join(APP, file)
      if (fs.statSync(source).isFile()) this.write(file, fs.readFileSync(source, 'utf8'))
    }
  }

  vtcn(...args) {
    return this.node(['node_modules/vue-template-compiler-native/lib/cli/vtcn.js', ...args])
  }
}

class WindowsApp extends App {
  async install() {
    this.exe = await windowsNode()
    await super.install()
    await mount(HOME[0], path.dirname(this.folder))
  }

  write(file, text) {
    super.write(file, text.replaceAll('\n', '\r\n'))
  }

  /** The backend is forced, so that no test passes on WebAssembly unawares. */
  node(args, env, exe = this.exe) {
    const settings = { NODE_ENV: undefined, NO_COLOR: '1', VTCN_BACKEND: 'native', ...env }
    return runInWine(exe, args, { cwd: this.folder, env: settings })
  }
}

/** Both are installed before the tests of the file. */
function apps() {
  const [linux, windows] = [new App(), new WindowsApp()]
  beforeAll(async () => {
    await linux.install()
    await windows.install()
  })
  return { linux, windows }
}

/** Styles and scripts keep the line ends of their source, also inside the strings of JSON. */
const withLf = text => text.replace(/\r(?=\n)|\\r(?=\\n)/g, '')

module.exports = { HOME, apps, mount, withLf }
