'use strict'

const { returned, vnodeOf } = require('./support/module')

// In the results, «…» is what was passed to require().
function attributeOf(tag, name, value, options) {
  const source = `<${tag} ${name}='${value}'></${tag}>`
  return vnodeOf(source, { transformAssetUrls: true, ...options }).data.attrs[name]
}

const under = transformAssetUrlsOptions => ({ transformAssetUrlsOptions })

test.each([
  ['./a.png', '«./a.png»'],
  ['../a.png?inline', '«../a.png?inline»'],
  ['@/a.png', '«@/a.png»'],
  ['~pkg/a.png', '«pkg/a.png»'],
  ['~/a.png', '«a.png»'],
  ['./a.svg#b#c', '«./a.svg»#b#c'],
  ['./my icons, 图标.svg?a b#é ü', '«./my icons, 图标.svg?a b»#é ü'],
  ['./a%20b.png', '«./a%20b.png»'],
  ['./a") + alert(1) + ("#"', '«./a") + alert(1) + ("»#"'],
  ['.\\a\\#\\', '«.\\a\\»#\\'],
  ['./a\n\u2028${b}', '«./a\n\u2028${b}»']
])('%j becomes %j', (url, expected) => {
  expect(attributeOf('img', 'src', url)).toBe(expected)
})

test.each([
  'a.png',
  '/a.png',
  '#a',
  '',
  '~',
  '//host/a.png',
  'https://host/a.png',
  '~http://host',
  'data:,a'
])('%j stays', url => expect(attributeOf('img', 'src', url)).toBe(url))

describe('the attributes', () => {
  test.each([
    ['audio', 'src'],
    ['video', 'src'],
    ['video', 'poster'],
    ['source', 'src'],
    ['image', 'href'],
    ['image', 'xlink:href'],
    ['use', 'href'],
    ['use', 'xlink:href']
  ])('%s %s is one by default', (tag, name) => {
    expect(attributeOf(tag, name, './a')).toBe('«./a»')
  })

  test.each([
    [undefined, 'img', 'src', './a'],
    [false, 'img', 'srcset', './a'],
    [true, 'a', 'href', './a'],
    [{ a: 'href' }, 'a', 'href', '«./a»'],
    [{ a: 'href' }, 'img', 'src', '«./a»'],
    [{ 'v-img': ['src', 'lazy-src'] }, 'v-img', 'lazy-src', '«./a»'],
    [{ '*': 'data-icon' }, 'p', 'data-icon', '«./a»'],
    [{ img: [] }, 'img', 'src', './a'],
    [{ img: null }, 'img', 'src', './a']
  ])('with transformAssetUrls %j, %s %s is %s', (transformAssetUrls, tag, name, expected) => {
    expect(attributeOf(tag, name, './a', { transformAssetUrls })).toBe(expected)
  })

  test('a bound value is left alone', () => {
    expect(returned(`<img :src="'./' + a">`, { transformAssetUrls: true })).toBe(
      `_c('img',{attrs:{"src":'./' + _vm.a}})`
    )
  })
})

test.each([
  ['/app', './a.png', '/app/a.png'],
  ['/app/x/', '../a b,é.png?c/../d#e', '/app/a b,é.png?c/../d#e'],
  ['/app', '../../a/', '/a/'],
  ['/app', '~pkg/a.png', '/app/pkg/a.png'],
  ['/app', '@/a.png', '«@/a.png»'],
  ['app', '../../a.png', '../a.png'],
  ['https://cdn.test', './a.png', 'https://cdn.test/a.png'],
  ['//cdn.test:81/x', './a.png', '//cdn.test:81/x/a.png'],
  ['/"\\\n', './a.png', '/"\\\n/a.png']
])('under the base %j, %j becomes %j', (base, url, expected) => {
  expect(attributeOf('img', 'src', url, under({ base }))).toBe(expected)
})

test.each([
  ['/a.png#b', '«/a.png»#b'],
  ['a.png', '«a.png»'],
  ['', ''],
  ['#a', '#a'],
  ['https://host/a.png', 'https://host/a.png'],
  [' DATA:,a', ' DATA:,a']
])('with includeAbsolute, %j becomes %j', (url, expected) => {
  expect(attributeOf('img', 'src', url, under({ includeAbsolute: true }))).toBe(expected)
})

describe('srcset', () => {
  test.each([
    ['./a.png', '«./a.png»'],
    ['./a.png, ./b.png 2x', '«./a.png», «./b.png» 2x'],
    ['./a.png 1x,./b.png 2x', '«./a.png» 1x, «./b.png» 2x'],
    ['./a.png,./b.png,@/c.png 2x', '«./a.png», «./b.png», «@/c.png» 2x'],
    ['\n\t./a.png\t100w ,\n  /b.png 200w\n', '«./a.png» 100w, /b.png 200w'],
    ['./w_1,h_2/é.png 1x, /c,d.png 2x', '«./w_1,h_2/é.png» 1x, /c,d.png 2x'],
    ['https://host/a,./b 1x', 'https://host/a,./b 1x'],
    ['data:image/png;base64,AA== 1x, ./b.svg#c 2x', 'data:image/png;base64,AA== 1x, «./b.svg»#c 2x'],
    ['./a\\n".png 1"x', '«./a\\n".png» 1"x'],
    ['./a.png 100w 50h', '«./a.png» 100w 50h'],
    ['', '']
  ])('%j becomes %j', (srcset, expected) => {
    expect(attributeOf('img', 'srcset', srcset)).toBe(expected)
  })

  test('is rewritten on <source>, under the base too', () => {
    expect(attributeOf('source', 'srcset', './a.png 2x', under({ base: '/x' }))).toBe('/x/a.png 2x')
  })
})

test.each([
  ['~', '"~"'],
  ['~#id', '"~#id"'],
  ['./a\\b.png', '"/app/a\\\\b.png"'],
  ["./{a}'b.png", `"/app/{a}'b.png"`]
])('under a base, %s is neither encoded nor made up', (url, expected) => {
  const { code } = require('../../..').compileTemplate({
    source: `<img src="${url}">`,
    isProduction: true,
    transformAssetUrls: true,
    transformAssetUrlsOptions: { base: '/app' }
  })
  expect(code).toContain(`"src":${expected}`)
})
