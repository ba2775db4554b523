'use strict'
// One browser, one tab and one server for a file of tests.

// Playwright needs these to click in a frame. Node 20 defines them, but not in Jest's realm.
Symbol.dispose ??= Symbol.for('nodejs.dispose')
Symbol.asyncDispose ??= Symbol.for('nodejs.asyncDispose')

const { deflateSync } = require('node:zlib')
const { FIREFOX, launch, pointAt, settled } = require('../driver')
const { serve } = require('../serve')

let browser, site, page
let visits = 0
const faults = []

// Firefox reports what a policy has blocked as an error of the page.
const isOurs = ({ stack }) => stack.includes(site.address) && !stack.startsWith('Content-Security-Policy')

beforeAll(async () => {
  browser = await launch()
  site = await serve({ base: '/any/path/' })
  page = await browser.newPage({ permissions: FIREFOX ? [] : ['clipboard-read', 'clipboard-write'] })
  page.setDefaultTimeout(20_000)
  // A test fails if the page throws, or gets anything but its own files.
  page.on('pageerror', error => isOurs(error) && faults.push(error.stack))
  page.on('response', response => response.url().startsWith(site.address) || faults.push(response.url()))
})
afterAll(async () => {
  await browser.close()
  site.server.close()
})
afterEach(() => expect(faults.splice(0)).toEqual([]))

/** As explorer/README.md describes it, and not by the page's own code. */
const linkTo = state => `#v1.${deflateSync(JSON.stringify(state)).toString('base64url')}`

class Explorer {
  constructor(address) {
    this.page = page
    this.address = address
    this.server = site.server
    this.frame = page.frameLocator('#frames iframe:only-child')
  }

  async texts(selector) {
    await settled(this.page)
    return this.page.locator(selector).allTextContents()
  }

  /** The lines that an editor shows. */
  async text(editor) {
    return (await this.texts(`${editor} .cm-line`)).join('\n')
  }

  async tab(id) {
    await this.page.click(`#${id}`)
    return this.text(`section:has(#${id})`)
  }

  async write(source) {
    await this.page.focus('#source .cm-content')
    await this.page.keyboard.press('Control+a')
    // Playwright's stand-in for typing leaves a line behind in Firefox.
    if (FIREFOX) await this.page.keyboard.press('Delete')
    await this.page.keyboard.insertText(source)
    await settled(this.page)
  }

  /** What is lit in the source, the upper panel and the lower one, without white space. */
  async lit() {
    const pieces = ['#source', '#upper', '#lower'].map(editor => this.texts(`${editor} .lit`))
    return (await Promise.all(pieces)).map(texts => texts.join('').replace(/\s/g, ''))
  }

  async pointAt(editor, text) {
    await settled(this.page)
    await pointAt(this.page, editor, text)
    return this.lit()
  }

  /** Waits until the address has left `before`. */
  saved(before) {
    return this.page.waitForURL(url => url.href !== before)
  }
}

/** A new query has the page load afresh, which is much quicker than a new tab. */
async function open(fragment = '', viewport = { width: 1400, height: 1100 }) {
  const address = `${site.address}?${++visits}`
  await page.mouse.move(0, 0)
  await page.setViewportSize(viewport)
  await page.emulateMedia({ colorScheme: 'light' })
  await page.goto(address + fragment)
  await settled(page)
  return new Explorer(address)
}

module.exports = { FIREFOX, linkTo, open }
