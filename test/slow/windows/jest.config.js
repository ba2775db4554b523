'use strict'
// Runs the tarball of `npm run release -- --windows-node NODE.EXE` under Wine. It needs the npm registry, and
// micromamba for Node.

module.exports = {
  // The tests share the drives of one prefix.
  maxWorkers: 1,
  testTimeout: 180_000,
  transform: {},
  testPathIgnorePatterns: ['/fixtures/']
}
