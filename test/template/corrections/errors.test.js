'use strict'

const { compile, compileTemplate, ssrCompile } = require('../../..')

const options = { corrections: true, outputSourceRange: true }

describe.each([
  ['compile', source => compile(source, options).errors],
  ['ssrCompile', source => ssrCompile(source, options).errors],
  ['compileTemplate', source => compileTemplate({ source, compilerOptions: options }).errors]
])('%s', (_, errorsOf) => {
  const marked = source => errorsOf(source).map(({ start, end }) => source.slice(start, end).trim())

  test.each([
    '<p v-if="a"/><p v-else>BAD</p>',
    '<p v-if="a"/><p v-else-if="b"><b>BAD</b></p><p v-else/>',
    '<c v-slot="s">BAD</c>',
    '<c><template #a>BAD</template></c>',
    '<c><template #a v-if="a"/><template #b v-else>BAD</template></c>',
    '<c><p slot-scope="s">BAD</p></c>',
    '<c #a><c #b><p v-if="a"/><p v-else>BAD</p></c></c>'
  ])('finds the errors in %s', place => {
    for (const [content, culprit] of [
      ['{{ a + }}', '{{ a + }}'],
      ['<i :id="a b"/>', ':id="a b"'],
      ['<i @click="f("/>', '@click="f("'],
      ['<i v-for="1 in a"/>', 'v-for="1 in a"']
    ]) {
      expect(marked(`<div>${place.replace('BAD', content)}</div>`)).toEqual([culprit])
    }
  })

  test.each([
    'v-slot:a="{ b"',
    'slot-scope="a b"',
    ':id="a; b"',
    'v-if="a; b"',
    ':[a+]="b"',
    '#[a+]',
    ':id="a) + (b"',
    'v-model="a + b"',
    'v-model=""'
  ])('finds the error in %s', attribute =>
    expect(marked(`<div><c ${attribute}/></div>`)).toEqual([attribute])
  )

  test.each([':type="a" v-if="b +"', ':type="a +"'])('finds the error in <input v-model %s>', attributes => {
    expect(errorsOf(`<div><input v-model="m" ${attributes}></div>`)[0].msg).toMatch('invalid expression')
  })

  test.each([
    '@click="set.delete(a)"',
    '@click="a = typeof(b)"',
    '@click="void(0)"',
    '@click="if (a) b(); else c()"',
    '@click="for (const x of a) f(x)"',
    '@click="const x = 1; f(x)"',
    '@click="try { f() } catch {}"',
    '@click="function f() {} f()"',
    ':id="a | default(1)"',
    ':id="a | my-filter | 2x"',
    ':id="a?.b ?? 1_000n"',
    'v-slot:a="{ b = 1 }"',
    'v-slot:a="{ b }, ...rest"',
    'v-for="(a = 1, b) in c" :key="b"',
    'v-for="(...a) in c" :key="a"',
    'v-pre :id="not code"'
  ])('accepts %s', attribute => expect(errorsOf(`<div><c ${attribute}/></div>`)).toEqual([]))
})

test('compile accepts statements that are valid only outside strict mode', () => {
  expect(compile('<p @click="if (a) b = 010"/>', options).errors).toEqual([])
})
