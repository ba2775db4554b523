'use strict'
// The text of --help.

const { COMMAND_OPTIONS, SHARED_OPTIONS } = require('./arguments')

const INTRODUCTION = `Usage: vtcn <command> [options] <files, folders or globs>

Commands:
  check     report errors, unknown names, props and slots, and what Vue misreads
  compile   write render modules or whole components, to standard output or a folder
  explain   show one template's parsed tree, its static nodes and its code

It reads .vue and .html files, and "-" for standard input.
Exit status: 0 no errors, 1 errors in a file or too many warnings, 2 a wrong option or a file that cannot be read or written.`

/**
 * @param {string} title
 * @param {Record<string, import('./arguments').Option>} options
 */
function section(title, options) {
  const lines = Object.entries(options).map(
    ([name, { short, choices, value = choices?.join('|'), help }]) => {
      const spelling = `${short ? `-${short},` : '   '} --${name}${value ? ` <${value}>` : ''}`
      return `  ${spelling.padEnd(38)}${help}`
    }
  )
  return [title, ...lines].join('\n')
}

/** @param {string | undefined} command */
function usage(command) {
  const sections = Object.entries(COMMAND_OPTIONS)
    .filter(([name]) => !command || name === command)
    .map(([name, options]) => section(`Options of ${name}:`, options))
  return [INTRODUCTION, ...sections, section('Options of every command:', SHARED_OPTIONS)].join('\n\n')
}

module.exports = { usage }
