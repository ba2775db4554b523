'use strict'
// Projects with real tools in them. The tools are installed once, and kept from one run to the next.

const { execFile, spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { promisify } = require('node:util')
const { dependencies: ourDependencies, name: OUR_NAME } = require('../../../package.json')
const { HOME, ROOT, TARBALL } = require('./pack')

const ADDON = 'build/Release/vtc.node'

/** Jest's NODE_ENV would change how the tools build. */
const environment = extra => ({
  ...process.env,
  NODE_ENV: undefined,
  NUXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  ...extra
})

const run = (cwd, command, args, env) =>
  promisify(execFile)(command, args, { cwd, env: environment(env), maxBuffer: 2 ** 26 })

async function installTools(folder, devDependencies) {
  const manifest = JSON.stringify({ private: true, devDependencies, ourDependencies })
  const stamp = path.join(folder, 'installed.json')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === manifest) return
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder)
  fs.writeFileSync(path.join(folder, 'package.json'), manifest)
  await run(folder, 'npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'])
  fs.writeFileSync(stamp, manifest)
}

/** Unpacks today's package over the installed one, with the addon that is already built. */
async function refreshPackage(folder) {
  for (const entry of fs.readdirSync(folder)) {
    if (entry !== 'node_modules') fs.rmSync(path.join(folder, entry), { recursive: true })
  }
  await run(folder, 'tar', ['-xzf', TARBALL, '--strip-components=1'])
  fs.cpSync(path.join(ROOT, ADDON), path.join(folder, ADDON))
}

class Project {
  /**
   * @param {string} name
   * @param {Record<string, string>} tools
   * @param {string} [alias] the name to install this package under
   */
  constructor(name, tools, alias = OUR_NAME) {
    this.folder = path.join(HOME, name)
    this.tools = { ...tools, [alias]: `file:${TARBALL}` }
    this.packageFolder = this.path('node_modules', alias)
  }

  async install() {
    await installTools(this.folder, this.tools)
    await refreshPackage(this.packageFolder)
    const kept = ['node_modules', 'package.json', 'installed.json']
    for (const entry of fs.readdirSync(this.folder)) if (!kept.includes(entry)) this.remove(entry)
    this.remove('node_modules/.cache')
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
    return run(this.folder, process.execPath, args, env)
  }

  tool(name, args, env) {
    return this.node([this.path('node_modules/.bin', name), ...args], env)
  }

  /** Starts a server, and waits for it to print what `ready` matches. */
  async start(name, args, ready) {
    const options = { cwd: this.folder, env: environment() }
    const child = spawn(process.execPath, [this.path('node_modules/.bin', name), ...args], options)
    const exited = once(child, 'exit')
    let output = ''
    const match = await new Promise((resolve, reject) => {
      const listen = text => ready.test((output += text)) && resolve(ready.exec(output))
      child.stdout.on('data', listen)
      child.stderr.on('data', listen)
      exited.then(() => reject(new Error(`${name} ended:\n${output}`)), reject)
    })
    return { match, stop: () => (child.kill(), exited) }
  }
}

module.exports = { Project }
