'use strict'
// Loads the core: a native binary where one fits, and WebAssembly elsewhere.

const fs = require('fs')
const { inPackage, requireUnbundled } = require('./installation')

/**
 * @typedef {(session: import('./session').Session, command: number, flags: number, source: string,
 *   settings?: Uint16Array) => string} Run runs a job, and returns the text of its journal
 * @typedef {object} Backend
 * @property {'native' | 'wasm'} name
 * @property {Int32Array} outbox the status, the number of words, then the words of the latest journal
 * @property {Run} run
 */

// Built from source in a clone, and in the release package.
const OWN_BUILDS = ['build/Release/vtc.node', 'source/build/Release/vtc.node']

/** detect-libc would take longer to load than this whole package. */
function libcFamily() {
  try {
    return fs.readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl') ? 'musl' : 'glibc'
  } catch {
    return 'glibc'
  }
}

function shippedBinary() {
  const libc = process.platform === 'linux' && libcFamily()
  const platform = [process.platform, process.arch, libc].filter(Boolean).join('-')
  const binary = inPackage(`dist/${platform}.node`)
  if (fs.existsSync(binary)) return binary
  throw new Error(`There is no binary for ${platform}; "npm run build" in the package's folder makes one.`)
}

/** @type {Record<string, () => Backend>} */
const loaders = {
  native() {
    const { outbox, run } = requireUnbundled(OWN_BUILDS.map(inPackage).find(fs.existsSync) || shippedBinary())
    return { name: 'native', outbox, run }
  },
  wasm: () => require('./wasm').loadWasm()
}

/** @param {string | undefined} forced */
function load(forced) {
  if (forced && !Object.keys(loaders).includes(forced))
    throw new Error(`VTCN_BACKEND is ${JSON.stringify(forced)}, but must be "native" or "wasm".`)
  const causes = []
  let report = `vue-template-compiler-native cannot load its core${
    forced ? ` (VTCN_BACKEND=${forced})` : ''
  }.`
  for (const name of forced ? [forced] : Object.keys(loaders)) {
    try {
      return loaders[name]()
    } catch (error) {
      causes.push(error)
      report += `\n  ${name}: ${/** @type {Error} */ (error).message}`
    }
  }
  throw Object.assign(new Error(report), { cause: causes[0] })
}

module.exports = load(process.env.VTCN_BACKEND)
