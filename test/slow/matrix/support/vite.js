'use strict'
// Vite's dev server, with a page of Chromium on it.

const { freePort, withPage } = require('./browser')

async function withDevPage(project, { args = [], pathname = '/' }, use) {
  const port = await freePort()
  const server = await project.start('vite', [...args, '--host', '127.0.0.1', '--port', port], /ready in/)
  try {
    await withPage(`http://127.0.0.1:${port}${pathname}`, use)
  } finally {
    await server.stop()
  }
}

module.exports = { withDevPage }
