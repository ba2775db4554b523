// What the preview needs to know of code, and the guard that ends an endless loop in it.

import { parser as cssParser } from '@lezer/css'
import { parser as scriptParser } from '@lezer/javascript'

const LOOPS = new Set(['WhileStatement', 'ForStatement', 'DoStatement'])

/**
 * Each pass of each loop first calls `__checkTime`, which the frame defines.
 * @param {string} code JavaScript
 */
export function withLoopGuards(code) {
  /** @type {Array<[number, string]>} */
  const insertions = []
  scriptParser.parse(code).iterate({
    enter({ name, node }) {
      const body = LOOPS.has(name) && node.getChild('Statement')
      if (body) insertions.push([body.from, '{__checkTime();'], [body.to, '\n}'])
    }
  })
  insertions.sort(([one], [other]) => one - other)
  const pieces = insertions.map(([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text)
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0)
}

/**
 * @param {string} code JavaScript
 * @param {boolean} isRenderCode there the instance is always `_vm`, or the props of a functional template
 * @returns {string[]} those that it may read from the instance
 */
export function namesReadBy(code, isRenderCode) {
  /** @type {string[]} */
  const names = []
  scriptParser.parse(code).iterate({
    enter({ name, node, from, to }) {
      if (name === 'String' && !isRenderCode) names.push(code.slice(from + 1, to - 1))
      if (name !== 'PropertyName') return
      const object = node.parent?.firstChild
      if (!isRenderCode || code.slice(object?.from, object?.to) === '_vm') names.push(code.slice(from, to))
    }
  })
  return names
}

/** @param {string} css */
export function classNamesIn(css) {
  /** @type {string[]} */
  const names = []
  cssParser.parse(css).iterate({
    enter({ name, from, to }) {
      if (name === 'ClassName') names.push(css.slice(from, to))
    }
  })
  return names
}
