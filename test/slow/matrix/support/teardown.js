'use strict'

const fs = require('node:fs')
const path = require('node:path')

module.exports = function teardown() {
  fs.rmSync(path.dirname(process.env.VTCN_TARBALL), { recursive: true })
}
