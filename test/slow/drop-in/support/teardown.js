'use strict'

const fs = require('node:fs')

module.exports = function teardown() {
  fs.rmSync(process.env.VTCN_PROJECTS, { recursive: true, force: true })
}
