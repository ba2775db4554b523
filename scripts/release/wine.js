'use strict'
// Runs Windows programs under Wine, in a prefix that is kept from one run to the next.

const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { missingProgram } = require('./tools')

// Outside the project: it has a link to the root of the file system, which tools that search would follow.
const PREFIX = path.join(fs.realpathSync(os.tmpdir()), 'vue-template-compiler-native-wine')
const READY = path.join(PREFIX, 'ready')

const SETTINGS = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  // No offer to download Mono or Gecko, no entries in the desktop's menus, and no debugger to wait on a crash.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  // Wine reads the names of files by the locale.
  LC_ALL: 'C.UTF-8'
}

/** A file of this system, as a program under Wine names it. */
const windowsPath = file => path.win32.join('Z:\\', path.resolve(file))

/** Node under Wine cannot use a pipe of this system, so it writes to files. */
async function wine(args, { cwd, env } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-wine-'))
  const files = ['stdout', 'stderr'].map(name => path.join(folder, name))
  const outputs = files.map(file => fs.openSync(file, 'a'))
  try {
    const options = { cwd, env: { ...process.env, ...SETTINGS, ...env }, stdio: ['ignore', ...outputs] }
    const [code, signal] = await once(spawn('wine', args, options), 'exit')
    const [stdout, stderr] = files.map(file => fs.readFileSync(file, 'utf8'))
    if (code === 0) return { stdout, stderr }
    const message = `wine ${args.join(' ')} ended with ${signal ?? code}.\n${stdout}${stderr}`
    throw Object.assign(new Error(message), { code, stdout, stderr })
  } catch (error) {
    throw error.code === 'ENOENT' ? missingProgram('wine') : error
  } finally {
    outputs.forEach(output => fs.closeSync(output))
    fs.rmSync(folder, { recursive: true })
  }
}

/** Wine 8 poses as Windows 7, on which Node refuses to start. */
async function preparePrefix() {
  if (fs.existsSync(READY)) return
  await wine(['winecfg', '-v', 'win10'])
  fs.writeFileSync(READY, '')
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: object }} [options] `env` is added to ours
 * @returns {Promise<{ stdout: string, stderr: string }>} rejected, with both and `code`, if the program fails
 */
async function runInWine(program, args, options) {
  await preparePrefix()
  return wine([program, ...args], options)
}

module.exports = { PREFIX, preparePrefix, runInWine, windowsPath }
