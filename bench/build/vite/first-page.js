'use strict'
// Fetches a module and all that it imports, as a browser does, but runs none of it.

const { once } = require('node:events')
const http = require('node:http')
const { text } = require('node:stream/consumers')

const STATIC_IMPORT = /\b(?:import|from) ?["'](\/[^"']+)["']/g

/** @returns {Promise<number>} how many components and styles there were. Only ours gives some scripts a module */
async function fetchModules(entry) {
  // Browsers open six connections to a host.
  const agent = new http.Agent({ keepAlive: true, maxSockets: 6 })
  const seen = new Set()
  async function visit(url) {
    if (seen.has(url.href)) return
    seen.add(url.href)
    const [response] = await once(http.get(url, { agent }), 'response')
    const code = await text(response)
    if (response.statusCode !== 200) throw new Error(`${url} gave status ${response.statusCode}.`)
    await Promise.all(Array.from(code.matchAll(STATIC_IMPORT), ([, path]) => visit(new URL(path, url))))
  }
  try {
    await visit(entry)
    return [...seen].filter(url => /\.vue($|\?vue&type=style)/.test(url)).length
  } finally {
    agent.destroy()
  }
}

module.exports = { fetchModules }
