// The worker. It compiles, so that typing never waits for the compiler.

import { findCorrections } from 'vue-template-compiler-native/browser-sfc'
import { Build } from './build'
import { comparisonOf } from './comparison'
import { listByLines } from './mappings'
import { programOf } from './program'
import { moduleCode, serverCode, withThisCode } from './render-code'
import { entriesOf, memoTree, parsedTree, staticTree } from './tree'

/**
 * @param {string} view
 * @param {Build} build
 * @param {import('./tree').Entry[]} entries
 * @returns {import('../types').Listing | string}
 */
function listingOf(view, { source, template, script, styles }, entries) {
  if (view === 'script') return script ? listByLines([script], source) : 'There is no compiled <script>.'
  if (view === 'css') return styles.length ? listByLines(styles, source) : 'There is no compiled <style>.'
  if (!template || entries.length === 0) return 'There is no template with an element.'
  if (view === 'parsed') return parsedTree(entries)
  if (view === 'static') return staticTree(entries)
  if (view === 'memoize') return memoTree(template, entries)
  if (view === 'with') return withThisCode(template, entries)
  if (!template.map) return 'A template with errors compiles to an empty module.'
  return view === 'module' ? moduleCode(template, entries) : serverCode(template, entries)
}

/**
 * @param {import('../types').Request} request
 * @returns {import('../types').Result}
 */
function explore({ source, options, globals, views }) {
  const build = new Build(source, options, globals)
  const { isComponent, problems, template, compilerOptions } = build
  const entries = template ? entriesOf(template) : []
  const listed = views.filter(view => view !== 'preview' && view !== 'corrections')
  return {
    isComponent,
    problems,
    corrections: findCorrections(source, { isTemplate: !isComponent, compilerOptions }),
    ranges: entries.map(({ start, end }) => ({ start, end })),
    listings: Object.fromEntries(listed.map(view => [view, listingOf(view, build, entries)])),
    program: views.includes('preview') ? programOf(build) : undefined,
    comparison: views.includes('corrections') ? comparisonOf(build) : undefined
  }
}

// As text, an answer that the page no longer wants costs it nothing.
self.onmessage = ({ data }) => self.postMessage(JSON.stringify(explore(data)))
