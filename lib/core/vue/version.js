'use strict'
// Which release of Vue the code is for. src/template/state/releases.h lists what depends on it.

const { Limit } = require('../protocol')
const { installedVue } = require('./installed')

/**
 * @typedef {object} Target
 * @property {number} patch of 2.6; Limit.VUE_PATCH stands for that release and all later ones
 * @property {boolean} isBefore27
 */

/** @type {Target} */
const LATEST = { patch: Limit.VUE_PATCH, isBefore27: false }

let hasWarned = false

/** @param {string} version */
function warnUnsupported(version) {
  if (hasWarned) return
  hasWarned = true
  console.warn(
    `vue-template-compiler-native: Vue ${version} is not supported. ` +
      'Templates are compiled as for 2.6.0, and may not run. Upgrade Vue to 2.6 or 2.7.'
  )
}

/**
 * @param {unknown} version
 * @returns {Target}
 */
function parseVersion(version) {
  const match = typeof version === 'string' && /^v?(\d+)\.(\d+)(?:\.(\d+)(?:[-+].*)?)?$/.exec(version)
  // The releases of 2.6 differ from each other, so "2.6" says too little.
  if (!match || /^v?2\.6$/.test(match[0]))
    throw new TypeError(`The Vue version must be one such as "2.6.10", but it is ${JSON.stringify(version)}.`)
  const [major, minor, patch] = match.slice(1).map(Number)
  if (major > 2 || (major === 2 && minor > 6)) return LATEST
  if (major === 2 && minor === 6) return { patch: Math.min(patch, Limit.VUE_PATCH), isBefore27: true }
  warnUnsupported(match[0])
  return { patch: 0, isBefore27: true }
}

/** @type {unknown} */
let lastVersion
let lastTarget = LATEST
/** @type {Target | undefined} */
let installedTarget

/** @param {unknown} [version] the option `vueVersion`; without it, the installed Vue decides */
function targetOf(version) {
  if (version === undefined || version === null) {
    if (installedTarget) return installedTarget
    const vue = installedVue()
    return vue ? (installedTarget = parseVersion(vue.version)) : LATEST
  }
  if (version !== lastVersion) [lastTarget, lastVersion] = [parseVersion(version), version]
  return lastTarget
}

module.exports = { targetOf }
