'use strict'
// The layers of each folder that has any, lowest first. A part may use those on the lines before its own.

const ANY_FILE = '*'
const ANY_FOLDER = '*/'

/** @type {Record<string, string[][]>} */
const LAYERS = {
  'src/': [
    ['generated/'],
    ['vtc.h'],
    ['base/'],
    ['host/'],
    ['rewrite/'],
    ['html/', 'js/', 'css/'],
    ['template/', 'script/', 'style/'],
    ['component/'],
    ['job/'],
    ['binding/']
  ],
  'src/template/': [
    ['state/'],
    ['code/'],
    ['tree/'],
    ['parse/', 'optimize/', 'check/', 'bind/'],
    ['generate/'],
    [ANY_FILE]
  ],
  'src/script/': [['state/'], ['code/', 'types/', 'survey/'], ['setup/'], [ANY_FILE]],
  'lib/': [
    ['core/'],
    ['source/'],
    ['template/', 'style/'],
    ['compat/', 'component/'],
    ['index.js'],
    ['runtime/', 'cli/', 'integrations/'],
    ['browser/']
  ],
  'lib/integrations/': [['jest/', 'vite/', 'webpack/'], ['rsbuild/']]
}

module.exports = { ANY_FILE, ANY_FOLDER, LAYERS }
