'use strict'
// Builds the explorer and serves it on localhost: npm run explorer

const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const { main } = require('../scripts/release/tools')
const { DIST, buildExplorer } = require('./build')

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' }

/** @param {{ port?: number, base?: string }} [options] by default a free port, and the root */
async function serve({ port = 0, base = '/' } = {}) {
  const files = new Map([[base, 'index.html'], ...fs.readdirSync(DIST).map(name => [base + name, name])])
  const server = http.createServer((request, response) => {
    const name = files.get(request.url.split('?')[0])
    if (!name) return response.writeHead(404).end()
    response.writeHead(200, { 'Content-Type': `${TYPES[path.extname(name)]}; charset=utf-8` })
    response.end(fs.readFileSync(path.join(DIST, name)))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return { server, address: `http://127.0.0.1:${server.address().port}${base}` }
}

if (require.main === module)
  main(async () => {
    await buildExplorer()
    const { address } = await serve({ port: Number(process.env.PORT ?? 0) })
    console.log(`The explorer is at ${address}`)
  })

module.exports = { serve }
