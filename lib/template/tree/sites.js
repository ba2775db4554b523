'use strict'
// What the core tells of render code for coverage. src/template/generate/sites.h explains the sites.

const { Site: SiteKind } = require('../../core/protocol')

/**
 * @typedef {{ start: number, end: number }} Range
 * @typedef {{ range: Range, isShown: boolean }} Arm `isShown` says whether taking it renders it
 *
 * @typedef {object} Site
 * @property {number} kind
 * @property {Range} range in the template
 * @property {number[]} edges in the code. A hook that rewrites the code leaves none
 * @property {Arm[]} arms of a condition. A missing one starts at -1
 *
 * @typedef {object} Copy a part of the code that the user wrote. One without length is a prefix such as `_vm.`
 * @property {number} offset in the code
 * @property {number} source in the template
 * @property {number} length
 *
 * @typedef {import('../../core/session').Session & { sites?: Site[], copies?: Copy[] }} Job
 */

/** @type {Record<string, (job: Job) => unknown>} */
const siteHandlers = {
  SITE(job) {
    const [kind, range] = [job.word(), job.range()]
    const arm = () => ({ range: job.range(), isShown: Boolean(job.word()) })
    job.sites = job.sites || []
    job.sites.push({ kind, range, edges: [], arms: kind === SiteKind.CONDITION ? [arm(), arm()] : [] })
  },

  SITE_EDGE(job) {
    const offset = job.word()
    const { edges } = /** @type {Site[]} */ (job.sites)[job.word()]
    edges.push(edges.length ? offset : offset + 1)
  },

  COPY(job) {
    job.copies = job.copies || []
    job.copies.push({ offset: job.word(), source: job.word(), length: job.word() })
  }
}

module.exports = { siteHandlers }
