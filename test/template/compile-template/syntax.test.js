'use strict'
// What is an error in a module and what is not.

const { MODES, inMode } = require('../../support/environment')
const { EMPTY_MODULE, build, htmlOf, load, moduleOf, returned } = require('./support/module')

// The range of the error is marked «so».
const SITES = [
  '<p>«{{ a + }}»</p>',
  '<p «:a="b +"»/>',
  '<p «:class="b +"»/>',
  '<p «:style="b +"»/>',
  '<p «:a="b | f(+)"»/>',
  '<p «:a.sync="b +"»/>',
  '<p «v-bind="b +"»/>',
  '<p «v-if="b +"»/>',
  '<p v-if="a"/><p «v-else-if="b +"»/>',
  '<p «v-for="a in b +"»/>',
  '<p «v-for="{ a in b"»/>',
  '<p «v-for="(a, a) in b"»/>',
  '<p «v-show="b +"»/>',
  '<p «v-html="b +"»/>',
  '<p «v-text="b +"»/>',
  '<p «v-a="b +"»/>',
  '<p «v-a:[b+]»/>',
  '<p v-once «:a="b +"»/>',
  '<p «:a="010"»/>',
  '<x «v-model="a + b"»/>',
  '<component «:is="b +"»/>',
  '<slot «:name="b +"»/>',
  '<slot «:a="b +"»/>',
  '<x «v-slot="{ a"»/>',
  '<x><template «#a="b.c"»/></x>',
  '<x><template «#[a+]»/></x>',
  '<x><p «slot-scope="1"»/></x>',
  '<x inline-template><p «:a="b +"»/></x>'
]
// Server code leaves these out.
const CLIENT_SITES = [
  '<p «:key="b +"»/>',
  '<p «:ref="b +"»/>',
  '<p «:[a+]="b"»/>',
  '<p «v-on="b +"»/>',
  '<p «@a.stop="b +"»/>',
  '<p «@[a+]="b"»/>',
  '<input «v-model="a + b"»>'
]
const PLACES = {
  'a child': site => `\n  <div>${site}</div>`,
  'an else branch': site => `<div><p v-if="a"/><div v-else>${site}</div></div>`,
  'a slot template': site => `<y><template #a>${site}</template></y>`,
  'a file with a BOM and CRLF': site => `\ufeff\r\n<div>\r\n\r\n${site}\r\n</div>`
}

describe.each(MODES)('in %s', mode => {
  describe.each([false, true])('with optimizeSSR=%s a syntax error has its range', optimizeSSR => {
    const sites = optimizeSSR ? SITES : SITES.concat(CLIENT_SITES)

    test.each(Object.keys(PLACES))('in %s', place => {
      const found = sites.map(site => {
        const source = PLACES[place](site.replace(/[«»]/g, ''))
        const options = { optimizeSSR, compilerOptions: { outputSourceRange: true } }
        const { code, errors } = inMode(mode, () => build(source, options))
        const ranges = new Set(errors.map(({ start, end }) => source.slice(start, end)))
        return [site, code, ...ranges]
      })
      expect(found).toEqual(sites.map(site => [site, EMPTY_MODULE, /«(.*)»/.exec(site)[1]]))
    })
  })

  test.each([
    ['<p @a="set.delete(x)"/>', 'return _vm.set.delete(_vm.x)'],
    ['<p @a="b.typeof(c).void (d)"/>', '{_vm.b.typeof(_vm.c).void (_vm.d)}'],
    ['<p @a="delete(b.c)"/>', 'return delete(_vm.b.c)'],
    ['<p @a="if (b) c()"/>', '{if (_vm.b) _vm.c()}'],
    ['<p @a="b() // c"/>', '_vm.b()'],
    ['<p @a.ctrl.shift.alt.meta.exact="b"/>', 'if(false)return null;'],
    ['<p>{{ a, }}</p>', '_vm._s(_vm.a,)'],
    ['<p>{{ a // b }}</p>', '_vm._s(_vm.a)'],
    ['<p v-pre :a="b +">{{ + }}</p>', '"{{ + }}"'],
    ['<p a\\="b"/>', '"a\\\\":"b"']
  ])('%s builds', (source, part) => {
    const code = inMode(mode, () => moduleOf(source))
    expect(code).toContain(part)
    expect(load(code).render).toBeInstanceOf(Function)
  })

  test('a name that modules reserve serves as an alias or a slot prop', async () => {
    const source =
      '<ul><li v-for="(package, static) in list" :class="{ package }">' +
      '<x v-slot="{ public }">{{ static }}{{ public }}{{ private }}</x></li></ul>'
    const x = load(moduleOf('<b><slot public="p"/></b>'))
    const component = { ...load(inMode(mode, () => moduleOf(source))), components: { x } }
    const html = await htmlOf({ ...component, data: { list: [true], private: 'q' } })
    expect(html).toBe('<ul><li class="package"><b>0pq</b></li></ul>')
  })
})

test.each([
  ['<p :a="x,"/>', `_c('p',{attrs:{"a":_vm.x}})`],
  ['<p :a="x," b="c"/>', `_c('p',{attrs:{"a":_vm.x,"b":"c"}})`],
  ['<p :class="x, y"/>', `_c('p',{class:_vm.x, y: _vm.y})`],
  ['<p :a="x, ...y"/>', `_c('p',{attrs:{"a":_vm.x, ..._vm.y}})`],
  ['<p v-if="a) || (b"/>', `(_vm.a) || (_vm.b)?_c('p'):_vm._e()`],
  ['<p v-text="a,"/>', `_c('p',{domProps:{"textContent":_vm._s(_vm.a,)}})`]
])('in production %s builds because of where it lands', (source, expected) => {
  expect(inMode('production', () => returned(source))).toBe(expected)
})

describe('an error that only a module has', () => {
  const errorsOf = source => inMode('production', () => build(source)).errors

  test('quotes the template, has a range unasked, and prints as its message', () => {
    const msg = `invalid expression: Unexpected token 'c' in\n\n    :a="b c"\n`
    const errors = errorsOf('<p :a="b c"/>')
    expect([errors, String(errors[0])]).toEqual([[{ msg, start: 3, end: 11 }], msg])
  })

  test('is reported once for each attribute', () => {
    expect(errorsOf('<input type="checkbox" v-model="a +" :b="c +">')).toHaveLength(2)
  })
})

test.each([
  ['<i v-for="a in a">{{ a }}</i>{{ a }}', ['_vm.a', 'a', 'a', '_vm.a']],
  ['<i v-for="{ b = a } in 1" v-if="b"/>', ['b', '_vm.a', 'b']],
  ['<i v-for="b in 1"><i v-for="a in b" :x="[a, b]"/><i :x="a"/></i>', ['b', 'b', 'a', 'a', 'b', '_vm.a']],
  ['<x v-slot="a" :x="a">{{ a }}</x>', ['_vm.a', 'a', 'a']],
  ['<x><template #[a]="a" v-if="a">{{ a }}</template></x>', ['_vm.a', '_vm.a', 'a', 'a']],
  ['<x><template slot-scope="a" v-if="a"/></x>', ['a', 'a']]
])('the scopes of %s', (content, expected) => {
  expect(returned(`<p>${content}</p>`).match(/(_vm\.)?\b[ab]\b/g)).toEqual(expected)
})

test('development checks the listeners that server code leaves out', () => {
  const { errors } = inMode('development', () => build('<div><p @a="b +"/></div>', { optimizeSSR: true }))
  expect(errors.map(String)).toEqual([expect.stringContaining('b +')])
})

test.each([
  ['<p :[a]="" :[b]="c"/>', '[_vm.a,void 0,_vm.b,_vm.c]'],
  ['<p :[]="c"/>', '[void 0,_vm.c]']
])('production keeps the pairs of %s in step', (source, pairs) => {
  expect(inMode('production', () => build(source)).code).toContain(pairs)
})

describe('an operator that is called as a method', () => {
  const reportOf = (handler, corrections) =>
    inMode('development', () => build(`<p @click="${handler}"/>`, { compilerOptions: { corrections } }))

  describe.each([false, true])('with corrections=%s', corrections => {
    test.each(['delete(id)', 'delete (a.b, c)', 'a = 1; delete(f(id))', 'void(invoice)', 'typeof(a);'])(
      '%s is an error',
      handler => {
        expect(reportOf(handler, corrections).errors).toEqual([
          expect.stringContaining('avoid using JavaScript unary operator')
        ])
      }
    )

    test('delete(a.b) builds, with a tip', () => {
      expect(reportOf('delete(a.b)', corrections)).toMatchObject({
        errors: [],
        tips: [expect.stringContaining('calls no method')]
      })
    })

    test.each(['void(0)', `typeof(a) === 'b' && c()`, 'a?.delete(b)', '$delete(a, b)', 'delete a.b'])(
      '%s is what it says',
      handler => {
        expect(reportOf(handler, corrections)).toMatchObject({ errors: [], tips: [] })
      }
    )
  })
})

test.each([
  [`<p :a="«»"/>`, 263],
  ['<input type="checkbox" v-model="a[«»]">', 255]
])('%s takes %i levels of brackets, and no more', (site, most) => {
  const errorsAt = depth =>
    build(site.replace('«»', `${'('.repeat(depth)}a${')'.repeat(depth)}`)).errors.length
  expect([most, most + 1].map(errorsAt)).toEqual([0, 1])
})
