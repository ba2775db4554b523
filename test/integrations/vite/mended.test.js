'use strict'
// Faults of the stock plugin that ours mends, and its tips.

const Vue = require('vue')
const { Project } = require('./support/project')

const textOf = component => new (Vue.extend(component))()._render().children[0].text

test.each([
  [undefined, ['one 1', 'two 1']],
  [false, ['two 1', 'two 1']]
])('two components with one script, under `corrections: %s`', async (corrections, texts) => {
  const user = word => `<template><p>${word} {{ n }}</p></template><script src="./logic.js"></script>`
  const files = {
    'One.vue': user('one'),
    'Two.vue': user('two'),
    'logic.js': 'export default { data: () => ({ n: 1 }) }',
    'main.js': "export { default as One } from './One.vue'\nexport { default as Two } from './Two.vue'"
  }
  const { exports } = await new Project(files, { corrections }).build('main.js')
  expect([exports.One, exports.Two].map(textOf)).toEqual(texts)
})

test('the dev server shows a tip once, and a build none', async () => {
  const project = new Project({ 'App.vue': '<template><p><item v-for="a in b"/></p></template>' })
  await project.serve()
  await project.load('/App.vue')
  await project.server.environments.ssr.transformRequest('/App.vue')
  await project.build()
  expect(project.warnings).toEqual([expect.stringContaining('explicit keys')])
})
