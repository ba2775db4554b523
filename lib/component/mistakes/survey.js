'use strict'
// The core's survey of one script. src/script/survey/survey.h has its nodes.

const { engineHandlers } = require('../../core/engine')
const { Command, Limit, Setting, Survey } = require('../../core/protocol')
const { Session, handlerTable } = require('../../core/session')
const { dialectOf } = require('../script/dialect')

/** @typedef {{ kind: number, name: string | undefined, children: Node[] }} Node */

const NONE = /** @type {Node[]} */ ([])

/**
 * @param {Session} job
 * @returns {Node[]}
 */
function readNodes(job) {
  let nodes = NONE
  for (let kind; (kind = job.word()) !== Survey.END; ) {
    if (nodes === NONE) nodes = []
    nodes.push({ kind, name: job.optionalString(), children: readNodes(job) })
  }
  return nodes
}

const HANDLERS = handlerTable(engineHandlers, {
  SURVEY: job => (job.survey = readNodes(job)),
  DIAGNOSTIC: job => [job.word(), job.range(), job.string()]
})

/**
 * @param {string} code
 * @param {string | undefined} lang
 * @returns {Node[] | undefined} undefined if the code cannot be read
 */
function surveyOf(code, lang) {
  if (code.length > Limit.SOURCE) return undefined
  /** @type {Session & { survey?: Node[] }} */
  const job = new Session(code, 0, HANDLERS)
  job.run(Command.SURVEY_SCRIPT, [Setting.DIALECT, dialectOf(lang, [])])
  return job.survey
}

/**
 * The keys of a chain of members, after the name that it starts with. An unknown key is undefined.
 * @param {Node | undefined} node
 * @returns {Array<string | undefined>}
 */
function pathOf(node) {
  if (node && node.kind === Survey.MEMBER) return [...pathOf(node.children[0]), node.name]
  return [node && node.kind === Survey.NAME ? node.name : undefined]
}

/** @param {Node} call */
const calleeOf = ({ children: [callee] }) =>
  callee && (callee.kind === Survey.NAME || callee.kind === Survey.MEMBER) ? String(callee.name) : ''

module.exports = { calleeOf, pathOf, surveyOf }
