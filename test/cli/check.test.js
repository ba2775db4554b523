'use strict'

const { brief, project } = require('./support')

const BROKEN = '<template>\n  <div>\n    <p :title="a +">x</p>\n  </div>\n</template>\n'

test('prints the place, the message and a frame, and exits with 1', () => {
  const { stdout, status } = project({ 'a.vue': BROKEN }).vtcn(['check', 'a.vue'], {
    env: { NODE_ENV: 'production' }
  })
  expect(stdout).toMatch(/^a\.vue:3:8: error: invalid expression/)
  expect(stdout).toContain('  3 |     <p :title="a +">x</p>\n    |        ^^^^^^^^^^^^\n  4 |   </div>\n')
  expect(stdout).toMatch(/Checked 1 file: 1 error, 0 warnings, 0 tips\.\n$/)
  expect(status).toBe(1)
})

test('tips and warnings leave the exit status at 0', () => {
  const report = project({ 'a.html': '<p title="&copy;"><c v-for="a in b"/></p>' }).check(['a.html'])
  expect(report).toMatchObject({ status: 0, files: 1, errors: 0, warnings: 1, tips: 1 })
  expect(report.diagnostics[0]).toEqual({
    file: 'a.html',
    line: 1,
    column: 11,
    endLine: 1,
    endColumn: 17,
    severity: 'warning',
    cause: 'character-reference',
    message: 'Vue leaves a character reference in this attribute undecoded.',
    vue: `_c('p',{attrs:{"title":"&copy;"}},_l((b),function(a){r…`,
    corrected: `_c('p',{attrs:{"title":"©"}},_l((b),function(a){r…`,
    advice: expect.stringMatching(/^Write the character itself/)
  })
})

test('places are those in the file, however it was saved', () => {
  const report = project({
    'bom.vue': `\ufeff${BROKEN}`,
    'cr.html': '\r<div>\r    <p :title="a +">x</p></div>',
    'crlf.vue': BROKEN.replaceAll('\n', '\r\n'),
    'later.vue': `<script>\n</script>\n${BROKEN}`,
    'one-line.vue': '\ufeff<template><p :title="a +"/></template>',
    'tabs.vue': BROKEN.replaceAll('  ', '\t')
  }).check(['.', '--ignore', 'line-ends'])
  expect(report.diagnostics.map(found => `${brief(found)} ${found.endColumn - found.column}`)).toEqual([
    'bom.vue:3:8 error 12',
    'cr.html:3:8 error 12',
    'crlf.vue:3:8 error 12',
    'later.vue:5:8 error 12',
    'one-line.vue:1:14 error 12',
    'tabs.vue:3:6 error 12'
  ])
})

describe('errors', () => {
  const { check } = project({
    'branch.html': '<div><p v-if="a"/><p v-else>{{ a + }}</p></div>',
    'new.html': '<div><p v-if="a"/>\xa0<p v-else/></div>',
    'refused.html': '<p @click="set.delete(a)"/>',
    'unclosed.vue': '<template><p><br></p>'
  })

  test('are those of a build, and those that it overlooks', () => {
    expect(check(['.']).diagnostics.map(brief)).toEqual([
      'branch.html:1:29 error',
      'new.html:1:19 new-error',
      'unclosed.vue:1:1 error'
    ])
  })

  test('include those that only Vue has with --no-corrections', () => {
    const { diagnostics } = check(['.', '--no-corrections'])
    expect(diagnostics.map(brief)).toEqual([
      'branch.html:1:29 error',
      'new.html:1:19 new-error',
      'refused.html:1:4 error',
      'unclosed.vue:1:1 error'
    ])
    expect(diagnostics[2].message).toMatch(/With corrections this is no error\.$/)
  })

  test('are those of the corrected reading with --corrections', () => {
    expect(check(['.', '--corrections']).diagnostics.map(brief)).toEqual([
      'branch.html:1:29 error',
      'new.html:1:19 error',
      'unclosed.vue:1:1 error'
    ])
  })
})

test.each(['check', 'check --corrections', 'compile', 'compile --ssr', 'explain'])(
  '%s points at the interpolation that is wrong',
  command => {
    const input = '<div><p>one {{ a }}\n  two {{ a b }} three</p></div>'
    const { stdout, stderr } = project().vtcn([...command.split(' '), '-'], { input })
    expect((stdout + stderr).match(/stdin:.*: error|\| +\^+/g)).toEqual([
      'stdin:2:7: error',
      '|       ^^^^^^^^^'
    ])
  }
)

test('heeds the options of the compiler', () => {
  const { check } = project({ 'a.html': '<p>{{ a + }} [[ b + ]]</p>', 'b.html': '<textarea>a  b</textarea>' })
  const { diagnostics } = check(['.', '--delimiters', '[[ ]]', '--whitespace', 'condense'])
  expect(diagnostics.map(brief)).toEqual(['a.html:1:14 error', 'b.html:1:11 newline'])
  expect(diagnostics[0].message).toContain('_s(b +)')
})

test('follows src, and says what it skips', () => {
  const report = project({
    'alias.vue': '<template src="@/a.html"/>',
    'empty.vue': '',
    'external.html': '<p>{{ a + }}</p>',
    'external.vue': '<template src="./external.html"/>',
    'lost.vue': '<template src="./lost.html"/>',
    'none.vue': '<script>export default {}</script>',
    'pug.vue': '<template lang="pug">\n- process.exit(9)\n</template>'
  }).check(['.'])
  expect(report.diagnostics.map(brief)).toEqual([
    'alias.vue:1:27 tip',
    'empty.vue:null:null tip',
    'external.html:1:4 error',
    'lost.html:null:null error',
    'pug.vue:2:1 tip'
  ])
  expect(report).toMatchObject({ status: 2, files: 4, skipped: 2 })
})

test('a skipped template is not counted as checked', () => {
  const external = '<template lang="pug" src="./a.pug"/>'
  const { stdout } = project({ 'a.pug': 'p', 'a.vue': external, 'b.vue': external, 'c.html': '<p/>' }).vtcn([
    'check',
    '.'
  ])
  expect(stdout).toContain('written in pug. --preprocess checks it.')
  expect(stdout).toMatch(/Checked 1 file: 0 errors, 0 warnings, 2 tips\. Not checked: 2 templates\.\n$/)
})

describe('warnings that matter only on a server', () => {
  const { vtcn, check } = project({
    'a.html': `<p title="&copy;"><b a='"'/><i a='"'/><textarea :value="a"/></p>`
  })
  const causesIn = args =>
    Array.from(
      vtcn(['check', '.', '--habits', ...args]).stdout.matchAll(/\[([\w-]+)\]$/gm),
      ([, cause]) => cause
    )
  const ALL = ['character-reference', 'ssr-attribute', 'ssr-attribute', 'ssr-content']

  test('are folded into one line', () => {
    expect(causesIn([])).toEqual(['character-reference'])
    expect(vtcn(['check', '.']).stdout).toContain(
      '\nOnly if you render on a server: 3 warnings [ssr-attribute, ssr-content]. --ssr shows each.\n'
    )
  })

  test('but not with --ssr, or in JSON', () => {
    expect(causesIn(['--ssr'])).toEqual(ALL)
    expect(check(['.']).diagnostics.map(({ cause }) => cause)).toEqual(ALL)
  })
})

test("a template's text cannot act on the terminal, and a long line is cut", () => {
  const source = `<p>${'x'.repeat(5000)}<b :a="\x1b[2J\x9b\u202e"/>${'y'.repeat(5000)}</p>`
  const { stdout } = project({ 'a.html': source }).vtcn(['check', 'a.html'])
  expect(stdout).toContain(':a="\ufffd[2J\ufffd\ufffd"')
  expect(stdout).not.toMatch(/[^\n\P{Cc}]|\u202e/u)
  expect(stdout.length).toBeLessThan(1000)
})

test('the underline allows for tabs and wide characters', () => {
  const { stdout } = project({ 'a.html': '<p>\t文本<b :a="+"/></p>' }).vtcn(['check', 'a.html'])
  expect(stdout).toContain(`  1 | <p>  文本<b :a="+"/></p>\n    | ${' '.repeat(12)}^^^^^^\n`)
})
