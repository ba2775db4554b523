// Joins the parts of the page. The editors and the controls hold the state.

import { keepDraft, leaveInHistory, readAddress, saveToAddress } from '../state/address'
import { EXAMPLES } from '../state/examples'
import { Compiler } from './compiler'
import { readOptions, setUpControls, writeOptions } from './controls'
import { showCorrections } from './corrections'
import { byId, say } from './dom'
import { listFindings } from './findings'
import { Panel } from './panel'
import { Pointing } from './pointing'
import { Preview, dataIn } from './preview'
import { SourceEditor } from './source-editor'

/** A long source takes longer to show, and so waits for a longer pause in the typing. @param {number} length */
const pauseMsFor = length => Math.min(120 + length / 500, 500)

if (location.protocol === 'file:')
  say(byId('notice'), 'Serve this folder over HTTP: a page that is opened as a file cannot start its worker.')

const compiler = new Compiler(show, fail)
const pointing = new Pointing()
const editor = new SourceEditor(byId('source'), pointing.extension, sourceEdited)
const panels = ['upper', 'lower'].map(id => new Panel(byId(id), pointing.extension, switched))
const preview = new Preview()
/** @type {HTMLTextAreaElement} */
const data = byId('data')
/** @type {HTMLSelectElement} */
const examples = byId('examples')

/** Code that came in a link may not, until the user says so. Editing it does not count. */
let mayRun = false
let pause = 0

/** Whether the state is an example as it came, which nobody misses. */
let isExample = false
/** Whether the address may lag behind. */
let isUnsaved = false
/** @type {string | undefined} why the outputs are out of date */
let failure
/** Changes of the history, one after the other. */
let navigation = Promise.resolve()

const views = () => panels.map(({ view }) => view)
const currentState = () => ({ source: editor.text, data: data.value, options: readOptions(), views: views() })

async function save() {
  await navigation
  await saveToAddress(currentState(), mayRun)
}

function outdate() {
  byId('app').ariaBusy = 'true'
  compiler.cancel()
  pointing.use([])
}

function compile() {
  outdate()
  const given = dataIn(data.value)
  const globals = typeof given === 'string' ? [] : Object.keys(given)
  compiler.ask({ source: editor.text, options: readOptions(), globals, views: views() })
}

function switched() {
  isUnsaved = true
  save()
  compile()
}

/** @param {boolean} isReplaced whether most of the source has gone, as when another is pasted over it */
function sourceEdited(isReplaced) {
  if (isReplaced && EXAMPLES.some(({ state }) => state.data === data.value)) data.value = '{}'
  edited()
}

function edited() {
  outdate()
  examples.selectedIndex = 0
  isExample = false
  isUnsaved = true
  say(byId('notice'), failure)
  clearTimeout(pause)
  pause = setTimeout(() => {
    save()
    compile()
  }, pauseMsFor(editor.view.state.doc.length))
}

/** @param {import('../types').Result} result */
function show(result) {
  const { isComponent, problems, ranges, listings, program } = result
  if (failure) say(byId('notice'), (failure = undefined))
  byId('kind').textContent = isComponent ? '.vue file' : 'template'
  editor.underline(problems)
  const findings = problems.map(problem => ({ ...problem, kind: problem.severity, label: problem.severity }))
  listFindings(byId('problems'), findings, editor)
  showCorrections(result, editor)
  preview.show(program, data.value, mayRun)

  /** @type {Parameters<Pointing['use']>[0]} */
  const outputs = panels.map(panel => [panel.editor, panel.show(listings[panel.view])])
  const inSource = [...ranges, ...outputs.flatMap(([, spans]) => spans)]
  pointing.use([
    [editor.view, inSource.map(({ start, end }) => ({ start, end, from: start, to: end }))],
    ...outputs
  ])
  byId('app').ariaBusy = 'false'
}

/** @param {string} message */
function fail(message) {
  failure = `The compiler failed, so the outputs are out of date: ${message}`
  say(byId('notice'), failure)
  byId('app').ariaBusy = 'false'
}

/**
 * @param {import('../types').State} state
 * @param {boolean} isTrusted
 */
function load(state, isTrusted) {
  clearTimeout(pause)
  outdate()
  mayRun = isTrusted
  editor.load(state.source)
  data.value = state.data
  writeOptions(state.options)
  state.views?.forEach((view, index) => panels[index].open(view))
  preview.stop()
  compile()
}

async function loadAddress() {
  clearTimeout(pause)
  const { state, mayRun = false, fault } = await readAddress()
  say(byId('notice'), fault && `${fault} The first example is shown instead.`)
  examples.selectedIndex = state ? 0 : 1
  isExample = !state
  isUnsaved = false
  load(state ?? EXAMPLES[0].state, mayRun || !state)
}

setUpControls(name => {
  if (name === 'corrections' && readOptions().corrections === 'true') panels[1].open('corrections')
  edited()
})
data.oninput = edited
examples.append(...EXAMPLES.map(({ title }) => new Option(title)))
examples.onchange = () => {
  say(byId('notice'), failure)
  if (!isExample) navigation = navigation.then(leaveInHistory.bind(null, currentState(), mayRun))
  isExample = isUnsaved = true
  load(EXAMPLES[examples.selectedIndex - 1].state, true)
  save()
}
byId('run').onclick = () => {
  mayRun = isUnsaved = true
  byId('preview').focus()
  save()
  compile()
}
byId('share').onclick = async () => {
  await save()
  try {
    await navigator.clipboard.writeText(location.href)
    say(byId('notice'), 'The link is copied.')
  } catch {
    say(byId('notice'), 'The browser refused the clipboard. Copy the link from the address bar.')
  }
}
addEventListener('pagehide', () => isUnsaved && keepDraft(currentState(), mayRun))
addEventListener('hashchange', loadAddress)
loadAddress()
