'use strict'

const { runNode } = require('../support/child')

const MOST_GROWTH = 24 * 2 ** 20

test.each(['compile', 'ast', 'ssrCompile', 'parseComponent', 'hooks', 'throwing hooks'])(
  'memory stays flat over many calls: %s',
  kind => {
    // A young generation of fixed size keeps the growth of V8's own heap out of the figure.
    const flags = ['--expose-gc', '--max-semi-space-size=2']
    const growth = runNode([...flags, require.resolve('./fixtures/memory'), require.resolve('../..'), kind])
    expect(growth).toBeLessThan(MOST_GROWTH)
  }
)
