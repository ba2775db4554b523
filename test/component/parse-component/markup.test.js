'use strict'
// Markup at the edge of what the short cut through a block accepts.

const { parseComponent } = require('../../..')
const { inMode } = require('../../support/environment')
const { reference } = require('../../support/reference')

test.each([
  '<a b="</template>" #c d/><template><a e="/"></a></template>',
  '<a b="c"d="e" f = "g" h=i j=\'>\'></a>',
  '<a b="c"="></template>"></a>',
  '<a b="c""></a>',
  '<a="b"></a>',
  '<a :[b></a></template>]></a>',
  '<a / ></a>',
  '<a b="></a>',
  '<A></a ><a:b></a:b><a.b></a.b><aé></aé>',
  '<TEXTAREA></template></TEXTAREA><Style><a></Style>',
  '<!-- </template> --><!--><![ </template> ]>',
  '<!-- a',
  'a < b <= c <1 <',
  '<br></p></br>',
  '<a>'.repeat(40) + '</a>'.repeat(40)
])('a template with %j ends where it does for the reference', markup => {
  const source = `<template>${markup}</template>\n<style>a {}</style>${' '.repeat(40)}`
  const options = { outputSourceRange: true }
  inMode('development', () =>
    expect(parseComponent(source, options)).toEqual(reference().parseComponent(source, options))
  )
})
