'use strict'

const { join, splitAt } = require('../../lib/source/join')
const { mapOf } = require('../../lib/source/single-map')

test('splitAt gives back the pieces that were joined', () => {
  const first = { code: 'a\r\nb\u2028c', map: mapOf('a.vue', '', 'AAAA;;AAEA') }
  const second = { code: 'd', map: mapOf('a.vue', '', 'AAKC') }
  const [head, rest] = splitAt(join([first, second], true), first.code.length)
  expect([head, rest]).toEqual([first, { ...second, code: 'd\n' }])
})
