'use strict'
// Writes two templates of 10 MB, and prints their paths. A child inherits the peak size of its parent, so
// this has a process of its own.

const fs = require('node:fs')
const path = require('node:path')
const corpus = require('../corpus')

const SIZE = 10e6

const templates = corpus.templates()

const PARTS = {
  'corpus, repeated': i => templates[i % templates.length].source,
  'dense table': i => `
  <tr v-if="rows[${i}]" class="row" :class="{ active: current === ${i} }" @click="select(${i})">
    <td><a :href="rows[${i}].url" title="Row ${i}">{{ rows[${i}].name | capitalize }}</a></td>
    <td><span class="label">Item number ${i}</span></td>
  </tr>`
}

const files = Object.entries(PARTS).map(([name, part], index) => {
  let body = ''
  for (let i = 0; body.length < SIZE; i++) body += part(i)
  const file = path.join(__dirname, `../../.cache/large-${index}.html`)
  fs.writeFileSync(file, `<div>${body}</div>`)
  return { name, file }
})

console.log(JSON.stringify(files))
