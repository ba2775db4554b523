'use strict'

const { linkTo, open } = require('./support')

// Links like this one are in people's notes. It must never be changed to make a test pass.
const VERSION_1 =
  '#v1.eJxNjbEKwjAYhF8l3BwURRyCODk7utQOJT0x0DbhT6pgKfgCgqObT-fuI4hF1PGO-77rEH0rljBYhGWWqcf1ovJcPe-382IcltAoi1TAoFNbPK6XLYyaqB4aPiTnmwjTwXoR2k9M0lLjuHeJMRSDOggj5UBoWF_XbNJ397bU7kSYXVFFapS0vuSax8o1_M6C-LIdHn4gmxUrV7tEgUGWve2Vj_xv8xwah5YbShxgTEfz0WSGvn8BwVxXiA'

async function stateOf(explorer) {
  const source = await explorer.text('#source')
  const options = await explorer.page.evaluate(() => Object.fromEntries(new FormData(document.forms[0])))
  return { source, data: await explorer.page.inputValue('#data'), options }
}

test('a link of version 1 restores the source, the data and the options', async () => {
  expect(await stateOf(await open(VERSION_1))).toEqual({
    source: '<p>[[ 名 ]] 😀</p>',
    data: '{ "名": 1 }',
    options: {
      corrections: 'on',
      comments: 'on',
      decodeNewlines: 'on',
      production: 'on',
      whitespace: 'preserve',
      vueVersion: '2.6.14',
      openDelimiter: '[[',
      closeDelimiter: ']]'
    }
  })
})

test('a reload restores what was typed, and so does the copied link', async () => {
  const explorer = await open()
  const { page } = explorer
  await page.check('[name=comments]')
  await explorer.write('<p>#% 文😀</p>')
  await page.click('#share')
  await page.getByText('The link is copied.').waitFor()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  const state = await stateOf(explorer)
  expect(state).toMatchObject({ source: '<p>#% 文😀</p>', options: { comments: 'on' } })
  await page.reload()
  expect(await stateOf(explorer)).toEqual(state)
  expect(await stateOf(await open(new URL(link).hash))).toEqual(state)
})

test('a link that cannot be read gives a message, and stays in the address', async () => {
  const explorer = await open(VERSION_1.slice(0, -3))
  const { page } = explorer
  expect(await page.textContent('#notice')).toMatch(/^This link is damaged/)
  expect(await explorer.text('#source')).toContain('<template>')
  expect(page.url()).toBe(explorer.address + VERSION_1.slice(0, -3))
  const links = [
    ['#v2.abc', /newer explorer. It has version 2/],
    ['#v1.<b>', /damaged/],
    [linkTo({ source: ' '.repeat(17 << 20) }), /more than the limit/],
    ['#top', /damaged/],
    ['#v10.', /version 10/],
    [linkTo({ source: 1 }), /damaged/],
    ['#v3.', /version 3/],
    [linkTo({ source: '', options: { vueVersion: '3' } }), /damaged/]
  ]
  for (const [fragment, message] of links) {
    await page.goto(explorer.address + fragment)
    await page.getByRole('alert').filter({ hasText: message }).waitFor()
  }
})

test("a link's code runs only after a click, whatever else is done first", async () => {
  const explorer = await open(linkTo({ source: '<p>{{ 6 * 7 }}</p>' }))
  const { page } = explorer
  async function expectHeldBack() {
    await explorer.tab('preview')
    expect([await page.isVisible('#run'), page.frames().length]).toEqual([true, 1])
  }
  await expectHeldBack()
  const original = page.url()
  await explorer.write('<p>{{ 6 * 7 }}!</p>')
  await explorer.saved(original)
  await expectHeldBack()
  await page.reload()
  await expectHeldBack()

  await page.click('#run')
  expect(await explorer.frame.locator('p').textContent()).toBe('42!')
  await page.reload()
  await explorer.tab('preview')
  expect(await explorer.frame.locator('p').textContent()).toBe('42!')

  await page.goto(explorer.address + linkTo({ source: '<p>another</p>' }))
  await page.waitForSelector('#run')
  await expectHeldBack()
  await page.selectOption('#examples', { index: 2 })
  await page.press('#source .cm-content', 'Control+z')
  expect(await explorer.text('#source')).not.toContain('another')
})
