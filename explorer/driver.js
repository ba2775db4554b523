'use strict'
// The browser for the tests and the screenshot.

const { execFileSync } = require('node:child_process')
const { chromium, firefox } = require('playwright-core')

const QUIET = [
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic'
]

const { FIREFOX } = process.env

const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: QUIET
  })

// This channel drives a stock Firefox, over WebDriver BiDi. Playwright 1.65 needs a later one than Debian's.
const launchFirefox = () => firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX })

const launch = FIREFOX ? launchFirefox : launchChromium

/** Waits until the outputs are those of the source. */
const settled = page => page.locator('#app[aria-busy=false]').waitFor()

/** Moves the mouse onto the first place in an editor that shows `text`. */
async function pointAt(page, editor, text) {
  const line = page.locator(`${editor} .cm-line`, { hasText: text }).first()
  await line.scrollIntoViewIfNeeded()
  const { x, y, height } = await line.evaluate((element, text) => {
    const { ownerDocument } = element
    const walker = ownerDocument.createTreeWalker(element, ownerDocument.defaultView.NodeFilter.SHOW_TEXT)
    let offset = element.textContent.indexOf(text)
    while (walker.nextNode().length <= offset) offset -= walker.currentNode.length
    const range = ownerDocument.createRange()
    range.setStart(walker.currentNode, offset)
    range.setEnd(walker.currentNode, offset + 1)
    return range.getBoundingClientRect().toJSON()
  }, text)
  await page.mouse.move(x + 2, y + height / 2)
}

module.exports = { FIREFOX, launch, pointAt, settled }
