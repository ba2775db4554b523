'use strict'
// A project with real tools in it, which lasts as long as its test file.

const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { name: OUR_NAME } = require('../../../package.json')
const { scratchFolder } = require('./kept-folder')
const { environment, run, withNode } = require('./run')
const { installTools } = require('./tools')

const ROOT = path.join(__dirname, '../../..')

const folders = []
afterAll(() => folders.forEach(folder => fs.rmSync(folder, { recursive: true, force: true })))

class Project {
  /**
   * @param {string} [fixture] a folder with a package.json and its lockfile
   * @param {string} [tarball] this package, packed
   * @param {string} [alias] the name to install it under
   */
  constructor(fixture, tarball, alias = OUR_NAME) {
    this.fixture = fixture
    this.tarball = tarball
    this.alias = alias
    this.nodeProgram = process.execPath
  }

  /** Starts afresh, with nothing. */
  makeFolder() {
    this.folder = scratchFolder()
    folders.push(this.folder)
  }

  /** Starts afresh, with the fixture's tools alone. */
  async installTools() {
    this.makeFolder()
    await installTools(this.fixture, this.folder, this.nodeProgram)
  }

  /** Starts afresh, with the tools and this package. */
  async install() {
    await this.installTools()
    await this.unpack(this.alias)
  }

  /** The tarball holds its dependencies, so this is all that installing it takes. */
  async unpack(name) {
    const folder = this.path('node_modules', name)
    fs.rmSync(folder, { recursive: true, force: true })
    fs.mkdirSync(folder)
    await run(folder, 'tar', ['-xzf', this.tarball, '--strip-components=1'])
  }

  path(...parts) {
    return path.join(this.folder, ...parts)
  }

  read(file) {
    return fs.readFileSync(this.path(file), 'utf8')
  }

  write(file, text) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true })
    fs.writeFileSync(this.path(file), text)
  }

  remove(file) {
    fs.rmSync(this.path(file), { recursive: true, force: true })
  }

  /** @param {string} source relative to the repository */
  copy(source, target) {
    fs.cpSync(path.join(ROOT, source), this.path(target), { recursive: true })
  }

  node(args, env) {
    return run(this.folder, this.nodeProgram, args, env)
  }

  /** Runs commands as they would be typed, with the project's Node and its npm first on the PATH. */
  shell(commands, env) {
    return run(this.folder, 'sh', ['-ec', commands], withNode(this.nodeProgram, env))
  }

  tool(name, args, env) {
    return this.node([this.path('node_modules/.bin', name), ...args], env)
  }

  /** Starts a server, and waits for it to print what `ready` matches. */
  async start(name, args, ready) {
    const options = { cwd: this.folder, env: environment() }
    const child = spawn(this.nodeProgram, [this.path('node_modules/.bin', name), ...args], options)
    const exited = once(child, 'exit')
    const printed = pattern =>
      new Promise((resolve, reject) => {
        let output = ''
        const listen = text => pattern.test((output += text)) && resolve(pattern.exec(output))
        child.stdout.on('data', listen)
        child.stderr.on('data', listen)
        exited.then(() => reject(new Error(`${name} ended:\n${output}`)), reject)
      })
    return { match: await printed(ready), printed, stop: () => (child.kill(), exited) }
  }
}

module.exports = { Project }
