'use strict'
// A registry on the loopback interface, so that commands which name this package can run as they are written.

const { createHash } = require('node:crypto')
const { once } = require('node:events')
const fs = require('node:fs')
const http = require('node:http')
const path = require('node:path')
const lock = require('../../../package-lock.json')
const { scratchFolder } = require('./kept-folder')
const { run } = require('./run')

const ROOT = path.join(__dirname, '../../..')

// Yarn asks for them although the tarball holds them.
const DEPENDENCIES = Object.keys(lock.packages).filter(folder => folder && !lock.packages[folder].dev)

async function readPackage(tarball, manifestPath) {
  const manifest = JSON.parse((await run(ROOT, 'tar', ['-xzOf', tarball, manifestPath])).stdout)
  return { manifest, bytes: fs.readFileSync(tarball) }
}

async function packFolder(folder, scratch) {
  const [tarball, name] = [path.join(scratch, 'package.tgz'), path.basename(folder)]
  await run(path.join(ROOT, folder, '..'), 'tar', ['-czf', tarball, '--exclude=node_modules', name])
  return readPackage(tarball, `${name}/package.json`)
}

/** What a registry answers for one release of a package, by path. */
function routesOf({ manifest, bytes }, url) {
  const { name, version } = manifest
  const file = `/${name}/-/${path.basename(name)}-${version}.tgz`
  const dist = { tarball: url + file, shasum: createHash('sha1').update(bytes).digest('hex') }
  const listing = { name, 'dist-tags': { latest: version }, versions: { [version]: { ...manifest, dist } } }
  return [
    [`/${name}`, JSON.stringify(listing)],
    [file, bytes]
  ]
}

/**
 * Serves this package and its dependencies until `close` is called. `env` points npm, pnpm and Yarn at it.
 * @param {string} tarball
 * @param {string[]} [others] the folders of more packages, relative to the repository
 */
async function startRegistry(tarball, others = []) {
  const scratch = scratchFolder()
  const packages = [await readPackage(tarball, 'package/package.json')]
  for (const folder of [...DEPENDENCIES, ...others]) packages.push(await packFolder(folder, scratch))

  const server = http.createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const routes = new Map(packages.flatMap(each => routesOf(each, url)))
  server.on('request', (request, response) => {
    const body = routes.get(decodeURIComponent(request.url))
    response.writeHead(body ? 200 : 404).end(body ?? '{}')
  })

  // Shared caches would keep today's tarball under a version that tomorrow's has too.
  const env = {
    npm_config_registry: url,
    npm_config_cache: path.join(scratch, 'npm'),
    npm_config_store_dir: path.join(scratch, 'pnpm-store'),
    npm_config_cache_dir: path.join(scratch, 'pnpm'),
    npm_config_loglevel: 'error',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    YARN_REGISTRY: url,
    YARN_CACHE_FOLDER: path.join(scratch, 'yarn'),
    YARN_DISABLE_SELF_UPDATE_CHECK: 'true'
  }
  function close() {
    server.close()
    server.closeAllConnections()
    fs.rmSync(scratch, { recursive: true })
  }
  return { env, close }
}

module.exports = { startRegistry }
