// One cold run of Vite, in a process of its own: node start.mjs build|serve PLUGIN FOLDER

import path from 'node:path'
import process from 'node:process'
import { build, createServer } from 'vite'

const [command, plugin, root] = process.argv.slice(2)
const { default: vue } = await import(plugin)
// The run compares the two builds, and a mend would be a difference. The stock plugin ignores the option.
const shared = { root, configFile: false, logLevel: 'error', plugins: [vue({ corrections: false })] }

// What the components import for themselves is left out: anything but a component, a block or a virtual module.
const LEFT_OUT = /^(?!\0|.*[\\/]c\d+\.vue(\?|$)|.*bench-vite[\\/]main\.js$)/

if (command === 'build') {
  const output = { entryFileNames: 'main.js', assetFileNames: 'main.css' }
  const rollupOptions = { input: path.join(root, 'main.js'), external: [LEFT_OUT], output }
  // What is left of a Sass block need not be CSS that a minifier takes.
  await build({ ...shared, build: { cssMinify: false, reportCompressedSize: false, rollupOptions } })
} else {
  const alias = [{ find: /^[.@~\w].*$/, replacement: '/stand-in.js' }]
  const server = await createServer({
    ...shared,
    resolve: { alias },
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1' }
  })
  await server.listen()
  process.send(server.resolvedUrls.local[0])
}
