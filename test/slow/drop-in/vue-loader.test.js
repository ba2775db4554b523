'use strict'

const { runIn } = require('./support/projects')

const bundle = (version, way, NODE_ENV) => runIn(version, ['bundle.js', way], { NODE_ENV })

describe.each([
  ['2.6.14', 'alias'],
  ['2.7.16', 'option']
])('webpack 5 and vue-loader 15 on Vue %s, through the %s', (version, way) => {
  test.each(['development', 'production'])("give the reference's bundles and reports in %s", async mode => {
    const [ours, theirs] = await Promise.all([bundle(version, way, mode), bundle(version, 'reference', mode)])
    expect(ours.builds).toEqual(theirs.builds)
    expect(ours.backend).toBe('native')
    expect(ours.calls).toEqual(theirs.calls)
    expect(Object.keys(ours.calls)).toEqual(['parseComponent', 'compile', 'ssrCompile'])

    const { web, server, faulty } = ours.builds
    expect([...web.errors, ...server.errors]).toEqual([])
    expect(web.code).toContain('data:image/svg+xml')
    expect(server.code).toContain('_ssrNode')
    expect(faulty.errors.join()).toMatch(
      mode === 'development' ? 'tag <b> has no matching end tag' : /Unexpected token/
    )
  })
})

test('on Vue 2.7 vue-loader never calls the alias', async () => {
  const { builds, calls } = await bundle('2.7.16', 'alias', 'production')
  expect(builds.web.code).toContain('Nothing to do')
  expect(calls).toEqual({})
})
