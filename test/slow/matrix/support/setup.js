'use strict'
// Packs the package once a run, so that the tests meet the files that users get.

const { scratchFolder } = require('../../../support/projects/kept-folder')
const { pack } = require('../../../support/projects/pack')

module.exports = async function setup() {
  process.env.VTCN_TARBALL = await pack(scratchFolder())
}
