'use strict'

const os = require('node:os')

const median = values => [...values].sort((a, b) => a - b)[values.length >> 1]

function hardware() {
  const cpus = os.cpus()
  const memory = `${(os.totalmem() / 2 ** 30).toFixed(0)} GiB`
  return `${cpus[0]?.model ?? 'Unknown CPU'}, ${
    cpus.length
  } cores, ${memory}; ${os.type()} ${os.arch()}; Node ${process.version}`
}

/** Prints rows of like keys as a Markdown table, ready for the docs. */
function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)]
  const widths = lines[0].map((_, column) => Math.max(...lines.map(line => line[column].length)))
  lines.splice(
    1,
    0,
    widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'))
  )
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))
  console.log(`\n${title}\n\n${lines.map(line => `| ${line.map(pad).join(' | ')} |`).join('\n')}`)
}

module.exports = { hardware, median, printTable }
