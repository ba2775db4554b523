'use strict'
// Small pieces of C source that the table generators share.

const constantCase = name =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .replace(/\W+/g, '_')
    .toUpperCase()

/** Joins items with commas into indented lines of at most 110 columns. */
function rows(items) {
  const lines = [' ']
  for (const item of items) {
    if (lines.at(-1).length + String(item).length > 108) lines.push(' ')
    lines[lines.length - 1] += ` ${item},`
  }
  return lines.join('\n')
}

/** An enum from [name, value] pairs. */
function enumeration(type, prefix, entries) {
  const members = entries.map(([name, value]) => `VTC_${prefix}_${constantCase(name)} = ${value}`)
  return `typedef enum {\n${rows(members)}\n} vtc_${type};\n`
}

const counted = (names, first = 0) => names.map((name, index) => [name, first + index])
const bits = (names, first = 0) => names.map((name, index) => [name, `1 << ${first + index}`])

module.exports = { constantCase, rows, enumeration, counted, bits }
