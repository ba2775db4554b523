'use strict'
// Every differential test passes if the comparison is blind, so it has tests of its own.

const { difference } = require('./difference')

function tree() {
  const root = { type: 1, tag: 'div', attrsMap: { a: '1', b: '2' }, children: [] }
  root.children.push({ type: 1, tag: 'p', parent: root, children: [{ type: 3, text: 'x' }] })
  return root
}

test('equal cyclic graphs have no difference', () => {
  expect(difference(tree(), tree())).toBeNull()
})

test.each([
  [
    'a value',
    root => (root.children[0].children[0].text = 'y'),
    'outcome.children.0.children.0.text: expected "x", got "y"'
  ],
  ['a missing key', root => delete root.tag, 'outcome.tag: expected "div", got undefined'],
  ['an extra key', root => (root.for = undefined), 'outcome: unexpected key "for"'],
  ['a length', root => root.children.pop(), 'outcome.children: expected 1 items, got 0'],
  [
    'a copied element',
    root => (root.children[0].parent = { ...root }),
    'outcome.children.0.parent: not the same element'
  ],
  [
    'the order of a map',
    root => (root.attrsMap = { b: '2', a: '1' }),
    'outcome.attrsMap: expected an object with the keys [a,b]'
  ]
])('finds %s', (_, change, report) => {
  const changed = tree()
  change(changed)
  expect(difference(tree(), changed)).toContain(report)
})
