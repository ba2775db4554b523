'use strict'

const { FIREFOX, linkTo, open } = require('./support')

test('the preview mounts a component with its styles, and follows its data', async () => {
  const explorer = await open()
  const { page, frame } = explorer
  await explorer.tab('preview')
  await frame.locator('input').fill('Salt')
  await frame.locator('input').press('Enter')
  expect(await frame.locator('h2, li').allTextContents()).toEqual([
    'Shopping',
    'Tea',
    'Rice',
    'Lemons',
    'Salt'
  ])
  expect(await frame.locator('h2').evaluate(h2 => getComputedStyle(h2).color)).toBe('rgb(46, 139, 87)')
  await page.fill('#data', '{ "title": "Empty" }')
  await frame.getByText('Nothing yet.').waitFor()
  expect(await frame.locator('h2, li').allTextContents()).toEqual(['Empty'])
  await page.fill('#data', '{')
  expect(await explorer.texts('#obstacle')).toEqual([expect.stringMatching(/^The data is not valid JSON/)])
})

test('it runs <script setup> in TypeScript, corrected code and functional templates', async () => {
  const explorer = await open()
  const { page, frame } = explorer
  await page.selectOption('#examples', 'Script setup and types')
  await explorer.tab('preview')
  await frame.getByText('Count: 0').click({ clickCount: 3 })
  expect(await frame.getByText('Count: 6').evaluate(button => getComputedStyle(button).color)).toBe(
    'rgb(220, 20, 60)'
  )

  await page.selectOption('#examples', 'What Vue misreads')
  await page.selectOption('[name=corrections]', 'false')
  await frame.getByText('10 characters').waitFor()
  await frame.getByText('Clicked 0').click()
  expect(await frame.locator('button').textContent()).toBe('Clicked 0 times')
  await page.selectOption('[name=corrections]', 'true')
  await frame.getByPlaceholder('Café ©').waitFor()
  await frame.locator('button').click()
  expect(await frame.locator('button').textContent()).toBe('Clicked 1 times')

  await explorer.write('<template functional><b>{{ props.count + 5 }}</b></template>')
  await page.fill('#data', '{ "count": 1 }')
  await frame.getByText('6').waitFor()
})

test('a field that the component focuses leaves the keyboard with the editor', async () => {
  const explorer = await open()
  const { page, frame } = explorer
  await explorer.tab('preview')
  await explorer.write(`<template><p>a<input ref="a"></p></template>
<script>export default { mounted() { this.$refs.a.focus(); this.$refs.a.select() } }</script>`)
  await frame.locator('p > input').waitFor()
  await page.keyboard.type('!')
  expect(await explorer.text('#source')).toMatch(/<\/script>!$/)
})

test.each(['while (true) {}', 'for (;;) try { do ; while (1) } catch {}'])(
  '%s is stopped with a message, and the next program runs',
  async loop => {
    const explorer = await open()
    await explorer.tab('preview')
    await explorer.write(`<template><p/></template><script>${loop}</script>`)
    await explorer.page.getByText('A loop ran for two seconds').waitFor()
    await explorer.write(
      '<template><p>{{ n }}</p></template><script setup>let n = 0; while (n < 3) n++</script>'
    )
    await explorer.frame.getByText('3').waitFor()
  }
)

test('a pasted component has its own data and CSS module, and data that it lacks is named', async () => {
  const explorer = await open()
  const { page, frame } = explorer
  await explorer.tab('preview')
  await explorer.write(`<template><b :class="$style.big">{{ title }}</b></template>
<script>export default { data: () => ({ title: 'Mine' }) }</script><style module>.big { font-size: 40px }</style>`)
  expect(await frame.getByText('Mine').evaluate(b => getComputedStyle(b).fontSize)).toBe('40px')
  expect(await explorer.texts('#run-problems li')).toEqual([])
  await page.fill('#data', '{ "title": "Given", "titel": 1 }')
  await frame.getByText('Given').waitFor()
  await page.getByText('does not read it: titel.').waitFor()
})

test('the frame cannot reach the page, and nothing leaves it', async () => {
  const explorer = await open()
  const { page, frame, server, address } = explorer
  const requests = []
  server.on('request', ({ url }) => requests.push(url))
  await explorer.tab('preview')
  await explorer.write(`<template><div><img src="${address}image"><p>{{ seen }}</p>
<button @click="leave">Leave</button></div></template>
<script>
const refusal = read => { try { return read() } catch (error) { return error.name } }
export default {
  data: () => ({ seen: [() => parent.document.title, () => localStorage.length].map(refusal).join() }),
  created: () => fetch('${address}fetch').catch(() => {}),
  methods: { leave() { location.href = '${address}navigation' } }
}
</script>`)
  await page.getByText(`The preview may not load ${address}image`).waitFor()
  await page.getByText(`The preview may not load ${address}fetch`).waitFor()
  expect(await frame.locator('p').textContent()).toBe('SecurityError,SecurityError')
  const refused = FIREFOX
    ? page.waitForEvent('pageerror', ({ stack }) => /frame-src/.test(stack))
    : page.waitForEvent('console', message => /frame-src/.test(message.text()))
  await frame.locator('button').click({ noWaitAfter: true })
  await refused
  expect(requests).toEqual([])
})

test('text stays text in every list and view', async () => {
  const markup = '<img id=planted></script>'
  const source = `<p :a="'${markup}' +" title="&copy;${markup}"/>`
  const explorer = await open(linkTo({ source, data: JSON.stringify({ markup }) }))
  const { page } = explorer
  await explorer.tab('corrections')
  expect(await explorer.texts('#problems .message')).toEqual([expect.stringContaining(markup)])
  expect(await explorer.text('#upper')).toContain(markup)
  expect(await page.locator('#planted').count()).toBe(0)
  await explorer.write('<script>export default { render() { throw this.markup } }</script>')
  await explorer.tab('preview')
  await page.click('#run')
  expect(await page.locator('#run-problems li').first().textContent()).toBe(markup)
  expect(await page.locator('#planted').count()).toBe(0)
})
