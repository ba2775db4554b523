'use strict'
// The project's babel-jest. It also adds the counters of Babel's provider, before any syntax is lowered.

const { createRequire } = require('module')
const { readAnswer } = require('./transformer-answer')

/** @typedef {import('./call').Call} Call */

const NO_CONFIGURATION = { babelrc: false, configFile: false }

/**
 * @param {Call} call
 * @returns {object | undefined} what the settings of vue-jest 3 put in place of the project's configuration
 */
function configured(call) {
  const { babelRcFile, babelConfig = babelRcFile } = call.settings
  if (babelConfig === undefined || babelConfig === true) return undefined
  if (typeof babelConfig !== 'string') return { ...NO_CONFIGURATION, .../** @type {object} */ (babelConfig) }
  return { ...NO_CONFIGURATION, extends: call.find(babelConfig) || call.pathOf(babelConfig) }
}

/**
 * Istanbul gives a missing `else` no place, and then loses that branch on its way through a source map.
 * @param {any} babel
 */
const placeMissingElse = ({ types }) => ({
  visitor: {
    Program(/** @type {any} */ program) {
      types.traverseFast(program.node, (/** @type {any} */ node) => {
        if (types.isIfStatement(node) && !node.alternate)
          node.alternate = { ...types.blockStatement([]), loc: node.loc }
      })
    }
  }
})

/**
 * @param {string} lang
 * @returns {object} options with which Babel reads types, and leaves them
 */
const keepingTypes = lang => ({
  ...NO_CONFIGURATION,
  parserOpts: {
    plugins: ['typescript', 'decorators-legacy', 'classProperties', ...(lang === 'tsx' ? ['jsx'] : [])]
  },
  generatorOpts: { decoratorsBeforeExport: true }
})

/**
 * Left to themselves, some releases of babel-jest put no counters in a file named .vue.
 * @param {Call} call
 * @param {string} library the file of babel-jest
 * @param {any} options
 */
function withCounters(call, library, { plugins = [], ...options } = {}) {
  const istanbul = createRequire(library).resolve('babel-plugin-istanbul')
  const counters = [istanbul, { cwd: call.config.rootDir, exclude: [], extension: false }]
  return {
    ...options,
    auxiliaryCommentBefore: ' istanbul ignore next ',
    plugins: [...plugins, placeMissingElse, counters]
  }
}

/**
 * @param {Call} call
 * @param {{ isBare?: boolean, counts?: boolean, typed?: string }} [kind] a bare one leaves the syntax as it is, in
 *   the language `typed` too
 * @returns {any}
 */
function babelJest(call, { isBare, counts, typed } = {}) {
  const [, entry = '', entryOptions] = call.entryFor(`${call.filename}.js`) || []
  const isEntry = /[\\/]babel-jest[\\/]/.test(entry)
  const bare = typed ? keepingTypes(typed) : NO_CONFIGURATION
  const options = isBare ? bare : configured(call) || (isEntry ? entryOptions : undefined)
  return call.once(['babel', isEntry, counts, options], () => {
    const file = isEntry ? entry : call.resolve('babel-jest')
    const library = call.load(file)
    return (library.default || library).createTransformer(
      counts ? withCounters(call, file, options) : options
    )
  })
}

/**
 * @param {Call} call
 * @param {string} code
 * @param {string} filename
 */
function runBabel(call, code, filename) {
  try {
    return readAnswer(babelJest(call).process(code, filename, ...call.restWith({ instrument: false })))
  } catch (/** @type {any} */ error) {
    const [, reason] = / (\S.*) \(\d+:\d+\)/.exec(String(error.message).replace(filename, '')) || []
    throw Object.assign(error, { reason })
  }
}

/**
 * @param {Call} call
 * @param {import('../../../types/component').Code} module
 * @param {{ filename: string, isBare: boolean, typed?: string }} how
 */
function addCounters(call, { code, map }, { filename, isBare, typed }) {
  const url = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`
  return babelJest(call, { isBare, typed, counts: true }).process(
    `${code}\n//# sourceMappingURL=${url}`,
    filename,
    ...call.restWith({ instrument: false })
  )
}

module.exports = { babelJest, runBabel, addCounters }
