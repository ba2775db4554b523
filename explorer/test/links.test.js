'use strict'

const { linkTo, open } = require('./support')

// Links like these are in people's notes. They must never be changed to make a test pass.
const VERSION_1 =
  '#v1.eJxNjbEKwjAYhF8l3BwURRyCODk7utQOJT0x0DbhT6pgKfgCgqObT-fuI4hF1PGO-77rEH0rljBYhGWWqcf1ovJcPe-382IcltAoi1TAoFNbPK6XLYyaqB4aPiTnmwjTwXoR2k9M0lLjuHeJMRSDOggj5UBoWF_XbNJ397bU7kSYXVFFapS0vuSax8o1_M6C-LIdHn4gmxUrV7tEgUGWve2Vj_xv8xwah5YbShxgTEfz0WSGvn8BwVxXiA'
const VERSION_2 =
  '#v2.eJxNjsEKwjAQRH-l7FkUPShI6cmzRy_iISYjBtJsSFILhvy72yrY2-7sm5ktlHiIGnSkNnSlNKq9N7W2m9DRiozKSi6lyswhW_aJjoU0xwj9W8lzbhKyIOPTZqSg5jjN3sAniK657-GzwA_lEr5ZvX0LluMgu4FmgzNGZz3-WIhshrln4YQ_wYk7I06vlSnfccJSrdPDrwEXxDS7abc-rLd7qiJbjFJxlXRMs5C91DjQrX4A7l5cfg'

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
      corrections: 'true',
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

test("one that has `corrections` off, or lacks it, keeps Vue's reading", async () => {
  for (const options of [{ corrections: false }, undefined]) {
    const explorer = await open(linkTo({ source: '<p>{{ a<b }}</p>', options }))
    expect((await stateOf(explorer)).options.corrections).toBe('false')
    expect(await explorer.text('#lower')).not.toContain('_s(a<b)')
  }
})

test('a link of version 2 restores the reading and the tabs', async () => {
  const explorer = await open(VERSION_2)
  expect(await stateOf(explorer)).toMatchObject({
    source: '<p>{{ a<b }}</p>',
    options: { corrections: 'not set' }
  })
  expect(await explorer.text('#lower')).toContain('_vm.a<_vm.b')
  expect(await explorer.page.isVisible('#run')).toBe(true)
})

test('the copied link has the open tabs', async () => {
  const explorer = await open()
  const { page } = explorer
  await explorer.tab('preview')
  await explorer.tab('css')
  await page.click('#share')
  await page.getByText('The link is copied.').waitFor()
  await open(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash)
  expect(await page.locator('[aria-selected=true]').allTextContents()).toEqual(['Preview', 'CSS'])
  expect(await page.isVisible('#run')).toBe(true)
})

test('Back returns from any number of examples to what was typed', async () => {
  const explorer = await open()
  const { page } = explorer
  await page.focus('#source .cm-content')
  await page.keyboard.press('Control+a')
  await page.keyboard.insertText('<p>mine</p>')
  for (const index of [1, 2, 3]) await page.selectOption('#examples', { index })
  await page.click('#share')
  await page.getByText('The link is copied.').waitFor()
  await page.goBack()
  await page.locator('#source', { hasText: '<p>mine</p>' }).waitFor()
  await page.goForward()
  await page.locator('#source', { hasText: '<script setup' }).waitFor()
})

test('a reload right after a key keeps that key', async () => {
  const explorer = await open()
  const { page } = explorer
  await explorer.write('<p>a')
  await page.evaluate(() => addEventListener('keyup', () => location.reload()))
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('b')])
  expect(await explorer.text('#source')).toBe('<p>ab')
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
    ['#v4.abc', /newer explorer. It has version 4/],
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
  await page.locator('#source', { hasText: 'another' }).waitFor()
  await expectHeldBack()
  await page.selectOption('#examples', { index: 2 })
  await page.press('#source .cm-content', 'Control+z')
  expect(await explorer.text('#source')).not.toContain('another')
})
