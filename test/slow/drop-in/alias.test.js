'use strict'

const { VUE_VERSIONS, folderOf, resolveIn } = require('./support/projects')

test.each(VUE_VERSIONS)('on Vue %s the alias meets every peer range, so npm adds no other copy', version => {
  const { packages } = require(`${folderOf(version)}/package-lock.json`)
  const copies = Object.entries(packages).filter(([place]) => place.endsWith('/vue-template-compiler'))
  expect(copies.map(([, { name }]) => name)).toEqual(['vue-template-compiler-native'])
  expect(require(resolveIn(version, 'vue-template-compiler/package.json')).name).toBe(
    'vue-template-compiler-native'
  )
})
