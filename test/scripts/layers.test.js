'use strict'

const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const SCRIPT = require.resolve('../../scripts/layers')

const include = file => `#include "${file}"\n`
const load = request => `require('${request}')\n`
const typeFrom = request => `/** @typedef {import('${request}').A} A */\n`

const SOUND_TREE = {
  'src/vtc.h': '',
  'src/base/a.h': include('vtc.h'),
  'src/base/a.c': include('base/a.h'),
  'src/base/b.h': '',
  'src/base/b.c': include('b.h') + include('base/a.h'),
  'src/js/a.h': include('base/a.h'),
  'src/template/tree/a.h': include('js/a.h'),
  'src/template/parse/a.h': include('template/tree/a.h'),
  'src/template/a.h': include('template/parse/a.h'),
  'src/template/b.h': include('template/a.h'),
  'lib/index.js': load('./template') + load('../package.json') + load('fs'),
  'lib/core/a.js': `// ${load('../template')}` + typeFrom('./b'),
  'lib/core/b.js': load('./a'),
  'lib/template/index.js': load('../core/b'),
  'lib/compat/a.js': load('../template'),
  'lib/integrations/webpack/a.js': load('../../index')
}

function lint(changes) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'vtcn-layers-'))
  try {
    for (const [file, text] of Object.entries({ ...SOUND_TREE, ...changes })) {
      fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
      fs.writeFileSync(path.join(root, file), text)
    }
    const { status, stderr } = spawnSync(process.execPath, [SCRIPT, root], { encoding: 'utf8' })
    return { status, stderr }
  } finally {
    fs.rmSync(root, { recursive: true })
  }
}

test('passes a tree that keeps to the layers', () => {
  expect(lint({})).toEqual({ status: 0, stderr: '' })
})

test.each([
  ['an include from above', { 'src/base/c.c': include('js/a.h') }, 'src/js/ is above src/base/'],
  ['an include from the same line', { 'src/css/a.c': include('js/a.h') }, 'same line as src/css/'],
  ['a stage that uses a later one', { 'src/template/tree/b.c': include('template/parse/a.h') }, 'is above'],
  ['a stage that uses its caller', { 'src/template/bind/a.c': include('template/a.h') }, 'is above'],
  ['a require from above', { 'lib/core/c.js': load('../template') }, 'lib/template/ is above lib/core/'],
  ['a late require', { 'lib/core/c.js': `exports.a = () => ${load('../index')}` }, 'is above'],
  ['require.resolve', { 'lib/core/c.js': "require.resolve('../compat/a.js')" }, 'is above'],
  ['a type from above', { 'lib/core/c.js': typeFrom('../template') }, 'is above'],
  ['a require from the same line', { 'lib/component/a.js': load('../compat/a') }, 'same line'],
  ['one integration in another', { 'lib/integrations/vite/a.js': load('../webpack/a') }, 'same line'],
  ['a way round through an entry', { 'lib/core/c.js': load('../../index.js') }, 'no file of src/ or lib/'],
  ['a loose file', { 'lib/a.js': '' }, 'lib/a.js is in no layer'],
  ['an unknown folder', { 'src/template/other/a.c': '' }, 'src/template/other/a.c is in no layer'],
  ['a circle of scripts', { 'lib/core/a.js': load('./b') }, 'circle: lib/core/a.js -> lib/core/b.js'],
  ['a circle of .c/.h pairs', { 'src/base/a.c': include('base/b.h') }, 'circle: src/base/a -> src/base/b'],
  [
    'a circle of inner folders, whose files make none',
    {
      'lib/cli/x/a.js': load('../y/b'),
      'lib/cli/x/b.js': '',
      'lib/cli/y/a.js': load('../x/b'),
      'lib/cli/y/b.js': ''
    },
    'circle: lib/cli/x/ -> lib/cli/y/ -> lib/cli/x/'
  ]
])('fails on %s', (_, changes, fault) => {
  expect(lint(changes)).toEqual({ status: 1, stderr: expect.stringContaining(fault) })
})
