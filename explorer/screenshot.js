'use strict'
// Makes the README's picture: npm run screenshot

const path = require('node:path')
const { main } = require('../scripts/release/tools')
const { buildExplorer } = require('./build')
const { launch, pointAt, settled } = require('./driver')
const { serve } = require('./serve')

main(async () => {
  await buildExplorer()
  const browser = await launch()
  const { server, address } = await serve()
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 790 }, deviceScaleFactor: 1.5 })
    await page.goto(address)
    await page.click('#static')
    await settled(page)
    await pointAt(page, '#source', 'li v-for')
    await page.screenshot({ path: path.join(__dirname, 'screenshot.png') })
  } finally {
    await browser.close()
    server.close()
  }
})
