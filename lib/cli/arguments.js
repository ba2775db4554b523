'use strict'
// The options of each command, and the compiler options that they stand for.

const { parseArgs } = require('node:util')
const { targetOf } = require('../core/vue/version')
const { CAUSES } = require('../core/corrections')
const { MISTAKES } = require('../component/mistakes/causes')
const { UsageError } = require('./failure')

/**
 * @typedef {'check' | 'compile' | 'explain'} Command
 * @typedef {Record<string, any>} Flags
 *
 * @typedef {object} Option
 * @property {string} help
 * @property {string} [value] what it takes, unless it is a switch or has choices
 * @property {string[]} [choices]
 * @property {string} [short]
 * @property {boolean} [multiple]
 */

/** @type {Record<string, Option>} */
const SHARED_OPTIONS = {
  corrections: { help: "`corrections: true`: change Vue's habits too" },
  'no-corrections': { help: "`corrections: false`: Vue's result, faults included" },
  whitespace: { choices: ['preserve', 'condense'], help: 'how to treat whitespace in text' },
  'no-preserve-whitespace': { help: 'drop the whitespace between elements' },
  delimiters: { value: 'pair', help: "other delimiters, such as '[[ ]]'" },
  comments: { help: 'keep HTML comments' },
  'no-optimize': { help: 'hoist no static trees' },
  'vue-version': {
    value: 'version',
    help: 'the release of Vue to write code for; the installed one by default'
  },
  'stdin-name': { value: 'path', help: 'the file that standard input stands for' },
  help: { short: 'h', help: 'print this text' },
  version: { short: 'v', help: 'print the version' }
}

/** @type {Record<Command, Record<string, Option>>} */
const COMMAND_OPTIONS = {
  check: {
    format: { choices: ['text', 'json'], help: 'the form of the report' },
    ignore: {
      value: 'cause',
      choices: [...CAUSES, ...Object.values(MISTAKES)],
      multiple: true,
      help: 'leave out warnings of one cause; repeatable'
    },
    'max-warnings': { value: 'count', help: 'exit with 1 if there are more warnings; habits do not count' },
    alias: { value: 'name=path', multiple: true, help: 'where an import leads, such as @=src; repeatable' },
    global: { value: 'names', multiple: true, help: 'names that every component has; repeatable' },
    unchecked: { help: 'list the components whose names, props or slots are not all known' },
    habits: { help: "print the warnings about Vue's habits in full" },
    preprocess: { help: 'check templates in Pug and its like too, which runs the code in them' },
    ssr: { help: 'print the warnings that matter only on a server in full' }
  },
  compile: {
    'out-dir': { short: 'o', value: 'folder', help: 'write a file for each template' },
    component: { help: 'compile whole components: their scripts and styles too' },
    memoize: { help: 'with --component, spare the parts of a template that have not changed' },
    module: { choices: ['esm', 'cjs'], help: 'the kind of module; esm by default' },
    ssr: { help: 'generate code for the server' },
    'scope-id': { value: 'id', help: 'the attribute of scoped styles, for --ssr or --component' },
    'source-map': { help: 'add a source map' },
    'asset-urls': { help: 'turn the URLs of assets into require() calls' },
    production: { help: 'write compact code, without the marks for development' }
  },
  explain: {
    ssr: { help: 'show the stages of the server compiler' }
  }
}

/**
 * @param {string[]} args
 * @param {Record<string, Option>} known
 */
function parse(args, known) {
  const options = Object.entries(known).map(([name, { value, choices, short, multiple = false }]) => [
    name,
    { type: value || choices ? 'string' : 'boolean', multiple, ...(short && { short }) }
  ])
  try {
    return parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true })
  } catch (error) {
    throw new UsageError(/** @type {Error} */ (error).message)
  }
}

/**
 * @param {Flags} flags
 * @param {Record<string, Option>} known
 */
function checkValues(flags, known) {
  for (const [name, given] of Object.entries(flags)) {
    const { choices } = known[name]
    if (given === '') throw new UsageError(`--${name} needs a value.`)
    const wrong = choices && [given].flat().find(value => !choices.includes(value))
    if (wrong) throw new UsageError(`--${name} cannot be "${wrong}". Choose from: ${choices.join(', ')}.`)
  }
}

/** @param {unknown} version */
function checkVueVersion(version) {
  try {
    if (version) targetOf(version)
  } catch (error) {
    throw new UsageError(`--vue-version: ${/** @type {Error} */ (error).message}`)
  }
}

/** @param {string[]} args */
function parseCommandLine(args) {
  const hasCommand = args.length > 0 && !args[0].startsWith('-')
  if (hasCommand && !Object.hasOwn(COMMAND_OPTIONS, args[0])) {
    throw new UsageError(`There is no command "${args[0]}". Choose check, compile or explain.`)
  }
  const command = hasCommand ? /** @type {Command} */ (args[0]) : undefined
  const known = { ...SHARED_OPTIONS, ...(command && COMMAND_OPTIONS[command]) }
  const { values, positionals } = parse(args.slice(Number(hasCommand)), known)
  checkValues(values, known)
  if ('corrections' in values && 'no-corrections' in values)
    throw new UsageError('Give either --corrections or --no-corrections.')
  checkVueVersion(/** @type {Flags} */ (values)['vue-version'])
  return { command, paths: positionals, flags: /** @type {Flags} */ (values) }
}

/** @param {string} pair */
function splitDelimiters(pair) {
  const delimiters = pair.trim().split(/\s*[\s,]\s*/)
  if (delimiters.length === 2 && delimiters.every(Boolean)) return delimiters
  throw new UsageError("--delimiters takes two delimiters with a space between them, such as '[[ ]]'.")
}

/** @param {Flags} flags */
function compilerOptionsOf(flags) {
  return {
    outputSourceRange: true,
    corrections: flags['no-corrections'] ? false : /** @type {true | undefined} */ (flags.corrections),
    whitespace: flags.whitespace,
    preserveWhitespace: !flags['no-preserve-whitespace'],
    delimiters: flags.delimiters && splitDelimiters(flags.delimiters),
    comments: flags.comments,
    optimize: !flags['no-optimize'],
    scopeId: flags['scope-id'],
    vueVersion: flags['vue-version']
  }
}

/** @typedef {ReturnType<typeof compilerOptionsOf>} CompilerOptions */

module.exports = { COMMAND_OPTIONS, SHARED_OPTIONS, compilerOptionsOf, parseCommandLine }
