'use strict'
// Answers what only the JavaScript engine knows: its Unicode tables, its messages for bad code, its stack.

const { message } = require('./message')

/** @typedef {import('./session').Session} Session */

const ARGUMENT_BYTES = 8

const ignore = () => {}
/** @type {number[]} */
let filler = []

/**
 * The code is compiled and never run.
 * @param {() => unknown} compile
 */
function errorOf(compile) {
  try {
    compile()
    return undefined
  } catch (error) {
    return String(/** @type {Error} */ (error).message)
  }
}

/** @param {(subject: string) => string | undefined} answer */
const withString = answer => (/** @type {Session} */ session) => {
  const reply = answer(session.string())
  message.begin().string(reply)
}

const engineHandlers = {
  LOWER_CASE: withString(text => text.toLowerCase()),
  PARSE_INT: withString(text => String(parseInt(text, 10) || '')),
  CHECK_BODY: withString(body => errorOf(() => new Function(body))),
  CHECK_PARAMETERS: withString(parameters => errorOf(() => new Function(parameters, ''))),

  // Arguments are put on the stack, so the engine throws if it has no room for them.
  PROBE_STACK(/** @type {Session} */ session) {
    const count = session.word() / ARGUMENT_BYTES
    if (filler.length !== count) filler = new Array(count).fill(0)
    Reflect.apply(ignore, null, filler)
    message.begin()
  },

  IS_IDENTIFIER(/** @type {Session} */ session) {
    message.begin().flag(/^[$_\p{ID_Start}](?:[$\p{ID_Continue}]|\u200c|\u200d)*$/u.test(session.string()))
  },

  CHECK_REGEXP(/** @type {Session} */ session) {
    const [pattern, flags] = [session.string(), session.string()]
    message.begin().flag(errorOf(() => new RegExp(pattern, flags)) === undefined)
  }
}

module.exports = { engineHandlers }
