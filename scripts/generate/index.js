'use strict'
// Writes the folders named `generated`. With --check, fails if a file there is out of date instead.

const fs = require('node:fs')
const path = require('node:path')
const protocol = require('../../lib/core/protocol')
const { CORRECTIONS, isHabit } = require('../../lib/core/corrections')
const { constantCase, counted, enumeration } = require('./c-text')
const { generateEntities } = require('./entities')
const { generateNames } = require('./names')
const { generateRuntime } = require('./runtime')

const FOLDER = path.join(__dirname, '../../src/generated')

function generateProtocol() {
  const { FIELD_NAMES, FIELDS_BY_TYPE, Field, Status, ...groups } = protocol
  const enums = Object.entries(groups).map(([name, members]) =>
    enumeration(constantCase(name).toLowerCase(), constantCase(name), Object.entries(members))
  )
  const fields = [
    ...Object.entries(Field),
    ['firstString', Field[FIELDS_BY_TYPE.string[0]]],
    ['firstFlag', Field[FIELDS_BY_TYPE.flag[0]]],
    ['count', FIELD_NAMES.length]
  ]
  const status = enumeration('status', 'STATUS', Object.entries(Status))
  const corrections = enumeration('correction', 'FIX', counted(Object.keys(CORRECTIONS)))
  const firstHabit = `#define VTC_FIRST_HABIT VTC_FIX_${Object.keys(CORRECTIONS).find(name =>
    isHabit(CORRECTIONS[name])
  )}\n`
  return {
    'protocol.h': [status, ...enums, corrections, firstHabit, enumeration('field', 'F', fields)].join('\n')
  }
}

function framed(name, body) {
  const guard = `VTC_GENERATED_${constantCase(name)}`
  const code = name.endsWith('.h') ? `#ifndef ${guard}\n#define ${guard}\n\n${body}\n#endif\n` : body
  return `// Written by scripts/generate. Do not edit.\n${code}`
}

async function main() {
  const files = {
    ...generateProtocol(),
    ...generateNames(),
    ...(await generateEntities()),
    ...generateRuntime()
  }
  for (const [name, body] of Object.entries(files)) {
    const file = path.resolve(FOLDER, name)
    if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === framed(name, body)) continue
    if (process.argv.includes('--check')) throw new Error(`${name} is out of date: run npm run generate`)
    fs.writeFileSync(file, framed(name, body))
  }
}

main()
