'use strict'
// Runs generated inputs through the JS API, and writes each job of the core as a transcript (see
// transcript.c): record.js FOLDER ROUNDS

const fs = require('node:fs')
const path = require('node:path')
const backend = require('../../lib/core/backend')
const { lengthOf } = require('../../lib/core/message')
const { Outbox, Wire } = require('../../lib/core/protocol')
const { Random } = require('../support/random')
const { CALLS } = require('./calls')

const { COUNT_AT, HEADER_WORDS } = Outbox
const ANSWERS_UNDEFINED = 0

const u32 = value => Buffer.from(Uint32Array.of(value).buffer)

const bytesOf = message => Buffer.from(message.slice(0, Wire.LENGTH_UNITS + lengthOf(message)).buffer)

function sourceBytes(source) {
  const units = Array.from({ length: source.length }, (_, index) => source.charCodeAt(index))
  return Buffer.from(units.flatMap(unit => (unit < 0xff ? unit : [0xff, unit & 0xff, unit >> 8])))
}

function absorb(digest, session, text) {
  const words = (session.overflow ?? backend.outbox).subarray(
    HEADER_WORDS,
    HEADER_WORDS + backend.outbox[COUNT_AT]
  )
  for (const word of words) digest = (Math.imul(digest, 31) + word) | 0
  for (let index = 0; index < text.length; index++)
    digest = (Math.imul(digest, 31) + text.charCodeAt(index)) | 0
  return digest
}

/** Calls `save` with the transcript of each job that no hook's exception ends. */
function recordJobs(save) {
  const { run } = backend
  backend.run = (session, command, flags, source, settings = new Uint16Array(Wire.LENGTH_UNITS)) => {
    const header = [Buffer.of(command), u32(flags), Buffer.of(ANSWERS_UNDEFINED), bytesOf(settings)]
    const replies = []
    let digest = 0
    session.answer = text => {
      digest = absorb(digest, session, text)
      const reply = Object.getPrototypeOf(session).answer.call(session, text)
      replies.push(bytesOf(reply))
      return reply
    }
    const text = run(session, command, flags, source, settings)
    const list = Buffer.concat(replies)
    save(
      Buffer.concat([
        u32(absorb(digest, session, text)),
        ...header,
        u32(list.length),
        list,
        sourceBytes(source)
      ])
    )
    return text
  }
}

const [folder, rounds] = process.argv.slice(2)
fs.rmSync(folder, { recursive: true, force: true })
fs.mkdirSync(folder, { recursive: true })
console.error = () => {}
let name = ''
let count = 0
recordJobs(transcript => fs.writeFileSync(path.join(folder, `${name}-${++count}`), transcript))
for (let seed = 1; seed <= Number(rounds); seed++) {
  for (const [kind, call] of Object.entries(CALLS)) {
    name = `${kind}-seed${seed}`
    process.env.NODE_ENV = seed % 2 ? 'development' : 'production'
    call(new Random(seed))
  }
}
