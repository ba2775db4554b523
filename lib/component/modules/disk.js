'use strict'
// The files as one compilation sees them. Texts, and what was worked out from them, are kept for the next
// compilation, which uses them if the same look at the disk gives the same answers.

const fs = require('fs')

/**
 * @typedef {object} File it stays the same object for as long as its text stays the same
 * @property {string} text without a BOM
 * @property {string} [error] why it cannot be read
 *
 * @typedef {{ stats?: fs.Stats, file?: File }} Place
 * @typedef {{ method: 'kindOf' | 'read' | 'realPath' | 'holds', subject: any, answer: unknown }} Look
 * @typedef {{ value: any, looks: Look[] }} Memo
 */

// A second edit within one step of a file system's clock may leave no trace. Some count in steps of two seconds.
const SETTLING_MS = { coarse: 2000, fine: 20 }
// In characters. A process that goes from project to project would otherwise only grow.
const CAPACITY = 1 << 26
const ENTRY_SIZE = 256
const MAY_BE_ABSENT = { throwIfNoEntry: false }

/** @type {Map<string, { file: File, stats: fs.Stats, isSettled: boolean }>} */
const keptFiles = new Map()
/** @type {Map<string, Memo>} */
const keptMemos = new Map()
let keptSize = 0

/**
 * @param {fs.StatSyncFn} stat
 * @param {string} name
 */
function statsOf(stat, name) {
  try {
    return stat(name, MAY_BE_ABSENT)
  } catch {
    return undefined
  }
}

/** @param {string} name */
function realPathOf(name) {
  try {
    return fs.realpathSync(name)
  } catch {
    return name
  }
}

/**
 * @param {fs.Stats} a
 * @param {fs.Stats} b
 */
const isUntouched = (a, b) =>
  a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs && a.size === b.size && a.ino === b.ino

/**
 * @param {string} name
 * @returns {File}
 */
function readAnew(name) {
  try {
    const bytes = fs.readFileSync(name)
    const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe
    return { text: bytes.toString(isUtf16 ? 'utf16le' : 'utf8').replace(/^\ufeff/, '') }
  } catch (/** @type {any} */ error) {
    return { text: '', error: error.message }
  }
}

/**
 * @param {string} name
 * @param {fs.Stats} stats
 */
function currentFile(name, stats) {
  const kept = keptFiles.get(name)
  if (kept && kept.isSettled && isUntouched(kept.stats, stats)) return kept.file
  const isSettled = Date.now() - stats.mtimeMs > (stats.mtimeMs % 10 ? SETTLING_MS.fine : SETTLING_MS.coarse)
  const fresh = readAnew(name)
  if (fresh.error) return fresh
  const file = kept && kept.file.text === fresh.text ? kept.file : fresh
  if (file === fresh) keptSize += ENTRY_SIZE + file.text.length
  keptFiles.set(name, { file, stats, isSettled })
  return file
}

class Disk {
  constructor() {
    if (keptSize > CAPACITY) {
      keptFiles.clear()
      keptMemos.clear()
      keptSize = 0
    }
    /** @private @type {Map<string, Place>} */
    this.places = new Map()
    /** @private @type {Map<string, string>} */
    this.realPaths = new Map()
    /** @private @type {Set<Memo>} */
    this.held = new Set()
    /** @private @type {Look[] | undefined} for the memo that is being made */
    this.looks = undefined
  }

  /** The files that were found. */
  get dependencies() {
    return [...this.places.keys()].filter(name => this.kindOf(name) === 'file')
  }

  /** The places where nothing was. */
  get missingDependencies() {
    return [...this.places.keys()].filter(name => !this.kindOf(name))
  }

  /**
   * @private
   * @param {string} name
   * @returns {Place}
   */
  placeOf(name) {
    const known = this.places.get(name)
    if (known) return known
    const own = statsOf(fs.lstatSync, name)
    const isLink = own && own.isSymbolicLink()
    /** @type {Place} */
    const place = { stats: isLink ? statsOf(fs.statSync, name) : own, file: undefined }
    this.places.set(name, place)
    // A watcher sees an edit only where the text is.
    if (isLink) this.placeOf(realPathOf(name))
    return place
  }

  /**
   * @private
   * @template T
   * @param {Look['method']} method
   * @param {unknown} subject
   * @param {T} answer
   */
  noted(method, subject, answer) {
    if (this.looks) this.looks.push({ method, subject, answer })
    return answer
  }

  /**
   * @param {string} name absolute and normalized, as in the other methods
   * @returns {'file' | 'folder' | undefined}
   */
  kindOf(name) {
    const { stats } = this.placeOf(name)
    return this.noted('kindOf', name, stats && (stats.isFile() ? 'file' : 'folder'))
  }

  /**
   * @param {string} name
   * @returns {File | undefined}
   */
  read(name) {
    const place = this.placeOf(name)
    if (!place.file && place.stats && place.stats.isFile()) place.file = currentFile(name, place.stats)
    return this.noted('read', name, place.file)
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  realPath(name) {
    const real = this.realPaths.get(name) || realPathOf(name)
    this.realPaths.set(name, real)
    return this.noted('realPath', name, real)
  }

  /**
   * @private
   * @param {Memo} memo
   * @returns {boolean}
   */
  holds(memo) {
    if (this.held.has(memo)) return true
    const isValid = memo.looks.every(({ method, subject, answer }) => this[method](subject) === answer)
    if (isValid) this.held.add(memo)
    return isValid
  }

  /**
   * @template T
   * @param {string} key it stands for all that `work` depends on, besides this disk
   * @param {() => T} work
   * @returns {T}
   */
  remember(key, work) {
    const outer = this.looks
    let memo = keptMemos.get(key)
    try {
      this.looks = undefined
      if (!memo || !this.holds(memo)) {
        const looks = (this.looks = /** @type {Look[]} */ ([]))
        memo = { value: work(), looks }
        keptMemos.set(key, memo)
        keptSize += ENTRY_SIZE * (1 + looks.length)
        this.held.add(memo)
      }
    } finally {
      this.looks = outer
    }
    this.noted('holds', memo, true)
    return memo.value
  }
}

module.exports = { Disk }
