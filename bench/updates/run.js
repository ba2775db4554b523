'use strict'
// npm run bench:updates [-- PAGE…]: pages in Chromium, with `memoize` off and on, and under Vue 3.

/* global document, subject */

const fs = require('node:fs')
const path = require('node:path')
const { gzipSync } = require('node:zlib')
const esbuild = require('esbuild')
const { compileComponent } = require('../../compiler-sfc')
const { launch } = require('../../explorer/driver')
const { RUNTIME } = require('../../lib/component/runtime')
const { templates } = require('../corpus')
const { hardware, median, printTable } = require('../report')
const { PAGES, VUE_3, needsElement, scriptsFor } = require('./bundle')

const RUNS = Number(process.env.RUNS ?? 5)

/** Runs in the tab, and leaves the page mounted. No layout is timed: it is the same for all. */
async function measure() {
  const [BATCHES, WARM_UP, SHORTEST_BATCH_MS] = [9, 2, 25]
  const host = document.body.appendChild(document.createElement('div'))
  host.hidden = true
  let [vm, unmount] = [undefined, () => {}]
  async function time(run, prepare = () => {}) {
    const times = []
    for (let n = 0; times.length < WARM_UP + BATCHES; ) {
      await new Promise(resolve => setTimeout(resolve))
      let [spent, count] = [0, 0]
      for (; spent < SHORTEST_BATCH_MS; count++) {
        prepare()
        const start = performance.now()
        run(n++)
        await vm.$nextTick()
        spent += performance.now() - start
      }
      times.push(spent / count)
    }
    return times.slice(WARM_UP).sort((a, b) => a - b)[BATCHES >> 1]
  }
  const mount = () => ([vm, unmount] = subject.mount(host.appendChild(document.createElement('div'))))
  const results = { mount: await time(mount, () => (unmount(), host.replaceChildren())) }
  for (const [name, step] of Object.entries(subject.steps)) results[name] = await time(n => step(vm, n))
  return results
}

async function runInTab(browser, scripts) {
  const page = await browser.newPage()
  const session = await page.context().newCDPSession(page)
  async function heapSize() {
    await session.send('HeapProfiler.collectGarbage')
    return (await session.send('Runtime.getHeapUsage')).usedSize
  }
  for (const content of scripts) await page.addScriptTag({ content })
  const before = await heapSize()
  const times = await page.evaluate(measure)
  const memory = ((await heapSize()) - before) / 1e6
  await page.close()
  return { ...times, memory }
}

async function rowsOf(browser, page) {
  const names = needsElement(page) ? ['off', 'on'] : ['off', 'on', 'vue3']
  const scripts = await Promise.all(names.map(name => scriptsFor(page, name)))
  const runs = names.map(() => [])
  for (let run = 0; run < RUNS; run++)
    for (const [index, own] of scripts.entries()) runs[index].push(await runInTab(browser, own))
  return Object.keys(runs[0][0]).map(step => {
    const [off, on, vue3] = runs.map(all => median(all.map(one => one[step])).toPrecision(3))
    const shown = figure => (figure ? `${figure} ${step === 'memory' ? 'MB' : 'ms'}` : '')
    const Row = `${path.parse(page).name}: ${step}`
    return {
      Row,
      Off: shown(off),
      On: shown(on),
      Ratio: (off / on).toFixed(2),
      [`Vue ${VUE_3}`]: shown(vue3)
    }
  })
}

function printSizes() {
  const minified = code => esbuild.transformSync(code, { minify: true, format: 'esm' }).code
  const [off, on] = [false, true].map(memoize => {
    const compile = ({ source }) =>
      compileComponent(`<template>${source}</template>`, { isProduction: true, memoize })
    return gzipSync(
      templates()
        .map(one => minified(compile(one).code))
        .join('')
    ).length
  })
  const helper = gzipSync(minified(fs.readFileSync(RUNTIME.memoize.esModule, 'utf8'))).length
  console.log(
    `\nThe corpus's modules, minified and gzipped: ${off} bytes off and ${on} on. The helper: ${helper}.`
  )
}

async function main(chosen) {
  const isChosen = name => chosen.length === 0 || chosen.includes(path.parse(name).name)
  const browser = await launch()
  console.log(`${hardware()}; Chromium ${browser.version()}`)
  const rows = []
  for (const page of fs.readdirSync(PAGES).filter(name => name.endsWith('.vue') && isChosen(name)))
    rows.push(...(await rowsOf(browser, page)))
  await browser.close()
  if (rows.length) printTable(`Medians of ${RUNS} runs`, rows)
  if (isChosen('size')) printSizes()
}

main(process.argv.slice(2))
