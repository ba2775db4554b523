'use strict'
// The functions that we borrow from the project's own Vite.

const path = require('path')
const { pathToFileURL } = require('url')

/** @type {Map<string, Promise<any>>} */
const loaded = new Map()

/**
 * The ES module is named, since `require` would get a deprecated copy of it from Vite 5 and 6.
 * @param {string} root
 */
function installedVite(root) {
  if (!loaded.has(root)) {
    const manifest = require.resolve('vite/package.json', { paths: [root, __dirname] })
    loaded.set(root, import(pathToFileURL(path.join(manifest, '../dist/node/index.js')).href))
  }
  return loaded.get(root)
}

/**
 * @param {import('../../../types/component').Code} module
 * @param {string} filename
 * @param {import('./vite').ResolvedConfig} config
 * @returns {Promise<import('../../../types/component').Code>}
 */
async function withoutTypes({ code, map }, filename, { root, oxc }) {
  const { transformWithOxc, transformWithEsbuild } = await installedVite(root)
  return transformWithOxc
    ? transformWithOxc(code, filename, { decorator: { lower: true }, ...oxc, lang: 'ts' }, map)
    : transformWithEsbuild(code, filename, { loader: 'ts', target: 'esnext' }, map)
}

module.exports = { installedVite, withoutTypes }
