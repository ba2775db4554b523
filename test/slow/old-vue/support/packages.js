'use strict'
// Vue, its compiler and its server renderer, in every release of 2.6.

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const { createRequire } = require('node:module')
const os = require('node:os')
const path = require('node:path')

const SOURCE = path.join(__dirname, '../packages')
// Outside the repository, so that nothing resolves to its Vue.
const HOME = path.join(os.tmpdir(), 'vue-template-compiler-native-releases')
const ALL_RELEASES = Array.from({ length: 15 }, (_, patch) => `2.6.${patch}`)

function install() {
  const lock = fs.readFileSync(path.join(SOURCE, 'package-lock.json'), 'utf8')
  const stamp = path.join(HOME, 'installed.json')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return
  fs.cpSync(SOURCE, HOME, { recursive: true })
  execFileSync('npm', ['ci', '--prefix', HOME, '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: HOME })
  fs.writeFileSync(stamp, lock)
}

function packagesOf(version) {
  install()
  const resolve = createRequire(path.join(HOME, 'package.json')).resolve
  const Vue = require(resolve(`vue-${version}/dist/vue.runtime.common.dev`))
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  return {
    Vue,
    compiler: require(resolve(`compiler-${version}/build`)),
    renderToString: require(resolve(`renderer-${version}/basic`))
  }
}

module.exports = { ALL_RELEASES, packagesOf }
