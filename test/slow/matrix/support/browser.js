'use strict'
// Headless Chromium, and a file server for what was built.

const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { chromium } = require('playwright-core')

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync'
]
const TYPES = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' }

function findChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map(folder => path.join(folder, 'chromium'))
  const found = process.env.CHROMIUM ?? onPath.find(file => fs.existsSync(file))
  if (!found) throw new Error('These tests need "chromium" on PATH, or its path in CHROMIUM.')
  return found
}

/** Opens a page for `use`, and fails if the page throws or Vue warns. */
async function withPage(url, use) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET })
  try {
    const page = await browser.newPage()
    const problems = []
    page.on('pageerror', error => problems.push(error.message))
    page.on('console', message => message.text().includes('[Vue warn]') && problems.push(message.text()))
    await page.goto(url)
    await use(page)
    expect(problems).toEqual([])
  } finally {
    await browser.close()
  }
}

async function withFolderPage(folder, use) {
  const server = http.createServer(({ url }, response) => {
    const file = path.join(folder, new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html'))
    if (!fs.existsSync(file)) return response.writeHead(404).end()
    response
      .writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' })
      .end(fs.readFileSync(file))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  try {
    await withPage(`http://127.0.0.1:${server.address().port}/`, use)
  } finally {
    server.close()
  }
}

async function freePort() {
  const server = http.createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return String(port)
}

module.exports = { freePort, withFolderPage, withPage }
